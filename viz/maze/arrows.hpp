#ifndef GRAPHPLAY_VIZ_MAZE_ARROWS_HPP
#define GRAPHPLAY_VIZ_MAZE_ARROWS_HPP

#include "viz/maze/board.hpp"

#include <span>
#include <vector>

namespace graphplay::viz {

/// A longer route is drawn as a plain line.
inline constexpr std::size_t most_numbered_jumps = 300;

using Spline = std::vector<Point>; ///< Cubic Bézier segments.

/// Points along a spline, a few points apart.
std::vector<Point> samples_of(const Spline& spline);

/// Draws an arrow from each position to the next. Routes revisit cells, so the
/// arrows are numbered, and each runs in the least crowded lane between the
/// numbers. A route too long to follow by eye gets plain lines.
void draw_arrows(Scene& scene, const Board& board,
                 std::span<const maze::Position> positions);

} // namespace graphplay::viz

#endif
