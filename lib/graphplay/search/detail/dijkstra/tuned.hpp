#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_TUNED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_TUNED_HPP

// A faster stand-in for Dijkstra's loop over a vertex's edges, and its way of
// asking for memory ahead of time.
//
// The processor cannot guess which edges shorten a path. So each edge is first
// written down and given a bit, which lets the processor wait for all the
// neighbours' distances at once, and only then are the few that matter relaxed.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/distance.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

#include <algorithm>
#include <bit>

namespace graphplay::detail {

/// Whether a query may take a vertex's few edges from its Quad, which spares
/// the processor guessing how many there are.
template <class Q, class G>
inline constexpr bool reads_quads =
   WeightedQuadGraph<G> && !Q::template has<EdgeFilter, Weights> &&
   !Q::template hears<ExamineEdge>;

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
inline constexpr std::size_t row_lead = 40;

/// 1 if a path of length `through` may be the best to `next`, or is too long to
/// tell; otherwise 0.
template <class Q, class R, class Distance>
GRAPHPLAY_ALWAYS_INLINE inline std::uint64_t
needs_relaxing(const R& records, Vertex next, Distance through) {
   const Distance known = records.label(next);
   const bool is_shorter = Q::template has<Estimate>
                              ? is_clearly_shorter(through, known)
                              : through < known;
   return std::uint64_t{is_shorter} |
          std::uint64_t{through >= too_far<Distance>};
}

/// relax_in_bulk() for at most 64 edges with valid weights, which lie in arrays
/// and so need not be written down.
template <class Q, class R, class Targets, class Weights, class Relax>
GRAPHPLAY_ALWAYS_INLINE inline void
relax_listed(const R& records, Vertex vertex, const Targets& targets,
             const Weights& weights, Relax relax) {
   const auto distance = records.label(vertex);
   std::uint64_t chosen = 0;
   for (std::size_t place = targets.size(); place > 0; --place) {
      chosen = 2 * chosen +
               needs_relaxing<Q>(records, targets[place - 1],
                                 capped_sum(distance, weights[place - 1]));
   }
   for (; chosen != 0; chosen &= chosen - 1) {
      const auto place = static_cast<unsigned>(std::countr_zero(chosen));
      relax(targets[place], Via{vertex}, capped_sum(distance, weights[place]));
   }
}

/// Calls `relax(next, via, through)`, in order, for each edge from `vertex`
/// that may shorten a path. Throws std::domain_error for a bad weight.
template <class G, class Tree, class Q, class Relax>
GRAPHPLAY_ALWAYS_INLINE inline void relax_in_bulk(const G& graph, Tree& tree,
                                                  Q& query, Vertex vertex,
                                                  Relax relax) {
   if constexpr (reads_quads<Q, G>) {
      if (graph.has_valid_weights()) {
         const auto weights = graph.quad_weights(vertex);
         if (has_short_row(graph, vertex)) {
            return relax_listed<Q>(tree.records(), vertex, graph.quad(vertex),
                                   weights, relax);
         }
         if constexpr (HasLongRows<G>) {
            if (const auto row = graph.targets(vertex);
                row.size() <= row_lead) {
               return relax_listed<Q>(tree.records(), vertex, row, weights,
                                      relax);
            }
         }
      }
   }
   using Distance = typename Tree::Kept::Label;
   struct Offer {
      Vertex next;
      std::uint32_t place;
      Distance through;
   };
   std::array<Offer, 64> offers;
   std::uint64_t chosen = 0;
   std::size_t count = 0;
   const auto flush = [&]() GRAPHPLAY_ALWAYS_INLINE {
      for (; chosen != 0; chosen &= chosen - 1) {
         const Offer& offer =
            offers[static_cast<unsigned>(std::countr_zero(chosen))];
         relax(offer.next, Via{vertex, offer.place}, offer.through);
      }
      count = 0;
   };
   const Distance distance = tree.records().label(vertex);
   for (std::uint32_t place = 0; const auto& edge : graph.out_edges(vertex)) {
      if constexpr (HasLongRows<G>) {
         if (const auto row = graph.targets(vertex);
             place + row_lead < row.size()) {
            tree.records().prefetch(row[place + row_lead]);
         }
      }
      const Vertex next = tree.with_room_for(graph, graph.target(edge));
      if (query.follows(vertex, next, edge)) {
         const Distance through = capped_sum(
            distance, checked_weight(query.weight(vertex, next, edge)));
         offers[count] = {next, place, through};
         chosen |= needs_relaxing<Q>(tree.records(), next, through) << count++;
         if (count == offers.size()) [[unlikely]] {
            flush();
         }
      }
      ++place;
   }
   flush();
}

/// Fetches a vertex's first targets and weights.
template <class Q, class G>
GRAPHPLAY_ALWAYS_INLINE inline void prefetch_edges(const G& graph,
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
prefetch_neighbours(const G& graph, Vertex vertex, const R& records) {
   if constexpr (reads_quads<Q, G>) {
      if (has_short_row(graph, vertex)) {
         for (const Vertex target : graph.quad(vertex)) {
            records.prefetch(target);
         }
         return;
      }
   }
   if constexpr (HasLongRows<G>) {
      const auto row = graph.targets(vertex);
      for (std::size_t at = 0; at < std::min(row.size(), row_lead); ++at) {
         records.prefetch(row[at]);
      }
   }
   look_ahead<Part::scattered_weights>(graph, vertex);
}

/// Fetches in three stages for the entries to come. Along a long run, each
/// stage keeps its own distance ahead. A short run has each stage done for all
/// at once.
template <class Q, class G, class Queue, class R>
GRAPHPLAY_ALWAYS_INLINE inline void
look_ahead_in_queue(const G& graph, Queue& queue, const R& records) {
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
            prefetch_edges<Q>(graph, entry.vertex);
         }
         for (const auto& entry : for_neighbours) {
            prefetch_neighbours<Q>(graph, entry.vertex, records);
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
