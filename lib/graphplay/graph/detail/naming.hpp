#ifndef GRAPHPLAY_GRAPH_DETAIL_NAMING_HPP
#define GRAPHPLAY_GRAPH_DETAIL_NAMING_HPP

// Inside a search every vertex is a number. A caller may know it by something
// else: a state, or one of BGL's descriptors. A naming goes between the two.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/detail/state_index.hpp>

#include <memory>
#include <span>
#include <vector>

namespace graphplay::detail {

/// The naming of a graph whose vertices are numbers already.
struct ByNumber {
   using Name = Vertex;
   using Argument = VertexArgument;

   static Vertex name(Vertex vertex) { return vertex; }
   /// Throws std::out_of_range for a number that is not below `bound`.
   static std::optional<Vertex> find(Vertex vertex, std::size_t bound) {
      if (vertex >= bound) {
         throw_unknown_vertex(vertex);
      }
      return vertex;
   }
};

/// A result shares the index with the view that filled it.
template <class State, class Index = IndexOf<State>>
struct ByIndex {
   using Name = State;
   /// A whole number that does not fit throws, where a cast would wrap.
   using Argument =
      std::conditional_t<std::integral<State>, NumberArgument<State>, State>;

   const State& name(Vertex vertex) const { return (*index)[vertex]; }
   /// Nothing for a state that has not been given a number below `bound`.
   std::optional<Vertex> find(const State& state, std::size_t bound) const {
      const auto number = index ? index->find(state) : std::nullopt;
      return number && *number < bound ? number : std::nullopt;
   }

   std::shared_ptr<Index> index;
};

/// Such a view has naming(), number_of(name) and begin_search().
template <class G>
concept HasNames = G::has_named_vertices;

/// A graph whose vertices cannot be listed.
template <class G>
concept Boundless = G::is_boundless;

template <class G>
decltype(auto) naming_of([[maybe_unused]] const G& graph) {
   if constexpr (HasNames<G>) {
      return graph.naming();
   } else {
      return ByNumber{};
   }
}

template <class G>
using NamingOf = std::remove_cvref_t<decltype(naming_of(std::declval<G>()))>;
template <class G>
using NameOf = typename NamingOf<G>::Name;

/// Throws std::out_of_range if the graph has no such vertex.
template <class G>
Vertex number_of(const G& graph, const typename NamingOf<G>::Argument& name) {
   if constexpr (HasNames<G>) {
      return graph.number_of(name);
   } else {
      return checked_vertex(graph, name);
   }
}

template <class Naming>
std::vector<typename Naming::Name> names_of(const Naming& naming,
                                            std::span<const Vertex> vertices) {
   std::vector<typename Naming::Name> names;
   names.reserve(vertices.size());
   for (const Vertex vertex : vertices) {
      names.push_back(naming.name(vertex));
   }
   return names;
}

/// An edge as the caller knows it, which a view may have wrapped.
template <class G>
decltype(auto) caller_edge([[maybe_unused]] const G& graph,
                           const EdgeOf<G>& edge) {
   if constexpr (requires { graph.caller_edge(edge); }) {
      return graph.caller_edge(edge);
   } else {
      return edge;
   }
}

template <class G>
using CallerEdgeOf = std::remove_cvref_t<decltype(caller_edge(
   std::declval<const G&>(), std::declval<const EdgeOf<G>&>()))>;

/// The struct or number that an edge carries, or else the edge.
template <class G>
decltype(auto) edge_data(const G& graph, const EdgeOf<G>& edge) {
   if constexpr (requires { graph.edge_data(edge); }) {
      return graph.edge_data(edge);
   } else if constexpr (WeightedGraph<G>) {
      return graph.weight(edge);
   } else {
      return caller_edge(graph, edge);
   }
}

/// What Dijkstra can add up: a number, or any ordered type that adds and whose
/// default value is zero. A string is not one.
template <class Cost>
concept Summable =
   Number<Cost> || (std::is_class_v<Cost> && !std::ranges::range<Cost> &&
                    requires(const Cost& cost) {
                       Cost{};
                       { cost + cost } -> std::convertible_to<Cost>;
                       { cost < cost } -> std::convertible_to<bool>;
                    });

/// An edge's own length: the cost that it carries, or its struct's `weight`.
/// Void if it has neither.
template <class G>
auto length_of([[maybe_unused]] const G& graph,
               [[maybe_unused]] const EdgeOf<G>& edge) {
   if constexpr (requires { graph.weight(edge).weight; }) {
      return graph.weight(edge).weight;
   } else if constexpr (requires { requires Summable<WeightOf<G>>; }) {
      return graph.weight(edge);
   }
}

} // namespace graphplay::detail

#endif
