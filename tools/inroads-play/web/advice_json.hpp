#ifndef GRAPHPLAY_INROADS_PLAY_WEB_ADVICE_JSON_HPP
#define GRAPHPLAY_INROADS_PLAY_WEB_ADVICE_JSON_HPP

// What the planner says, in the shapes that viz/page/api.js describes.

#include "tools/common/json.hpp"

#include <graphplay/inroads/game.hpp>

namespace graphplay::cli {

/// A list of `Hint`, best first.
Json hints_json(const inroads::Game& game);

/// A `Comparison` of a finished game with the best plan.
Json comparison_json(const inroads::Game& game);

} // namespace graphplay::cli

#endif
