#ifndef GRAPHPLAY_SEARCH_DETAIL_TWO_ENDED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TWO_ENDED_HPP

// BFS and Dijkstra from both ends of a route, until the two meet.

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/tree/parent_list.hpp>
#include <graphplay/search/dijkstra.hpp>
#include <graphplay/search/route.hpp>

namespace graphplay::detail {

/// Side 0 searches a graph from the start, and side 1 its reverse from the end.
/// The two graphs must give an edge the same index, and outlive this.
template <class G, class Distance>
class TwoEnded {
   using Flood = Bfs<G, Keep<ParentList>>;
   using Weighted = Dijkstra<G, Distance>;

public:
   template <class Length>
   using Found = std::optional<Route<Length, Vertex, EdgeId>>;

   TwoEnded(const G& forward, const G& backward)
      : graphs_{&forward, &backward},
        bfs_{Flood(forward, {}), Flood(backward, {})},
        dijkstra_{Weighted(forward), Weighted(backward)} {}

   /// The side whose last level has fewer edges adds another. Both trees hold
   /// whole levels and did not touch before, so the first touch is a best one.
   Found<Depth> fewest_edges(Vertex from, Vertex to) {
      was_bfs_ = true;
      const std::array ends{from, to};
      std::array<std::span<const Vertex>, 2> levels;
      std::array<std::size_t, 2> edges{};
      for (const unsigned side : {0U, 1U}) {
         levels[side] = bfs_[side].start(ends[side]).tree().order();
         edges[side] = estimate_edges(rows(side), levels[side], 64);
      }
      if (from == to) {
         return Route<Depth>{{from}};
      }
      for (;;) {
         const unsigned side = edges[1] < edges[0];
         const auto& other = bfs_[1 - side].tree();
         // Among hubs the last level is most of the work, and need not be
         // added.
         const bool looks_first =
            edges[side] > levels[side].size() * Quad{}.size();
         if (looks_first) {
            if (const auto [inner, outer] =
                   edge_into(other, *graphs_[side], levels[side]);
                inner != no_vertex) {
               return joined<false, Depth>(bfs_, side, inner, outer);
            }
         }
         levels[side] = bfs_[side].next_level();
         if (levels[side].empty()) {
            return std::nullopt;
         }
         for (const Vertex outer :
              levels[side].first(looks_first ? 0 : levels[side].size())) {
            if (other.reached(outer)) [[unlikely]] {
               return joined<false, Depth>(bfs_, side, outer, outer);
            }
         }
         edges[side] = estimate_edges(rows(side), levels[side], 64);
      }
   }

   /// The sides take turns, and look at about as many edges. The first meeting
   /// need not be the best: only once the two radii add up to the best route so
   /// far can there be no shorter one.
   Found<Distance> shortest(Vertex from, Vertex to) {
      was_bfs_ = false;
      std::array<Vertex, 2> current{*dijkstra_[0].start(from).next(),
                                    *dijkstra_[1].start(to).next()};
      if (from == to) {
         return Route<Distance>{{from}};
      }
      std::array<Distance, 2> radii{};
      std::array<std::size_t, 2> work{};
      Meeting best;
      bool is_over = false;
      for (unsigned side = 0; !is_over; side = 1 - side) {
         Weighted& search = dijkstra_[side];
         const Weighted& other = dijkstra_[1 - side];
         const std::size_t until = work[1 - side] + work[1 - side] / 16;
         while (work[side] <= until && !is_over) {
            const std::optional<Vertex> next = step(search, best);
            // Only now have the current vertex's edges been followed.
            if (const auto rest = other.tentative_distance(current[side])) {
               best.consider(capped_sum(radii[side], *rest), side,
                             current[side]);
            }
            if (next) {
               current[side] = *next;
               radii[side] = *search.tentative_distance(*next);
               work[side] += rows(side).row(*next).size() + vertex_cost;
            }
            is_over =
               !next || !best.is_beaten_by(capped_sum(radii[0], radii[1]));
         }
      }
      if (best.vertex != no_vertex) {
         return route_through(best);
      }
      if ((best.may_overflow || is_too_far(capped_sum(radii[0], radii[1]))) &&
          fewest_edges(from, to)) {
         throw_distance_overflow();
      }
      return std::nullopt;
   }

   Weighted& forward_search() { return dijkstra_[0]; }

   std::size_t visited() const {
      return was_bfs_ ? bfs_[0].tree().size() + bfs_[1].tree().size()
                      : dijkstra_[0].tree().size() + dijkstra_[1].tree().size();
   }

private:
   /// What settling a vertex costs, in edges looked at.
   static constexpr std::size_t vertex_cost = 4;

