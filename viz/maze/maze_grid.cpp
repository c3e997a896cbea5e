#include "viz/maze/maze_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace graphplay::viz {
namespace {

/// What goes on each side of a cell's number, and in what ink.
struct CellMark {
   std::string_view left;
   std::string_view right;
   Ink ink = Ink::plain;

   std::string round(const std::string& number, bool red,
                     TextStyle style) const {
      return style.paint(ink, left) +
             style.paint(red ? Ink::medical : ink, number) +
             style.paint(ink, right);
   }
};

constexpr CellMark jim_mark{"[", "]", Ink::latest};
constexpr CellMark landing_mark{"(", ")", Ink::improved};

CellMark trail_mark(TextStyle style) {
   const std::string_view dot = style.unicode ? "·" : ".";
   return {dot, dot, Ink::store};
}

/// Any number that is too long to jump is as good as another.
std::string number_on(const maze::Maze& maze, maze::Cell cell) {
   if (cell == maze.goal) {
      return "G";
   }
   return (maze.is_red(cell) ? "-" : "") +
          (maze.jump(cell) > maze::Game::max_side
              ? "big"
              : std::to_string(maze.jump(cell)));
}

/// The rows or the columns that are shown.
struct ShownRange {
   ShownRange(int all, int middle, std::size_t room)
      : count(static_cast<int>(
           std::clamp<std::size_t>(room, 1, static_cast<std::size_t>(all)))),
        first(std::clamp(middle - count / 2, 0, all - count)) {}

   int end() const { return first + count; }

   int count;
   int first;
};

std::size_t widest_number(const maze::Maze& maze) {
   const auto [least, most] = std::ranges::minmax(maze.numbers);
   return std::min<std::size_t>(
      4, std::max(std::to_string(least).size(),
                  std::to_string(std::max<int>(most, maze.columns)).size()));
}

} // namespace

MazeGrid maze_grid(const maze::Game& game, std::size_t columns,
                   std::size_t rows, TextStyle style) {
   const maze::Maze& maze = game.maze();
   const std::size_t ruler_width = std::to_string(maze.rows).size() + 2;
   const std::size_t room = columns - std::min(columns, ruler_width + 1);
   const std::size_t tight = widest_number(maze) + 2;
   const bool is_roomy =
      rows >= 2 * static_cast<std::size_t>(maze.rows) + 1 &&
      room >= (tight + 1) * static_cast<std::size_t>(maze.columns);
   // Long numbers are few, so neighbours can share the room for their marks.
   const bool is_squeezed =
      tight > 4 && room < tight * static_cast<std::size_t>(maze.columns);
   const std::size_t pitch = is_roomy      ? tight + 1
                             : is_squeezed ? tight - 1
                                           : tight;
   const ShownRange down(maze.rows, game.jim().cell.row, rows - 1);
   const ShownRange across(maze.columns, game.jim().cell.column, room / pitch);

   std::set<maze::Cell> trail, landings;
   for (const maze::Position position : game.trail()) {
      trail.insert(position.cell);
   }
   for (const maze::Landing& landing : game.landings()) {
      landings.insert(landing.position.cell);
   }
   std::string heading =
      fmt::format("{:>{}}", across.first > 0 ? "<" : "", ruler_width);
   for (int column = across.first; column < across.end(); ++column) {
      heading += fmt::format("{:>{}} ", column + 1, pitch - 1);
   }
   heading.pop_back();
   heading += across.end() < maze.columns ? " >" : "";
   MazeGrid grid{{style.paint(Ink::faint, heading)},
                 down.count == maze.rows && across.count == maze.columns};
   for (int row = down.first; row < down.end(); ++row) {
      const char more = row == down.first && row > 0                   ? '^'
                        : row + 1 == down.end() && row + 1 < maze.rows ? 'v'
                                                                       : ' ';
      std::string line = style.paint(
         Ink::faint, fmt::format("{}{:>{}} ", more, row + 1, ruler_width - 2));
      std::size_t width = 0;
      bool was_bare = false;
      for (int column = across.first; column < across.end(); ++column) {
         const maze::Cell cell{row, column};
         const CellMark mark = cell == game.jim().cell   ? jim_mark
                               : landings.contains(cell) ? landing_mark
                               : trail.contains(cell)    ? trail_mark(style)
                               : cell == maze.goal
                                  ? CellMark{.ink = Ink::library}
                                  : CellMark{};
         const std::string number = number_on(maze, cell);
         const std::size_t size = number.size() + (mark.left.empty() ? 0 : 2);
         const std::size_t end =
            pitch * static_cast<std::size_t>(column - across.first + 1) -
            (mark.left.empty() ? 1 : 0);
         const std::size_t gap =
            std::max<std::size_t>(end - std::min(end, width + size),
                                  was_bare && mark.left.empty() ? 1 : 0);
         line.append(gap, ' ');
         line += mark.round(number, maze.is_red(cell), style);
         width += gap + size;
         was_bare = mark.left.empty();
      }
      grid.lines.resize(grid.lines.size() + (is_roomy ? 1 : 0));
      grid.lines.push_back(std::move(line));
   }
   return grid;
}

std::string maze_grid_legend(TextStyle style) {
   return fmt::format("{}  {}  {}  {} switches straight and diagonal  {} goal",
                      jim_mark.round("Jim", false, style),
                      landing_mark.round("can land", false, style),
                      trail_mark(style).round("trail", false, style),
                      style.paint(Ink::medical, "-red"),
                      style.paint(Ink::library, "G"));
}

} // namespace graphplay::viz
