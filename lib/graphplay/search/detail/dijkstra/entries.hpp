#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_ENTRIES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_ENTRIES_HPP

// What Dijkstra's queues hold, and in what order.

#include <graphplay/graph/vertex.hpp>

namespace graphplay::detail {

template <class Key>
struct DijkstraEntry {
   static constexpr bool breaks_ties = false;
   bool precedes(const DijkstraEntry& other) const { return key < other.key; }

   Key key;
   Vertex vertex;
};

template <class Key>
struct AStarEntry {
   static constexpr bool breaks_ties = true;
   /// Without a branch.
   bool precedes(const AStarEntry& other) const {
      return (int{key < other.key} |
              (int{!(other.key < key)} & int{rest < other.rest})) != 0;
   }

   Key key;
   Key rest; ///< The estimate, which `key` includes.
   Vertex vertex;
};

} // namespace graphplay::detail

#endif
