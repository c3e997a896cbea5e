#ifndef GRAPHPLAY_INROADS_PLAY_PROMPT_ROAD_LIST_HPP
#define GRAPHPLAY_INROADS_PLAY_PROMPT_ROAD_LIST_HPP

#include "viz/terminal/text_area.hpp"

#include <graphplay/inroads/game.hpp>

#include <optional>

namespace graphplay::cli {

/// The roads of one location, or all of them, with what each would add. If they
/// pass the page's rows, those that would add most.
Lines road_report(const inroads::Game& game,
                  std::optional<inroads::LocationId> only, const Page& page);

/// The roads that would add most, in a few lines that leave room for the map.
Lines gainful_road_report(const inroads::Game& game, const Page& page);

/// As many roads as the page holds, of those nearest to the latest move.
Lines nearby_road_report(const inroads::Game& game, const Page& page);

} // namespace graphplay::cli

#endif
