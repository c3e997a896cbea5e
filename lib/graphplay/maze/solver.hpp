#ifndef GRAPHPLAY_MAZE_SOLVER_HPP
#define GRAPHPLAY_MAZE_SOLVER_HPP

#include <graphplay/maze/maze.hpp>
#include <graphplay/search/algorithm.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace graphplay::maze {

/// Whether edges are computed on demand or stored in an adjacency list.
enum class GraphForm : std::uint8_t { implicit, list };

struct SolveOptions {
   Algorithm algorithm = Algorithm::bfs;
   Cost cost = Cost::jumps;
   GraphForm form = GraphForm::implicit;
   bool keep_order = false; ///< Whether to fill Solution::order.
};

struct Solution {
   std::optional<Route> route; ///< Nothing if the goal cannot be reached.
   std::uint64_t distance = 0; ///< The sum of the numbers jumped.
   std::size_t visited = 0;    ///< States reached (by Dijkstra, settled).
   /// Those states in the order reached, numbered as in StateGraph.
   std::vector<std::uint32_t> order;
};

/// A*'s estimate: from a cell, the least that reaching the goal can cost.
std::function<int(Cell)> estimate_to_goal(const Maze& maze, Cost cost);

/// Solves mazes, keeping its working memory from one to the next.
class Solver {
public:
   Solver();
   ~Solver();

   Solution solve(const Maze& maze, const SolveOptions& options = {});

private:
   struct Searches;
   std::unique_ptr<Searches> searches_;
};

} // namespace graphplay::maze

#endif
