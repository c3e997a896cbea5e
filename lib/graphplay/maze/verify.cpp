#include <graphplay/maze/verify.hpp>

#include <graphplay/maze/rules.hpp>
#include <graphplay/maze/state_graph.hpp>
#include <graphplay/reference/compare.hpp>

namespace graphplay::maze {
namespace {

std::vector<Vertex> states_along(const StateGraph& graph, const Route& route) {
   std::vector<Vertex> states{graph.start()};
   std::optional at = start_of(graph.maze());
   for (const Direction direction : route) {
      at = after_jump(graph.maze(), *at, direction);
      if (!at) {
         throw reference::Disagreement(
            "our route disagrees with BGL: it holds a jump that is no edge");
      }
      states.push_back(graph.state(at->cell, at->mode));
   }
   return states;
}

} // namespace

void verify(const Maze& maze, const SolveOptions& options,
            const Solution& solution) {
   const StateGraph graph(maze, options.cost);
   const Algorithm search = options.algorithm == Algorithm::bfs ? Algorithm::bfs
                            : options.algorithm == Algorithm::dfs
                               ? Algorithm::dfs
                               : Algorithm::dijkstra;
   reference::compare_path(
      reference::copy_of(graph),
      {.search = search,
       .sources = {graph.start()},
       .targets = {graph.state(maze.goal, Mode::straight),
                   graph.state(maze.goal, Mode::diagonal)}},
      solution.route ? std::optional(states_along(graph, *solution.route))
                     : std::nullopt);
}

} // namespace graphplay::maze
