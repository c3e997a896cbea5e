#ifndef GRAPHPLAY_SEARCH_ROUTER_HPP
#define GRAPHPLAY_SEARCH_ROUTER_HPP

// Routes from one vertex to another, found by searching from both ends. Two
// small balls hold far fewer vertices than one large one, above all among hubs.
//
//    Router router(roads);
//    if (const auto route = router.shortest(a, b)) {
//       use(route->vertices, route->edges, route->length);
//    }

#include <graphplay/search/detail/assignable.hpp>
#include <graphplay/search/detail/grid/grid_router.hpp>
#include <graphplay/search/detail/snapshot.hpp>
#include <graphplay/search/detail/two_ended.hpp>

namespace graphplay {

/// Answers any number of questions about a graph, which must outlive it, with
/// the options EdgeFilter and Weights.
///
/// It copies the graph's edges when it is made, in linear time, and again if an
/// AdjacencyList changes. After changing any other graph, make a new Router.
/// Give each thread its own copy of a Router; the copies share the edges.
///
/// A vertex that is not in the graph throws std::out_of_range, and a route
/// that does not exist is an empty optional.
template <class G, class... Options>
class Router {
   using Snapshot = detail::Snapshot<G, Options...>;
   using Argument = typename Snapshot::Argument;
   using Sources = SourceList<Argument>;

public:
   using Distance = typename Snapshot::Distance;
   template <class Length>
   using Found = std::optional<typename Snapshot::template RouteOf<Length>>;

   explicit Router(const G& graph, Options... options)
      : graph_(&graph), options_(std::move(options)...) {
      copy_edges();
   }
   explicit Router(const G&&, Options...) = delete;

   /// A route of least weight. Throws as Dijkstra does.
   Found<Distance> shortest(const Argument& from, const Argument& to) {
      require_weights();
      refresh();
      return for_caller(searches_->shortest(number(from), number(to)));
   }

   /// A route whose length, the number of its edges, is least.
   Found<Depth> fewest_edges(const Argument& from, const Argument& to) {
      refresh();
      return for_caller(searches_->fewest_edges(number(from), number(to)));
   }

   /// The length of shortest(from, to).
   std::optional<Distance> distance(const Argument& from, const Argument& to) {
      const auto route = shortest(from, to);
      return route ? std::optional(route->length) : std::nullopt;
   }

   /// The distance from each source to each target, by a search from each
   /// source.
   DistanceTable<Distance> table(const Sources& sources,
                                 const Sources& targets) {
      require_weights();
      refresh();
      std::vector<bool> is_target(edges_->snapshot.vertex_bound());
      for (const Argument& target : targets) {
         is_target[number(target)] = true;
      }
      const auto target_count = std::ranges::count(is_target, true);
      DistanceTable<Distance> rows;
      for (const Argument& source : sources) {
         auto left = target_count;
         auto& search = searches_->forward_search();
         bool has_overflowed = false;
         try {
            search.run(number(source), StopWhen{[&](Vertex vertex) {
                          return (left -= is_target[vertex] ? 1 : 0) == 0;
                       }});
         } catch (const std::overflow_error&) {
            has_overflowed = true; // That matters only on the way to a target.
         }
         auto& row = rows.emplace_back();
         for (const Argument& target : targets) {
            row.push_back(search.tree().distance(number(target)));
            if (has_overflowed && !row.back() && fewest_edges(source, target)) {
               detail::throw_distance_overflow();
            }
         }
      }
      return rows;
   }

   /// How many vertices the two searches for the last route reached.
   std::size_t visited() const { return searches_->visited(); }

private:
   struct Edges {
      Snapshot snapshot;
      CompactGraph<Distance> forward;
      CompactGraph<Distance> backward;
   };

   static void require_weights() {
      static_assert(detail::HasLengths<G, Options...>,
                    "this graph has no weights; give the Router Weights{...}, "
                    "or ask for fewest_edges()");
   }

   void copy_edges() {
      std::vector<Arc<Distance>> arcs;
      Snapshot snapshot = std::apply(
         [&](Options&... options) {
            return Snapshot(*graph_, arcs, options...);
         },
         options_);
      const auto build = [&, bound = snapshot.vertex_bound()] {
         return CompactGraph(bound, arcs, Directedness::directed,
                             InEdges::never);
      };
      CompactGraph<Distance> forward = build();
      for (Arc<Distance>& arc : arcs) {
         std::swap(arc.from, arc.to);
      }
      edges_ = std::make_shared<const Edges>(
         Edges{std::move(snapshot), std::move(forward), build()});
      searches_.emplace(edges_->forward, edges_->backward);
      revision_ = revision();
   }

   std::size_t revision() const {
      if constexpr (Graph<G>) {
         return revision_of(*graph_);
      }
      return 0;
   }
   void refresh() {
      if (revision() != revision_) {
         copy_edges();
      }
   }

   Vertex number(const Argument& vertex) const {
      return edges_->snapshot.number(vertex);
   }

   template <class Length>
   Found<Length> for_caller(const std::optional<Route<Length>>& found) const {
      if (!found) {
         return std::nullopt;
      }
      typename Snapshot::template RouteOf<Length> route{.length =
                                                           found->length};
      route.vertices.reserve(found->vertices.size());
      route.edges.reserve(found->edges.size());
      for (const Vertex vertex : found->vertices) {
         route.vertices.push_back(edges_->snapshot.name(vertex));
      }
      for (const EdgeId edge : found->edges) {
         route.edges.push_back(edges_->snapshot.edge(edge.index()));
      }
      return route;
   }

   const G* graph_;
   std::tuple<Options...> options_;
   std::size_t revision_ = 0;
   std::shared_ptr<const Edges> edges_;
   detail::Assignable<detail::TwoEnded<Distance>> searches_;
};

template <class G, class... Options>
Router(const G&, Options...) -> Router<G, Options...>;
template <class G, class... Options>
Router(const Router<G, Options...>&) -> Router<G, Options...>;

} // namespace graphplay

#endif
