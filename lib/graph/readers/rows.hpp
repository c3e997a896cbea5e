#ifndef GRAPHPLAY_GRAPH_READERS_ROWS_HPP
#define GRAPHPLAY_GRAPH_READERS_ROWS_HPP

#include <graphplay/text/line_reader.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

using Fields = std::vector<std::string_view>;

/// Whether a trimmed line is blank or a `#` or `%` comment.
inline bool is_remark(std::string_view line) {
   return line.empty() || line.front() == '#' || line.front() == '%';
}

/// Splits a line at blanks, commas and semicolons, even if a spreadsheet has
/// quoted its fields or the whole of it. Requires that no field holds those.
Fields words_of(std::string_view line);

/// Whether there are words, and all are whole numbers.
bool are_whole_numbers(const Fields& words);

} // namespace graphplay

#endif
