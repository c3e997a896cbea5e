#ifndef GRAPHPLAY_SEARCH_DETAIL_BFS_GATHER_EDGES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BFS_GATHER_EDGES_HPP

// BFS's inner loop for any graph and filter, with few branches to guess wrong.
// It fetches ahead along the queue, and gathers the edges that lead out of the
// tree by writing down every edge and keeping only those. The tree is exactly
// the textbook loop's.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>
#include <graphplay/search/options.hpp>

namespace graphplay::detail {

/// Asks early for the edges of the vertices soon after list[index].
template <class G>
GRAPHPLAY_ALWAYS_INLINE inline void
look_along(const G& graph, const VertexList& list, std::size_t index) {
   constexpr std::size_t lead = 8;
   if (vertex_bound(graph) > fit_in_cache && index + 2 * lead < list.size()) {
      look_ahead<Part::vertex>(graph, list[index + 2 * lead]);
      look_ahead<Part::targets>(graph, list[index + lead]);
   }
}

struct GatheredEdge {
   Vertex vertex;
   Vertex parent;
   std::uint32_t place; // Not a Via, whose default would have to be written.
};

/// Expands some of the queue's list()[first, last), adding their new neighbours
/// to the tree and the queue at `depth`. Returns where to go on from.
template <class G, class Tree, class Q>
GRAPHPLAY_NEVER_INLINE std::size_t gather_edges(const G& graph, Tree& tree,
                                                Q& query, std::size_t first,
                                                std::size_t last, Depth depth) {
   constexpr std::size_t most_vertices = 32;
   std::array<GatheredEdge, 256> found;
   std::size_t count = 0;
   VertexList& list = tree.order().list();
   const auto add_to_tree = [&] {
      // Of the edges with the same target, only the first counts: its path is
      // written last.
      Vertex* added = list.spare(count);
      for (std::size_t at = 0; at < count; ++at) {
         const Vertex vertex = found[at].vertex;
         tree.records().prefetch(vertex);
         *added = vertex;
         added += int{tree.marks().insert(vertex)};
      }
      list.set_end(added);
      while (count > 0) {
         const GatheredEdge& edge = found[--count];
         tree.set_path(edge.vertex, {edge.parent, edge.place}, depth);
      }
   };

   last = std::min(last, first + most_vertices);
   if constexpr (requires { graph.prepare_edges({}); }) {
      graph.prepare_edges({&list[first], last - first});
   }
   for (; first < last; ++first) {
      look_along(graph, list, first);
      for (Via via{list[first]};
           const auto& edge : graph.out_edges(via.parent)) {
         const Vertex next = tree.with_room_for(graph, target_of(graph, edge));
         found[count] = {next, via.parent, via.place};
         count += std::size_t{query.admits(via.parent, next, edge)} &
                  std::size_t{!tree.reached(next)};
         via.place += Q::template has<EdgeFilter> ? 1 : 0;
         if (count == found.size()) [[unlikely]] {
            add_to_tree();
         }
      }
   }
   add_to_tree();
   return last;
}

} // namespace graphplay::detail

#endif
