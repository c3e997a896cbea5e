#ifndef GRAPHPLAY_SEARCH_ROUTER_HPP
#define GRAPHPLAY_SEARCH_ROUTER_HPP

// Routes from one vertex to another, found by searching from both ends. Two
// small balls hold far fewer vertices than one large one, above all among hubs.
//
//    Router router(roads);
//    if (const auto route = router.shortest(a, b)) {
//       use(route->vertices, route->edges, route->length);
//    }

#include <graphplay/search/detail/boxed.hpp>
#include <graphplay/search/detail/grid/grid_router.hpp>
#include <graphplay/search/detail/snapshot.hpp>
#include <graphplay/search/detail/two_ended.hpp>

namespace graphplay {

/// Answers any number of questions about a graph, which must outlive it, with
/// the options EdgeFilter, Weights, DistanceType and Frozen.
///
/// It copies the edges when it is made, in linear time. Unless Frozen, each
/// answer is about the graph and the options as they are when it is asked;
/// detail/snapshot.hpp says what that costs. Give each thread its own copy of a
/// Router; the copies share the edges.
///
/// A vertex that is not in the graph throws std::out_of_range, and a route
/// that does not exist is an empty optional.
template <class G, class... Options>
class Router {
   using Snapshot = detail::Snapshot<true, G, Options...>;
   using Argument = typename Snapshot::Argument;
   using Sources = SourceList<Argument>;

public:
   using Distance = typename Snapshot::Distance;
   template <class Length>
   using Found = typename Snapshot::template Found<Length>;

   explicit Router(const G& graph, Options... options)
      : state_(std::in_place, Snapshot(graph, std::move(options)...)) {
      state_->read_graph();
   }
   explicit Router(const G&&, Options...) = delete;

   /// A route of least weight. Throws as Dijkstra does.
   Found<Distance> shortest(const Argument& from, const Argument& to) {
      require_weights();
      Searches& searches = state_->current_searches();
      return for_caller(searches.shortest(number(from), number(to)));
   }

   /// A route whose length, the number of its edges, is least.
   Found<Depth> fewest_edges(const Argument& from, const Argument& to) {
      Searches& searches = state_->current_searches();
      return for_caller(searches.fewest_edges(number(from), number(to)));
   }

   /// The length of shortest(from, to).
   std::optional<Distance> distance(const Argument& from, const Argument& to) {
      require_weights();
      Searches& searches = state_->current_searches();
      const auto route = searches.shortest(number(from), number(to));
      return route ? std::optional(route->length) : std::nullopt;
   }

   /// The distance from each source to each target, by a search from each
   /// source.
   DistanceTable<Distance> table(const Sources& sources,
                                 const Sources& targets) {
      require_weights();
      Searches& searches = state_->current_searches();
      std::vector<Vertex> ends;
      std::vector<bool> is_target(state_->snapshot.vertex_bound());
      for (const Argument& target : targets) {
         is_target[ends.emplace_back(number(target))] = true;
      }
      const auto target_count = std::ranges::count(is_target, true);
      DistanceTable<Distance> rows;
      for (const Argument& source : sources) {
         auto left = target_count;
         auto& search = searches.forward_search();
         bool has_overflowed = false;
         try {
            search.run(number(source), StopWhen{[&](Vertex vertex) {
                          return (left -= is_target[vertex] ? 1 : 0) == 0;
                       }});
         } catch (const std::overflow_error&) {
            has_overflowed = true; // That matters only on the way to a target.
         }
         auto& row = rows.emplace_back();
         for (const Vertex end : ends) {
            row.push_back(search.tree().distance(end));
            if (has_overflowed && !row.back() &&
                searches.fewest_edges(number(source), end)) {
               detail::throw_distance_overflow();
            }
         }
      }
      return rows;
   }

   /// How many vertices the two searches for the last route reached.
   std::size_t visited() const {
      return state_->searches ? state_->searches->visited() : 0;
   }

private:
   using Rows = CompactGraph<Distance>;
   using Asking = detail::AskingGraph<Snapshot>;
   using Searches =
      detail::TwoEnded<std::conditional_t<Snapshot::asks_late, Asking, Rows>,
                       Distance>;

   struct Edges {
      Edges(std::size_t bound, typename Snapshot::Arcs arcs)
         : as_read(Snapshot::rereads ? arcs : typename Snapshot::Arcs()),
           forward(bound, arcs, Directedness::directed, InEdges::never) {
         for (Arc<Distance>& arc : arcs) {
            std::swap(arc.from, arc.to);
         }
         backward = Rows(bound, arcs, Directedness::directed, InEdges::never);
      }

      bool
      is_copy_of([[maybe_unused]] std::size_t bound,
                 [[maybe_unused]] const typename Snapshot::Arcs& arcs) const {
         if constexpr (Snapshot::rereads &&
                       std::equality_comparable<Distance>) {
            return bound == forward.vertex_count() && arcs == as_read;
         }
         return false;
      }

      typename Snapshot::Arcs as_read;
      Rows forward;
      Rows backward;
   };

   struct State {
      explicit State(Snapshot unread) : snapshot(std::move(unread)) {}
      /// A copy has searches of its own.
      State(const State& other)
         : snapshot(other.snapshot), edges(other.edges),
           is_read(other.is_read) {}

      void read_graph() {
         is_read = false; // In case of an exception.
         snapshot.read(arcs);
         const std::size_t bound = snapshot.vertex_bound();
         if (!edges || !edges->is_copy_of(bound, arcs)) {
            searches.reset();
            edges = std::make_shared<const Edges>(bound, std::move(arcs));
            arcs = {};
         }
         is_read = true;
      }
      Searches& current_searches() {
         if (!is_read || snapshot.may_be_out_of_date()) {
            read_graph();
         }
         if (!searches) {
            if constexpr (Snapshot::asks_late) {
               asking = {Asking(snapshot, edges->forward, false),
                         Asking(snapshot, edges->backward, true)};
               searches.emplace(asking[0], asking[1]);
            } else {
               searches.emplace(edges->forward, edges->backward);
            }
         }
         return *searches;
      }

      Snapshot snapshot;
      std::shared_ptr<const Edges> edges;
      bool is_read = false;
      typename Snapshot::Arcs arcs; ///< Room to read the graph into.
      std::vector<Asking> asking;
      std::optional<Searches> searches;
   };

   static void require_weights() {
      static_assert(Snapshot::has_lengths,
                    "this graph has no weights; give the Router Weights{...}, "
                    "or ask for fewest_edges()");
   }

   Vertex number(const Argument& vertex) const {
      return state_->snapshot.number(vertex);
   }

   template <class Length>
   Found<Length> for_caller(const std::optional<Route<Length>>& found) const {
      if (!found) {
         return std::nullopt;
      }
      const Snapshot& snapshot = state_->snapshot;
      typename Found<Length>::value_type route{.length = found->length};
      route.vertices.reserve(found->vertices.size());
      route.edges.reserve(found->edges.size());
      for (const Vertex vertex : found->vertices) {
         route.vertices.push_back(snapshot.name(vertex));
      }
      for (const EdgeId edge : found->edges) {
         route.edges.push_back(snapshot.edge(edge.index()));
      }
      return route;
   }

   detail::Boxed<State> state_;
};

template <class G, class... Options>
Router(const G&, Options...) -> Router<G, Options...>;
template <class G, class... Options>
Router(const Router<G, Options...>&) -> Router<G, Options...>;

} // namespace graphplay

#endif
