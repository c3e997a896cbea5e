#include "tools/maze-solve/analysis_text.hpp"

#include <graphplay/support/json.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

namespace graphplay::maze_solve {

std::string analysis_text(const NumberedMaze& numbered,
                          const maze::Analysis& analysis) {
   const maze::Maze& maze = numbered.maze;
   std::string text =
      fmt::format("maze {}: {}x{}, from {} to {}\n", numbered.number, maze.rows,
                  maze.columns, to_text(maze.start), to_text(maze.goal));
   const auto add = [&](std::string_view measure, const std::string& value) {
      text += fmt::format("  {:<18}{}\n", measure, value);
   };
   add("shortest route", analysis.jumps ? counted(*analysis.jumps, "jump")
                                        : std::string(maze::no_solution));
   add("routes that short", analysis.shortest_routes);
   add("reachable states",
       fmt::format("{} of {}", analysis.reachable, analysis.states));
   add("black holes", fmt::format("{} (reachable, but cannot reach the goal)",
                                  counted(analysis.black_holes, "state")));
   add("white holes", fmt::format("{} (reach the goal, but cannot be reached)",
                                  counted(analysis.white_holes, "state")));
   add("forced opening", counted(analysis.forced_opening, "jump"));
   add("decisions", fmt::format("{} along the route", analysis.decisions));
   add("clusters",
       analysis.clusters == 0
          ? "0"
          : fmt::format("{} (the largest has {} states)", analysis.clusters,
                        analysis.largest_cluster));
   return text;
}

std::string analysis_json(const NumberedMaze& numbered,
                          const maze::Analysis& analysis) {
   // Many JSON readers round a number above this, so it goes as a string.
   constexpr std::uint64_t largest_safe_number = std::uint64_t{1} << 53;
   const auto routes = parse_number<std::uint64_t>(analysis.shortest_routes);
   return json_line(
      {{"maze", numbered.number},
       {"rows", numbered.maze.rows},
       {"columns", numbered.maze.columns},
       {"solved", analysis.jumps.has_value()},
       {"jumps", analysis.jumps},
       {"shortest_routes", routes && *routes <= largest_safe_number
                              ? Json(*routes)
                              : Json(analysis.shortest_routes)},
       {"states", analysis.states},
       {"reachable", analysis.reachable},
       {"black_holes", analysis.black_holes},
       {"white_holes", analysis.white_holes},
       {"forced_opening", analysis.forced_opening},
       {"decisions", analysis.decisions},
       {"clusters", analysis.clusters},
       {"largest_cluster", analysis.largest_cluster}});
}

} // namespace graphplay::maze_solve
