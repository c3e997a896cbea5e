// Each part is tried in a few spots, best first, and takes the one that covers
// least of what is already placed. If some labels still cover each other, the
// town is laid out again with more room.

#include "viz/inroads/layout.hpp"

#include "viz/scene/lettering.hpp"
#include "viz/scene/positions.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/wrapping.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <limits>
#include <numbers>
#include <unordered_map>
#include <utility>

namespace graphplay::viz {
namespace {

constexpr double location_spacing = 112;
constexpr double long_name_spacing = 150;
constexpr double widest_inside_name = location_size + 8;
constexpr double widest_name_line = 135;
constexpr std::size_t longest_name_line = 22;
constexpr std::size_t most_name_lines = 3;
constexpr double name_line_height = 1.25 * name_font_size;
/// From a location's centre to the edge of its name.
constexpr double name_distance = location_size / 2 + 10;
/// Where a name may stand, in radians from level; each in all four quarters.
constexpr std::array name_angles{
   std::numbers::pi / 2, 0.0, 0.6, 0.45, 0.8, 0.3, 1.0, 0.15, 1.25};

/// How far the middle of a road may be moved aside, as a part of its length.
constexpr std::array road_bends{0.0, 0.12, -0.12, 0.22, -0.22, 0.35, -0.35};
/// How far along a road its labels may be.
constexpr std::array label_stations{0.5, 0.42, 0.58, 0.34, 0.66, 0.25, 0.75};
constexpr double road_sample_gap = 6;
constexpr double most_road_samples = 120;

/// How far from square to its road a turn's tag may stand, in radians.
constexpr std::array tag_angles{0.0, 0.4, -0.4, 0.8, -0.8};
constexpr double tag_gap = 1.5;
/// The radius of a tag's corners plus that of a time's.
constexpr double tag_rounding = 14;
/// Room round a road's labels, so that a tag plainly belongs to one time.
constexpr Point label_margin{12, 12};
constexpr std::array enlargements{1.2, 1.5, 2.0, 3.0};
/// In all the tries together, which keeps a great tangle from taking long.
constexpr std::size_t most_roads_placed = 10'000;

/// A sparse raster of what it would cost to cover each part of a town's
/// picture. Two boxes that overlap always share a cell.
class TownClutter {
public:
   using Cost = std::int64_t;

   /// A negative cost takes away what was added.
   void add(Point centre, Point size, Cost cost) {
      for_each_cell(centre, size,
                    [&](std::int64_t cell, Point) { costs_[cell] += cost; });
   }

   void add_disc(Point centre, double radius, Cost cost) {
      for_each_cell(centre, Point{radius, radius} * 2,
                    [&](std::int64_t cell, Point middle) {
                       if ((middle - centre).length() <= radius) {
                          costs_[cell] += cost;
                       }
                    });
   }

   Cost cost(Point centre, Point size) const {
      Cost sum = 0;
      for_each_cell(centre, size, [&](std::int64_t cell, Point) {
         const auto found = costs_.find(cell);
         sum += found == costs_.end() ? 0 : found->second;
      });
      return sum;
   }

private:
   /// Visits each cell that a box touches, with its middle.
   template <class Visit>
   static void for_each_cell(Point centre, Point size, const Visit& visit) {
      constexpr double cell_size = 5;
      constexpr std::int64_t row_length = 100'000'007;
      const Point first = (centre - size * 0.5) * (1 / cell_size);
      const Point last = (centre + size * 0.5) * (1 / cell_size);
      const auto left = std::llround(first.x), right = std::llround(last.x);
      const auto top = std::llround(first.y), bottom = std::llround(last.y);
      for (auto y = top; y <= bottom; ++y) {
         for (auto x = left; x <= right; ++x) {
            const Point cell{static_cast<double>(x), static_cast<double>(y)};
            visit(y * row_length + x, cell * cell_size);
         }
      }
   }

