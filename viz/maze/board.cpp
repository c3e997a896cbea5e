#include "viz/maze/board.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz {
namespace {

using maze::Cell;
using maze::Mode;

constexpr double number_disc = 32;
constexpr double number_font_size = 19;
constexpr int largest_plain_board = 24; ///< In cells a side.
constexpr int largest_fully_numbered_board = 40;
constexpr int longest_drawn_side = 500;

/// The side of the largest square maze that a view shows.
int largest_square(MazeView view) {
   return view == MazeView::graph ? 30 : 250;
}

NodeStyle number_style(bool red, bool visited) {
   if (red) {
      NodeStyle style = red_number_style();
      if (visited) {
         style.fill = palette::pale_red;
         style.pen_width = 2.5;
         style.font.bold = true;
      }
      return style;
   }
   return {.shape = visited ? Shape::rounded_box : Shape::box,
           .width = number_disc,
           .height = number_disc,
           .fill = visited ? palette::shade : palette::none,
           .outline = palette::none,
           .font = {number_font_size, visited ? palette::ink : palette::slate,
                    visited}};
}

void draw_end_points(Scene& scene, const Board& board) {
   const maze::Maze& maze = board.maze;
   const Point start = board.centre(maze.start);
   const Point goal = board.centre(maze.goal);
   const double emphasis = board.emphasis();
   const double frame = (number_disc + 2) * std::min(emphasis, 2.0);
   scene.node(start, "",
              {.shape = Shape::rounded_box,
               .width = frame,
               .height = frame,
               .fill = palette::none,
               .outline = palette::teal,
               .pen_width = 2.5 * emphasis});
   // Its ground hides the line of a small cell's top.
   scene.node(start - Point{0, frame / 2 + 7 * emphasis}, "START",
              {.shape = Shape::box,
               .width = 36 * emphasis,
               .height = 9 * emphasis,
               .fill = palette::paper,
               .outline = palette::none,
               .font = {9 * emphasis, palette::teal, true}});
   scene.node(goal, "GOAL",
              {.shape = Shape::rounded_box,
               .width = 39 * emphasis,
               .height = 22 * emphasis,
               .fill = palette::teal,
               .outline = palette::none,
               .font = {10.5 * emphasis, palette::white, true}});
}

} // namespace

bool can_draw(const maze::Maze& maze, MazeView view) {
   const auto side = static_cast<std::size_t>(largest_square(view));
   return static_cast<std::size_t>(maze.rows) * maze.columns <= side * side &&
          std::max(maze.rows, maze.columns) <= longest_drawn_side;
}

void require_drawable(const maze::Maze& maze, MazeView view) {
   if (!can_draw(maze, view)) {
      const int side = largest_square(view);
      throw DrawingError(fmt::format(
         "a maze of {}x{} is too large to draw; this view takes up to {} "
         "cells ({}x{}), and {} a side",
         maze.rows, maze.columns, side * side, side, side, longest_drawn_side));
   }
}

double Board::emphasis() const {
   const double side = std::max(maze.rows, maze.columns);
   return fixed_emphasis.value_or(
      std::max(1.0, std::pow(side / largest_plain_board, 0.7)));
}

double Board::gap() const {
   return std::max(60.0, std::max(size().x, size().y) / 8);
}

Point Board::stride() const {
   constexpr double heading_width_in_gaps = 5;
   return {std::max(size().x, heading_width_in_gaps * gap()) + gap(), 0};
}

void draw_grid(Scene& scene, const Board& board, bool inner_lines) {
   const int rows = board.maze.rows;
   const int columns = board.maze.columns;
   const Point size = board.size();
   const LineStyle inner{.colour = board.lines, .width = 1};
   for (int row = 1; inner_lines && row < rows; ++row) {
      const Point left = board.corner + Point{0, row * board.pitch};
      scene.line(left, left + Point{size.x, 0}, inner);
   }
   for (int column = 1; inner_lines && column < columns; ++column) {
      const Point top = board.corner + Point{column * board.pitch, 0};
      scene.line(top, top + Point{0, size.y}, inner);
   }
   const LineStyle outer{.colour = palette::faint, .width = board.emphasis()};
   for (const Point side : {Point{size.x, 0}, Point{0, size.y}}) {
      scene.line(board.corner, board.corner + side, outer);
      scene.line(board.corner + side, board.corner + size, outer);
   }

   const int step =
      std::max(rows, columns) > largest_fully_numbered_board ? 10 : 1;
   const Font font{9.0 * (step > 1 ? 2 * board.emphasis() : 1), palette::muted};
   const double outside = board.pitch / 2 + font.size * 1.2;
   for (int row = step; row <= rows; row += step) {
      scene.text(board.centre({row - 1, 0}) - Point{outside, 0},
                 std::to_string(row), font);
   }
   for (int column = step; column <= columns; column += step) {
      scene.text(board.centre({0, column - 1}) - Point{0, outside},
                 std::to_string(column), font);
   }
}

