#ifndef GRAPHPLAY_VIZ_SCENE_GEOMETRY_HPP
#define GRAPHPLAY_VIZ_SCENE_GEOMETRY_HPP

#include "viz/scene/scene.hpp"

#include <algorithm>
#include <span>

namespace graphplay::viz {

inline double dot_product(Point a, Point b) {
   return a.x * b.x + a.y * b.y;
}
inline double cross_product(Point a, Point b) {
   return a.x * b.y - a.y * b.x;
}

/// `point` turned about the origin by the angle of the unit vector `turn`.
inline Point turned(Point point, Point turn) {
   return {point.x * turn.x - point.y * turn.y,
           point.x * turn.y + point.y * turn.x};
}

struct Segment {
   Point from;
   Point to;

   /// From `point` to the nearest point of the segment.
   Point offset_from(Point point) const {
      const Point along = to - from;
      const double square = dot_product(along, along);
      const double part =
         square > 0 ? dot_product(point - from, along) / square : 0;
      return from + along * std::clamp(part, 0.0, 1.0) - point;
   }
   /// Segments that only touch do not cross.
   bool crosses(const Segment& other) const {
      return parts(other.from, other.to) && other.parts(from, to);
   }

private:
   bool parts(Point one, Point other) const {
      return cross_product(to - from, one - from) *
                cross_product(to - from, other - from) <
             0;
   }
};

/// The least upright rectangle round some points.
struct Bounds {
   Point low;
   Point high;

   /// Requires a point.
   explicit Bounds(std::span<const Point> points)
      : low(points[0]), high(points[0]) {
      for (const Point point : points) {
         low = {std::min(low.x, point.x), std::min(low.y, point.y)};
         high = {std::max(high.x, point.x), std::max(high.y, point.y)};
      }
   }
   Point size() const { return high - low; }
   /// Whether the gap to `other` is less than `margin` both ways.
   bool is_near(const Bounds& other, Point margin) const {
      return low.x - margin.x < other.high.x &&
             other.low.x - margin.x < high.x &&
             low.y - margin.y < other.high.y && other.low.y - margin.y < high.y;
   }
};

} // namespace graphplay::viz

#endif
