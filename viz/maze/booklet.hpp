#ifndef GRAPHPLAY_VIZ_MAZE_BOOKLET_HPP
#define GRAPHPLAY_VIZ_MAZE_BOOKLET_HPP

#include "viz/maze/pictures.hpp"
#include "viz/scene/printed_page.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// Mazes for printing.
namespace graphplay::viz {

struct SolvedMaze {
   maze::Maze maze;
   std::optional<maze::Route> route; ///< Nothing if it has no solution.
};

/// Throws DrawingError, with the limit, if a page would shrink the maze's
/// numbers past reading.
void require_printable(const maze::Maze& maze);

/// A cover with the rules, the numbered puzzles, and then their keys.
/// Requires printable mazes, and at least one.
std::vector<Scene> booklet_pages(std::span<const SolvedMaze> mazes,
                                 std::string_view title, Paper paper);

/// One printable maze with its rules, and lines for a name and a route.
Scene handout_page(const maze::Maze& maze, MazeNumber number, Paper paper);

} // namespace graphplay::viz

#endif
