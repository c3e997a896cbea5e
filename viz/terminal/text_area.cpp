#include "viz/terminal/text_area.hpp"

#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz {

std::size_t TextArea::rows_after(const Lines& lines) const {
   std::size_t left = rows;
   for (const std::string& line : lines) {
      const std::size_t width = display_width(line);
      left -= std::min(left, width == 0 ? 1 : (width - 1) / columns + 1);
   }
   return left;
}

Lines TextArea::listing(const std::string& preface, const Lines& items,
                        std::string_view separator) const {
   const std::size_t indent = display_width(preface);
   const auto rest_from = [&](std::size_t index) {
      return fmt::format(" and {} more", items.size() - index);
   };
   Lines lines{preface};
   std::size_t used = indent;
   for (std::size_t index = 0; index < items.size(); ++index) {
      const bool is_last = index + 1 == items.size();
      const std::string item =
         items[index] + std::string(is_last ? "" : separator);
      const std::size_t width = display_width(item);
      const bool on_last_row = lines.size() >= rows;
      const std::size_t reserved =
         on_last_row && !is_last ? rest_from(index + 1).size() : 0;
      if (index > 0 && used + 1 + width + reserved > columns) {
         if (on_last_row) {
            lines.back() += rest_from(index);
            break;
         }
         lines.emplace_back(used = indent, ' ');
      } else if (index > 0) {
         lines.back() += ' ';
         ++used;
      }
      lines.back() += item;
      used += width;
   }
   return lines;
}

Lines TextArea::paragraph(const std::string& preface,
                          std::string_view text) const {
   const std::size_t indent = display_width(preface);
   const auto fits = [&](std::string_view line) {
      return indent + display_width(line) <= columns;
   };
   Lines lines;
   for (const std::string_view line : wrapped_lines(text, fits)) {
      lines.push_back(lines.empty() ? preface : std::string(indent, ' '));
      lines.back() += line;
   }
   return lines.empty() ? Lines{preface} : lines;
}

Lines TextArea::entry(const std::string& term, std::string_view meaning) const {
   constexpr std::size_t term_width = 16;
   return paragraph(
      "  " + style.paint(Ink::strong, padded(term + ' ', term_width)), meaning);
}

void append(Lines& lines, const Lines& more) {
   lines.insert(lines.end(), more.begin(), more.end());
}

} // namespace graphplay::viz
