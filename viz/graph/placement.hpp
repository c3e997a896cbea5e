#ifndef GRAPHPLAY_VIZ_GRAPH_PLACEMENT_HPP
#define GRAPHPLAY_VIZ_GRAPH_PLACEMENT_HPP

#include "viz/graph/marked_graph.hpp"

#include <vector>

namespace graphplay::viz {

/// A place for each node, with neighbours about `room` apart. Each connected
/// piece is drawn by itself: a path in winding rows, a tree in levels, and
/// anything else by springs. The same graph always gets the same places.
std::vector<Point> place_vertices(const MarkedGraph& graph, Point room);

} // namespace graphplay::viz

#endif
