#ifndef GRAPHPLAY_TESTS_BENCH_SEARCH_BGL_HPP
#define GRAPHPLAY_TESTS_BENCH_SEARCH_BGL_HPP

#include "../bgl_tools.hpp"
#include "contender.hpp"

#include <boost/graph/adjacency_list.hpp>

namespace bench {

/// A queue in one array, which is quicker than BGL's default deque.
class ArrayQueue {
public:
   using value_type = Vertex;
   using size_type = std::size_t;

   explicit ArrayQueue(std::size_t capacity) { vertices_.reserve(capacity); }
   void push(Vertex vertex) { vertices_.push_back(vertex); }
   void pop() { ++head_; }
   Vertex& top() { return vertices_[head_]; }
   const Vertex& top() const { return vertices_[head_]; }
   std::size_t size() const { return vertices_.size() - head_; }
   bool empty() const { return size() == 0; }

private:
   std::vector<Vertex> vertices_;
   std::size_t head_ = 0;
};

/// Calls `search(stop)` with a visitor that stops it at the target, if any.
template <class Event, class Call>
void until(Vertex target, Call search) {
   if (target == nowhere) {
      search(boost::null_visitor());
      return;
   }
   try {
      search(StopAt<Event>{target, target});
   } catch (const Found&) {
      return;
   }
}

template <Search search, bool two_bit_colours, class Graph,
          class Watcher = boost::null_visitor>
void bgl_traverse(const Graph& graph, Vertex source, Vertex target,
                  Outcome* outcome, Watcher watcher = {}) {
   const std::size_t size = num_vertices(graph);
   std::vector<Vertex> parents(size, nowhere);
   const auto visit = [&](auto colours) {
      until<boost::on_discover_vertex>(target, [&](auto stop) {
         const auto visitors = std::pair(
            boost::record_predecessors(parents.data(), boost::on_tree_edge()),
            std::pair(stop, watcher));
         if constexpr (search == Search::bfs) {
            ArrayQueue queue(size);
            boost::breadth_first_visit(graph, source, queue,
                                       boost::make_bfs_visitor(visitors),
                                       colours);
         } else {
            boost::depth_first_visit(
               graph, source, boost::make_dfs_visitor(visitors), colours);
         }
      });
   };
   if constexpr (two_bit_colours) {
      visit(
         boost::make_two_bit_color_map(size, get(boost::vertex_index, graph)));
   } else {
      std::vector<boost::default_color_type> colours(size);
      visit(colours.data());
   }
   report(outcome, size, [&](Vertex vertex) { return parents[vertex]; });
}

template <bool colour_map, class Graph, class Watcher = boost::null_visitor>
void bgl_dijkstra(const Graph& graph, Vertex source, Vertex target,
                  Outcome* outcome, Watcher watcher = {}) {
   std::vector<Vertex> parents(num_vertices(graph));
   const auto weights = get(boost::edge_bundle, graph);
   std::vector<std::remove_const_t<typename boost::property_traits<
      std::remove_const_t<decltype(weights)>>::value_type>>
      distances(parents.size());
   until<boost::on_examine_vertex>(target, [&](auto stop) {
      const auto parent_map = by_vertex(parents, graph);
      const auto distance_map = by_vertex(distances, graph);
      const auto call = [&](const auto& parameters) {
         if constexpr (colour_map) {
            boost::dijkstra_shortest_paths(graph, source, parameters);
         } else {
            boost::dijkstra_shortest_paths_no_color_map(graph, source,
                                                        parameters);
         }
      };
      call(boost::predecessor_map(parent_map)
              .distance_map(distance_map)
              .weight_map(weights)
              .visitor(boost::make_dijkstra_visitor(std::pair(stop, watcher))));
   });
   report(
      outcome, parents.size(),
      [&](Vertex vertex) {
         return parents[vertex] == vertex ? nowhere : parents[vertex];
      },
      [&](Vertex vertex) { return static_cast<double>(distances[vertex]); });
}

template <class Weight>
Csr<Weight> csr_of(const Input& input) {
   return {boost::edges_are_sorted, input.arcs.begin(),
           input.arcs.end(),        input.weights.begin(),
           input.vertex_count,      static_cast<Vertex>(input.arcs.size())};
}

using BglList =
   boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS,
                         boost::no_property, int>;

inline BglList bgl_list_of(const Input& input) {
   BglList graph(input.vertex_count);
   for (const std::size_t place : input.as_made) {
      add_edge(input.arcs[place].first, input.arcs[place].second,
               static_cast<int>(input.weights[place]), graph);
   }
   return graph;
}

/// Adds each of BGL's variants of the three searches. `graph()` gives the
/// graph.
template <class MakeGraph, class Watcher = boost::null_visitor>
void add_bgl_methods(std::vector<Method>& methods, const std::string& way,
                     const MakeGraph& graph, Watcher watcher = {}) {
   using Graph = std::remove_cvref_t<decltype(graph())>;
   const auto add = [&](Search search, const char* name, auto* call) {
      methods.push_back({search, name,
                         [=](Vertex source, Vertex target, Outcome* outcome) {
                            call(graph(), source, target, outcome, watcher);
                         },
                         way});
   };
   add(Search::bfs, "BGL", &bgl_traverse<Search::bfs, false, Graph, Watcher>);
   add(Search::bfs, "BGL, 2-bit colours",
       &bgl_traverse<Search::bfs, true, Graph, Watcher>);
   add(Search::dfs, "BGL", &bgl_traverse<Search::dfs, false, Graph, Watcher>);
   add(Search::dfs, "BGL, 2-bit colours",
       &bgl_traverse<Search::dfs, true, Graph, Watcher>);
   add(Search::dijkstra, "BGL", &bgl_dijkstra<true, Graph, Watcher>);
   add(Search::dijkstra, "BGL, no colour map",
       &bgl_dijkstra<false, Graph, Watcher>);
}

} // namespace bench

#endif
