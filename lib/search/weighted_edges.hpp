#ifndef GRAPHPLAY_SEARCH_WEIGHTED_EDGES_HPP
#define GRAPHPLAY_SEARCH_WEIGHTED_EDGES_HPP

// How Dijkstra reads a vertex's edges, and asks for them ahead of time.

#include <graphplay/search/distance.hpp>
#include <graphplay/search/look_ahead.hpp>

#include <algorithm>

namespace graphplay {

/// Whether a query may take a vertex's few edges from its Quad, which spares
/// the processor guessing how many there are.
template <class Q, class G>
inline constexpr bool reads_quads =
   Q::is_plain && !Q::template has<Weights> && WeightedQuadGraph<G>;

/// How many edges ahead the records of a long row's targets are fetched.
inline constexpr std::size_t row_lead = 24;

/// Calls `action(target, weight)` for each edge from `vertex` that the query
/// follows, and perhaps for some harmless loops back to `vertex`. Throws
/// std::domain_error for a bad weight.
template <class G, class R, class Q, class Action>
[[gnu::always_inline]] inline void
for_each_weighted_edge(const G& graph, Vertex vertex, const R& records,
                       Q& query, Action action) {
   if constexpr (reads_quads<Q, G>) {
      const Quad& quad = graph.quad(vertex);
      if (holds_all<G>(quad) && graph.has_valid_weights()) {
         const auto weights = graph.quad_weights(vertex);
#pragma GCC unroll 4
         for (std::size_t place = 0; place < quad.size(); ++place) {
            action(quad[place], weights[place]);
         }
         return;
      }
   }
   std::span<const Vertex> row;
   if constexpr (HasLongRows<G>) {
      row = graph.targets(vertex);
   }
   std::size_t ahead = row_lead;
   for (const auto& edge : graph.out_edges(vertex)) {
      if (ahead < row.size()) {
         records.prefetch(row[ahead++]);
      }
      const Vertex next = graph.target(edge);
      if (query.follows(edge, vertex, next)) {
         action(next, checked_weight(query.weight(graph, edge, vertex)));
      }
   }
}

/// Fetches the records of a vertex's first neighbours.
template <class G, class R>
[[gnu::always_inline]] inline void
prefetch_neighbours(const G& graph, Vertex vertex, const R& records) {
   if constexpr (QuadGraph<G>) {
      const Quad& quad = graph.quad(vertex);
      if (holds_all<G>(quad)) {
         for (const Vertex target : quad) {
            records.prefetch(target);
         }
      } else if constexpr (HasLongRows<G>) {
         const std::span<const Vertex> row = graph.targets(vertex);
         for (const Vertex target : row.first(std::min(row.size(), row_lead))) {
            records.prefetch(target);
         }
      }
   }
}

/// Whether the query will read the vertex's row of targets.
template <class Q, class G>
bool reads_row(const G& graph, Vertex vertex) {
   if constexpr (reads_quads<Q, G>) {
      return !holds_all<G>(graph.quad(vertex));
   } else {
      return true;
   }
}

/// Fetches in three stages for the entries to come. Along a long run, each
/// stage keeps its own distance ahead. A short run has each stage done for all
/// at once.
template <class Q, class G, class Queue, class R>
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
         prefetch_quad(graph, entry.vertex);
         records.prefetch(entry.vertex);
      }
      for (const auto& entry : for_edges) {
         if (reads_row<Q>(graph, entry.vertex)) {
            prefetch_targets(graph, entry.vertex);
         }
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

} // namespace graphplay

#endif
