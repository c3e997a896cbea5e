#include <graphplay/maze/reports/reports.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/rules.hpp>
#include <graphplay/maze/state_graph.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace graphplay::maze {
namespace {

std::string_view verdict_word(const Grade& grade) {
   return grade.is_valid()                    ? "correct"
          : grade.verdict == Verdict::wrong   ? "wrong"
          : grade.verdict == Verdict::missing ? "missing"
                                              : "extra";
}

std::string grade_json(std::size_t number, const Grade& grade) {
   Json object = Json::object({{"maze", number},
                               {"valid", grade.is_valid()},
                               {"shortest", grade.verdict == Verdict::shortest},
                               {"verdict", verdict_word(grade)},
                               {"reason", grade.reason}});
   if (grade.line > 0) {
      object["line"] = grade.line;
   }
   if (const Attempt& attempt = grade.attempt; attempt.mistake) {
      const Cell cell = attempt.end.cell;
      object["move"] = attempt.route.size() + 1;
      object["cell"] = {cell.row + 1, cell.column + 1};
      object["mode"] = name_of(attempt.end.mode);
   }
   return json_line(object);
}

} // namespace

void append_route(std::string& text, const Maze& maze, const Solution& solution,
                  bool as_cells) {
   if (!solution.route) {
      text += no_solution;
   } else if (as_cells) {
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
std::string route_json(const Maze& maze, std::size_t number,
                       const SearchResult& result, bool with_cells) {
   const auto& route = result.solution.route;
   std::string moves;
   std::string cells;
   if (route) {
      for (const Direction direction : *route) {
         moves.append(moves.empty() ? "\"" : ",\"")
            .append(name_of(direction)) += '"';
      }
   }
   if (route && with_cells) {
      for (const auto position : positions_along(maze, *route)) {
         cells += fmt::format("{}[{},{}]", cells.empty() ? "" : ",",
                              position.cell.row + 1, position.cell.column + 1);
      }
   }
   std::string line = fmt::format(
      R"({{"maze":{},"algo":"{}","solved":{},"moves":[{}],"jumps":{},)"
      R"("distance":{},"visited":{})",
      number, name_of(result.algorithm), route.has_value(), moves,
      route ? std::to_string(route->size()) : "null",
      route ? std::to_string(result.solution.distance) : "null",
      result.solution.visited);
   if (with_cells) {
      line += fmt::format(R"(,"cells":[{}])", cells);
   }
   if (result.seconds) {
      line += fmt::format(R"(,"seconds":{})", *result.seconds);
   }
   line += "}\n";
   return line;
}

std::string statistics_text(std::size_t number, const SearchResult& result) {
   constexpr double milliseconds_per_second = 1000;
   const Solution& solution = result.solution;
   return fmt::format(
      "maze {}, {}: {}, {} visited{}\n", number, name_of(result.algorithm),
      solution.route ? fmt::format("{}, distance {}",
                                   counted(solution.route->size(), "jump"),
                                   solution.distance)
                     : std::string(no_solution),
      counted(solution.visited, "state"),
      result.seconds
         ? fmt::format(", {:.3f} ms", *result.seconds * milliseconds_per_second)
         : "");
}

std::string analysis_text(const Maze& maze, std::size_t number,
                          const Analysis& analysis) {
   std::string text =
      fmt::format("maze {}: {}x{}, from {} to {}\n", number, maze.rows,
                  maze.columns, to_text(maze.start), to_text(maze.goal));
   const auto add = [&](std::string_view measure, const std::string& value) {
      text += fmt::format("  {:<18}{}\n", measure, value);
   };
   add("shortest route", analysis.jumps ? counted(*analysis.jumps, "jump")
                                        : std::string(no_solution));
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

std::string analysis_json(const Maze& maze, std::size_t number,
                          const Analysis& analysis) {
   // Many JSON readers round a number above this, so it goes as a string.
   constexpr std::uint64_t largest_safe_number = std::uint64_t{1} << 53;
   const auto routes = parse_number<std::uint64_t>(analysis.shortest_routes);
   return json_line(
      {{"maze", number},
       {"rows", maze.rows},
       {"columns", maze.columns},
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

std::string grades_text(std::span<const Grade> grades) {
   std::string text;
   for (std::size_t number = 0; const Grade& grade : grades) {
      text += fmt::format("{} {}: {}: {}\n",
                          grade.verdict == Verdict::extra ? "answer" : "maze",
                          ++number, verdict_word(grade), grade.reason);
   }
   const auto extra =
      std::ranges::count(grades, Verdict::extra, &Grade::verdict);
   return text + fmt::format("{} of {} correct, {} shortest{}\n",
                             std::ranges::count_if(grades, &Grade::is_valid),
                             std::ssize(grades) - extra,
                             std::ranges::count(grades, Verdict::shortest,
                                                &Grade::verdict),
                             extra > 0 ? fmt::format(", {} extra", extra) : "");
}

std::string grades_json(std::span<const Grade> grades) {
   std::string text;
   for (std::size_t number = 0; const Grade& grade : grades) {
      text += grade_json(++number, grade);
   }
   return text;
}

void write_edge_list(std::ostream& out, const Maze& maze, Cost cost) {
   const StateGraph graph(maze);
   const std::size_t cells = maze.numbers.size();
   const bool weighted = cost == Cost::distance;
   out << fmt::format(
      "# The {} states of a {}x{} maze, row by row:\n"
      "# 0 to {} in straight mode, and {} to {} in diagonal mode.\n"
      "# The start is {}, and the goal is {} or {}.\n"
      "from to{}\n",
      2 * cells, maze.rows, maze.columns, cells - 1, cells, 2 * cells - 1,
      graph.start(), graph.state(maze.goal, Mode::straight),
      graph.state(maze.goal, Mode::diagonal), weighted ? " weight" : "");

   constexpr std::size_t block_bytes = 1 << 16;
   fmt::memory_buffer block;
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      for (const Jump jump : graph.out_edges(state)) {
         fmt::format_to(fmt::appender(block), FMT_COMPILE("{} {}"), state,
                        graph.target(jump));
         if (weighted) {
            fmt::format_to(fmt::appender(block), FMT_COMPILE(" {}"),
                           jump.length);
         }
         block.push_back('\n');
      }
      if (block.size() >= block_bytes || state + 1 == graph.vertex_count()) {
         out.write(block.data(), static_cast<std::streamsize>(block.size()));
         block.clear();
      }
   }
}

} // namespace graphplay::maze
