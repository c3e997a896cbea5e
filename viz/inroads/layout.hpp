#ifndef GRAPHPLAY_VIZ_INROADS_LAYOUT_HPP
#define GRAPHPLAY_VIZ_INROADS_LAYOUT_HPP

#include "viz/scene/scene.hpp"

#include <graphplay/inroads/town.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace graphplay::viz {

/// Sizes, in points, that the layout leaves room for.
constexpr double location_size = 46;
constexpr double location_font_size = 15;
constexpr double name_font_size = 14;
constexpr double time_badge_size = 26;
constexpr double time_font_size = 13.5;
constexpr Point turn_tag_size{30, 17};
/// Two plans of a town and their caption must fit in one picture.
constexpr double longest_town_diagonal = longest_drawing_side / 2.5;

struct PlacedLocation {
   Point centre;
   std::string inside; ///< The name or, if that is long, its first letter.
   std::string beside; ///< A long name, in lines; otherwise empty.
   Point beside_at;
};

struct PlacedRoad {
   Bezier curve;
   Point time_at;
   double time_width = time_badge_size;
   Point turn_at;
};

/// Where each part of a town's picture goes, whatever the state of play.
struct TownLayout {
   std::vector<PlacedLocation> locations;
   std::vector<PlacedRoad> roads;
   Bounds bounds;
   /// How many labels found no spot that is clear of the other parts.
   std::size_t crowded_labels = 0;
};

/// Places the locations, bends roads round those in their way, and puts each
/// label where it hides least. A crowded town is enlarged until, unless it is
/// a tangle, no label covers another. `turned` gives the town a quarter turn.
TownLayout lay_out_town(const inroads::Town& town, bool turned = false);

} // namespace graphplay::viz

#endif
