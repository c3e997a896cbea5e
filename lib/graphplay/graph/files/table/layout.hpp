#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_LAYOUT_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_LAYOUT_HPP

#include <graphplay/graph/files/table/header.hpp>

namespace graphplay {

/// What the start of an edge list says about its rows.
struct EdgeLayout {
   static constexpr std::size_t none = -1;

   char separator = ' ';
   bool aligns_tabs = false;
   std::size_t skipped_lines = 0; ///< A title and a header, or counts.
   Header header = Header::none;
   /// The header, or else the first edge. A row has at least as many fields as
   /// this has filled, and none filled past `width`.
   SampledRow top;
   std::size_t width = 0;

   std::size_t from = 0, to = 1, weight = none;
   /// If the weight's column holds dictionaries, the key to read.
   std::optional<std::string> weight_key;
   std::vector<DirectionColumn> directions;
   /// As pgRouting has them: a negative cost means no edge that way.
   std::size_t cost = none, reverse_cost = none;

   bool has_two_sides = false; ///< Each column numbers its own vertices.
   /// Whether `#a b` is an edge or a comment; nothing if it could be either.
   std::optional<bool> are_marked_rows_edges;

   /// The numbers that could count the vertices and edges, if any, and their
   /// line. If that is not skipped, it could as well be an edge.
   std::vector<std::uint64_t> counts;
   std::size_t counts_line = 0;
};

/// Looks at the start of `lines` without reading any, and tells the builder
/// what is declared there. Throws InputError if the columns are left open.
EdgeLayout find_edge_layout(LineReader& lines, GraphBuilder& builder);

} // namespace graphplay

#endif
