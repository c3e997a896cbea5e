#ifndef GRAPHPLAY_GRAPH_CONCEPTS_HPP
#define GRAPHPLAY_GRAPH_CONCEPTS_HPP

// What the searches ask of a graph type, and what more it may tell them.
// view.hpp dresses other things as one, and detail/quad.hpp and
// detail/look_ahead.hpp list what our own graphs offer for speed.

#include <graphplay/graph/edge.hpp>

#include <concepts>
#include <cstddef>
#include <ranges>

namespace graphplay {

template <class G>
using EdgesOf = decltype(std::declval<const G&>().out_edges(Vertex{}));
template <class G>
using EdgeOf = std::ranges::range_value_t<EdgesOf<G>>;

/// A directed graph with vertices numbered from 0.
///
/// out_edges() may return any range: a vector, a view, or a span of a buffer
/// that the next call reuses. The graph may gain vertices during a search.
template <class G>
concept Graph = requires(const G& graph, Vertex vertex) {
   { graph.vertex_count() } -> std::convertible_to<std::size_t>;
   { graph.out_edges(vertex) } -> std::ranges::input_range;
   { graph.target(std::declval<EdgeOf<G>>()) } -> std::convertible_to<Vertex>;
};

/// A graph whose edges carry a number or a struct.
template <class G>
concept WeightedGraph =
   Graph<G> && requires(const G& graph, EdgeOf<G> edge) { graph.weight(edge); };

template <WeightedGraph G>
using WeightOf = std::remove_cvref_t<decltype(std::declval<const G&>().weight(
   std::declval<EdgeOf<G>>()))>;

/// A graph that knows whether all its weights are valid, without looking.
template <class G>
concept WeightCheckingGraph = requires(const G& graph) {
   { graph.has_valid_weights() } -> std::same_as<bool>;
};

/// A graph that promises that the iterators of out_edges() outlive the range
/// and later calls. DFS then keeps them, where otherwise it copies the edges.
template <class G>
concept HasStableEdges = G::has_stable_edges;

/// A graph declared in another namespace derives from this, so that BGL's
/// algorithms find the functions of bgl.hpp. Our searches do not need it.
struct VisibleToBgl {};

/// One more than the highest vertex number, which exceeds the vertex count in
/// a graph that has had vertices removed.
template <Graph G>
std::size_t vertex_bound(const G& graph) {
   if constexpr (requires { graph.vertex_bound(); }) {
      return graph.vertex_bound();
   } else {
      return static_cast<std::size_t>(graph.vertex_count());
   }
}

template <Graph G>
bool has_vertex(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.contains(vertex); }) {
      return graph.contains(vertex);
   } else {
      return vertex < static_cast<std::size_t>(graph.vertex_count());
   }
}

/// `vertex`, if it is in the graph. Otherwise throws std::out_of_range.
template <Graph G>
Vertex checked_vertex(const G& graph, Vertex vertex) {
   if (!has_vertex(graph, vertex)) {
      throw_unknown_vertex(vertex);
   }
   return vertex;
}

/// The edge's target. One that no Vertex can hold throws std::out_of_range.
template <Graph G>
Vertex target_of(const G& graph, const EdgeOf<G>& edge) {
   if constexpr (VertexName<std::decay_t<decltype(graph.target(edge))>>) {
      return VertexArgument(graph.target(edge));
   } else {
      return graph.target(edge);
   }
}

/// Whether the graph says that it lists each edge from both its ends.
template <Graph G>
bool is_undirected_graph([[maybe_unused]] const G& graph) {
   if constexpr (requires { graph.is_undirected(); }) {
      return graph.is_undirected();
   } else {
      return false;
   }
}

/// A graph with a number that changes whenever the graph does: its revision()
/// or, if it changes only as a whole, its assignments().
template <class G>
concept CountsChanges =
   Graph<G> &&
   (requires(const G& graph) { std::size_t{graph.revision()}; } ||
    requires(const G& graph) { std::size_t{graph.assignments()}; });

/// That number, or 0 if the graph keeps none.
template <class G>
std::size_t revision_of([[maybe_unused]] const G& graph) {
   if constexpr (requires { std::size_t{graph.revision()}; }) {
      return graph.revision();
   } else if constexpr (CountsChanges<G>) {
      return graph.assignments();
   } else {
      return 0;
   }
}

/// Calls `action(vertex)` for every vertex.
template <Graph G, class Action>
void for_each_vertex(const G& graph, Action action) {
   if constexpr (requires { graph.list_vertices(action); }) {
      graph.list_vertices(action);
   } else {
      for (Vertex vertex = 0; vertex < vertex_bound(graph); ++vertex) {
         if (has_vertex(graph, vertex)) {
            action(vertex);
         }
      }
   }
}

/// Calls `action(from, edge)` for every edge, by source.
template <Graph G, class Action>
void for_each_edge(const G& graph, Action action) {
   for_each_vertex(graph, [&](Vertex from) {
      for (const auto& edge : graph.out_edges(from)) {
         action(from, edge);
      }
   });
}

} // namespace graphplay

#endif
