#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_TUNED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_TUNED_HPP

// A faster stand-in for Dijkstra's lines 4 to 6, for a graph whose targets and
// weights lie in arrays. The processor cannot guess which edges shorten a path.
// So each edge is first given a bit, which lets the processor wait for all the
// neighbours' distances at once, and only then are the few that matter relaxed.

#include <graphplay/search/detail/dijkstra/look_ahead.hpp>
#include <graphplay/search/detail/distance.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

#include <bit>

namespace graphplay::detail {

/// Relaxes at most 64 edges from `vertex`. Their weights must be valid, and too
/// light to overflow.
template <class Tree, class Q, class Queue, class Targets, class Lengths>
GRAPHPLAY_ALWAYS_INLINE inline void
relax_edges(Tree& tree, Q& query, Queue& queue, Vertex vertex,
            const Targets& targets, const Lengths& weights) {
   using Distance = typename Tree::Kept::Label;
   const Distance so_far = tree.records().label(vertex);
   const auto length_by = [&](std::size_t place) {
      return static_cast<Distance>(so_far +
                                   static_cast<Distance>(weights[place]));
   };
   std::uint64_t chosen = 0;
   for (std::size_t place = targets.size(); place-- > 0;) {
      chosen = 2 * chosen +
               std::uint64_t{queue.improves(length_by(place), targets[place])};
   }
   for (; chosen != 0; chosen &= chosen - 1) {
      const auto place = static_cast<unsigned>(std::countr_zero(chosen));
      const Vertex next = targets[place];
      const Distance through = length_by(place);
      if (queue.is_shorter(through, next)) {
         queue.push(next, through);
         tree.set_path(next, {vertex}, through);
         query.template tell<EdgeRelaxed>(vertex, next, nullptr, through);
      }
   }
}

/// Relaxes the edges from `vertex` as the textbook's loop would, and returns
/// true. Or returns false, and leaves them to that loop.
template <class G, class Tree, class Q, class Queue>
GRAPHPLAY_ALWAYS_INLINE inline bool
relax_row(const G& graph, Tree& tree, Q& query, Queue& queue, Vertex vertex) {
   using Distance = typename Tree::Kept::Label;
   if constexpr (reads_quads<Q, G> && Number<Distance> &&
                 !Q::template wants_edge<EdgeRelaxed, Distance>) {
      if (graph.has_valid_weights() &&
          !is_too_far(capped_sum(tree.records().label(vertex),
                                 graph.heaviest_weight()))) {
         const auto weights = graph.quad_weights(vertex);
         if (has_short_row(graph, vertex)) {
            relax_edges(tree, query, queue, vertex, graph.quad(vertex),
                        weights);
         } else if constexpr (HasLongRows<G>) {
            const std::span<const Vertex> row = graph.targets(vertex);
            for (std::size_t first = 0; first < row.size(); first += row_lead) {
               const std::size_t last = std::min(first + row_lead, row.size());
               if (last < row.size()) {
                  look_beyond(row.data() + last);
                  look_beyond(weights + last);
                  look_at_targets(tree.records(), row, last, last + row_lead);
               }
               relax_edges(tree, query, queue, vertex,
                           row.subspan(first, last - first), weights + first);
            }
         }
         return true;
      }
   }
   if constexpr (HasLongRows<G>) {
      // The first were asked for while the vertex was in the queue.
      look_at_targets(tree.records(), graph.targets(vertex), row_lead,
                      no_vertex);
   }
   return false;
}

} // namespace graphplay::detail

#endif
