// Labels start where the coordinates put them. Then, over and over, one label
// is nudged and the roads around it are laid again; the nudge is kept unless it
// adds more clutter than a tolerance that shrinks to nothing. Luck plays a
// part, so a small town is arranged a few times and the clearest is kept.

#include "viz/inroads/terminal/map_layout.hpp"

#include "viz/inroads/terminal/road_grid.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <utility>

namespace graphplay::viz {
namespace {

constexpr int nudges_per_location = 300;
constexpr int most_nudges = 25'000; ///< In all the attempts together.
constexpr int most_attempts = 4;
constexpr int first_tolerance = 12;
constexpr int widest_nudge = 5;
/// The clutter of a label that is as far from its true place as locations are
/// from one another. It grows with the square of the distance.
constexpr double drift_clutter = 40;
/// A label and the clear space round it take three rows and this many more
/// columns than its width. Labels may fill only so much of the grid.
constexpr int label_margin = 4;
constexpr double fullest_grid = 0.8;
/// How much more one axis may be stretched than the other.
constexpr double most_stretch = 1.8;

struct TruePlace {
   double column = 0;
   double row = 0;
};

std::vector<TruePlace> true_places(const inroads::Town& town, int widest,
                                   int columns, int rows) {
   const auto& locations = town.locations();
   const auto [left, right] =
      std::ranges::minmax_element(locations, {}, &inroads::Location::x);
   const auto [top, bottom] =
      std::ranges::minmax_element(locations, {}, &inroads::Location::y);
   constexpr double least_extent = 1e-100;
   const double across =
      (columns - widest) / std::max(right->x - left->x, least_extent);
   const double down = (rows - 1) / std::max(bottom->y - top->y, least_extent);
   const double column_scale = std::min(across, 2 * down * most_stretch);
   const double row_scale = std::min(down, across / 2 * most_stretch);
   std::vector<TruePlace> places;
   places.reserve(locations.size());
   for (const inroads::Location& location : locations) {
      places.push_back(
         {(columns - 1) / 2.0 +
             (location.x - std::midpoint(left->x, right->x)) * column_scale,
          (rows - 1) / 2.0 +
             (location.y - std::midpoint(top->y, bottom->y)) * row_scale});
   }
   return places;
}

class Arranger {
public:
   Arranger(const inroads::Town& town, const std::vector<int>& widths,
            int columns, int rows, int seed)
      : town_(town), grid_(columns, rows),
        places_(true_places(town, std::ranges::max(widths), columns, rows)),
        square_rows_each_(columns / 2.0 * rows /
                          static_cast<double>(widths.size())),
        layout_{{}, std::vector<Track>(town.roads().size())}, random_(seed) {}

   /// Puts the next location's label in the nearest free place, if any.
   bool add_label(int width, int columns, int rows) {
      const auto id = static_cast<inroads::LocationId>(layout_.labels.size());
      std::optional<Strip> best;
      for (int row = 0; row < rows; ++row) {
         for (int column = 0; column < columns; ++column) {
            const Strip label{{column, row}, width};
            if ((!best || drift(id, label) < drift(id, *best)) &&
                grid_.has_room(label)) {
               best = label;
            }
         }
      }
      if (best) {
         grid_.add_label(layout_.labels.emplace_back(*best), id);
      }
      return best.has_value();
   }

   /// Returns the clutter that is left.
   double arrange(int nudges) {
      for (inroads::RoadId road = 0; road < town_.roads().size(); ++road) {
         lay(road);
      }
      const int count = static_cast<int>(layout_.labels.size());
      for (int left = nudges; left > 0; --left) {
         const auto id = static_cast<inroads::LocationId>(left % count);
         try_move(id, nudged(id), between(0, first_tolerance * left / nudges));
      }
      return clutter();
   }

   const MapLayout& layout() const { return layout_; }

private:
   double clutter() {
      double sum = 0;
      for (inroads::LocationId id = 0; id < layout_.labels.size(); ++id) {
         sum += drift(id, layout_.labels[id]);
      }
      for (inroads::RoadId road = 0; road < layout_.tracks.size(); ++road) {
         sum += grid_.remove_track(layout_.tracks[road]);
         grid_.add_track(layout_.tracks[road], road);
      }
      return sum;
   }

   int between(int least, int most) {
      return least + static_cast<int>(random_() % (most - least + 1));
   }

   double drift(inroads::LocationId id, Strip label) const {
      const double columns =
         label.start.column + (label.width - 1) / 2.0 - places_[id].column;
      const double rows = label.start.row - places_[id].row;
      return drift_clutter * (columns * columns / 4 + rows * rows) /
             square_rows_each_;
   }

