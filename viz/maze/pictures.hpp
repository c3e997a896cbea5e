#ifndef GRAPHPLAY_VIZ_MAZE_PICTURES_HPP
#define GRAPHPLAY_VIZ_MAZE_PICTURES_HPP

#include "viz/scene/scene.hpp"

#include <graphplay/maze/game.hpp>
#include <graphplay/maze/grading/checker.hpp>
#include <graphplay/maze/maze.hpp>
#include <graphplay/maze/solver.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// All the pictures throw DrawingError for a maze that is too
/// large for their view; the attempt counts as a route view.
namespace graphplay::viz {

enum class MazeView : std::uint8_t { route, puzzle, search, graph };

/// What one algorithm found.
struct MazeRun {
   std::string_view algorithm;
   maze::Solution solution;
};

/// A maze's place in a file of several. It goes in the title, so that printed
/// handouts, keys and grades can be matched.
using MazeNumber = std::optional<std::size_t>;

bool can_draw(const maze::Maze& maze, MazeView view);
/// Throws DrawingError, with the limit, unless can_draw().
void require_drawable(const maze::Maze& maze, MazeView view);

/// The unsolved maze with its rules, for a handout.
Scene puzzle_picture(const maze::Maze& maze, MazeNumber number);

/// The maze with each run's route, side by side. Requires a run.
Scene route_picture(const maze::Maze& maze, std::span<const MazeRun> runs,
                    MazeNumber number);

/// A game under its own title: the puzzle, or the jumps made so far.
Scene game_picture(const maze::Game& game);

/// A graded answer, up to its first mistake.
Scene attempt_picture(const maze::Maze& maze, const maze::Grade& grade,
                      MazeNumber number);

/// The order in which each run reached the states. Requires that they kept it.
Scene search_picture(const maze::Maze& maze, std::span<const MazeRun> runs,
                     MazeNumber number);

/// The state graph, with the run's route.
Scene graph_picture(const maze::Maze& maze, const MazeRun& run,
                    MazeNumber number);

} // namespace graphplay::viz

#endif
