#ifndef GRAPHPLAY_VIZ_MAZE_MAZE_GRID_HPP
#define GRAPHPLAY_VIZ_MAZE_MAZE_GRID_HPP

#include "viz/terminal/text_style.hpp"

#include <graphplay/maze/game.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace graphplay::viz {

struct MazeGrid {
   std::vector<std::string> lines;
   bool is_whole = true;
};

/// A maze in characters, with Jim, his trail and where he can land. If it does
/// not fit in so many columns and rows, the part that is round Jim.
MazeGrid maze_grid(const maze::Game& game, std::size_t columns,
                   std::size_t rows, TextStyle style);

/// One line that explains the grid's marks.
std::string maze_grid_legend(TextStyle style);

} // namespace graphplay::viz

#endif
