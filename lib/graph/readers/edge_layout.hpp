#ifndef GRAPHPLAY_GRAPH_READERS_EDGE_LAYOUT_HPP
#define GRAPHPLAY_GRAPH_READERS_EDGE_LAYOUT_HPP

#include <graphplay/graph/readers/rows.hpp>

#include <optional>
#include <span>

namespace graphplay {

struct NumberedLine {
   std::string text;
   std::size_t number = 0;
};

/// How the rows of an edge list are written.
struct EdgeLayout {
   char separator = ' '; ///< A space stands for any blanks.
   std::size_t title_rows = 0;
   bool has_header = false; ///< It follows the title.
   std::size_t columns = 3;
   std::size_t from_column = 0;
   std::size_t to_column = 1;
   std::optional<std::size_t> weight_column = 2;
   /// Set if several columns could be the weights.
   std::string weight_doubt;
   /// Set if rows that might have been edges are passed over.
   std::string note;

   /// The fields of a row, still quoted, without any comment after them. Of
   /// NetworkX's `{'weight': 2}` only the weight is left.
   void split(std::string_view row, Fields& fields) const;
};

/// Works out the layout from the first rows, of which there must be some.
/// Throws InputError, citing `file`, if no column is called `weight_column`.
EdgeLayout find_edge_layout(std::span<const NumberedLine> rows,
                            const std::string& weight_column,
                            const std::string& file);

} // namespace graphplay

#endif
