#ifndef GRAPHPLAY_VIZ_MAZE_BOARD_HPP
#define GRAPHPLAY_VIZ_MAZE_BOARD_HPP

#include "viz/maze/pictures.hpp"
#include "viz/scene/scene.hpp"

#include <graphplay/maze/rules.hpp>

#include <optional>
#include <span>
#include <string>

/// What the pictures of mazes have in common.
namespace graphplay::viz {

/// Where a maze's grid lies in a scene.
struct Board {
   /// How near an arrow comes to the middle of a number.
   static constexpr double rim = 20;

   const maze::Maze& maze;
   Point corner;
   double pitch = 72;                      ///< The width of a cell.
   std::string_view lines = palette::grid; ///< The colour between cells.
   std::optional<double> fixed_emphasis;

   Point centre(maze::Cell cell) const {
      return corner + Point{cell.column + 0.5, cell.row + 0.5} * pitch;
   }
   Point size() const { return {maze.columns * pitch, maze.rows * pitch}; }
   /// How much to enlarge lines and headings, since a large board is shrunk.
   double emphasis() const;
   /// The room to leave between this board and the next.
   double gap() const;
   /// From this board to one on its right, with room for a heading.
   Point stride() const;
};

/// Draws the frame and any lines between cells, and numbers rows and columns.
void draw_grid(Scene& scene, const Board& board, bool inner_lines = true);

/// Draws the numbers, and marks the start, the goal and the cells `visited`.
void draw_numbers(Scene& scene, const Board& board,
                  std::span<const maze::Position> visited);

/// Writes a line above a board; `level` 1 is above level 0.
void draw_heading(Scene& scene, const Board& board, std::string_view words,
                  int level = 0);

/// A cell's number without its sign, shortened if it would not fit.
std::string cell_label(const maze::Maze& maze, maze::Cell cell);

/// A ring, so that a red number can be told without colour.
NodeStyle red_number_style();
/// Solid for straight jumps and dashed for diagonal ones.
LineStyle jump_style(maze::Mode mode, double emphasis = 1);
/// The disc that holds a jump's place in the route.
NodeStyle badge_style(maze::Mode mode, double emphasis = 1);

bool has_red_cells(const maze::Maze& maze);

/// `title`, with the maze's number if it has one.
std::string numbered_title(std::string_view title, MazeNumber number);
/// The puzzle's name, which with red cells is the Encore.
std::string maze_title(const maze::Maze& maze, MazeNumber number);
/// The rules, for mazes with or without `red` cells.
std::string rules_in_words(bool red);

/// "16 jumps", or that there is no solution.
std::string route_summary(const std::optional<maze::Route>& route);

} // namespace graphplay::viz

#endif
