#ifndef GRAPHPLAY_MAZE_SOLVE_SOLVING_HPP
#define GRAPHPLAY_MAZE_SOLVE_SOLVING_HPP

#include "tools/maze-solve/results.hpp"
#include "tools/maze-solve/settings.hpp"

#include <graphplay/maze/solver.hpp>

#include <functional>

namespace graphplay::maze_solve {

/// A maze and its place in the file.
struct NumberedMaze {
   const maze::Maze& maze;
   std::size_t number; ///< From 1.
   bool is_alone;
};

struct TimedSolution {
   maze::Solution solution;
   double seconds = 0; ///< Measured only with --stats.
};

/// Runs one algorithm, and with --verify compares its answer with BGL's.
TimedSolution solve_maze(const maze::Maze& maze, Algorithm algorithm,
                         const Settings& settings, maze::Solver& solver);

/// Calls `draw` for the DOT text, unless the maze is too large for it.
Picture picture_of(const NumberedMaze& numbered,
                   const std::function<viz::Scene(viz::MazeNumber)>& draw);

/// Adds a maze's routes or analysis, its statistics and its picture.
void report_on_maze(const NumberedMaze& numbered, const Settings& settings,
                    maze::Solver& solver, Report& report);

} // namespace graphplay::maze_solve

#endif
