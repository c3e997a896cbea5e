#ifndef GRAPHPLAY_VIZ_GRAPH_SPRINGS_HPP
#define GRAPHPLAY_VIZ_GRAPH_SPRINGS_HPP

#include "viz/scene/geometry.hpp"

#include <graphplay/graph/compact_graph.hpp>

#include <vector>

namespace graphplay::viz {

/// Places the vertices of a connected, undirected graph without loops, so that
/// straight edges are about 1 long, seldom cross and keep off other vertices.
std::vector<Point> spring_positions(const CompactGraph<int>& graph);

} // namespace graphplay::viz

#endif
