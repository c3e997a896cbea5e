#ifndef GRAPHPLAY_TESTS_COMPATIBILITY_USE_TEMPLATES_HPP
#define GRAPHPLAY_TESTS_COMPATIBILITY_USE_TEMPLATES_HPP

// Uses each search on each kind of graph, since a compiler checks little of a
// template until then. .ci/compatibility compiles this, and nothing runs it.

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/bgl.hpp>
#include <graphplay/graph/reversed.hpp>
#include <graphplay/graph/undirected.hpp>
#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/hierarchy.hpp>
#include <graphplay/search/shortest_paths.hpp>
#include <graphplay/search/strong_components.hpp>
#include <graphplay/search/two_colouring.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <chrono>
#include <map>
#include <string>

namespace graphplay::testing {

template <class G, class Name>
void use_searches(const G& graph, const Name& one) {
   bfs(graph, one).edges_to(one, graph);
   dfs(graph, one, Target{one}).path_to(one);
   dijkstra(graph, one, Limit{2.5}).distance(one);
}

template <class G>
void use_whole_graph(const G& graph) {
   find_cycle(graph);
   components(graph).parts();
   strong_components(graph);
   two_colouring(graph);
}

template <class AnyRouter>
void use_router(AnyRouter router) {
   for ([[maybe_unused]] const Vertex step : router.shortest(0, 1)->vertices) {
      router.distance(0, 1);
   }
   router.table({0, 1}, 1);
}

inline void use_our_graphs(const CompactGraph<int>& compact,
                           AdjacencyList<float>& list, const GridGraph& grid) {
   struct Watcher {
      void examine_edge(Vertex /*from*/, Vertex /*to*/) {}
   };
   const EdgeFilter filter{[](Vertex from, Vertex to) { return from < to; }};
   use_searches(compact, 0);
   use_whole_graph(compact);
   bfs(compact, {0, 1}, filter);
   dfs(compact, 0, Visitor{Watcher{}});
   dijkstra(compact, 0, Target{1, 2}, Estimate{[](Vertex) { return 0.5; }},
            DistanceType<long long>{}, TiesByNumber{});
   dijkstra(compact, 0,
            Weights{[](EdgeId) { return std::chrono::seconds(1); }});
   bfs(reversed(compact), 0);
   num_edges(compact);
   shortest_paths(compact, 0, Target{1}).paths_to(1).begin()++;
   use_router(Router(Hierarchy(compact, {.cache = "prepared"})));
   use_router(Router(compact, filter));
   use_router(Router(grid));

   list = AdjacencyList<float>::copy_of(compact);
   list.set_weight(list.add_undirected_edge(0, 1)[0], 2.5);
   list.remove_vertex(list.add_vertex());
   use_searches(list, 0);
   use_router(Router(Hierarchy(list)));
}

inline void use_other_graphs(
   const std::vector<std::vector<int>>& rows,
   const std::map<std::string, std::map<std::string, short>>& map,
   const boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS,
                               boost::no_property, unsigned>& theirs) {
   use_whole_graph(undirected(rows));
   shortest_paths(rows, 0).vertices_to(1);
   use_searches(map, "a");
   use_searches(theirs, 0);
   struct Cell {
      int x, y;
      auto operator<=>(const Cell&) const = default;
   };
   bfs([](Cell cell) { return std::array{cell}; }, Cell{0, 0});
   bfs([](std::pair<int, char> state) { return std::array{state}; },
       std::pair(0, 'a'));
}

} // namespace graphplay::testing

#endif
