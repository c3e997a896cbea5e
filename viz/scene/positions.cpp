#include "viz/scene/positions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <optional>
#include <utility>

namespace graphplay::viz {
namespace {

/// One point in this many is nearer to a neighbour than the spacing.
constexpr std::size_t crowded_share = 6;
/// In spacings.
constexpr double widest_empty_band = 4;
constexpr std::size_t largest_ring = 100;
constexpr double full_circle = 2 * std::numbers::pi;

/// The distance between near neighbours, unless all the points coincide.
std::optional<double> neighbour_distance(const std::vector<Point>& points) {
   constexpr double no_neighbour = std::numeric_limits<double>::infinity();
   std::vector<double> nearest;
   for (const Point point : points) {
      double least = no_neighbour;
      for (const Point other : points) {
         const Point step = other - point;
         const double squared = dot_product(step, step);
         least = std::min(least, squared > 0 ? squared : no_neighbour);
      }
      nearest.push_back(least);
   }
   std::sort(nearest.begin(), nearest.end());
   const double typical = nearest[nearest.size() / crowded_share];
   return typical < no_neighbour ? std::optional(std::sqrt(typical))
                                 : std::nullopt;
}

/// Makes `unit` along one axis into `spacing`, and narrows the empty bands.
void rescale_axis(std::vector<Point>& points, double Point::* axis, double unit,
                  double spacing) {
   std::map<double, double> moved;
   for (const Point& point : points) {
      moved[point.*axis] = 0;
   }
   double previous = moved.begin()->first;
   double position = 0;
   for (auto& [from, to] : moved) {
      position +=
         spacing * std::min((from - previous) / unit, widest_empty_band);
      previous = from;
      to = position;
   }
   for (Point& point : points) {
      point.*axis = moved[point.*axis];
   }
}

std::vector<Point> ring_of(std::size_t count, double spacing) {
   const double step = full_circle / static_cast<double>(count);
   const double radius = spacing * std::max(1.0, 1.25 / step);
   std::vector<Point> points;
   points.reserve(count);
   for (std::size_t index = 0; index < count; ++index) {
      points.push_back(at_angle(step * static_cast<double>(index)) * radius);
   }
   return points;
}

/// Points that keep their distance from each other.
class SeparatePoints {
public:
   explicit SeparatePoints(double distance) : distance_(distance) {}

   /// Adds and returns the first free spot on a spiral out from `wanted`.
   Point add_near(Point wanted) {
      constexpr double golden_angle = 2.39996;
      Point spot = wanted;
      // A crowd continues its spiral where it left off.
      double& tried = cells_[cell_of(wanted)].spots_tried;
      while (!is_free(spot)) {
         ++tried;
         spot = wanted + at_angle(golden_angle * tried) *
                            (distance_ * std::sqrt(tried) / 4);
      }
      cells_[cell_of(spot)].points.push_back(spot);
      return spot;
   }

private:
   using Key = std::pair<long, long>;
   struct Cell {
      std::vector<Point> points;
      double spots_tried = 0;
   };

   Key cell_of(Point point) const {
      return {std::lround(point.x / distance_),
              std::lround(point.y / distance_)};
   }

   bool is_free(Point spot) const {
      const auto [column, row] = cell_of(spot);
      for (const long beside : {column - 1, column, column + 1}) {
         const auto end = cells_.upper_bound({beside, row + 1});
         for (auto cell = cells_.lower_bound({beside, row - 1}); cell != end;
              ++cell) {
            for (const Point point : cell->second.points) {
               if ((point - spot).length() < distance_) {
                  return false;
               }
            }
         }
      }
      return true;
   }

   double distance_;
   std::map<Key, Cell> cells_;
};

} // namespace

std::vector<Point> spread_out(std::vector<Point> points, double spacing) {
   const std::optional<double> unit = neighbour_distance(points);
   if (!unit && points.size() <= largest_ring) {
      return ring_of(points.size(), spacing);
   }
   rescale_axis(points, &Point::x, unit.value_or(1), spacing);
   rescale_axis(points, &Point::y, unit.value_or(1), spacing);
   SeparatePoints placed(spacing * closest_approach);
   for (Point& point : points) {
      point = placed.add_near(point);
   }
   return points;
}

} // namespace graphplay::viz