   std::unordered_map<std::int64_t, Cost> costs_;
};

/// The cost of covering a bit of each thing.
using Cost = TownClutter::Cost;
constexpr Cost road_cover_cost = 1;
constexpr Cost label_cover_cost = 1'000'000;

/// Points along a road, but for a `margin` at each end.
std::vector<Point> road_samples(const Bezier& road, double margin) {
   const double length = (road[3] - road[0]).length();
   const double step = std::max(road_sample_gap, length / most_road_samples);
   const int count = static_cast<int>(std::floor((length - 2 * margin) / step));
   std::vector<Point> points;
   for (int index = 0; index <= count; ++index) {
      points.push_back(point_on(road, (margin + index * step) / length));
   }
   return points;
}

/// The straightest course that misses the locations in `clutter`, if any does.
/// It tries first the `side` given, 1 or -1.
Bezier clear_course(Point from, Point to, int side,
                    const TownClutter& clutter) {
   const auto course = [&](double bend) {
      return bowed(from, to, left_of(to - from) * (side * bend));
   };
   return course(least_harmful(road_bends, [&](double bend) {
      return int{std::ranges::any_of(
         road_samples(course(bend), location_size),
         [&](Point sample) { return clutter.cost(sample, {}) > 0; })};
   }));
}

/// `name` broken at spaces into a few short lines.
std::string wrapped_name(std::string_view name) {
   const auto fits = [](std::string_view line) {
      return text_width(line, name_font_size) <= widest_name_line;
   };
   return joined(wrapped_lines(name, fits, most_name_lines), "\n",
                 [](auto line) { return shortened(line, longest_name_line); });
}

PlacedLocation named_location(const std::string& name) {
   if (text_width(name, location_font_size, true) <= widest_inside_name) {
      return {.inside = name};
   }
   return {.inside = name.substr(0, 1), .beside = wrapped_name(name)};
}

/// The first point in a unit `direction` that is `gap` clear of a centred box.
Point clear_of(Point box, double gap, Point direction) {
   Point offset = direction * gap;
   while (std::hypot(std::max(0.0, std::abs(offset.x) - box.x / 2),
                     std::max(0.0, std::abs(offset.y) - box.y / 2)) < gap) {
      offset = offset + direction;
   }
   return offset;
}

class TownArranger {
public:
   TownArranger(const inroads::Town& town, bool turned, double enlargement) {
      place_locations(town, turned, enlargement);
      std::vector<Bezier> courses;
      for (const inroads::Road& road : town.roads()) {
         courses.push_back(clear_course(layout_.locations[road.from].centre,
                                        layout_.locations[road.to].centre,
                                        courses.size() % 2 == 0 ? 1 : -1,
                                        clutter_));
      }
      for (const Bezier& course : courses) {
         add_road_clutter(course, road_cover_cost);
      }
      for (std::size_t road = 0; road < courses.size(); ++road) {
         place_road(courses[road], town.roads()[road].time);
      }
      for (PlacedLocation& location : layout_.locations) {
         place_name(location);
      }
      for (std::size_t road = 0; road < courses.size(); ++road) {
         place_turn(layout_.roads[road], courses[road]);
      }
   }

   TownLayout take() { return std::move(layout_); }

private:
   void place_locations(const inroads::Town& town, bool turned,
                        double enlargement) {
      std::vector<Point> points;
      std::size_t long_names = 0;
      for (const inroads::Location& location : town.locations()) {
         points.push_back(turned ? Point{-location.y, location.x}
                                 : Point{location.x, location.y});
         layout_.locations.push_back(named_location(location.name));
         long_names += layout_.locations.back().beside.empty() ? 0 : 1;
      }
      const bool wordy = 4 * long_names > points.size();
      points = spread_out(std::move(points),
                          wordy ? long_name_spacing : location_spacing);
      for (std::size_t index = 0; index < points.size(); ++index) {
         const bool is_round =
            town.locations()[index].kind == inroads::Kind::home;
         const double radius = location_size / 2 + (is_round ? 2 : 6);
         const Point centre = points[index] * enlargement;
         layout_.locations[index].centre = centre;
         clutter_.add_disc(centre, radius, label_cover_cost);
         layout_.bounds.include(centre, Point{radius, radius} * 2);
      }
   }

   void add_road_clutter(const Bezier& course, Cost cost) {
      for (const Point sample : road_samples(course, location_size / 2)) {
         clutter_.add(sample, {road_sample_gap, road_sample_gap}, cost);
      }
   }

