#include <graphplay/maze/analysis.hpp>

#include <graphplay/maze/design/backward_search.hpp>
#include <graphplay/maze/design/route_count.hpp>
#include <graphplay/search/detail/path_count.hpp>

#include <algorithm>

namespace graphplay::maze {
namespace {

/// Requires that the goal is `jumps` from the start.
std::string count_routes(const StateGraph& graph, const DepthTree& tree,
                         Depth jumps) {
   const std::span<const Vertex> order = tree.order();
   const auto too_deep = std::ranges::partition_point(
      order, [&](Vertex state) { return tree.depth(state) <= jumps; });
   RouteCount one;
   one.assign(1);
   RouteCount routes;
   graphplay::detail::count_paths(
      graph.vertex_count(), graph.start(), one, {order.begin(), too_deep},
      [&](Vertex state, auto action) {
         const Depth deeper = *tree.depth(state) + 1;
         for (const Jump jump : graph.out_edges(state)) {
            if (tree.depth(graph.target(jump)) == deeper) {
               action(graph.target(jump));
            }
         }
      },
      [&](Vertex state, const RouteCount& count) {
         if (graph.is_goal(state)) {
            routes += count;
         }
      });
   return routes.to_string();
}

std::ptrdiff_t jumps_from(const StateGraph& graph, Vertex state) {
   return std::ranges::distance(graph.out_edges(state));
}

void describe_routes(const StateGraph& graph, const DepthTree& tree,
                     Analysis& analysis) {
   const auto goal = std::ranges::find_if(
      tree.order(), [&](Vertex state) { return graph.is_goal(state); });
   if (goal == tree.order().end()) {
      analysis.shortest_routes = "0";
      return;
   }
   const Depth jumps = *tree.depth(*goal);
   analysis.jumps = jumps;
   analysis.shortest_routes = count_routes(graph, tree, jumps);
   for (auto state = tree.parent(*goal); state; state = tree.parent(*state)) {
      analysis.decisions += jumps_from(graph, *state) > 1 ? 1 : 0;
   }
}

/// While Jim has no choice, the order of the BFS is his walk.
std::size_t count_forced_opening(const StateGraph& graph,
                                 const DepthTree& tree) {
   const auto has_one_jump = [&](Vertex state) {
      return jumps_from(graph, state) == 1;
   };
   return static_cast<std::size_t>(
      std::ranges::find_if_not(tree.order(), has_one_jump) -
      tree.order().begin());
}

void find_clusters(const StateGraph& graph, Bfs<StateGraph>& search,
                   Analysis& analysis) {
   // A jump can be undone just when it joins equal numbers that are not red.
   const auto& numbers = graph.maze().numbers;
   const auto number_at = [&](Vertex state) {
      return numbers[state < numbers.size() ? state : state - numbers.size()];
   };
   const auto joins_equals = [&](Jump jump) {
      return number_at(jump.from) == number_at(graph.target(jump));
   };
   graphplay::detail::VertexSet clustered;
   clustered.reset(graph.vertex_count());
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      if (clustered.contains(state) || number_at(state) <= 0 ||
          std::ranges::none_of(graph.out_edges(state), joins_equals)) {
         continue;
      }
      const DepthTree& cluster = search.run(state, EdgeFilter{joins_equals});
      for (const Vertex member : cluster.order()) {
         clustered.insert(member);
      }
      ++analysis.clusters;
      analysis.largest_cluster =
         std::max(analysis.largest_cluster, cluster.size());
   }
}

/// Frees the reversed graph on return, as it is the largest thing here.
BackwardSearch::Tree states_reaching_goal(const StateGraph& graph) {
   return BackwardSearch().run(graph);
}

} // namespace

Analysis analyze(const Maze& maze) {
   Maze ending_at_goal = maze;
   ending_at_goal.numbers[maze.index_of(maze.goal)] = 0;
   const StateGraph graph(ending_at_goal);

   const BackwardSearch::Tree reaching = states_reaching_goal(graph);
   Bfs search(graph);
   const DepthTree& tree = search.run(graph.start());

   Analysis analysis;
   analysis.states = graph.vertex_count();
   analysis.reachable = tree.size();
   analysis.black_holes = static_cast<std::size_t>(std::ranges::count_if(
      tree.order(), [&](Vertex state) { return !reaching.reached(state); }));
   analysis.white_holes =
      reaching.size() - (tree.size() - analysis.black_holes);
   analysis.forced_opening = count_forced_opening(graph, tree);
   describe_routes(graph, tree, analysis);
   find_clusters(graph, search, analysis);
   return analysis;
}

} // namespace graphplay::maze
