#include "viz/terminal/text_style.hpp"

#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::viz {
namespace {

constexpr char escape = '\x1b';

} // namespace

std::string TextStyle::paint(Ink ink, std::string_view text) const {
   constexpr std::array<std::string_view, 8> codes{
      "", "1", "2", "1;33", "1;31", "1;35", "1;32", "1;36"};
   if (!colour || ink == Ink::plain || text.empty()) {
      return std::string(text);
   }
   return fmt::format("{0}[{1}m{2}{0}[0m", escape,
                      codes.at(static_cast<std::size_t>(ink)), text);
}

std::size_t display_width(std::string_view text) {
   std::size_t width = 0;
   while (!text.empty()) {
      const std::size_t paint = std::min(text.find(escape), text.size());
      width += terminal_columns(text.substr(0, paint));
      text.remove_prefix(std::min(text.find('m', paint), text.size() - 1) + 1);
   }
   return width;
}

std::string padded(std::string text, std::size_t width) {
   text.append(width - std::min(width, display_width(text)), ' ');
   return text;
}

std::string abridged(std::string_view text, std::size_t width) {
   if (display_width(text) <= width) {
      return std::string(text);
   }
   const auto end_within = [&](std::size_t columns) {
      std::size_t start = 0;
      while (start < text.size() &&
             (!starts_character(text[start]) ||
              display_width(text.substr(start)) > columns)) {
         ++start;
      }
      return text.substr(start);
   };
   const std::string_view end = end_within(std::min<std::size_t>(width / 2, 3));
   std::size_t kept = text.size() - 1;
   while (kept > 0 &&
          (!starts_character(text[kept]) ||
           display_width(text.substr(0, kept)) + display_width(end) >= width)) {
      --kept;
   }
   return fmt::format("{}~{}", text.substr(0, kept), end);
}

} // namespace graphplay::viz
