#include "viz/inroads/terminal/road_grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace graphplay::viz {
namespace {

using inroads::LocationId;
using inroads::RoadId;

constexpr Clutter hidden_bend_clutter = 14;
constexpr Clutter stub_clutter = 6;
constexpr Clutter illegible_clutter = 400;
/// A road that needs more than this beyond the ideal is given up.
constexpr Clutter worst_detour = 250;

Axis axis_between(Spot one, Spot other) {
   return one.row == other.row ? level : upright;
}

/// The columns and rows of steps from a spot in one strip to one in the other.
Spot gap_between(Strip one, Strip other) {
   return {std::max({0, one.start.column - other.end() + 1,
                     other.start.column - one.end() + 1}),
           std::abs(one.start.row - other.start.row)};
}

Clutter length_of(Spot gap) {
   return gap.column * step_clutter[level] + gap.row * step_clutter[upright];
}

} // namespace

/// Calls `visit` for a strip's cells and those that touch it.
template <class Visit>
void RoadGrid::around(Strip strip, Visit visit) {
   for (const int row : {-1, 0, 1}) {
      std::ranges::for_each(
         cells_.at(Strip{{strip.start.column - 1, strip.start.row + row},
                         strip.width + 2}),
         visit);
   }
}

std::vector<Spot> RoadGrid::find_way(Strip from, Strip to) {
   const LocationId goal = cells_.at(to.start).label;
   std::vector<Vertex> starts(2 * static_cast<std::size_t>(from.width));
   std::iota(starts.begin(), starts.end(), cells_.vertex_at(from.start, level));
   const auto& tree = search_.run(
      starts, EdgeFilter{[&](CellGraph::Step step) {
         return cells_.can_take(step, goal);
      }},
      Estimate{[&](Vertex vertex) {
         return length_of(gap_between({cells_.spot_of(vertex), 1}, to));
      }},
      Limit{length_of(gap_between(from, to)) + worst_detour},
      StopWhen{
         [&](Vertex vertex) { return cells_.cell_of(vertex).label == goal; }});
   std::vector<Spot> spots;
   if (const auto end = tree.found()) {
      const auto path = tree.path_to(*end);
      for (const Vertex vertex : *path) {
         spots.push_back(cells_.spot_of(vertex));
      }
   }
   return spots;
}

/// The clearest place for the time on a way; of those, the most central.
Strip RoadGrid::find_time_place(const std::vector<Spot>& spots, int digits) {
   Strip best;
   std::pair<Clutter, int> least{illegible_clutter, 0};
   const int count = static_cast<int>(spots.size());
   for (int index = 1; index + 1 < count; ++index) {
      for (int before = 0; before < digits; ++before) {
         const Strip time{{spots[index].column - before, spots[index].row},
                          digits};
         const std::pair rank{time_clutter(spots, time),
                              std::abs(2 * index + 1 - count)};
         if (rank < least) {
            least = rank;
            best = time;
         }
      }
   }
   return best;
}

/// Requires that the track is not on the grid.
Clutter RoadGrid::clutter_of(const Track& track) {
   if (!track.is_legible()) {
      return illegible_clutter;
   }
   const std::vector<Spot>& spots = track.spots;
   Clutter sum = time_clutter(spots, track.time) -
                 length_of(gap_between({spots.front(), 1}, {spots.back(), 1}));
   Vertex from = cells_.vertex_at(spots.front(), level);
   for (std::size_t next = 1; next < spots.size(); ++next) {
      const Vertex to = cells_.vertex_at(
         spots[next], axis_between(spots[next - 1], spots[next]));
      sum += cells_.clutter_of(std::exchange(from, to), to);
   }
   return sum;
}

/// Gives a track's cells to `road`, or frees them if that is none.
void RoadGrid::assign(const Track& track, RoadId road) {
   const std::vector<Spot>& spots = track.spots;
   for (std::size_t index = 1; index + 1 < spots.size(); ++index) {
      for (const Spot neighbour : {spots[index - 1], spots[index + 1]}) {
         cells_.at(spots[index]).roads[axis_between(spots[index], neighbour)] =
            road;
      }
   }
   for (GridCell& cell : cells_.at(track.time)) {
      cell.is_digit = road != GridCell::none;
      cell.roads = {road, road};
   }
}

/// A time may stick out of its road, but must leave some of the road to see.
Clutter RoadGrid::time_clutter(const std::vector<Spot>& spots, Strip time) {
   if (!cells_.holds(time) ||
       std::ranges::any_of(cells_.at(time), &GridCell::is_taken)) {
      return illegible_clutter;
   }
   Clutter sum = 0;
   for (const int column : {time.start.column - 1, time.end()}) {
      const GridCell& beside = cells_.at(Spot{column, time.start.row});
      sum += beside.is_digit     ? illegible_clutter
             : beside.is_taken() ? crowding_clutter[upright]
                                 : 0;
   }
   int visible = 0;
   for (std::size_t index = 1; index + 1 < spots.size(); ++index) {
      if (!time.covers(spots[index])) {
         ++visible;
      } else if (axis_between(spots[index - 1], spots[index]) !=
                 axis_between(spots[index], spots[index + 1])) {
         sum += hidden_bend_clutter;
      }
   }
   const int sticking_out =
      time.width - (static_cast<int>(spots.size()) - 2 - visible);
   return sum + (sticking_out > 0 ? 1 : 0) +
          (visible == 0   ? illegible_clutter
           : visible == 1 ? stub_clutter
                          : 0);
}

bool RoadGrid::has_room(Strip label) {
   bool clear = cells_.holds(label);
   if (clear) {
      around(label, [&](const GridCell& cell) {
         clear = clear && cell.label == GridCell::none;
      });
   }
   return clear;
}

void RoadGrid::add_label(Strip label, LocationId location) {
   const std::span<GridCell> cells = cells_.at(label);
   for (GridCell& cell : cells) {
      cell.label = location;
   }
   cells.front().is_bracket = cells.back().is_bracket =
      location != GridCell::none;
}

void RoadGrid::remove_label(Strip label) {
   add_label(label, GridCell::none);
}

void RoadGrid::find_roads_near(Strip label, std::vector<RoadId>& roads) {
   around(label, [&](const GridCell& cell) {
      for (const RoadId road : cell.roads) {
         if (road != GridCell::none && std::ranges::count(roads, road) == 0) {
            roads.push_back(road);
         }
      }
   });
}

Track RoadGrid::find_track(Strip from, Strip to, int digits) {
   Track track{find_way(from, to), {}};
   track.time = find_time_place(track.spots, digits);
   return track.is_legible() ? std::move(track) : Track{};
}

Clutter RoadGrid::add_track(const Track& track, RoadId road) {
   const Clutter clutter = clutter_of(track);
   assign(track, road);
   return clutter;
}

Clutter RoadGrid::remove_track(const Track& track) {
   assign(track, GridCell::none);
   return clutter_of(track);
}

Clutter RoadGrid::least_clutter(Strip from, Strip to) {
   const Spot gap = gap_between(from, to);
   return gap.column > 0 && gap.row > 0 ? bend_clutter : 0;
}

} // namespace graphplay::viz
