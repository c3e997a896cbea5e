#ifndef GRAPHPLAY_GRAPH_FILES_NAME_ROWS_HPP
#define GRAPHPLAY_GRAPH_FILES_NAME_ROWS_HPP

#include <graphplay/text/line_reader.hpp>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

struct NameRow {
   std::size_t line = 0;
   /// At least one, unquoted, and without the empty ones at the end.
   std::vector<std::string> fields;
};

/// Reads rows that name the vertices of a graph that is already known, such as
/// pairs to ask about, a route, or each vertex with its distance.
///
/// A row is written as in an edge list, or as `a -> b`, `a: 5` or `['a', 'b']`.
/// Each is cut in the way that gives names, and not at all if it is one name.
/// Blank lines are left out, and so are comments that start with no name.
std::vector<NameRow>
read_name_rows(LineReader& lines,
               const std::function<bool(std::string_view)>& is_name);

} // namespace graphplay

#endif
