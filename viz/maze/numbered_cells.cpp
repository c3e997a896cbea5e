#include "viz/maze/numbered_cells.hpp"

#include "viz/scene/lettering.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace graphplay::viz {
namespace {

struct CellTag {
   std::string label;
   NodeStyle style;
};

CellTag end_tag(std::string label) {
   return {std::move(label),
           {.shape = Shape::box,
            .fill = palette::teal,
            .outline = palette::none,
            .font = {.colour = palette::white, .bold = true}}};
}

CellTag landing_tag(std::size_t jump, maze::Mode mode) {
   const bool straight = mode == maze::Mode::straight;
   return {std::to_string(jump),
           {.shape = straight ? Shape::ellipse : Shape::box,
            .fill = straight ? palette::pale_blue : palette::yellow,
            .outline = jump_style(mode).colour,
            .font = {.bold = true}}};
}

/// A cell's tags share its height.
void draw_tags(Scene& scene, const Board& board, maze::Cell cell,
               std::vector<CellTag> tags) {
   const double width = 0.88 * board.pitch;
   const double height = width / static_cast<double>(tags.size());
   Point centre = board.centre(cell) - Point{0, (width - height) / 2};
   for (auto& [label, style] : tags) {
      style.width = width;
      style.height = height;
      style.font.size = std::min({0.45 * width, 0.75 * height,
                                  0.95 * width / text_width(label, 1, true)});
      scene.node(centre, label, style);
      centre.y += height;
   }
}

} // namespace

void draw_numbered_cells(Scene& scene, const Board& board,
                         std::span<const maze::Position> positions) {
   const maze::Maze& maze = board.maze;
   std::map<maze::Cell, std::vector<CellTag>> tags;
   tags[maze.start].push_back(end_tag("START"));
   for (std::size_t jump = 1; jump < positions.size(); ++jump) {
      tags[positions[jump].cell].push_back(
         landing_tag(jump, positions[jump - 1].mode));
   }
   tags[maze.goal].push_back(end_tag("GOAL"));
   for (maze::Cell cell; cell.row < maze.rows; ++cell.row) {
      for (cell.column = 0; cell.column < maze.columns; ++cell.column) {
         if (const auto found = tags.find(cell); found != tags.end()) {
            draw_tags(scene, board, cell, std::move(found->second));
            continue;
         }
         const std::string label = cell_label(maze, cell);
         scene.text(board.centre(cell), label,
                    {board.pitch * std::min(0.3, 0.9 / text_width(label, 1)),
                     palette::faint});
      }
   }
}

} // namespace graphplay::viz
