#ifndef GRAPHPLAY_VIZ_GRAPH_GRID_BOARD_HPP
#define GRAPHPLAY_VIZ_GRAPH_GRID_BOARD_HPP

#include "viz/scene/scene.hpp"

#include <graphplay/question/question.hpp>

namespace graphplay::viz {

/// The width of a cell at which a grid's board is about a page across.
double board_pitch(const GridGraph& grid);

/// A wall, for a legend.
NodeStyle wall_style();

/// The middle of a vertex's cell. Cell (0, 0) has its corner at the origin.
Point cell_centre(const GraphFile& file, Vertex vertex, double pitch);

/// A grid's floor and walls, with numbers along two sides. The open cells in
/// `visited` are shaded. Throws DrawingError if the grid is too large.
Scene grid_board(const question::LoadedGraph& graph, double pitch,
                 std::span<const question::Reached> visited = {});

/// The board with a search's ends, its route and the cells that it visited.
Scene grid_picture(const question::LoadedGraph& graph,
                   const question::Question& asked,
                   const question::Answer& answer, Caption caption);

} // namespace graphplay::viz

#endif
