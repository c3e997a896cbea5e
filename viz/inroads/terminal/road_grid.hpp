#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_ROAD_GRID_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_ROAD_GRID_HPP

#include "viz/inroads/terminal/cell_graph.hpp"

#include <graphplay/search/dijkstra.hpp>

namespace graphplay::viz {

/// The characters of a map: which of them labels, roads and times have taken.
/// It finds the least cluttered way for a road, in level and upright steps.
class RoadGrid {
public:
   RoadGrid(int columns, int rows) : cells_(columns, rows) {}
   RoadGrid(const RoadGrid&) = delete;
   RoadGrid& operator=(const RoadGrid&) = delete;

   /// Whether a label would be on the grid and clear of the other labels.
   bool has_room(Strip label);
   void add_label(Strip label, inroads::LocationId location);
   void remove_label(Strip label);
   /// Adds to `roads` those that pass through or next to a label's place.
   void find_roads_near(Strip label, std::vector<inroads::RoadId>& roads);

   /// A way between two labels, with room for a time of so many digits.
   Track find_track(Strip from, Strip to, int digits);
   /// Both return the clutter of the track among all the others.
   Clutter add_track(const Track& track, inroads::RoadId road);
   Clutter remove_track(const Track& track);

   /// No track between these labels has less clutter.
   static Clutter least_clutter(Strip from, Strip to);

private:
   template <class Visit>
   void around(Strip strip, Visit visit);
   std::vector<Spot> find_way(Strip from, Strip to);
   Strip find_time_place(const std::vector<Spot>& spots, int digits);
   Clutter clutter_of(const Track& track);
   Clutter time_clutter(const std::vector<Spot>& spots, Strip time);
   void assign(const Track& track, inroads::RoadId road);

   CellGraph cells_;
   Dijkstra<CellGraph> search_{cells_};
};

} // namespace graphplay::viz

#endif
