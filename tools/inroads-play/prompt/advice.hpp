#ifndef GRAPHPLAY_INROADS_PLAY_ADVICE_HPP
#define GRAPHPLAY_INROADS_PLAY_ADVICE_HPP

// What the prompt asks of the planner. Each call may take a moment.

#include "tools/inroads-play/prompt/page.hpp"

#include <graphplay/inroads/game.hpp>

#include <string>

namespace graphplay::cli {

/// The best roads, the final score that each leads to, and why.
Lines hint_report(const inroads::Game& game, const Page& page);

/// A finished game's score beside the best known.
std::string comparison_with_best(const inroads::Game& game);

} // namespace graphplay::cli

#endif
