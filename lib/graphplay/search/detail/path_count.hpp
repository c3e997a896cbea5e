#ifndef GRAPHPLAY_SEARCH_DETAIL_PATH_COUNT_HPP
#define GRAPHPLAY_SEARCH_DETAIL_PATH_COUNT_HPP

#include <graphplay/search/detail/tree/vertex_set.hpp>

#include <span>
#include <vector>

namespace graphplay::detail {

/// Counts the paths from `start` in a graph of `bound` vertices and no cycle: a
/// vertex has the sum of its predecessors' counts. `order` must be topological,
/// and `for_each_next(vertex, action)` lists a vertex's successors. Calls
/// `take(vertex, count)` for each vertex in `order` that has a path.
///
/// A Count may be large, so only those that are still to be passed on are kept.
template <class Count, class ForEachNext, class Take>
void count_paths(std::size_t bound, Vertex start, const Count& one,
                 std::span<const Vertex> order, ForEachNext for_each_next,
                 Take take) {
   std::vector<Count> counts{one};
   std::vector<std::uint32_t> spare_slots;
   LargeVector<std::uint32_t> slots(bound); // Places in `counts`.
   VertexSet has_count;
   has_count.reset(bound);
   has_count.insert(start);
   slots[start] = 0;
   for (const Vertex vertex : order) {
      if (!has_count.contains(vertex)) {
         continue;
      }
      const std::uint32_t slot = slots[vertex];
      for_each_next(vertex, [&](Vertex next) {
         if (!has_count.insert(next)) {
            counts[slots[next]] += counts[slot];
         } else if (spare_slots.empty()) {
            slots[next] = static_cast<std::uint32_t>(counts.size());
            counts.push_back(counts[slot]);
         } else {
            slots[next] = spare_slots.back();
            spare_slots.pop_back();
            counts[slots[next]] = counts[slot];
         }
      });
      take(vertex, counts[slot]);
      spare_slots.push_back(slot);
   }
}

} // namespace graphplay::detail

#endif
