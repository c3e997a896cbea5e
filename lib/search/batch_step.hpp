#ifndef GRAPHPLAY_SEARCH_BATCH_STEP_HPP
#define GRAPHPLAY_SEARCH_BATCH_STEP_HPP

// BFS's inner loops without their branches. On a sparse graph the processor
// cannot guess how many edges a vertex has or which lead somewhere new, and
// wrong guesses cost more than all the real work. So this takes a few hundred
// edges at a time through three flat loops: copy out the targets, keep the
// new ones, record those. The tree is exactly the textbook loop's.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/search/look_ahead.hpp>
#include <graphplay/search/marks.hpp>

namespace graphplay {

class BatchStep {
public:
   /// Smaller levels are quicker one edge at a time.
   static constexpr std::size_t smallest_level = 4;

   /// Expands some of the vertices in order()[first, last), adding their new
   /// neighbours at `depth`. Returns where to go on from.
   template <BatchGraph G, class R>
   std::size_t expand(const G& graph, Marks<R>& marks, std::size_t first,
                      std::size_t last, Depth depth) {
      const std::size_t room =
         batch_edges + graph.max_out_degree() + copy_slack;
      Vertex* const targets = scratch_.spare(2 * room);
      Vertex* const parents = targets + room;

      const Vertex* const queue = marks.order().begin();
      std::size_t count = 0;
      for (; first < last && count < batch_edges; ++first) {
         prefetch_vertex(graph, queue[std::min(first + 2 * lead, last - 1)]);
         prefetch_targets(graph, queue[std::min(first + lead, last - 1)]);
         const Vertex vertex = queue[first];
         const std::size_t degree = graph.copy_targets(vertex, targets + count);
         std::size_t filled = 0;
         do {
            std::fill_n(parents + count + filled, copy_slack, vertex);
            filled += copy_slack;
         } while (filled < degree);
         count += degree;
      }

      Vertex* const added = marks.order().spare(count);
      VertexSet& reached = marks.reached();
      std::size_t kept = 0;
      for (std::size_t index = 0; index < count; ++index) {
         const Vertex target = targets[index];
         added[kept] = target;
         parents[kept] = parents[index];
         kept += static_cast<std::size_t>(reached.insert(target));
      }

      marks.order().set_end(added + kept);
      for (std::size_t index = 0; index < kept; ++index) {
         marks.records().set(added[index], parents[index], depth);
      }
      return first;
   }

private:
   static constexpr std::size_t batch_edges = 512;
   /// How many vertices ahead to prefetch.
   static constexpr std::size_t lead = 8;

   Stack<Vertex> scratch_;
};

} // namespace graphplay

#endif
