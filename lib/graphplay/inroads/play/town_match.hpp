#ifndef GRAPHPLAY_INROADS_PLAY_TOWN_MATCH_HPP
#define GRAPHPLAY_INROADS_PLAY_TOWN_MATCH_HPP

#include <graphplay/play/match.hpp>

#include <graphplay/inroads/game.hpp>

#include <memory>

namespace graphplay::cli {

/// A game of Inroads for the shared parts. A Move is a road.
std::unique_ptr<Match> town_match(inroads::Game game);

/// Requires a match that town_match() made.
const inroads::Game& game_of(const Match& match);

} // namespace graphplay::cli

#endif
