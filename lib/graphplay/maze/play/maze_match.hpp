#ifndef GRAPHPLAY_MAZE_PLAY_MAZE_MATCH_HPP
#define GRAPHPLAY_MAZE_PLAY_MAZE_MATCH_HPP

#include <graphplay/maze/game.hpp>
#include <graphplay/play/match.hpp>

#include <memory>

namespace graphplay::maze {

/// A maze for the shared parts. A Move is a Direction.
std::unique_ptr<play::Match> maze_match(Game game);

/// Requires a match that maze_match() made.
const Game& game_of(const play::Match& match);

} // namespace graphplay::maze

#endif
