#ifndef GRAPHPLAY_GRAPH_DOT_WRITER_HPP
#define GRAPHPLAY_GRAPH_DOT_WRITER_HPP

#include <graphplay/graph/view.hpp>
#include <graphplay/text/dot_quoting.hpp>

#include <algorithm>
#include <locale>
#include <map>
#include <optional>
#include <ostream>
#include <sstream>
#include <vector>

namespace graphplay {
namespace detail {

/// Stands for no names: a vertex is shown as it prints, or else by its number.
struct OwnNames {};

template <class Value>
std::string dot_string_of(const Value& value) {
   std::ostringstream text;
   text.imbue(std::locale::classic());
   text.precision(15); // It hides the rounding in sums.
   text << value;
   return dot_string(text.str());
}

template <class Names, class Name>
std::string dot_name(const Names& names, const Name& vertex, Vertex number) {
   if constexpr (requires { names.name(vertex); }) {
      return dot_string_of(names.name(vertex));
   } else if constexpr (requires { names.at(vertex); }) {
      return dot_string_of(names.at(vertex));
   } else if constexpr (!std::same_as<Names, OwnNames>) {
      return dot_string_of(names(vertex));
   } else if constexpr (!std::is_pointer_v<Name> &&
                        requires(std::ostream& out) { out << vertex; }) {
      return dot_string_of(vertex);
   } else {
      return dot_string_of(number);
   }
}

template <class Weight>
struct DotEdge {
   Vertex from;
   Vertex to;
   Weight weight;
   bool is_taken;
};

/// 1 where the edge carries no number.
template <Graph G>
auto dot_weight_of([[maybe_unused]] const G& graph,
                   [[maybe_unused]] const EdgeOf<G>& edge) {
   if constexpr (requires {
                    { +graph.weight(edge) } -> Number;
                 }) {
      return +graph.weight(edge);
   } else {
      return 1;
   }
}

/// Each edge once, though an undirected graph lists it from both ends.
template <Graph G>
auto dot_edges_of(const G& graph) {
   using Weight = decltype(dot_weight_of(graph, std::declval<EdgeOf<G>>()));
   std::vector<DotEdge<Weight>> edges;
   std::map<std::pair<Vertex, Weight>, std::size_t> loop_sights;
   for_each_edge(graph, [&](Vertex from, const auto& edge) {
      const auto to = static_cast<Vertex>(graph.target(edge));
      const Weight weight = dot_weight_of(graph, edge);
      const bool is_first_sight =
         from == to ? ++loop_sights[{from, weight}] % 2 == 1 : from < to;
      if (is_first_sight || !is_undirected_graph(graph)) {
         edges.push_back({from, to, weight, false});
      }
   });
   return edges;
}

/// Of parallel edges, a step takes the lightest.
template <class Edge>
void mark_route(std::vector<Edge>& edges, const std::vector<Vertex>& route,
                bool is_undirected) {
   const auto ends = [&](Vertex from, Vertex to) {
      return is_undirected && to < from ? std::pair(to, from)
                                        : std::pair(from, to);
   };
   std::map<std::pair<Vertex, Vertex>, Edge*> steps;
   for (std::size_t step = 1; step < route.size(); ++step) {
      steps[ends(route[step - 1], route[step])] = nullptr;
   }
   for (Edge& edge : edges) {
      const auto step = steps.find(ends(edge.from, edge.to));
      if (step != steps.end() &&
          (step->second == nullptr || edge.weight < step->second->weight)) {
         step->second = &edge;
      }
   }
   for (const auto& [step, edge] : steps) {
      if (edge == nullptr) {
         throw std::invalid_argument(
            "the route takes an edge that the graph lacks");
      }
      edge->is_taken = true;
   }
}

} // namespace detail

/// Writes any graph whose vertices can be listed as Graphviz's DOT, with the
/// vertices of `route`, and the edges between them, marked. Weights are shown
/// unless all are 1.
///
/// `names` gives what to show for a vertex: it is a function, a vector or map,
/// or a file's VertexNames. Throws, before writing anything, if the route is
/// not one of the graph's.
template <class G, class Names = detail::OwnNames>
void write_dot(std::ostream& out, const G& graph,
               const std::optional<std::vector<VertexType<G>>>& route = {},
               const Names& names = {}) {
   const auto& view = detail::whole_view_of(graph);
   const auto naming = detail::naming_of(view);
   std::vector<Vertex> steps;
   std::vector<bool> is_on_route(vertex_bound(view));
   for (const auto& name : route.value_or(std::vector<VertexType<G>>())) {
      steps.push_back(checked_vertex(view, detail::number_of(view, name)));
      is_on_route.at(steps.back()) = true;
   }
   const bool is_undirected = is_undirected_graph(view);
   auto edges = detail::dot_edges_of(view);
   detail::mark_route(edges, steps, is_undirected);

   const auto id = [](Vertex vertex) {
      return "vertex_" + std::to_string(vertex);
   };
   const char* const marked = ", color=crimson, penwidth=3";
   out << (is_undirected ? "graph {\n" : "digraph {\n");
   for_each_vertex(view, [&](Vertex vertex) {
      out << "   " << id(vertex)
          << " [label=" << detail::dot_name(names, naming.name(vertex), vertex)
          << (is_on_route[vertex] ? marked : "") << "]\n";
   });
   const bool shows_weights = std::ranges::any_of(
      edges, [](const auto& edge) { return edge.weight != 1; });
   for (const auto& [from, to, weight, is_taken] : edges) {
      // Graphviz would act on `weight` and `len`, but it passes over `length`.
      const std::string text =
         shows_weights ? detail::dot_string_of(weight) : "";
      const std::string attributes =
         (shows_weights ? ", label=" + text + ", length=" + text : "") +
         (is_taken ? marked : "");
      out << "   " << id(from) << (is_undirected ? " -- " : " -> ") << id(to)
          << (attributes.empty() ? "" : " [" + attributes.substr(2) + ']')
          << '\n';
   }
   out << "}\n";
}

} // namespace graphplay

#endif
