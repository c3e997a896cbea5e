#ifndef GRAPHPLAY_INROADS_PLAY_TOWN_MATCH_HPP
#define GRAPHPLAY_INROADS_PLAY_TOWN_MATCH_HPP

#include <graphplay/inroads/game.hpp>
#include <graphplay/play/match.hpp>

#include <memory>

namespace graphplay::inroads {

/// A game of Inroads for the shared parts. A Move is a road.
std::unique_ptr<play::Match> town_match(Game game);

/// Requires a match that town_match() made.
const Game& game_of(const play::Match& match);

} // namespace graphplay::inroads

#endif
