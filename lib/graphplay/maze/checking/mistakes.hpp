#ifndef GRAPHPLAY_MAZE_CHECKING_MISTAKES_HPP
#define GRAPHPLAY_MAZE_CHECKING_MISTAKES_HPP

#include <graphplay/maze/maze.hpp>
#include <graphplay/reference/checking/exercise.hpp>

#include <optional>
#include <span>

namespace graphplay::maze::checking {

/// A file's answers, in order; nothing for `no solution`.
using Routes = std::vector<std::optional<Route>>;

/// The catalogue of mistakes in a maze solver.
std::vector<std::string_view> maze_mistakes();

/// What a solver with one of them answers.
Routes mistaken_routes(reference::Suspect suspect, std::span<const Maze> mazes);

/// Whether such a solver could answer `routes`, with ties broken its own way.
/// If it is to find `shortest` routes, they must be as short as it finds.
bool could_give(reference::Suspect suspect, std::span<const Maze> mazes,
                const Routes& routes, bool shortest);

} // namespace graphplay::maze::checking

#endif
