#ifndef GRAPHPLAY_VIZ_MAZE_NUMBERED_CELLS_HPP
#define GRAPHPLAY_VIZ_MAZE_NUMBERED_CELLS_HPP

#include "viz/maze/board.hpp"

#include <span>

namespace graphplay::viz {

/// Draws a route that is too long for arrows. Each cell that Jim lands on shows
/// which jump brings him there: round for a straight one, square for a
/// diagonal. The other cells keep their numbers, small and pale.
void draw_numbered_cells(Scene& scene, const Board& board,
                         std::span<const maze::Position> positions);

} // namespace graphplay::viz

#endif
