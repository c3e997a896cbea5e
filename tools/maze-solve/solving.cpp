#include "tools/maze-solve/solving.hpp"

#include "tools/maze-solve/analysis_text.hpp"
#include "tools/maze-solve/route_text.hpp"

#include <graphplay/maze/verify.hpp>

#include <chrono>

namespace graphplay::maze_solve {
namespace {

/// A blank line parts one maze's text from the next one's.
void begin_maze(const NumberedMaze& numbered, std::string& text) {
   if (numbered.number > 1) {
      text += '\n';
   }
}

void add_route(const NumberedMaze& numbered, std::size_t algorithm_index,
               const TimedSolution& timed, const Settings& settings,
               Report& report) {
   const std::string_view algorithm =
      name_of(settings.algorithms[algorithm_index]);
   if (settings.output_folder) {
      report.answer_files.resize(settings.algorithms.size());
      std::string& file = report.answer_files[algorithm_index];
      begin_maze(numbered, file);
      append_route_line(numbered.maze, timed.solution, settings, file);
   }
   if (settings.json) {
      report.text += route_json(numbered, algorithm, timed, settings);
   } else if (!settings.output_folder || settings.output) {
      if (algorithm_index == 0) {
         begin_maze(numbered, report.text);
      }
      if (settings.algorithms.size() > 1) {
         report.text.append(algorithm).append(": ");
      }
      append_route_line(numbered.maze, timed.solution, settings, report.text);
   }
}

void add_analysis(const NumberedMaze& numbered, const Settings& settings,
                  Report& report) {
   const maze::Analysis analysis = maze::analyze(numbered.maze);
   report.negative = report.negative || !analysis.jumps;
   if (settings.json) {
      report.text += analysis_json(numbered, analysis);
   } else {
      begin_maze(numbered, report.text);
      report.text += analysis_text(numbered, analysis);
   }
}

viz::Scene draw_view(const maze::Maze& maze, viz::MazeView view,
                     const std::vector<viz::MazeRun>& runs,
                     viz::MazeNumber number) {
   return view == viz::MazeView::route ? viz::route_picture(maze, runs, number)
          : view == viz::MazeView::puzzle ? viz::puzzle_picture(maze, number)
          : view == viz::MazeView::search
             ? viz::search_picture(maze, runs, number)
             : viz::graph_picture(maze, runs[0], number);
}

} // namespace

TimedSolution solve_maze(const maze::Maze& maze, Algorithm algorithm,
                         const Settings& settings, maze::Solver& solver) {
   using Clock = std::chrono::steady_clock;
   const auto now = [&] {
      return settings.stats ? Clock::now() : Clock::time_point();
   };
   const maze::SolveOptions options{.algorithm = algorithm,
                                    .cost = settings.cost,
                                    .form = settings.form,
                                    .keep_order =
                                       settings.view == viz::MazeView::search &&
                                       viz::can_draw(maze, settings.view)};
   const auto began = now();
   TimedSolution timed{solver.solve(maze, options)};
   timed.seconds = std::chrono::duration<double>(now() - began).count();
   if (settings.verify) {
      maze::verify(maze, options, timed.solution);
   }
   return timed;
}

Picture picture_of(const NumberedMaze& numbered,
                   const std::function<viz::Scene(viz::MazeNumber)>& draw) {
   Picture picture;
   if (!numbered.is_alone) {
      picture.number = numbered.number;
   }
   try {
      picture.dot_text = to_dot(draw(picture.number));
   } catch (const viz::DrawingError& error) {
      picture.obstacle = error.what();
   }
   return picture;
}

void report_on_maze(const NumberedMaze& numbered, const Settings& settings,
                    maze::Solver& solver, Report& report) {
   const bool draws = !settings.pictures.empty();
   if (settings.analyze) {
      add_analysis(numbered, settings, report);
      if (!draws && !settings.stats && !settings.verify) {
         return;
      }
   }
   std::vector<viz::MazeRun> runs;
   for (std::size_t index = 0; index < settings.algorithms.size(); ++index) {
      const Algorithm algorithm = settings.algorithms[index];
      TimedSolution timed =
         solve_maze(numbered.maze, algorithm, settings, solver);
      report.negative = report.negative || !timed.solution.route;
      if (!settings.analyze) {
         add_route(numbered, index, timed, settings, report);
      }
      if (settings.stats) {
         report.statistics +=
            statistics_line(numbered, name_of(algorithm), timed);
      }
      if (settings.booklet && index == 0) {
         report.solved.push_back({numbered.maze, timed.solution.route});
      }
      if (draws) {
         runs.push_back({name_of(algorithm), std::move(timed.solution)});
      }
   }
   if (draws) {
      report.pictures.push_back(
         picture_of(numbered, [&](viz::MazeNumber number) {
            return draw_view(numbered.maze, settings.view, runs, number);
         }));
   }
}

} // namespace graphplay::maze_solve
