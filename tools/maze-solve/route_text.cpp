#include "tools/maze-solve/route_text.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/rules.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

namespace graphplay::maze_solve {

void append_route_line(const maze::Maze& maze, const maze::Solution& solution,
                       const Settings& settings, std::string& text) {
   if (!solution.route) {
      text += maze::no_solution;
   } else if (settings.cells) {
      for (const auto position : positions_along(maze, *solution.route)) {
         text.append(to_text(position.cell)) += ' ';
      }
      text.pop_back();
   } else {
      text += to_text(*solution.route);
   }
   text += '\n';
}

// Nothing here needs escaping, and building a Json would take several
// times as long as solving a small maze.
std::string route_json(const NumberedMaze& numbered, std::string_view algorithm,
                       const TimedSolution& timed, const Settings& settings) {
   const auto& route = timed.solution.route;
   std::string moves;
   std::string cells;
   if (route) {
      for (const maze::Direction direction : *route) {
         moves.append(moves.empty() ? "\"" : ",\"")
            .append(
               maze::direction_names[static_cast<std::size_t>(direction)]) +=
            '"';
      }
   }
   if (route && settings.cells) {
      for (const auto position : positions_along(numbered.maze, *route)) {
         cells += fmt::format("{}[{},{}]", cells.empty() ? "" : ",",
                              position.cell.row + 1, position.cell.column + 1);
      }
   }
   std::string line = fmt::format(
      R"({{"maze":{},"algo":"{}","solved":{},"moves":[{}],"jumps":{},)"
      R"("distance":{},"visited":{})",
      numbered.number, algorithm, route.has_value(), moves,
      route ? std::to_string(route->size()) : "null",
      route ? std::to_string(timed.solution.distance) : "null",
      timed.solution.visited);
   if (settings.cells) {
      line += fmt::format(R"(,"cells":[{}])", cells);
   }
   if (settings.stats) {
      line += fmt::format(R"(,"seconds":{})", timed.seconds);
   }
   line += "}\n";
   return line;
}

std::string statistics_line(const NumberedMaze& numbered,
                            std::string_view algorithm,
                            const TimedSolution& timed) {
   constexpr double milliseconds_per_second = 1000;
   const maze::Solution& solution = timed.solution;
   return fmt::format(
      "maze {}, {}: {}, {} visited, {:.3f} ms\n", numbered.number, algorithm,
      solution.route ? fmt::format("{}, distance {}",
                                   counted(solution.route->size(), "jump"),
                                   solution.distance)
                     : std::string(maze::no_solution),
      counted(solution.visited, "state"),
      timed.seconds * milliseconds_per_second);
}

} // namespace graphplay::maze_solve
