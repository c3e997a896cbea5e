#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_TRACK_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_TRACK_HPP

#include <vector>

namespace graphplay::viz {

/// A character's place, from 0.
struct Spot {
   int column = 0;
   int row = 0;

   bool operator==(const Spot&) const = default;
};

/// Text on one row: a location's label or a road's time.
struct Strip {
   Spot start;
   int width = 0;

   int end() const { return start.column + width; }
   Spot middle() const { return {start.column + (width - 1) / 2, start.row}; }
   bool covers(Spot spot) const {
      return spot.row == start.row && spot.column >= start.column &&
             spot.column < end();
   }
};

/// A road as a line of characters.
struct Track {
   /// From a spot in one label to a spot in the other; empty if it has no way.
   std::vector<Spot> spots;
   Strip time; ///< Of no width if there is no room for it.

   bool is_legible() const { return time.width > 0; }
};

} // namespace graphplay::viz

#endif
