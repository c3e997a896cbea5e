#ifndef GRAPHPLAY_MAZE_PLAY_MAZE_MATCH_HPP
#define GRAPHPLAY_MAZE_PLAY_MAZE_MATCH_HPP

#include <graphplay/play/match.hpp>

#include <graphplay/maze/game.hpp>

#include <memory>

namespace graphplay::cli {

/// A maze for the shared parts. A Move is a maze::Direction.
std::unique_ptr<Match> maze_match(maze::Game game);

/// Requires a match that maze_match() made.
const maze::Game& maze_game_of(const Match& match);

} // namespace graphplay::cli

#endif
