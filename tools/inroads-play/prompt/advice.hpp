#ifndef GRAPHPLAY_INROADS_PLAY_PROMPT_ADVICE_HPP
#define GRAPHPLAY_INROADS_PLAY_PROMPT_ADVICE_HPP

// What the planner says, for the prompt.

#include "viz/terminal/text_area.hpp"
#include <graphplay/inroads/play/hindsight.hpp>

namespace graphplay::cli {

/// The best roads, the final score that each leads to, and why. It takes a
/// moment.
Lines hint_report(const inroads::Game& game, const Page& page);

/// As many of the costliest moves as the page holds.
Lines review_report(const Regrets& regrets, const Page& page);

/// The moves of the best plan, played out as `plan`.
Lines plan_report(const inroads::Game& plan, const Page& page);

} // namespace graphplay::cli

#endif
