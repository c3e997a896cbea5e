#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_MAP_LAYOUT_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_MAP_LAYOUT_HPP

#include "viz/inroads/terminal/track.hpp"

#include <graphplay/inroads/town.hpp>

#include <optional>
#include <vector>

namespace graphplay::viz {

/// Where everything in a town goes on a grid of characters.
struct MapLayout {
   std::vector<Strip> labels; ///< By location.
   std::vector<Track> tracks; ///< By road.
};

/// Lays a town out like a transit map: each location near where its
/// coordinates put it, and each road as straight and as clear of the others as
/// can be. `widths` has each label's. Nothing if some road cannot be shown with
/// its time. The same question always gets the same answer.
std::optional<MapLayout> lay_out_map(const inroads::Town& town,
                                     const std::vector<int>& widths,
                                     int columns, int rows);

} // namespace graphplay::viz

#endif
