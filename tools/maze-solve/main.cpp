#include "tools/common/watching/watching.hpp"
#include "tools/maze-solve/solving.hpp"
#include "viz/maze/maze_problem.hpp"

#include <graphplay/maze/files/abbott.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/reports/reports.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>
#include <system/file_status.hpp>

#include <fmt/format.h>

#include <unistd.h>

namespace graphplay::maze_solve {
namespace {

cli::Program describe_program() {
   using cli::Path;
   return {
      .name = "maze-solve",
      .summary = "solve, grade, draw and analyse Jumping Jim mazes",
      .description =
         "Jim starts top left and jumps exactly as far as the number he stands "
         "on, at first N, S, E or W. Each time he lands on a red (negative) "
         "number he switches between straight and diagonal jumps. The puzzle "
         "is Robert Abbott's, from Mad Mazes (1990).\n"
         "With no FILE, the mazes come from piped input, or else from "
         "input.txt, or else Abbott's own maze is solved. The exit status is 1 "
         "if a maze has no solution, or if a checked answer is wrong, missing "
         "or extra.",
      .operand = "FILE",
      .options =
         {cli::algorithm_option(
             "The search; all is bfs, dfs and dijkstra. The default is bfs, or "
             "dijkstra with --cost=distance"),
          {"cost",
           "WHAT",
           "What dijkstra and astar minimise and --check calls shortest: the "
           "jumps (default) or the sum of the numbers jumped",
           {"jumps", "distance"}},
          {"graph",
           "FORM",
           "Compute edges when needed (default) or store an adjacency list",
           {"implicit", "list"}},
          {"start", "R,C", "Start at this row and column, counted from 1"},
          {"goal", "R,C", "End at this row and column, counted from 1"},
          {"cells", "", "Print a route's cells in place of its directions"},
          {"stats", "",
           "Report jumps, distance, states visited and time on standard error"},
          {"json", "", "Print one JSON object per line"},
          {"output", "FILE", "Write the results to this file", {}, Path::file},
          {"output-dir",
           "DIR",
           "Write one answer file per algorithm here: bfs.txt and so on",
           {},
           Path::folder},
          cli::trace_option(),
          cli::draw_or_play_option("each maze"),
          {"view",
           "VIEW",
           "What --draw shows: the route (default), the unsolved puzzle, the "
           "order of exploration or the state graph",
           {"route", "puzzle", "search", "graph"}},
          {"booklet",
           "FILE",
           "Make one .pdf of all the puzzles, with the rules and the keys",
           {},
           Path::file},
          {"title", "TEXT", "The booklet's title"},
          cli::paper_option("The booklet's"),
          {"edge-list", "",
           "Print the state graph for graph-search in place of a route, with "
           "weights if --cost=distance"},
          {"check", "ANSWERS", "Grade this file of answers", {}, Path::file},
          {"shortest", "",
           "With --check, fail a route that is not a shortest one"},
          {"analyze", "", "Describe each maze as a puzzle"},
          {"verify", "",
           "Also answer with the Boost Graph Library and compare"}},
      .examples = {
         {"maze-solve --draw maze.png", "Solve and draw Abbott's maze"},
         {"maze-solve mazes.txt --algo=all --output-dir answers",
          "Write bfs.txt, dfs.txt and dijkstra.txt"},
         {"maze-solve --algo=all --view=search --draw searches.png",
          "Show how the three searches differ"},
         {"maze-solve mazes.txt --check student.txt", "Grade a submission"},
         {"maze-generate --count 20 | maze-solve --booklet puzzles.pdf",
          "Make a booklet to print"},
         {"maze-generate --size 8 | maze-solve --analyze",
          "Measure a new puzzle"}}};
}

Settings read_settings(const cli::Arguments& arguments) {
   arguments.forbid_together(
      "check", {"analyze", "algo", "cells", "stats", "output-dir", "view"});
   arguments.forbid_together("analyze",
                             {"algo", "cost", "cells", "output-dir"});
   arguments.forbid_together("trace", {"check", "analyze", "cells", "stats",
                                       "output-dir", "view", "verify",
                                       "booklet", "edge-list"});
   if (arguments.has("check") && cli::wants_steps(arguments)) {
      throw cli::UsageError("--check draws an answer, not a search; draw to a "
                            ".png, .svg or .pdf file");
   }
   arguments.forbid_together("booklet", {"check", "analyze"});
   arguments.forbid_together("edge-list", {"check", "analyze", "algo", "cells",
                                           "stats", "json", "output-dir",
                                           "draw", "booklet", "verify"});
   arguments.require_with("view", "draw");
   arguments.require_with("shortest", "check");
   arguments.require_with("title", "booklet");
   arguments.require_with("paper", "booklet");
   const auto booklet = arguments.text("booklet");
   if (booklet && !fold_case(*booklet).ends_with(".pdf")) {
      throw cli::UsageError(*booklet + ": a booklet's name must end in .pdf");
   }
   if (arguments.operand() == "-" && arguments.text("check") == "-") {
      throw cli::UsageError(
         "the mazes and the answers cannot both come from standard input");
   }
   const bool by_distance = arguments.text("cost") == "distance";

   return {.output = arguments.text("output"),
           .output_folder = arguments.text("output-dir"),
           .pictures = cli::answer_pictures(arguments),
           .booklet = booklet,
           .title = arguments.text("title").value_or("Jumping Jim mazes"),
           .paper = arguments.choice("paper", viz::Paper::a4),
           .algorithms = arguments.has("algo")
                            ? arguments.algorithms()
                            : std::vector{by_distance ? Algorithm::dijkstra
                                                      : Algorithm::bfs},
           .cost = arguments.choice("cost", maze::Cost::jumps),
           .form = arguments.choice("graph", maze::GraphForm::implicit),
           .view = arguments.choice("view", viz::MazeView::route),
           .shortest = arguments.has("shortest"),
           .analyze = arguments.has("analyze"),
           .cells = arguments.has("cells"),
           .stats = arguments.has("stats"),
           .json = arguments.has("json"),
           .verify = arguments.has("verify")};
}

std::optional<maze::Cell> chosen_cell(const cli::Arguments& arguments,
                                      std::string_view name) {
   const auto typed = arguments.text(name);
   const auto cell = maze::parse_cell(typed.value_or(""));
   if (typed && !cell) {
      throw cli::UsageError(fmt::format(
         "--{} takes a row and a column, counted from 1, such as 2,5; not {}",
         name, excerpt(*typed)));
   }
   return cell;
}

/// Opens the named file, or else piped input, or else input.txt, or else
/// Abbott's maze.
LineReader open_mazes(const cli::Arguments& arguments) {
   constexpr const char* course_input = "input.txt";
   if (arguments.operand()) {
      return cli::open_input(*arguments.operand());
   }
   if (arguments.text("check") != "-" && cli::input_is_redirected()) {
      // Editors and build tools start programs on a pipe that brings nothing.
      LineReader lines = cli::open_input("-");
      if (S_ISREG(system::status_of(STDIN_FILENO)->st_mode) ||
          !lines.head().empty()) {
         return lines;
      }
   }
   if (access(course_input, F_OK) == 0) {
      cli::note("no maze was given; reading input.txt");
      return cli::open_input(course_input);
   }
   cli::note("no maze was given and there is no input.txt; using the built-in "
             "maze by Robert Abbott");
   return LineReader::from_text(maze::abbott_maze, "built-in maze");
}

/// Several mazes get a file each.
void write_edge_lists(maze::MazeReader& reader, const Settings& settings) {
   const std::string path = settings.output.value_or("-");
   maze::Maze maze;
   maze::Maze next;
   bool more = reader.read(next);
   for (std::size_t number = 1; more; ++number) {
      std::swap(maze, next);
      more = reader.read(next);
      const bool is_alone = number == 1 && !more;
      if (!is_alone && path == "-") {
         throw cli::UsageError("several mazes make several graphs; give "
                               "--output NAME.txt for NAME-1.txt and so on");
      }
      cli::OutputFile file(is_alone ? path : cli::numbered_path(path, number));
      write_edge_list(file.stream(), maze, settings.cost);
      file.commit();
   }
}

/// Shows the searches of each maze step by step. Unless the steps are printed,
/// the usual answers are.
void watch_all(maze::MazeReader& reader, const Settings& settings,
               const cli::StepOutput& steps, Results& results) {
   maze::Solver solver;
   maze::Maze maze;
   for (std::size_t number = 1; reader.read(maze); ++number) {
      const NumberedMaze numbered{maze, number, number == 1 && reader.at_end()};
      const viz::MazeNumber shown =
         numbered.is_alone ? std::nullopt : std::optional(number);
      const viz::trace::Problem problem = viz::trace::maze_problem(
         maze, settings.cost, settings.algorithms, shown);
      steps.draw(problem, shown);
      Report report{.mazes = 1};
      if (steps.prints()) {
         report.negative = !steps.print(results.stream(), problem, number);
      } else {
         report_on_maze(numbered, settings, solver, report);
      }
      results.add(report);
   }
}

cli::Status run(const cli::Arguments& arguments) {
   const Settings settings = read_settings(arguments);
   const maze::EndPoints ends{chosen_cell(arguments, "start"),
                              chosen_cell(arguments, "goal")};
   LineReader lines = open_mazes(arguments);
   if (const auto answers = arguments.text("check")) {
      const auto sheet = maze::read_answers(cli::open_input(*answers));
      Results results(settings);
      grade_all(maze::read_mazes(std::move(lines), ends), sheet, settings,
                results);
      return results.finish();
   }
   maze::MazeReader reader(lines, ends);
   if (arguments.has("edge-list")) {
      write_edge_lists(reader, settings);
      return cli::Status::done;
   }
   Results results(settings);
   try {
      if (cli::wants_steps(arguments)) {
         watch_all(reader, settings, cli::StepOutput(arguments), results);
      } else {
         solve_all(reader, settings, results);
      }
   } catch (...) {
      results.mark_incomplete();
      throw;
   }
   return results.finish();
}

} // namespace
} // namespace graphplay::maze_solve

int main(int argc, char** argv) {
   using namespace graphplay;
   return cli::run_main(argc, argv, maze_solve::describe_program(),
                        maze_solve::run);
}
