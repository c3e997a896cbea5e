#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_ROAD_LIST_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_ROAD_LIST_HPP

#include "viz/terminal/text_area.hpp"

#include <graphplay/inroads/game.hpp>

#include <optional>

namespace graphplay::viz {

/// The roads of one location, or all of them, with what each would add. If they
/// pass the area's rows, those that would add most.
Lines road_report(const inroads::Game& game,
                  std::optional<inroads::LocationId> only,
                  const TextArea& area);

/// The roads that would add most, in a few lines that leave room for the map.
Lines gainful_road_report(const inroads::Game& game, const TextArea& area);

/// As many roads as the area holds, of those nearest to the latest move.
Lines nearby_road_report(const inroads::Game& game, const TextArea& area);

} // namespace graphplay::viz

#endif
