#ifndef GRAPHPLAY_VIZ_INROADS_CLUTTER_HPP
#define GRAPHPLAY_VIZ_INROADS_CLUTTER_HPP

#include "viz/scene/geometry.hpp"

#include <cmath>
#include <cstdint>
#include <unordered_map>

namespace graphplay::viz {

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

} // namespace graphplay::viz

#endif
