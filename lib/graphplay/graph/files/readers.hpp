#ifndef GRAPHPLAY_GRAPH_FILES_READERS_HPP
#define GRAPHPLAY_GRAPH_FILES_READERS_HPP

#include <graphplay/graph/files/graph_builder.hpp>

namespace graphplay {

// One reader a format. Each gives the builder what the file declares, and
// throws InputError for the line at fault.

void read_course_edges(LineReader& lines, GraphBuilder& builder);
void read_dimacs_edges(LineReader& lines, GraphBuilder& builder);
void read_grid_edges(LineReader& lines, GraphBuilder& builder);
void read_listed_edges(LineReader& lines, GraphBuilder& builder);
void read_matrix_market_edges(LineReader& lines, GraphBuilder& builder);

// These two are in the library graphplay::dot.
void read_dot_edges(LineReader& lines, GraphBuilder& builder);
void read_graphml_edges(LineReader& lines, GraphBuilder& builder);

/// Throws InputError, to say why `typed` is no open cell of a grid.
[[noreturn]] void refuse_cell(const GraphFile& file, std::string_view typed);

/// The whole lines that a file starts with, left unread: 64 KiB, or as much
/// more as it takes to get past the comments.
struct Opening {
   explicit Opening(LineReader& file);

   std::string text;
   bool is_whole_file = false;
   std::vector<std::string> lines; ///< Trimmed.
};

} // namespace graphplay

#endif