   /// A time belongs on its own road, but clear of those that cross it.
   void place_road(const Bezier& course, inroads::Time time) {
      const double width =
         std::max(time_badge_size,
                  text_width(std::to_string(time), time_font_size, true) + 6);
      std::vector<Point> spots;
      spots.reserve(label_stations.size());
      for (const double station : label_stations) {
         spots.push_back(point_on(course, station));
      }
      add_road_clutter(course, -road_cover_cost);
      const Point spot = cheapest(spots, {width, time_badge_size});
      add_road_clutter(course, road_cover_cost);
      clutter_.add(spot, {width, time_badge_size}, label_cover_cost);
      layout_.roads.push_back(
         {.curve = course, .time_at = spot, .time_width = width});
   }

   void place_name(PlacedLocation& location) {
      if (location.beside.empty()) {
         return;
      }
      const auto lines = std::ranges::count(location.beside, '\n') + 1;
      const Point size{text_width(location.beside, name_font_size, true),
                       static_cast<double>(lines) * name_line_height};
      std::vector<Point> spots;
      for (const double angle : name_angles) {
         const Point offset = clear_of(size, name_distance, at_angle(angle));
         for (const Point mirrored :
              {offset, Point{-offset.x, offset.y}, Point{offset.x, -offset.y},
               offset * -1}) {
            spots.push_back(location.centre + mirrored);
         }
      }
      location.beside_at = cheapest(spots, size);
      add_labels({{location.beside_at, size}});
   }

   /// Puts the turn's tag against the time's badge, to one side of the road.
   /// The badge slides along the road if that makes room.
   void place_turn(PlacedRoad& road, const Bezier& course) {
      const Point badge{road.time_width, time_badge_size};
      Point side = left_of(course[3] - course[0]).unit();
      side = side * (side.y > 0 ? -1 : 1);
      std::vector<Point> offsets;
      for (const double angle : tag_angles) {
         const Point offset = clear_of(
            badge + turn_tag_size - Point{tag_rounding, tag_rounding} * 2,
            tag_rounding + tag_gap, viz::turned(side, at_angle(angle)));
         offsets.insert(offsets.end(), {offset, offset * -1});
      }
      clutter_.add(road.time_at, badge, -label_cover_cost);
      add_road_clutter(course, -road_cover_cost);
      Cost least = std::numeric_limits<Cost>::max();
      for (const double station : label_stations) {
         const Point time_at = point_on(course, station);
         const Cost time_cost = least == 0 ? 0 : cost_of(time_at, badge);
         for (const Point offset : offsets) {
            if (time_cost >= least) {
               break;
            }
            const Cost cost =
               time_cost + cost_of(time_at + offset, turn_tag_size);
            if (cost < least) {
               least = cost;
               road.time_at = time_at;
               road.turn_at = time_at + offset;
            }
         }
      }
      add_road_clutter(course, road_cover_cost);
      add_labels({{road.time_at, badge}, {road.turn_at, turn_tag_size}});
   }

   /// Coming near a label is as bad as covering a little of a road.
   Cost cost_of(Point centre, Point size) const {
      return clutter_.cost(centre, size) +
             clutter_.cost(centre, size + label_margin) / label_cover_cost;
   }

   /// The first of the cheapest spots for a label.
   Point cheapest(const std::vector<Point>& spots, Point size) const {
      return least_harmful(
         spots, [&](Point spot) { return clutter_.cost(spot, size); });
   }

   /// Takes the centres and sizes of labels that are clear of each other.
   void add_labels(std::initializer_list<std::pair<Point, Point>> labels) {
      for (const auto& [centre, size] : labels) {
         const bool covers = clutter_.cost(centre, size) >= label_cover_cost;
         layout_.crowded_labels += covers ? 1 : 0;
      }
      for (const auto& [centre, size] : labels) {
         clutter_.add(centre, size, label_cover_cost);
         layout_.bounds.include(centre, size);
      }
   }

   TownLayout layout_;
   TownClutter clutter_;
};

} // namespace

TownLayout lay_out_town(const inroads::Town& town, bool turned) {
   TownLayout best = TownArranger(town, turned, 1).take();
   const double extent = best.bounds.size().length();
   std::size_t roads_placed = town.roads().size();
   for (const double enlargement : enlargements) {
      roads_placed += town.roads().size();
      if (best.crowded_labels == 0 || roads_placed > most_roads_placed ||
          extent * enlargement > longest_town_diagonal) {
         break;
      }
      TownLayout larger = TownArranger(town, turned, enlargement).take();
      if (larger.crowded_labels < best.crowded_labels) {
         best = std::move(larger);
      }
   }
   return best;
}

} // namespace graphplay::viz
