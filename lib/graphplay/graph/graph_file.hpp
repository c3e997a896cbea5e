#ifndef GRAPHPLAY_GRAPH_GRAPH_FILE_HPP
#define GRAPHPLAY_GRAPH_GRAPH_FILE_HPP

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/graph/vertex_names.hpp>
#include <graphplay/text/course_file.hpp>
#include <graphplay/text/line_reader.hpp>

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graphplay {

class GridGraph;

/// A graph as a file describes it.
struct GraphFile {
   static constexpr std::size_t max_vertices = 500'000'000;
   static constexpr std::size_t max_edges = 1'000'000'000;

   template <class Weight>
   using Arcs = LargeVector<Arc<Weight>>;

   std::string name; ///< The file's, for messages.
   VertexNames names;
   /// The file's own ids, by vertex, if `names` holds labels; otherwise empty.
   VertexNames ids;
   /// One arc for each edge, in the file's order; then, if only some edges are
   /// undirected, their ways back. Weights are whole, and so exact, unless the
   /// file has one that is not. Without weights, each is 1.
   std::variant<Arcs<std::uint64_t>, Arcs<double>> arcs;
   Directedness directedness = Directedness::directed;
   bool has_weights = false;
   /// Why the weights are no use as lengths, if they are not. BFS and DFS can
   /// still run.
   std::optional<InputError> weight_problem;
   /// Empty unless the file places every vertex. y grows downwards.
   std::vector<CourseRecord::Position> positions;
   /// Set if the file is a grid. The file's vertices are its open cells, row by
   /// row, whereas the grid numbers its walls too; see cell_of().
   std::shared_ptr<const GridGraph> grid;
   /// Set if the first row could be a header or an edge. As an edge it touches
   /// no other, so that matters only to a question about the whole graph.
   std::optional<InputError> header_doubt;
   /// What was assumed in reading, for the user to see.
   std::vector<std::string> notes;

   /// The vertex with this name or id, or else the only one that differs just
   /// in case. Throws InputError, which suggests the nearest names.
   Vertex vertex(std::string_view typed) const;
   /// A vertex of the file as one of `grid`, and an open cell as a vertex of
   /// the file. Both require a grid.
   Vertex cell_of(Vertex vertex) const { return names.numbers()[vertex]; }
   Vertex vertex_at(Vertex cell) const;
   /// The graph with its weights as doubles. Throws any `weight_problem`.
   CompactGraph<double> weighted_graph() const;
   /// The graph with every weight 1, whatever the file says.
   CompactGraph<int> unweighted_graph() const;
};

enum class GraphFormat : std::uint8_t {
   course,
   dimacs,
   edge_list,
   dot,
   graphml,
   matrix_market,
   arrows,
   adjacency_lists,
   matrix,
   counted,
   grid
};

/// As --format takes them, in GraphFormat's order.
inline constexpr std::array<std::string_view, 11> graph_format_names{
   "course", "dimacs",    "edges",  "dot",     "graphml", "mtx",
   "arrows", "adjacency", "matrix", "counted", "grid"};

/// What a file may leave open. Errors speak of these by graph-search's flags.
struct ReadOptions {
   std::optional<GraphFormat> format{};
   /// From, to and perhaps weight, each by its heading or its number from 1.
   std::vector<std::string> columns{};
   /// The column or attribute that holds the lengths.
   std::string weight{};
   /// Overrides what the file declares.
   std::optional<Directedness> directedness{};
   /// Lets drawn labels be the lengths, if nothing else could be.
   bool needs_weights = false;
};

namespace detail {

/// Reads DOT or GraphML. The library graphplay::dot defines it and the macro.
GraphFile read_markup(LineReader& lines, const ReadOptions& options);
using MarkupReader = decltype(&read_markup);
#ifdef GRAPHPLAY_WITH_DOT
constexpr MarkupReader markup_reader = read_markup;
#else
constexpr MarkupReader markup_reader = nullptr;
#endif

} // namespace detail

/// Reads a graph file of any format; link graphplay::dot for DOT and GraphML.
/// Throws InputError, with the line at fault and what would settle it. A long
/// list of names is read on two threads.
GraphFile load_graph(const std::string& path, const ReadOptions& options = {},
                     detail::MarkupReader markup = detail::markup_reader);

// The rest require that no line has been read.

/// As load_graph(), from a stream or a text.
GraphFile read_graph(LineReader& lines, ReadOptions options = {},
                     detail::MarkupReader markup = detail::markup_reader);

/// Tells the format from the first lines and the file's name. Throws InputError
/// for an empty file, and names a format that is known but not supported.
GraphFormat detect_graph_format(LineReader& lines);

inline GraphFile read_course_graph(LineReader& lines) {
   return read_graph(lines, {.format = GraphFormat::course}, nullptr);
}

inline GraphFile read_dimacs(LineReader& lines) {
   return read_graph(lines, {.format = GraphFormat::dimacs}, nullptr);
}

inline GraphFile read_edge_list(LineReader& lines,
                                const std::string& weight = "") {
   return read_graph(
      lines, {.format = GraphFormat::edge_list, .weight = weight}, nullptr);
}

} // namespace graphplay

#endif
