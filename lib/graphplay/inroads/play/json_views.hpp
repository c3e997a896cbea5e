#ifndef GRAPHPLAY_INROADS_PLAY_WEB_GAME_JSON_HPP
#define GRAPHPLAY_INROADS_PLAY_WEB_GAME_JSON_HPP

// The game in the shapes that viz/inroads/page/types.js describes.

#include <graphplay/support/json.hpp>

#include <graphplay/inroads/game.hpp>

namespace graphplay::cli {

/// A `Town`, without its board.
Json town_json(const inroads::Town& town);

/// A `Position`.
Json position_json(const inroads::Game& game);

} // namespace graphplay::cli

#endif
