#ifndef GRAPHPLAY_QUESTION_DETAIL_SEARCHES_HPP
#define GRAPHPLAY_QUESTION_DETAIL_SEARCHES_HPP

// The searches behind every question. They are compiled once, in searches.cpp:
// BFS and DFS for one type of graph, and Dijkstra and A* for two.

#include <graphplay/question/question.hpp>

#include <limits>

namespace graphplay::question {

/// A file's edges in the forms that some algorithms need. Threads may share it.
struct SearchGraphs {
   /// `file` must outlive this.
   SearchGraphs(const GraphFile& searched,
                std::span<const Algorithm> algorithms);

   const GraphFile& file;
   /// For every search if the weights are whole, and else for BFS and DFS.
   std::optional<CompactGraph<std::uint64_t>> whole;
   std::optional<CompactGraph<double>> fractional;
};

/// One algorithm on one graph, which keeps its memory from one question to the
/// next. It ignores Question::algorithms. Give each thread its own copy.
using Search = std::function<Answer(const Question&)>;

/// Searches outwards from the sources. `graphs` must outlive the result.
Search search_of(const SearchGraphs& graphs, Algorithm algorithm);

/// Whether `graph.file.grid` is the graph, with no edge removed.
inline bool is_whole_grid(const LoadedGraph& graph) {
   return graph.file.grid && graph.avoided.empty();
}

/// Dijkstra over the jump points of a whole grid, from one source to one
/// target. Its answers have no edges and no tree.
Search grid_search_of(const GraphFile& file);

/// Gives `answer` its path, with the edges and the sum of their weights.
void set_path(Answer& answer, std::vector<Vertex> path,
              std::span<const EdgeId> edges, const GraphFile& file);

/// The question's limit in the type of the weights, or that type's greatest.
template <class Weight>
Weight limit_as(const Question& question) {
   constexpr Weight none = std::numeric_limits<Weight>::max();
   // So that 0.1 + 0.2, which is shown as 0.3, lies within 0.3.
   constexpr auto rounding_allowance = static_cast<Weight>(1 + 1e-13);
   return !question.limit
             ? none
             : std::visit(
                  [&](auto limit) {
                     return static_cast<double>(limit) <
                                  static_cast<double>(none)
                               ? static_cast<Weight>(limit) * rounding_allowance
                               : none;
                  },
                  *question.limit);
}

} // namespace graphplay::question

#endif