void draw_numbers(Scene& scene, const Board& board,
                  std::span<const maze::Position> visited) {
   const maze::Maze& maze = board.maze;
   std::vector<bool> is_visited(maze.numbers.size());
   for (const maze::Position position : visited) {
      is_visited[maze.index_of(position.cell)] = true;
   }
   // Drawing like cells together spares the DOT a style for each.
   for (const auto& [red, on_route] :
        {std::pair(false, false), {true, false}, {false, true}, {true, true}}) {
      for (Cell cell; cell.row < maze.rows; ++cell.row) {
         for (cell.column = 0; cell.column < maze.columns; ++cell.column) {
            if (cell == maze.goal || maze.is_red(cell) != red ||
                is_visited[maze.index_of(cell)] != on_route) {
               continue;
            }
            const std::string label = cell_label(maze, cell);
            NodeStyle style = number_style(red, on_route);
            style.font.size *=
               std::min(1.0, 2.0 / static_cast<double>(label.size()));
            scene.node(board.centre(cell), label, style);
         }
      }
   }
   draw_end_points(scene, board);
}

void draw_heading(Scene& scene, const Board& board, std::string_view words,
                  int level) {
   const double unit = board.gap() / 4.5;
   scene.text(board.corner - Point{0, unit * (2.3 + 1.7 * level)}, words,
              {unit * (1 + 0.25 * level),
               level > 0 ? palette::ink : palette::slate, level > 0},
              Align::left);
}

std::string cell_label(const maze::Maze& maze, Cell cell) {
   constexpr std::uint64_t largest_in_full = 999'999;
   const std::uint64_t number = maze::written_number(maze, cell);
   return number <= largest_in_full
             ? std::to_string(number)
             : fmt::format("{:.0e}", static_cast<double>(number));
}

NodeStyle red_number_style() {
   return {.width = number_disc,
           .height = number_disc,
           .fill = palette::none,
           .outline = palette::red,
           .pen_width = 1.3,
           .font = {number_font_size, palette::red}};
}

LineStyle jump_style(Mode mode, double emphasis) {
   const bool straight = mode == Mode::straight;
   return {.colour = straight ? palette::blue : palette::orange,
           .width = 2 * std::pow(emphasis, 1.4),
           // Dashes do not grow with the line, and would blur to a tint.
           .stroke =
              straight || emphasis > 1.5 ? Stroke::solid : Stroke::dashed,
           .arrow = 10 * emphasis};
}

NodeStyle badge_style(Mode mode, double emphasis) {
   return {.width = 19 * emphasis,
           .height = 19 * emphasis,
           .fill = jump_style(mode).colour,
           .outline = palette::paper,
           .pen_width = 1,
           .font = {9 * emphasis, palette::white, true}};
}

bool has_red_cells(const maze::Maze& maze) {
   return std::ranges::min(maze.numbers) < 0;
}

std::string numbered_title(std::string_view title, MazeNumber number) {
   return number ? fmt::format("{}: maze {}", title, *number)
                 : std::string(title);
}

std::string maze_title(const maze::Maze& maze, MazeNumber number) {
   return numbered_title(has_red_cells(maze) ? "Jumping Jim\u2019s Encore"
                                             : "Jumping Jim",
                         number);
}

std::string rules_in_words(bool red) {
   return fmt::format(
      "Jump from START to GOAL, each time exactly as far as the number you "
      "stand on{}",
      red ? ". Begin with straight jumps: N (up), S, E or W. Each time you "
            "land on a circled number, switch between straight and diagonal "
            "jumps."
          : ": N (up), S, E or W.");
}

std::string route_summary(const std::optional<maze::Route>& route) {
   return route ? counted(route->size(), "jump")
                : std::string(maze::no_solution);
}

} // namespace graphplay::viz
