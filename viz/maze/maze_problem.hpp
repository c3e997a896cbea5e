#ifndef GRAPHPLAY_VIZ_MAZE_MAZE_PROBLEM_HPP
#define GRAPHPLAY_VIZ_MAZE_MAZE_PROBLEM_HPP

#include "viz/trace/problem.hpp"

#include <graphplay/maze/state_graph.hpp>

namespace graphplay::viz::trace {

/// "2,5+" for row 2 and column 5 in straight mode, and "2,5x" in diagonal mode.
std::string state_name(const maze::StateGraph& graph, Vertex state);

/// The number by which a step knows a jump, and back to the jump's direction.
std::size_t jump_number(maze::Jump jump);
std::string_view direction_name(std::size_t jump);

/// A board for each mode, side by side. Throws
/// DrawingError if the maze is too large.
Stage maze_stage(const maze::StateGraph& graph);

} // namespace graphplay::viz::trace

#endif
