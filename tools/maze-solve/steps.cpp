#include "tools/maze-solve/steps.hpp"

#include "tools/maze-solve/solving.hpp"
#include "viz/maze/maze_problem.hpp"

namespace graphplay::maze_solve {

void watch_all(maze::MazeReader& reader, const Settings& settings,
               const cli::Watching& watching, Results& results) {
   maze::Solver solver;
   maze::Maze maze;
   for (std::size_t number = 1; reader.read(maze); ++number) {
      const NumberedMaze numbered{maze, number, number == 1 && reader.at_end()};
      const viz::MazeNumber shown =
         numbered.is_alone ? std::nullopt : std::optional(number);
      const viz::trace::Problem problem = viz::trace::maze_problem(
         maze, settings.cost, settings.algorithms, shown);
      watching.draw(problem, shown);
      Report report{.mazes = 1};
      if (watching.prints()) {
         report.negative = !watching.print(results.stream(), problem, number);
      } else {
         report_on_maze(numbered, settings, solver, report);
      }
      results.add(report);
   }
}

} // namespace graphplay::maze_solve
