#ifndef GRAPHPLAY_VIZ_TERMINAL_TEXT_AREA_HPP
#define GRAPHPLAY_VIZ_TERMINAL_TEXT_AREA_HPP

#include "viz/terminal/text_style.hpp"

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::viz {

using Lines = std::vector<std::string>;

constexpr std::size_t any_number_of_rows =
   std::numeric_limits<std::size_t>::max();

/// The room that there is for text, and how it may look.
struct TextArea {
   std::size_t columns = 80;
   std::size_t rows = any_number_of_rows;
   TextStyle style;

   TextArea with_rows(std::size_t count) const {
      return {columns, count, style};
   }
   /// How many of the rows are left after `lines`, of which the long wrap.
   std::size_t rows_after(const Lines& lines) const;

   /// `items` after a `preface`, with `separator` and a space between them.
   /// Lines break between items and are indented as far as the preface. Items
   /// that pass the last row are only counted.
   Lines listing(const std::string& preface, const Lines& items,
                 std::string_view separator) const;
   /// Words, broken into lines after a `preface`, in any number of rows.
   Lines paragraph(const std::string& preface, std::string_view text) const;
   /// A line of help: a term, and its meaning in a column beside it.
   Lines entry(const std::string& term, std::string_view meaning) const;
};

void append(Lines& lines, const Lines& more);

} // namespace graphplay::viz

#endif
