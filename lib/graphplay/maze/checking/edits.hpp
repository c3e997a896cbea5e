#ifndef GRAPHPLAY_MAZE_CHECKING_EDITS_HPP
#define GRAPHPLAY_MAZE_CHECKING_EDITS_HPP

#include <graphplay/maze/maze.hpp>

#include <functional>
#include <vector>

namespace graphplay::maze::checking {

using MazeEdit = std::function<void(Maze&)>;

/// Edits that each make `board` smaller or plainer, the boldest first.
std::vector<MazeEdit> maze_edits(const Maze& board);

} // namespace graphplay::maze::checking

#endif
