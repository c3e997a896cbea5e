#ifndef GRAPHPLAY_SEARCH_TOPOLOGICAL_ORDER_HPP
#define GRAPHPLAY_SEARCH_TOPOLOGICAL_ORDER_HPP

// Kahn's topological sort, as a BFS: start from the vertices that no edge leads
// to, and enter each of the others only by the last of its edges. The vertices
// of a cycle wait for one another, and are never reached.

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/whole_graph.hpp>

namespace graphplay {

namespace detail {

/// By vertex: how many edges lead to it.
template <class G>
std::vector<Vertex> in_degrees(const G& graph) {
   auto degrees = filled_vector<Vertex>(vertex_bound(graph), 0);
   if constexpr (HasEdgeArray<G>) {
      for (const Vertex to : graph.rows().ends) {
         ++degrees[to];
      }
   } else {
      for_each_edge(graph, [&](Vertex /*from*/, const auto& edge) {
         ++degrees[checked_vertex(graph, target_of(graph, edge))];
      });
   }
   return degrees;
}

/// The vertices that no cycle leads to, with every edge leading forwards.
template <class G>
std::vector<Vertex> sort_up_to_cycles(const WholeGraph<G>& whole) {
   std::vector<Vertex> edges_left = in_degrees(whole.numbered());
   // A vertex past those considered so far is left to be a source in its turn.
   Vertex considered = 0;
   const auto is_source = [&](Vertex vertex) {
      considered = vertex;
      return edges_left[vertex] == 0;
   };
   const auto is_last = [&, left = edges_left.data()](Vertex /*from*/,
                                                      Vertex to) {
      return int{--left[to] == 0} & int{to <= considered};
   };
   Bfs search(whole.numbered(), EdgeFilter{is_last}, Keep{OrderOnly{}});
   const auto& tree = whole.search_from(search, is_source);
   // Fresh memory would cost more than the copy.
   edges_left.assign(tree.order().begin(), tree.order().end());
   return edges_left;
}

} // namespace detail

/// All the vertices, in an order in which every edge leads forwards; nothing if
/// there is a cycle. An undirected edge counts as a cycle.
template <class G>
OptionalList<VertexType<G>> topological_order(const G& graph) {
   const detail::WholeGraph whole(graph);
   std::vector<Vertex> order = detail::sort_up_to_cycles(whole);
   if (order.size() < whole.size()) {
      return std::nullopt;
   }
   if constexpr (detail::HasNames<ViewedGraph<G>>) {
      return detail::names_of(whole.naming(), order);
   } else {
      return order;
   }
}

} // namespace graphplay

#endif
