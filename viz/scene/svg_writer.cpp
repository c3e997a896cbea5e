// The shapes have the proportions that Graphviz gives them, so that a page and
// a file show the same picture. Paint is in attributes, which any rule of a
// style sheet overrides.

#include "viz/scene/scene.hpp"

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace graphplay::viz {
namespace {

constexpr double svg_margin = 21.6;
constexpr double largest_corner_radius = 12;
/// Of its length.
constexpr double half_arrow_width = 0.35;
/// From the middle of a line of text down to its baseline, in sizes of its
/// font.
constexpr double baseline_drop = 0.34;

/// To a hundredth of a point, and without trailing zeros.
double rounded(double length) {
   return std::round(length * 100) / 100 + 0.0;
}

std::string svg_points(std::span<const Point> points) {
   return joined(points, " ", [](Point point) {
      return fmt::format("{},{}", rounded(point.x), rounded(point.y));
   });
}

std::string svg_text(std::string_view text) {
   std::string safe;
   for (const char byte : printable(text)) {
      const bool is_markup =
         std::string_view("<>&\"").find(byte) != std::string_view::npos;
      safe +=
         is_markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
   }
   return safe;
}

std::string svg_pen(std::string_view colour, double width, Stroke stroke) {
   constexpr std::array dashes{"", R"( stroke-dasharray="5,2")",
                               R"( stroke-dasharray="1,5")"};
   return fmt::format(R"(stroke="{}" stroke-width="{}"{})", colour,
                      rounded(width),
                      dashes.at(static_cast<std::size_t>(stroke)));
}

/// An element's name and the attributes that place it.
std::string svg_outline(Point centre, const NodeStyle& style) {
   const double x = style.width / 2;
   const double y = style.height / 2;
   const auto polygon = [&](std::vector<Point> corners) {
      for (Point& corner : corners) {
         corner = corner + centre;
      }
      return fmt::format(R"(polygon points="{}")", svg_points(corners));
   };
   switch (style.shape) {
   case Shape::ellipse:
      return fmt::format(R"(ellipse cx="{}" cy="{}" rx="{}" ry="{}")",
                         rounded(centre.x), rounded(centre.y), rounded(x),
                         rounded(y));
   case Shape::box:
      return polygon({{-x, -y}, {x, -y}, {x, y}, {-x, y}});
   case Shape::diamond:
      return polygon({{-x, 0}, {0, -y}, {x, 0}, {0, y}});
   case Shape::hexagon:
      return polygon(
         {{-x, 0}, {-x / 2, -y}, {x / 2, -y}, {x, 0}, {x / 2, y}, {-x / 2, y}});
   default:
      const double radius =
         std::min({largest_corner_radius, style.width / 3, style.height / 3});
      return fmt::format(
         R"(path d="M{0},{1}h{2}q{4},0 {4},{4}v{3}q0,{4} -{4},{4})"
         R"(h-{2}q-{4},0 -{4},-{4}v-{3}q0,-{4} {4},-{4}z")",
         rounded(centre.x - x + radius), rounded(centre.y - y),
         rounded(2 * (x - radius)), rounded(2 * (y - radius)), rounded(radius));
   }
}

std::string svg_group(const Tag& tag, std::string_view content) {
   return fmt::format(
      "<g{}{}>{}{}</g>\n",
      tag.id.empty() ? "" : " id=\"" + svg_text(tag.id) + '"',
      tag.css_class.empty() ? "" : " class=\"" + svg_text(tag.css_class) + '"',
      tag.tooltip.empty() ? "" : "<title>" + svg_text(tag.tooltip) + "</title>",
      content);
}

std::string svg_of(const Scene::Node& node) {
   const NodeStyle& style = node.style;
   std::string content;
   if (style.fill != palette::none || style.outline != palette::none) {
      content =
         fmt::format(R"(<{} fill="{}" {}/>)", svg_outline(node.centre, style),
                     style.fill == palette::none ? "none" : style.fill,
                     svg_pen(style.outline, style.pen_width, style.stroke));
   }
   const Font& font = style.font;
   const bool is_left = node.align == Align::left;
   const double pitch = font.size * text_line_height;
   Point at =
      node.centre +
      Point{is_left ? -style.width / 2 : 0,
            font.size * baseline_drop -
               pitch *
                  static_cast<double>(std::ranges::count(node.label, '\n')) /
                  2};
   for (std::string_view left = node.label; !left.empty(); at.y += pitch) {
      const std::string_view line = left.substr(0, left.find('\n'));
      left.remove_prefix(std::min(left.size(), line.size() + 1));
      content += fmt::format(
         R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}{}>{}</text>)",
         rounded(at.x), rounded(at.y), rounded(font.size), font.colour,
         font.bold ? R"( font-weight="bold")" : "",
         is_left ? R"( text-anchor="start")" : "", svg_text(line));
   }
   return svg_group(node.tag, content);
}

std::string svg_of(const Scene::Curve& curve) {
   const LineStyle& style = curve.style;
   const std::vector<Point> shaft = curve.shaft();
   const std::span points(shaft);
   std::string content =
      fmt::format(R"(<path d="M{}C{}" fill="none" {}/>)",
                  svg_points(points.first(1)), svg_points(points.subspan(1)),
                  svg_pen(style.colour, style.width, style.stroke));
   if (style.arrow > 0) {
      const Point base = shaft.back();
      const Point tip = curve.points.back();
      const Point side = left_of(tip - base) * half_arrow_width;
      content += fmt::format(
         R"(<polygon points="{}" fill="{}" stroke-linejoin="round" {}/>)",
         svg_points(std::array{base + side, tip, base - side}), style.colour,
         svg_pen(style.colour, style.width, Stroke::solid));
   }
   return svg_group(curve.tag, content);
}

std::string svg_of(const Scene::Area& area) {
   std::string path;
   for (const Bounds& box : area.boxes) {
      path += fmt::format("M{0},{1}h{2}v{3}h-{2}z", rounded(box.low.x),
                          rounded(box.low.y), rounded(box.size().x),
                          rounded(box.size().y));
   }
   return svg_group(
      {}, fmt::format(R"(<path d="{}" fill="{}"/>)", path, area.fill));
}

} // namespace

std::string to_svg(const Scene& scene) {
   std::string nodes;
   std::string curves;
   std::string areas;
   for (const Scene::Item& item : scene.items()) {
      (std::holds_alternative<Scene::Node>(item)    ? nodes
       : std::holds_alternative<Scene::Curve>(item) ? curves
                                                    : areas) +=
         std::visit([](const auto& shape) { return svg_of(shape); }, item);
   }
   if (scene.curves_are_lifted()) {
      nodes.swap(curves);
   }
   const auto& sheet = scene.sheet();
   const Point margin{svg_margin, svg_margin};
   const Point shift = sheet ? Point{} : margin - scene.bounds().low;
   const Point size = sheet ? sheet->size * (1 / sheet->zoom)
                            : scene.bounds().size() + margin * 2;
   return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
      R"svg(viewBox="0 0 {0} {1}"><g transform="translate({2},{3})" )svg"
      R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle">)"
      "\n{4}{5}{6}</g></svg>\n",
      rounded(size.x), rounded(size.y), rounded(shift.x), rounded(shift.y),
      areas, curves, nodes);
}

} // namespace graphplay::viz
