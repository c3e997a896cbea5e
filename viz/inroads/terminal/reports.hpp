#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_REPORTS_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_REPORTS_HPP

// What the prompt says about a game.

#include "viz/terminal/text_area.hpp"

#include <graphplay/inroads/game.hpp>
#include <graphplay/inroads/play/hindsight.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::viz {

/// The town, the turn and the score.
std::string status_line(const inroads::Game& game, const TextArea& area);

/// The latest move, and its turn's points by kind and by home. Requires a move.
Lines turn_report(const inroads::Game& game, const TextArea& area);

/// The points and the routes of every home that scores, or of just one.
Lines score_report(const inroads::Game& game,
                   std::optional<inroads::LocationId> only,
                   const TextArea& area);

/// The final score by kind.
std::string final_score(const inroads::Game& game, const TextArea& area);

/// The best roads, the final score that each leads to, and why. It takes a
/// moment.
Lines hint_report(const inroads::Game& game, const TextArea& area);

/// As many of the costliest moves as the area holds.
Lines review_report(const inroads::Regrets& regrets, const TextArea& area);

/// The moves of the best plan, played out as `plan`.
Lines plan_report(const inroads::Game& plan, const TextArea& area);

/// The rules and the commands, in one screen.
Lines help_report(const inroads::Game& game, const TextArea& area);

/// Something to type to improve a road of this town.
std::string example_move(const inroads::Town& town);

} // namespace graphplay::viz

#endif
