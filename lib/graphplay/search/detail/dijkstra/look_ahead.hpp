#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_LOOK_AHEAD_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_LOOK_AHEAD_HPP

// How Dijkstra asks for memory ahead of time, from what is next in its queue.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/search/detail/options/query.hpp>

namespace graphplay::detail {

/// Whether a query may take a vertex's few edges from its Quad, which spares
/// the processor guessing how many there are.
template <class Q, class G>
inline constexpr bool reads_quads =
   WeightedQuadGraph<G> && !Q::template has<EdgeFilter, Weights> &&
   !Q::template hears<ExamineEdge> && !Q::template wants_edge<TreeEdge>;

/// Whether a vertex's Quad holds all its edges, without reading the Quad.
template <QuadGraph G>
bool has_short_row([[maybe_unused]] const G& graph,
                   [[maybe_unused]] Vertex vertex) {
   if constexpr (HasLongRows<G>) {
      return graph.targets(vertex).size() <= Quad{}.size();
   } else {
      return true;
   }
}

/// How many edges ahead the records of a long row's targets are fetched.
inline constexpr std::size_t row_lead = 32;

/// Fetches the next row_lead values past those that prefetch_row() would.
template <class Value>
void look_beyond(const Value* row) {
   for (std::size_t line = 0; line * cache_line_bytes < row_lead * sizeof *row;
        ++line) {
      prefetch(row, static_cast<int>(row_lines - 1 + line));
   }
}

/// Fetches the records of row[first, last), as far as the row goes.
template <class R, class Row>
GRAPHPLAY_ALWAYS_INLINE inline void
look_at_targets(const R& records, const Row& row, std::size_t first,
                std::size_t last) {
   for (; first < std::min(row.size(), last); ++first) {
      records.prefetch(row[first]);
   }
}

/// Fetches a vertex's first targets and weights.
template <class Q, class G>
GRAPHPLAY_ALWAYS_INLINE inline void look_at_edges(const G& graph,
                                                  Vertex vertex) {
   if constexpr (reads_quads<Q, G>) {
      if (has_short_row(graph, vertex)) {
         look_ahead<Part::quad>(graph, vertex);
         look_ahead<Part::quad_weights>(graph, vertex);
         return;
      }
   }
   look_ahead<Part::targets>(graph, vertex);
   look_ahead<Part::weights>(graph, vertex);
}

/// Fetches the records of a vertex's first neighbours.
template <class Q, class G, class R>
GRAPHPLAY_ALWAYS_INLINE inline void
look_at_neighbours(const G& graph, Vertex vertex, const R& records) {
   if constexpr (reads_quads<Q, G>) {
      if (has_short_row(graph, vertex)) {
         for (const Vertex target : graph.quad(vertex)) {
            records.prefetch(target);
         }
         return;
      }
   }
   if constexpr (HasLongRows<G>) {
      look_at_targets(records, graph.targets(vertex), 0, row_lead);
      // A processor that is asked for too much at once drops some requests.
      look_ahead<Part::weights>(graph, vertex);
   }
   look_ahead<Part::scattered_weights>(graph, vertex);
}

/// Fetches in three stages for the entries to come. Along a long run, each
/// stage keeps its own distance ahead. A short run has each stage done for all
/// at once.
template <class Q, class G, class Queue, class R>
GRAPHPLAY_ALWAYS_INLINE inline void look_along(const G& graph, Queue& queue,
                                               const R& records) {
   if constexpr (requires { queue.coming(); }) {
      constexpr std::size_t short_run = 96;
      constexpr std::size_t vertex_lead = 12;
      constexpr std::size_t edge_lead = 6;
      constexpr std::size_t neighbour_lead = 2;
      const auto coming = queue.coming();
      const auto fetch = [&](auto for_vertex, auto for_edges,
                             auto for_neighbours) {
         for (const auto& entry : for_vertex) {
            look_ahead<Part::vertex>(graph, entry.vertex);
            records.prefetch(entry.vertex);
         }
         for (const auto& entry : for_edges) {
            look_at_edges<Q>(graph, entry.vertex);
         }
         for (const auto& entry : for_neighbours) {
            look_at_neighbours<Q>(graph, entry.vertex, records);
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
}

} // namespace graphplay::detail

#endif
