#ifndef GRAPHPLAY_SEARCH_LOOK_AHEAD_HPP
#define GRAPHPLAY_SEARCH_LOOK_AHEAD_HPP

// A search of a large graph mostly waits for memory. Since it knows which
// vertices come next, it can ask for their data early, in stages: first where
// the edges are, then the edges. Graphs that have no such members ignore this.

#include <graphplay/graph/concepts.hpp>

#include <algorithm>

namespace graphplay {

template <class G>
void prefetch_quad(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_quad(vertex); }) {
      graph.prefetch_quad(vertex);
   }
}

template <class G>
void prefetch_vertex(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_vertex(vertex); }) {
      graph.prefetch_vertex(vertex);
   }
}

template <class G>
void prefetch_targets(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_targets(vertex); }) {
      graph.prefetch_targets(vertex);
   }
}

template <class G>
void prefetch_weights(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_weights(vertex); }) {
      graph.prefetch_weights(vertex);
   }
}

/// How many of a row's targets have their records fetched before it is begun.
inline constexpr std::size_t row_lead = 24;

/// Fetches the records of a vertex's first neighbours.
template <class G, class R>
void prefetch_neighbours(const G& graph, Vertex vertex, const R& records) {
   if constexpr (HasLongRows<G>) {
      const std::span<const Vertex> row = graph.targets(vertex);
      if (row.size() > Quad{}.size()) {
         for (const Vertex target : row.first(std::min(row.size(), row_lead))) {
            records.prefetch(target);
         }
      } else if (!row.empty()) {
         // Looping over so few would cost more than it saves.
         records.prefetch(row.front());
         records.prefetch(row.back());
      }
   } else if constexpr (QuadGraph<G>) {
      for (const Vertex target : graph.quad(vertex)) {
         records.prefetch(target);
      }
   }
}

/// Dijkstra's three stages. Along a long run of coming entries, each stage
/// keeps its own distance ahead. A short run has each stage done for all at
/// once.
template <class G, class Queue, class R>
[[gnu::always_inline]] inline void
look_ahead_in_queue(const G& graph, Queue& queue, const R& records) {
   constexpr std::size_t short_run = 96;
   constexpr std::size_t vertex_lead = 12;
   constexpr std::size_t edge_lead = 6;
   constexpr std::size_t neighbour_lead = 2;
   const auto coming = queue.coming();
   const auto fetch = [&](auto for_vertex, auto for_edges,
                          auto for_neighbours) {
      for (const auto& entry : for_vertex) {
         prefetch_vertex(graph, entry.vertex);
         records.prefetch(entry.vertex);
      }
      for (const auto& entry : for_edges) {
         prefetch_targets(graph, entry.vertex);
         prefetch_weights(graph, entry.vertex);
      }
      for (const auto& entry : for_neighbours) {
         prefetch_neighbours(graph, entry.vertex, records);
      }
   };
   if (coming.size() > short_run) {
      const auto at = [&](std::size_t lead) {
         return coming.last(lead + 1).template first<1>();
      };
      fetch(at(vertex_lead), at(edge_lead), at(neighbour_lead));
   } else if (queue.has_news()) {
      fetch(coming, coming, coming);
   }
}

/// Keeps fetching records row_lead edges ahead along a long row.
class RowLookAhead {
public:
   template <class G>
   RowLookAhead([[maybe_unused]] const G& graph,
                [[maybe_unused]] Vertex vertex) {
      if constexpr (HasLongRows<G>) {
         row_ = graph.targets(vertex);
      }
   }

   template <class R>
   void step(const R& records) {
      if (place_ < row_.size()) {
         records.prefetch(row_[place_++]);
      }
   }

private:
   std::span<const Vertex> row_;
   std::size_t place_ = row_lead;
};

} // namespace graphplay

#endif
