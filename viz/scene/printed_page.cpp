#include "viz/scene/printed_page.hpp"

#include "viz/scene/lettering.hpp"

#include <graphplay/text/wrapping.hpp>

#include <utility>
#include <vector>

namespace graphplay::viz {
namespace {

constexpr double printed_line_spacing = 1.35;

std::vector<std::string_view> printed_lines(std::string_view words,
                                            double width, const Font& font) {
   return wrapped_lines(words, [&](std::string_view line) {
      return text_width(line, font.size, font.bold) <= width;
   });
}

} // namespace

double PrintedPage::height_of(std::string_view words, double width,
                              const Font& font) {
   return printed_line_spacing * font.size *
          static_cast<double>(printed_lines(words, width, font).size());
}

double PrintedPage::write(Point top_left, double width, std::string_view words,
                          Font font) {
   const auto lines = printed_lines(words, width, font);
   const double line_height = printed_line_spacing * font.size;
   font.size /= zoom_;
   for (const std::string_view line : lines) {
      scene_.text(in_scene(top_left + Point{0, line_height / 2}), line, font,
                  Align::left);
      top_left.y += line_height;
   }
   return top_left.y;
}

void PrintedPage::rule(double y) {
   scene_.line(in_scene({margin, y}), in_scene({size_.x - margin, y}),
               {.colour = palette::faint, .width = 0.5 / zoom_});
}

Scene PrintedPage::finish(std::string_view footer) {
   scene_.text(in_scene({size_.x / 2, size_.y - margin * 0.75}), footer,
               {8 / zoom_, palette::muted});
   scene_.print_on({size_, zoom_});
   return std::move(scene_);
}

} // namespace graphplay::viz
