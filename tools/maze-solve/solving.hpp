#ifndef GRAPHPLAY_MAZE_SOLVE_SOLVING_HPP
#define GRAPHPLAY_MAZE_SOLVE_SOLVING_HPP

#include "tools/maze-solve/results.hpp"

#include <graphplay/maze/grading/answers.hpp>
#include <graphplay/maze/reader.hpp>

namespace graphplay::maze_solve {

/// A maze and its place in the file.
struct NumberedMaze {
   const maze::Maze& maze;
   std::size_t number; ///< From 1.
   bool is_alone;
};

/// Adds a maze's routes or analysis, its statistics and its picture.
void report_on_maze(const NumberedMaze& numbered, const Settings& settings,
                    maze::Solver& solver, Report& report);

/// Solves or analyses every maze, and adds the reports to `results` in order.
/// A long file of small mazes is shared between two threads. On an error, the
/// mazes before it are reported and the error is thrown.
void solve_all(maze::MazeReader& reader, const Settings& settings,
               Results& results);

/// Adds to `results` a grade for each maze and for each extra answer.
void grade_all(const std::vector<maze::Maze>& mazes,
               const maze::AnswerSheet& sheet, const Settings& settings,
               Results& results);

} // namespace graphplay::maze_solve

#endif
