#include "tools/maze-solve/settings.hpp"

#include "tools/common/watching.hpp"

#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <array>

namespace graphplay::maze_solve {
namespace {

constexpr std::array<std::string_view, 4> algorithm_names{"bfs", "dfs",
                                                          "dijkstra", "astar"};

std::vector<Algorithm> chosen_algorithms(const std::string& name) {
   for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
      if (name == algorithm_names[index]) {
         return {static_cast<Algorithm>(index)};
      }
   }
   return {Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra};
}

std::optional<maze::Cell> chosen_cell(const cli::Arguments& arguments,
                                      std::string_view name) {
   const auto typed = arguments.text(name);
   if (!typed) {
      return std::nullopt;
   }
   std::string_view text = trim(*typed);
   if (text.starts_with('(') && text.ends_with(')')) {
      text = text.substr(1, text.size() - 2);
   }
   if (const std::size_t comma = text.find(','); comma != std::string::npos) {
      const int row =
         parse_number<int>(trim(text.substr(0, comma))).value_or(0);
      const int column =
         parse_number<int>(trim(text.substr(comma + 1))).value_or(0);
      if (row >= 1 && column >= 1) {
         return maze::Cell{row - 1, column - 1};
      }
   }
   throw cli::UsageError(fmt::format(
      "--{} takes a row and a column, counted from 1, such as 2,5; not {}",
      name, excerpt(*typed)));
}

} // namespace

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
         {{"algo",
           "NAME",
           "The search; all is bfs, dfs and dijkstra. The default is bfs, or "
           "dijkstra with --cost=distance",
           {"bfs", "dfs", "dijkstra", "astar", "all"}},
          {"cost",
           "WHAT",
           "What dijkstra and astar minimise and --check calls shortest: the "
           "jumps (default) or the sum of the numbers jumped",
           {"jumps", "distance"}},
          {"graph",
           "FORM",
           "Compute edges on demand (default) or store an adjacency list",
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
          {"paper",
           "SIZE",
           "The booklet's paper (default a4)",
           {"a4", "letter"}},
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
   for (const auto& [option, needed] : {std::pair("view", "draw"),
                                        {"shortest", "check"},
                                        {"title", "booklet"},
                                        {"paper", "booklet"}}) {
      if (arguments.has(option) && !arguments.has(needed)) {
         throw cli::UsageError(
            fmt::format("--{} needs --{} FILE", option, needed));
      }
   }
   const auto booklet = arguments.text("booklet");
   if (booklet && !fold_case(*booklet).ends_with(".pdf")) {
      throw cli::UsageError(*booklet + ": a booklet's name must end in .pdf");
   }
   if (arguments.operand() == "-" && arguments.text("check") == "-") {
      throw cli::UsageError(
         "the mazes and the answers cannot both come from standard input");
   }
   const bool by_distance = arguments.text("cost") == "distance";
   const auto view = arguments.text("view");
   return {.maze_file = arguments.operand(),
           .answer_file = arguments.text("check"),
           .output = arguments.text("output"),
           .output_folder = arguments.text("output-dir"),
           .pictures = cli::answer_pictures(arguments),
           .booklet = booklet,
           .title = arguments.text("title").value_or("Jumping Jim mazes"),
           .paper = viz::paper_named(arguments.text("paper").value_or("a4")),
           .end_points = {chosen_cell(arguments, "start"),
                          chosen_cell(arguments, "goal")},
           .algorithms = chosen_algorithms(arguments.text("algo").value_or(
              by_distance ? "dijkstra" : "bfs")),
           .cost = by_distance ? maze::Cost::distance : maze::Cost::jumps,
           .form = arguments.text("graph") == "list"
                      ? maze::GraphForm::list
                      : maze::GraphForm::implicit,
           .view = view == "search"   ? viz::MazeView::search
                   : view == "puzzle" ? viz::MazeView::puzzle
                   : view == "graph"  ? viz::MazeView::graph
                                      : viz::MazeView::route,
           .shortest = arguments.has("shortest"),
           .analyze = arguments.has("analyze"),
           .edge_list = arguments.has("edge-list"),
           .cells = arguments.has("cells"),
           .stats = arguments.has("stats"),
           .json = arguments.has("json"),
           .verify = arguments.has("verify")};
}

} // namespace graphplay::maze_solve
