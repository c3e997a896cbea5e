#include "tools/common/drawings.hpp"

#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include <system/graphviz.hpp>

#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <array>
#include <filesystem>

namespace graphplay::cli {
namespace {

constexpr std::size_t extension_length = 4;

system::Format picture_format(const std::string& path) {
   constexpr std::array<std::pair<std::string_view, system::Format>, 4> formats{
      {{".dot", system::Format::dot},
       {".png", system::Format::png},
       {".svg", system::Format::svg},
       {".pdf", system::Format::pdf}}};
   const std::string ending =
      path.substr(path.size() - std::min(path.size(), extension_length));
   for (const auto& [extension, format] : formats) {
      if (is_keyword(ending, extension)) {
         return format;
      }
   }
   throw UsageError(path +
                    ": a picture's name must end in .png, .svg, .pdf or .dot");
}

/// Writes what `draw` returns, and names the file if it cannot be drawn.
template <class Draw>
void write_drawing(const std::string& path, const Draw& draw) {
   try {
      write_file(path, draw());
   } catch (const system::RenderError& error) {
      throw system::RenderError(path + ": " + error.what());
   }
}

} // namespace

Option draw_option(const std::string& subject) {
   return {.name = "draw",
           .value_name = "FILE",
           .help = "Draw " + subject +
                   " in a .png, .svg, .pdf or .dot file; may be repeated",
           .path = Path::file,
           .repeatable = true};
}

Option paper_option(const std::string& subject) {
   return {"paper", "SIZE", subject + " paper (default a4)", {"a4", "letter"}};
}

std::string numbered_path(std::string path, std::optional<std::size_t> number) {
   if (!number) {
      return path;
   }
   const std::size_t dot = path.find_last_of("./");
   const bool has_extension = dot != std::string::npos && path[dot] == '.';
   return path.insert(has_extension ? dot : path.size(),
                      '-' + std::to_string(*number));
}

Drawings::Drawings(std::vector<std::string> paths) : paths_(std::move(paths)) {
   for (const std::string& path : paths_) {
      picture_format(path);
      check_output(path);
   }
   std::partition(paths_.begin(), paths_.end(), [](const std::string& path) {
      return picture_format(path) == system::Format::dot;
   });
}

void Drawings::write(std::string_view dot_text,
                     std::optional<std::size_t> number) const {
   for (const std::string& path : paths_) {
      write_drawing(numbered_path(path, number), [&] {
         return system::render(dot_text, picture_format(path));
      });
   }
}

void Drawings::write_slides(std::span<const viz::Scene> slides,
                            std::optional<std::size_t> number) const {
   const std::vector<std::string> dot_texts = viz::to_dot(slides);
   for (const std::string& given : paths_) {
      const std::string path = numbered_path(given, number);
      const system::Format format = picture_format(path);
      if (format == system::Format::pdf) {
         write_drawing(path,
                       [&] { return system::render_pdf_pages(dot_texts); });
         continue;
      }
      for (std::size_t index = 0; index < dot_texts.size(); ++index) {
         write_drawing(numbered_path(path, index + 1), [&] {
            return system::render(dot_texts[index], format);
         });
      }
      const std::string after = numbered_path(path, dot_texts.size() + 1);
      if (std::error_code absent; std::filesystem::exists(after, absent)) {
         note(after +
              " and any after it are older, and not slides of this search");
      }
   }
}

} // namespace graphplay::cli
