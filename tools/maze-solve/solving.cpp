#include "tools/maze-solve/solving.hpp"

#include <graphplay/maze/reports/reports.hpp>
#include <graphplay/maze/verify.hpp>

#include <algorithm>
#include <chrono>
#include <functional>

namespace graphplay::maze_solve {
namespace {

/// A blank line separates one maze's text from the next one's.
void begin_maze(const NumberedMaze& numbered, std::string& text) {
   if (numbered.number > 1) {
      text += '\n';
   }
}

void add_route(const NumberedMaze& numbered, std::size_t algorithm_index,
               const maze::SearchResult& result, const Settings& settings,
               Report& report) {
   if (settings.output_folder) {
      report.answer_files.resize(settings.algorithms.size());
      std::string& file = report.answer_files[algorithm_index];
      begin_maze(numbered, file);
      append_route(file, numbered.maze, result.solution, settings.cells);
   }
   if (settings.json) {
      report.text +=
         route_json(numbered.maze, numbered.number, result, settings.cells);
   } else if (!settings.output_folder || settings.output) {
      if (algorithm_index == 0) {
         begin_maze(numbered, report.text);
      }
      if (settings.algorithms.size() > 1) {
         report.text.append(name_of(result.algorithm)).append(": ");
      }
      append_route(report.text, numbered.maze, result.solution, settings.cells);
   }
}

void add_analysis(const NumberedMaze& numbered, const Settings& settings,
                  Report& report) {
   const maze::Analysis analysis = maze::analyze(numbered.maze);
   report.negative = report.negative || !analysis.jumps;
   if (settings.json) {
      report.text += analysis_json(numbered.maze, numbered.number, analysis);
   } else {
      begin_maze(numbered, report.text);
      report.text += analysis_text(numbered.maze, numbered.number, analysis);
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

/// Runs one algorithm, and with --verify compares its answer with BGL's.
maze::SearchResult solve_maze(const maze::Maze& maze, Algorithm algorithm,
                              const Settings& settings, maze::Solver& solver) {
   using Clock = std::chrono::steady_clock;
   const maze::SolveOptions options{.algorithm = algorithm,
                                    .cost = settings.cost,
                                    .form = settings.form,
                                    .keep_order =
                                       settings.view == viz::MazeView::search &&
                                       viz::can_draw(maze, settings.view)};
   const auto began = settings.stats ? Clock::now() : Clock::time_point();
   maze::SearchResult result{algorithm, solver.solve(maze, options)};
   if (settings.stats) {
      result.seconds =
         std::chrono::duration<double>(Clock::now() - began).count();
   }
   if (settings.verify) {
      maze::verify(maze, options, result.solution);
   }
   return result;
}

/// Calls `draw`, unless the maze is too large for it.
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

} // namespace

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
      maze::SearchResult result =
         solve_maze(numbered.maze, algorithm, settings, solver);
      report.negative = report.negative || !result.solution.route;
      if (!settings.analyze) {
         add_route(numbered, index, result, settings, report);
      }
      if (settings.stats) {
         report.statistics += statistics_text(numbered.number, result);
      }
      if (settings.booklet && index == 0) {
         report.solved.push_back({numbered.maze, result.solution.route});
      }
      if (draws) {
         runs.push_back({name_of(algorithm), std::move(result.solution)});
      }
   }
   if (draws) {
      report.pictures.push_back(
         picture_of(numbered, [&](viz::MazeNumber number) {
            return draw_view(numbered.maze, settings.view, runs, number);
         }));
   }
}

void grade_all(const std::vector<maze::Maze>& mazes,
               const maze::AnswerSheet& sheet, const Settings& settings,
               Results& results) {
   maze::Solver solver;
   std::vector<maze::Solution> best;
   best.reserve(mazes.size());
   for (const maze::Maze& maze : mazes) {
      best.push_back(
         solve_maze(maze, settings.algorithms.front(), settings, solver)
            .solution);
   }
   const auto grades =
      maze::grade_answers(mazes, best, sheet, settings.cost, settings.shortest);

   results.add(
      {.mazes = mazes.size(),
       .text =
          settings.json ? maze::grades_json(grades) : maze::grades_text(grades),
       .negative = !std::ranges::all_of(grades, &maze::Grade::is_valid)});

   for (std::size_t index = 0;
        index < mazes.size() && !settings.pictures.empty(); ++index) {
      const maze::Maze& maze = mazes[index];
      const auto draw = [&](viz::MazeNumber number) {
         return viz::attempt_picture(maze, grades[index], number);
      };
      results.add({.pictures = {
                      picture_of({maze, index + 1, mazes.size() == 1}, draw)}});
   }
}

} // namespace graphplay::maze_solve
