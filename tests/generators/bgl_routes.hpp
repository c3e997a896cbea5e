#ifndef GRAPHPLAY_TESTS_GENERATORS_BGL_ROUTES_HPP
#define GRAPHPLAY_TESTS_GENERATORS_BGL_ROUTES_HPP

#include <graphplay/maze/state_graph.hpp>
#include <graphplay/reference/reference.hpp>

#include <algorithm>

namespace graphplay::testing {

using BglDepths = std::vector<std::optional<std::uint64_t>>;

/// Each state's depth from `source` by BGL's BFS. Requires a goal that holds 0.
inline BglDepths bgl_depths(const maze::StateGraph& graph, Vertex source) {
   return reference::copy_of(graph)
      .answer(Algorithm::bfs, std::span(&source, 1))
      .lengths;
}

struct ShortestRoutes {
   std::uint64_t jumps = 0;
   std::uint64_t count = 0;
};

/// Counts forward over BGL's depths, where the library counts backward.
inline ShortestRoutes bgl_shortest_routes(const maze::Maze& maze) {
   const maze::StateGraph graph(maze);
   const BglDepths depths = bgl_depths(graph, graph.start());
   std::vector<std::pair<std::uint64_t, Vertex>> by_depth;
   for (Vertex state = 0; state < depths.size(); ++state) {
      if (depths[state]) {
         by_depth.emplace_back(*depths[state], state);
      }
   }
   std::ranges::sort(by_depth);

   std::vector<std::uint64_t> routes(depths.size());
   routes[graph.start()] = 1;
   ShortestRoutes shortest;
   for (const auto& [depth, state] : by_depth) {
      if (graph.is_goal(state) &&
          (shortest.count == 0 || depth == shortest.jumps)) {
         shortest = {depth, shortest.count + routes[state]};
      }
      for (const maze::Jump jump : graph.out_edges(state)) {
         if (depths[graph.target(jump)] == depth + 1) {
            routes[graph.target(jump)] += routes[state];
         }
      }
   }
   return shortest;
}

} // namespace graphplay::testing

#endif
