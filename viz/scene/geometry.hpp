#ifndef GRAPHPLAY_VIZ_SCENE_GEOMETRY_HPP
#define GRAPHPLAY_VIZ_SCENE_GEOMETRY_HPP

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace graphplay::viz {

/// A position or offset in points; y grows downward.
struct Point {
   double x = 0;
   double y = 0;

   friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
   friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
   friend Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
   double length() const { return std::hypot(x, y); }
   /// The same direction with length 1; zero stays zero.
   Point unit() const { return length() > 0 ? *this * (1 / length()) : *this; }
};

inline double dot_product(Point a, Point b) {
   return a.x * b.x + a.y * b.y;
}
inline double cross_product(Point a, Point b) {
   return a.x * b.y - a.y * b.x;
}

/// The unit vector at `angle` radians clockwise from the right.
inline Point at_angle(double angle) {
   return {std::cos(angle), std::sin(angle)};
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
      return separates(other.from, other.to) && other.separates(from, to);
   }

private:
   bool separates(Point one, Point other) const {
      return cross_product(to - from, one - from) *
                cross_product(to - from, other - from) <
             0;
   }
};

/// The least upright rectangle round some points. At first it holds none.
struct Bounds {
   static constexpr double infinity = std::numeric_limits<double>::infinity();

   Point low{infinity, infinity};
   Point high{-infinity, -infinity};

   static Bounds of(std::span<const Point> points) {
      Bounds bounds;
      for (const Point point : points) {
         bounds.include(point);
      }
      return bounds;
   }
   /// Grows to hold a box of this `size` round `centre`.
   void include(Point centre, Point size = {}) {
      const Point first = centre - size * 0.5;
      const Point last = centre + size * 0.5;
      low = {std::min(low.x, first.x), std::min(low.y, first.y)};
      high = {std::max(high.x, last.x), std::max(high.y, last.y)};
   }
   bool empty() const { return low.x > high.x; }
   Point size() const { return high - low; }
   Point centre() const { return (low + high) * 0.5; }
   /// Whether the gap to `other` is less than `margin` both ways.
   bool is_near(const Bounds& other, Point margin) const {
      return low.x - margin.x < other.high.x &&
             other.low.x - margin.x < high.x &&
             low.y - margin.y < other.high.y && other.low.y - margin.y < high.y;
   }
};

/// A cubic Bézier segment.
using Bezier = std::array<Point, 4>;

/// The point at `part`, from 0 to 1, of the segment that starts `curve`.
inline Point point_on(std::span<const Point> curve, double part) {
   const double rest = 1 - part;
   return curve[0] * (rest * rest * rest) +
          curve[1] * (3 * rest * rest * part) +
          curve[2] * (3 * rest * part * part) + curve[3] * (part * part * part);
}

/// A quarter turn to the left, as seen on the page.
inline Point left_of(Point way) {
   return {way.y, -way.x};
}

/// How every edge and road bends: the parabola between two points whose middle
/// is moved by `aside`.
inline Bezier bowed(Point from, Point to, Point aside = {}) {
   const Point third = (to - from) * (1.0 / 3);
   const Point pull = aside * (4.0 / 3);
   return {from, from + third + pull, to - third + pull, to};
}

/// How every bend and every label's place is chosen: the first of the `choices`
/// that does no harm, or else the first that does least. Requires a choice.
template <class Choices, class Harm>
typename Choices::value_type least_harmful(const Choices& choices,
                                           const Harm& harm_of) {
   auto best = choices.begin();
   auto least = harm_of(*best);
   for (auto next = best; least > 0 && ++next != choices.end();) {
      if (const auto harm = harm_of(*next); harm < least) {
         least = harm;
         best = next;
      }
   }
   return *best;
}

} // namespace graphplay::viz

#endif
