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

/// Dijkstra's three stages, each for a vertex that many places down the queue.
template <class G, class Queue, class R>
void look_ahead_in_queue(const G& graph, const Queue& queue, const R& records) {
   constexpr std::ptrdiff_t vertex_lead = 12;
   constexpr std::ptrdiff_t edge_lead = 6;
   constexpr std::ptrdiff_t neighbour_lead = 2;
   if (const auto vertex = queue.coming(vertex_lead)) {
      prefetch_vertex(graph, *vertex);
      records.prefetch(*vertex);
   }
   if (const auto vertex = queue.coming(edge_lead)) {
      prefetch_targets(graph, *vertex);
      prefetch_weights(graph, *vertex);
   }
   const auto vertex = queue.coming(neighbour_lead);
   if (!vertex) {
      return;
   }
   if constexpr (HasLongRows<G>) {
      const std::span<const Vertex> row = graph.targets(*vertex);
      // Always at least four, so that short rows need no branch.
      const std::size_t count = std::clamp(row.size(), Quad{}.size(), row_lead);
      for (std::size_t place = 0; !row.empty() && place < count; ++place) {
         records.prefetch(row[std::min(place, row.size() - 1)]);
      }
   } else if constexpr (QuadGraph<G>) {
      for (const Vertex target : graph.quad(*vertex)) {
         records.prefetch(target);
      }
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
