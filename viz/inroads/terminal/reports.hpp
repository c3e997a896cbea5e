#ifndef GRAPHPLAY_INROADS_PLAY_PROMPT_REPORTS_HPP
#define GRAPHPLAY_INROADS_PLAY_PROMPT_REPORTS_HPP

// What the prompt says about a game.

#include "viz/terminal/text_area.hpp"

#include <graphplay/inroads/game.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

/// The town, the turn and the score.
std::string status_line(const inroads::Game& game, const Page& page);

/// The latest move, and its turn's points by kind and by home. Requires a move.
Lines turn_report(const inroads::Game& game, const Page& page);

/// The points and the routes of every home that scores, or of just one.
Lines score_report(const inroads::Game& game,
                   std::optional<inroads::LocationId> only, const Page& page);

/// The final score by kind.
std::string final_score(const inroads::Game& game, const Page& page);

/// The rules and the commands, in one screen.
Lines help_report(const inroads::Game& game, const Page& page);

/// Something to type to improve a road of this town.
std::string example_move(const inroads::Town& town);

} // namespace graphplay::cli

#endif
