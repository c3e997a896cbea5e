#ifndef GRAPHPLAY_VIZ_MAZE_MAZE_PROBLEM_HPP
#define GRAPHPLAY_VIZ_MAZE_MAZE_PROBLEM_HPP

#include "viz/maze/pictures.hpp"
#include "viz/trace/problem.hpp"

namespace graphplay::viz::trace {

/// The searches of a maze's states, in which "2,5+" is row 2 and column 5 in
/// straight mode, and "2,5x" the same in diagonal mode. `maze` must outlive it.
Problem maze_problem(const maze::Maze& maze, maze::Cost cost,
                     std::vector<Algorithm> algorithms, MazeNumber number = {});

} // namespace graphplay::viz::trace

#endif
