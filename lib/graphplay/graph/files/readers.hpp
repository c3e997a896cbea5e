#ifndef GRAPHPLAY_GRAPH_FILES_READERS_HPP
#define GRAPHPLAY_GRAPH_FILES_READERS_HPP

#include <graphplay/graph/files/graph_builder.hpp>

namespace graphplay {

// One reader a format. Each gives the builder what the file declares, and
// throws InputError for the line at fault.

void read_adjacency_lists(LineReader& lines, GraphBuilder& builder);
void read_arrow_edges(LineReader& lines, GraphBuilder& builder);
void read_course_edges(LineReader& lines, GraphBuilder& builder);
void read_dimacs_edges(LineReader& lines, GraphBuilder& builder);
void read_grid_edges(LineReader& lines, GraphBuilder& builder);
void read_listed_edges(LineReader& lines, GraphBuilder& builder);
void read_matrix_edges(LineReader& lines, GraphBuilder& builder);
void read_matrix_market_edges(LineReader& lines, GraphBuilder& builder);

// These two are in the library graphplay::dot.
void read_dot_edges(LineReader& lines, GraphBuilder& builder);
void read_graphml_edges(LineReader& lines, GraphBuilder& builder);

/// The whole lines that a file starts with, left unread: 64 KiB, or as much
/// more as it takes to get past the comments.
struct FirstLines {
   explicit FirstLines(LineReader& file);

   /// Undirected if a title or a comment at the top starts by saying so.
   Directedness declared_direction() const;

   std::string text;
   bool is_whole_file = false;
   std::vector<std::string> lines; ///< Trimmed.
};

// What the readers know their formats by.

bool is_arrow(std::string_view word);
bool is_arrow_line(std::string_view line);
bool is_list_line(std::string_view line);
/// Whether each line but the comments is like `A:B C`.
bool have_one_colon_each(std::span<const std::string> lines);
bool has_networkx_preface(const FirstLines& first_lines);
bool is_adjacency_matrix(const FirstLines& first_lines,
                         const std::string& file);

/// Throws InputError, to say why `typed` is no open cell of a grid.
[[noreturn]] void refuse_cell(const GraphFile& file, std::string_view typed);

/// Throws InputError for a line such as `#a b`.
[[noreturn]] inline void refuse_marked_line(const std::string& file,
                                            std::size_t line) {
   throw InputError(file, line,
                    "this could be a comment or an edge; put '# ' before a "
                    "comment, or the name in double quotes");
}

} // namespace graphplay

#endif
