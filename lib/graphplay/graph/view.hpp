#ifndef GRAPHPLAY_GRAPH_VIEW_HPP
#define GRAPHPLAY_GRAPH_VIEW_HPP

// A graph is whatever the caller already has. view_of() presents each kind to
// the searches as a Graph of concepts.hpp.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/detail/bgl_view.hpp>
#include <graphplay/graph/detail/map_view.hpp>
#include <graphplay/graph/detail/rows_view.hpp>
#include <graphplay/graph/detail/state_view.hpp>

namespace graphplay {

/// A Graph, any BGL graph, a range or a map of ranges, a type that names its
/// own view, or a successor function.
template <class G>
concept Searchable =
   Graph<G> || detail::BglGraph<G> || detail::RangeOfRanges<G> ||
   detail::NeighbourMap<G> || requires { typename G::GraphplayView; } ||
   detail::SuccessorFunction<G>;

namespace detail {

/// Fails to compile, naming what `G` lacks.
template <class G>
void explain_why_no_graph() {
   constexpr bool counts = requires(G& graph) { graph.vertex_count(); };
   constexpr bool lists = requires(G& graph) { graph.out_edges(Vertex{}); };
   if constexpr (!counts && !lists) {
      static_assert(
         Graph<G>,
         "this is not a graph: give a type with vertex_count(), out_edges(v) "
         "and target(edge), a BGL graph, a vector or a map of ranges of "
         "neighbours, or "
         "a function from a state (its type written out, not auto) to a range "
         "of successors");
   } else if constexpr (!requires(const G& graph) { graph.vertex_count(); }) {
      static_assert(Graph<G>, "this graph lacks `vertex_count() const`");
   } else if constexpr (!requires { typename EdgesOf<G>; }) {
      static_assert(Graph<G>, "this graph lacks `out_edges(Vertex) const`");
   } else if constexpr (!std::ranges::input_range<EdgesOf<G>>) {
      static_assert(Graph<G>, "this graph's out_edges() must return a range");
   } else {
      static_assert(Graph<G>,
                    "this graph lacks `target(edge) const`, giving a Vertex");
   }
}

/// view_of(), without its check.
template <class G>
decltype(auto) unchecked_view_of(const G& graph) {
   if constexpr (Graph<G>) {
      return graph; // NOLINT(bugprone-return-const-ref-from-parameter)
   } else if constexpr (BglGraph<G>) {
      return BglView<G>(graph);
   } else if constexpr (RangeOfRanges<G>) {
      return RowsView<G>(graph);
   } else if constexpr (NeighbourMap<G>) {
      return MapView<G>(graph);
   } else if constexpr (requires { typename G::GraphplayView; }) {
      return typename G::GraphplayView(graph);
   } else if constexpr (SuccessorFunction<G>) {
      return StateView<G>(graph);
   } else {
      explain_why_no_graph<G>();
      // Spares the reader the errors that would follow.
      static const std::vector<std::vector<Arc<int>>> nothing;
      return RowsView(nothing);
   }
}

} // namespace detail

/// The graph itself, or a view that refers to it. A function is copied. A graph
/// that depends on another, as reversed() does, first checks that one.
template <class G>
decltype(auto) view_of(const G& graph) {
   if constexpr (requires { graph.check_underlying_graph(); }) {
      graph.check_underlying_graph();
   }
   return detail::unchecked_view_of(graph);
}

/// What a search holds of its graph: a reference, or a view.
template <class G>
using ViewOf = decltype(view_of(std::declval<const G&>()));
template <class G>
using ViewedGraph = std::remove_cvref_t<ViewOf<G>>;

/// What the caller knows a graph's vertices and edges by.
template <class G>
using VertexType = detail::NameOf<ViewedGraph<G>>;
template <class G>
using EdgeType = detail::CallerEdgeOf<ViewedGraph<G>>;

namespace detail {

/// view_of(), with every vertex given its number.
template <class G>
ViewOf<G> whole_view_of(const G& graph) {
   static_assert(!Boundless<ViewedGraph<G>>,
                 "this needs a graph whose vertices can be listed");
   ViewOf<G> view = view_of(graph);
   if constexpr (HasNames<ViewedGraph<G>>) {
      for_each_vertex(view, [](Vertex) {});
   }
   return view;
}

} // namespace detail

} // namespace graphplay

#endif
