#include <graphplay/maze/grading/replay.hpp>

#include <graphplay/maze/grading/written_moves.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

namespace graphplay::maze {
namespace {

std::optional<Direction> direction_to(const Maze& maze, Cell from, Cell to) {
   for (const Direction direction : all_directions) {
      if (moved(from, direction, maze.jump(from)) == to) {
         return direction;
      }
   }
   return std::nullopt;
}

std::string wrong_mode_cause(const Maze& maze, const Attempt& attempt,
                             Direction direction) {
   const std::string_view mode = name_of(attempt.end.mode);
   const std::string why =
      attempt.route.empty() ? "Jim starts with straight jumps"
      : maze.is_red(attempt.end.cell)
         ? fmt::format("landing on this red number switched Jim to {} jumps",
                       mode)
         : fmt::format("Jim keeps to {} jumps until he lands on a red number",
                       mode);
   return fmt::format("{} is a {} jump, but {}", name_of(direction),
                      name_of(mode_of(direction)), why);
}

/// Makes `move` if it is legal.
std::optional<Mistake> try_move(const Maze& maze, const WrittenMove& move,
                                Attempt& attempt) {
   const Cell from = attempt.end.cell;
   const int length = maze.jump(from);
   if (!move.direction && !move.cell) {
      return Mistake{.cause = excerpt(move.text) +
                              " is not a direction or a (row, col) cell"};
   }
   if (length == 0) {
      return Mistake{.cause = from == maze.goal
                                 ? "the route goes on after reaching the goal"
                                 : "this 0 is a dead end"};
   }
   if (move.cell && !maze.contains(*move.cell)) {
      return Mistake{move.cell, to_text(*move.cell) +
                                   " is off the board; cells count from 1"};
   }
   const auto direction =
      move.cell ? direction_to(maze, from, *move.cell) : move.direction;
   if (!direction) {
      return Mistake{move.cell, fmt::format("{} is not a jump of {} away",
                                            to_text(*move.cell),
                                            written_number(maze, from))};
   }
   const auto next = after_jump(maze, attempt.end, *direction);
   if (!next) {
      return Mistake{moved(from, *direction, length),
                     mode_of(*direction) != attempt.end.mode
                        ? wrong_mode_cause(maze, attempt, *direction)
                        : fmt::format("a jump of {} {} leaves the board",
                                      written_number(maze, from),
                                      name_of(*direction))};
   }
   attempt.route.push_back(*direction);
   attempt.distance += static_cast<std::uint64_t>(length);
   attempt.end = *next;
   return std::nullopt;
}

} // namespace

Attempt replay(const Maze& maze, std::string_view answer) {
   Attempt attempt{.end = start_of(maze)};
   bool after_cell = false;
   while (!attempt.mistake) {
      const auto move = take_move(answer);
      if (!move) {
         break;
      }
      // A list may name the start, or the cell that a direction led to.
      if (after_cell || move->cell != attempt.end.cell) {
         attempt.mistake = try_move(maze, *move, attempt);
      }
      after_cell = move->cell.has_value();
   }
   return attempt;
}

} // namespace graphplay::maze
