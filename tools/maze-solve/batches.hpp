#ifndef GRAPHPLAY_MAZE_SOLVE_BATCHES_HPP
#define GRAPHPLAY_MAZE_SOLVE_BATCHES_HPP

#include "tools/maze-solve/results.hpp"
#include "tools/maze-solve/settings.hpp"

#include <graphplay/maze/reader.hpp>

namespace graphplay::maze_solve {

/// Solves or analyses every maze, and adds the reports to `results` in order.
/// A long file of small mazes is shared between two threads. On an error, the
/// mazes before it are reported and the error is thrown.
void solve_all(maze::MazeReader& reader, const Settings& settings,
               Results& results);

} // namespace graphplay::maze_solve

#endif
