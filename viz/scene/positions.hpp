#ifndef GRAPHPLAY_VIZ_SCENE_POSITIONS_HPP
#define GRAPHPLAY_VIZ_SCENE_POSITIONS_HPP

#include "viz/scene/geometry.hpp"

#include <vector>

namespace graphplay::viz {

/// The least distance between two spread points, as a part of their spacing.
constexpr double closest_approach = 0.8;

/// Fits a map's coordinates, whatever their scale, to a picture in which near
/// neighbours are about `spacing` apart. An ordinary map keeps its shape. Wide
/// empty bands shrink, and points that would crowd each other move apart.
std::vector<Point> spread_out(std::vector<Point> points, double spacing);

} // namespace graphplay::viz

#endif
