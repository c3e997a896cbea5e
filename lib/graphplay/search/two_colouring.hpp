#ifndef GRAPHPLAY_SEARCH_TWO_COLOURING_HPP
#define GRAPHPLAY_SEARCH_TWO_COLOURING_HPP

// Two-colouring: colour the levels of BFS alternately. That works unless an
// edge lies within a level, and such an edge closes a cycle of odd length.

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/whole_graph.hpp>
#include <graphplay/search/partition.hpp>

namespace graphplay {

/// Two parts such that every edge, whichever way it points, joins one to the
/// other; nothing if the graph is not bipartite. Each component's first vertex
/// is in part 0.
template <class G>
auto two_colouring(const G& graph) {
   const detail::WholeGraph whole(graph);
   std::vector<Vertex> colours(whole.bound(), no_vertex);
   whole.as_undirected([&](const auto& undirected) {
      Bfs search(undirected);
      const auto& tree = whole.search_all(search);
      for (const Vertex vertex : tree.order()) {
         colours[vertex] = *tree.depth(vertex) % 2;
      }
   });
   bool clashes = false;
   for_each_edge(whole.numbered(), [&](Vertex from, const auto& edge) {
      clashes |= colours[from] == colours[target_of(whole.numbered(), edge)];
   });
   return clashes
             ? std::nullopt
             : std::optional(Partition(whole.naming(), std::move(colours), 2));
}

} // namespace graphplay

#endif