   /// For telling how much work lies ahead.
   const EdgeRows& rows(unsigned side) const {
      if constexpr (requires { graphs_[side]->rows(); }) {
         return graphs_[side]->rows();
      } else {
         return graphs_[side]->unfiltered_rows();
      }
   }

   /// The ends of an edge from `level` to `tree`, or else no_vertex.
   static std::array<Vertex, 2> edge_into(const typename Flood::Tree& tree,
                                          const G& graph,
                                          std::span<const Vertex> level) {
      constexpr std::size_t lead = 8;
      for (std::size_t at = 0; at < level.size() + 2 * lead; ++at) {
         if (at < level.size()) {
            look_ahead<Part::vertex>(graph, level[at]);
            look_ahead<Part::quad>(graph, level[at]);
         }
         if (at - lead < level.size()) {
            look_ahead<Part::targets>(graph, level[at - lead]);
         }
         if (at >= 2 * lead) {
            const Vertex inner = level[at - 2 * lead];
            for (const auto& edge : graph.out_edges(inner)) {
               if (tree.reached(graph.target(edge))) [[unlikely]] {
                  return {inner, graph.target(edge)};
               }
            }
         }
      }
      return {no_vertex, no_vertex};
   }

   /// A vertex that `side` has settled, and the other has seen.
   struct Meeting {
      bool is_beaten_by(const Distance& sum) const {
         return vertex == no_vertex ? !is_too_far(sum) : sum < length;
      }
      void consider(Distance sum, unsigned by, Vertex at) {
         may_overflow = true;
         if (is_beaten_by(sum)) {
            *this = {sum, by, at};
         }
      }

      Distance length{};
      unsigned side = 0;
      Vertex vertex = no_vertex;
      bool may_overflow = false;
   };

   static std::optional<Vertex> step(Weighted& search, Meeting& best) {
      try {
         return search.next();
      } catch (const std::overflow_error&) {
         best.may_overflow = true; // That matters only on the route.
         return std::nullopt;
      }
   }

   Found<Distance> route_through(const Meeting& meeting) const {
      const Vertex inner = meeting.vertex;
      const Weighted& other = dijkstra_[1 - meeting.side];
      if (other.tree().reached(inner)) {
         return joined<true, Distance>(dijkstra_, meeting.side, inner, inner);
      }
      const G& graph = *graphs_[meeting.side];
      for (const auto& edge : graph.out_edges(inner)) {
         const auto rest = other.tree().distance(graph.target(edge));
         if (rest && !(*other.tentative_distance(inner) <
                       capped_sum(*rest, graph.weight(edge)))) {
            return joined<true, Distance>(dijkstra_, meeting.side, inner,
                                          graph.target(edge));
         }
      }
      throw std::logic_error("two searches lost their meeting place");
   }

   /// The route by `inner`, in one side's tree, and `outer`, in the other's.
   /// They are the same vertex, or neighbours.
   template <bool by_length, class Length, class Searches>
   Route<Length> joined(const Searches& searches, unsigned side, Vertex inner,
                        Vertex outer) const {
      std::array<std::vector<Vertex>, 2> halves;
      halves[side] = *searches[side].tree().path_to(inner);
      halves[1 - side] = *searches[1 - side].tree().path_to(outer);
      Route<Length> route{std::move(halves[0])};
      route.vertices.insert(route.vertices.end(),
                            halves[1].rbegin() + (inner == outer ? 1 : 0),
                            halves[1].rend());
      route.edges.reserve(route.vertices.size());
      for (std::size_t step = 1; step < route.vertices.size(); ++step) {
         // Either end lists the edge, and a hub's list is long.
         const std::array ends{route.vertices[step - 1], route.vertices[step]};
         const unsigned by =
            rows(1).row(ends[1]).size() < rows(0).row(ends[0]).size();
         const auto edge =
            edge_between<by_length>(*graphs_[by], ends[by], ends[1 - by]);
         route.edges.push_back(edge);
         if constexpr (by_length) {
            route.length = capped_sum(route.length, graphs_[by]->weight(edge));
         } else {
            ++route.length;
         }
      }
      return route;
   }

   std::array<const G*, 2> graphs_;
   std::array<Flood, 2> bfs_;
   std::array<Weighted, 2> dijkstra_;
   bool was_bfs_ = false;
};

} // namespace graphplay::detail

#endif