   /// A place close by, or one in line with a neighbour.
   Strip nudged(inroads::LocationId id) {
      Strip label = layout_.labels[id];
      const auto links = town_.out_edges(id);
      const int choice = between(0, 2);
      if (links.empty() || choice == 0) {
         label.start.column += between(-widest_nudge, widest_nudge);
         label.start.row += between(-1, 1);
         return label;
      }
      const Spot neighbour =
         layout_.labels[links[random_() % links.size()].to].middle();
      if (choice == 1) {
         label.start.row = neighbour.row;
      } else {
         label.start.column +=
            neighbour.column - label.middle().column + between(-1, 1);
      }
      return label;
   }

   Clutter lay(inroads::RoadId id) {
      const inroads::Road& road = town_.road(id);
      layout_.tracks[id] =
         grid_.find_track(layout_.labels[road.from], layout_.labels[road.to],
                          static_cast<int>(std::to_string(road.time).size()));
      return grid_.add_track(layout_.tracks[id], id);
   }

   void move_label(inroads::LocationId id, Strip label) {
      grid_.remove_label(layout_.labels[id]);
      grid_.add_label(layout_.labels[id] = label, id);
   }

   void try_move(inroads::LocationId id, Strip label, int tolerance) {
      const Strip old_label = layout_.labels[id];
      grid_.remove_label(old_label);
      const bool has_room = grid_.has_room(label);
      grid_.add_label(old_label, id);
      if (!has_room) {
         return;
      }
      double budget = tolerance + drift(id, old_label) - drift(id, label);
      std::vector<std::pair<inroads::RoadId, Track>> lifted;
      for (const inroads::RoadId road : roads_upset(id, label)) {
         budget += grid_.remove_track(layout_.tracks[road]);
         lifted.emplace_back(road, std::exchange(layout_.tracks[road], {}));
      }
      move_label(id, label);
      if (!lay_within(lifted, budget)) {
         for (const auto& [road, track] : lifted) {
            grid_.remove_track(layout_.tracks[road]);
         }
         move_label(id, old_label);
         for (auto& [road, track] : lifted) {
            grid_.add_track(layout_.tracks[road] = std::move(track), road);
         }
      }
   }

   /// The roads to lay again if a label moves, in a random order.
   std::vector<inroads::RoadId> roads_upset(inroads::LocationId id,
                                            Strip label) {
      std::vector<inroads::RoadId> roads;
      for (const inroads::Link link : town_.out_edges(id)) {
         roads.push_back(link.road);
      }
      grid_.find_roads_near(layout_.labels[id], roads);
      grid_.find_roads_near(label, roads);
      for (std::size_t left = roads.size(); left > 1; --left) {
         std::swap(roads[left - 1], roads[random_() % left]);
      }
      return roads;
   }

   /// Lays roads until it is clear that their clutter passes `budget`.
   bool lay_within(const std::vector<std::pair<inroads::RoadId, Track>>& lifted,
                   double budget) {
      const auto least = [&](inroads::RoadId id) {
         return RoadGrid::least_clutter(layout_.labels[town_.road(id).from],
                                        layout_.labels[town_.road(id).to]);
      };
      for (const auto& [road, track] : lifted) {
         budget -= least(road);
      }
      for (const auto& [road, track] : lifted) {
         if (budget >= 0) {
            budget -= lay(road) - least(road);
         }
      }
      return budget >= 0;
   }

   const inroads::Town& town_;
   RoadGrid grid_;
   std::vector<TruePlace> places_;
   double square_rows_each_; ///< The grid's area for each location.
   MapLayout layout_;
   std::minstd_rand random_;
};

} // namespace

std::optional<MapLayout> lay_out_map(const inroads::Town& town,
                                     const std::vector<int>& widths,
                                     int columns, int rows) {
   const double needed =
      3 * std::accumulate(widths.begin(), widths.end(),
                          static_cast<double>(label_margin * widths.size()));
   if (needed > fullest_grid * (columns + label_margin) * (rows + 2)) {
      return std::nullopt;
   }
   const int nudges = std::min(most_nudges, nudges_per_location *
                                               static_cast<int>(widths.size()));
   std::optional<MapLayout> best;
   double least_clutter = 0;
   for (int attempt = 1;
        attempt <= std::min(most_attempts, most_nudges / nudges); ++attempt) {
      Arranger arranger(town, widths, columns, rows, attempt);
      for (const int width : widths) {
         if (!arranger.add_label(width, columns, rows)) {
            return std::nullopt;
         }
      }
      const double clutter = arranger.arrange(nudges);
      if ((!best || clutter < least_clutter) &&
          std::ranges::all_of(arranger.layout().tracks, &Track::is_legible)) {
         best = arranger.layout();
         least_clutter = clutter;
      }
   }
   return best;
}

} // namespace graphplay::viz
