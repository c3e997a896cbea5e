#ifndef GRAPHPLAY_SEARCH_DETAIL_OPTIONS_VISITOR_CALLER_HPP
#define GRAPHPLAY_SEARCH_DETAIL_OPTIONS_VISITOR_CALLER_HPP

#include <graphplay/graph/detail/naming.hpp>
#include <graphplay/search/detail/options/events.hpp>

namespace graphplay::detail {

/// The visitor of a search that has none.
struct NoVisitor {};

/// Tells a visitor of a search's events, in the caller's vertices and edges. An
/// event for which it has no member compiles to nothing.
template <class G, class Watcher>
class VisitorCaller {
   using Name = const NameOf<G>&;
   using Edge = EdgeOf<G>;

   template <class Event, class... Arguments>
   static constexpr bool takes =
      requires(Watcher& watcher, const Arguments&... arguments) {
         Event{}(watcher, arguments...);
      };
   template <class Event, class... More>
   static constexpr bool takes_ends = takes<Event, Name, Name, More...>;

   static constexpr bool is_function =
      requires(Watcher& watcher, Name vertex) { watcher(vertex); };

   /// A final class does not give away the name of a template or an overload.
   template <class Event>
   static constexpr bool has_member() {
      if constexpr (names<Event, Watcher>()) {
         return true;
      } else if constexpr (!std::is_final_v<Watcher>) {
         return false;
      } else if constexpr (std::same_as<Event, EdgeRelaxed>) {
         return takes_ends<Event, int> ||
                takes_ends<Event, CallerEdgeOf<G>, int>;
      } else {
         return takes<Event, Name> || takes_ends<Event> ||
                takes_ends<Event, CallerEdgeOf<G>>;
      }
   }

public:
   /// Whether the member needs the edge, and not just its ends.
   template <class Event, class... More>
   static constexpr bool wants_edge = [] {
      if constexpr (takes_ends<Event, More...>) {
         return false;
      } else {
         return takes_ends<Event, CallerEdgeOf<G>, More...>;
      }
   }();
   template <class... Events>
   static constexpr bool hears = (has_member<Events>() || ...);

   /// Whether the visitor's member for an event, if it has one, can be called.
   template <class... Events>
   static constexpr bool fit_vertex =
      ((!hears<Events> || takes<Events, Name>) && ...);
   template <class Event, class... More>
   static constexpr bool fits_edge =
      !hears<Event> || takes_ends<Event, More...> || wants_edge<Event, More...>;

   /// Fails to compile if the visitor has a member that would never be called.
   template <bool is_dfs, class Distance>
   static void check()
      requires std::same_as<Watcher, NoVisitor>
   {}
   template <bool is_dfs, class Distance>
   static void check() {
      static_assert(
         !names_foreign_event<Watcher>,
         "this visitor has a member for an event that graphplay's searches do "
         "not have (a BGL visitor does not fit); see search/options.hpp");
      static_assert(fit_vertex<DiscoverVertex, ExamineVertex, FinishVertex>,
                    "a visitor's discover_vertex, examine_vertex and "
                    "finish_vertex must be public and take just the vertex");
      static_assert(fits_edge<ExamineEdge> && fits_edge<TreeEdge> &&
                       fits_edge<BackEdge> && fits_edge<ForwardEdge> &&
                       fits_edge<CrossEdge>,
                    "a visitor's members for edges must be public and take "
                    "(from, to) or (from, to, edge)");
      static_assert(is_dfs || !hears<BackEdge, ForwardEdge, CrossEdge>,
                    "only DFS calls back_edge, forward_edge and cross_edge");
      if constexpr (std::is_void_v<Distance>) {
         static_assert(!hears<EdgeRelaxed>, "only Dijkstra calls edge_relaxed");
      } else {
         static_assert(
            fits_edge<EdgeRelaxed, Distance>,
            "a visitor's edge_relaxed must be public and take (from, "
            "to, distance) or (from, to, edge, distance)");
      }
      static_assert(
         is_function ||
            (!requires { &Watcher::operator(); } &&
             hears<DiscoverVertex, ExamineVertex, FinishVertex, ExamineEdge,
                   TreeEdge, BackEdge, ForwardEdge, CrossEdge, EdgeRelaxed>),
         "a visitor must be a function of one vertex, or have members for the "
         "events in search/options.hpp");
   }

   VisitorCaller(const G& graph, Watcher& watcher)
      : graph_(graph), watcher_(watcher) {}

   void discover_vertex(Vertex vertex) {
      tell<DiscoverVertex>(vertex);
      if constexpr (is_function) {
         watcher_(name(vertex));
      }
   }
   void examine_vertex(Vertex vertex) { tell<ExamineVertex>(vertex); }
   void finish_vertex(Vertex vertex) { tell<FinishVertex>(vertex); }

   void examine_edge(Vertex from, Vertex to, const Edge& edge) {
      tell<ExamineEdge>(from, to, &edge);
   }
   /// `edge` may be null unless wants_edge<TreeEdge>.
   void tree_edge(Vertex from, Vertex to, const Edge* edge) {
      tell<TreeEdge>(from, to, edge);
   }
   /// `edge` may be null unless wants_edge<Event, More...>.
   template <class Event, class... More>
   void tell([[maybe_unused]] Vertex from, [[maybe_unused]] Vertex to,
             [[maybe_unused]] const Edge* edge, [[maybe_unused]] More... more) {
      if constexpr (takes_ends<Event, More...>) {
         Event{}(watcher_, name(from), name(to), more...);
      } else if constexpr (wants_edge<Event, More...>) {
         Event{}(watcher_, name(from), name(to), caller_edge(graph_, *edge),
                 more...);
      }
   }

protected:
   const G& graph() const { return graph_; }
   decltype(auto) name(Vertex vertex) const {
      return naming_of(graph_).name(vertex);
   }

private:
   template <class Event>
   void tell([[maybe_unused]] Vertex vertex) {
      if constexpr (takes<Event, Name>) {
         Event{}(watcher_, name(vertex));
      }
   }

   const G& graph_;
   Watcher& watcher_;
};

} // namespace graphplay::detail

#endif
