#ifndef GRAPHPLAY_VIZ_GRAPH_LAYOUT_STAGES_HPP
#define GRAPHPLAY_VIZ_GRAPH_LAYOUT_STAGES_HPP

// The stages of lay_out(), in order. Each has a source of its own.

#include "viz/graph/layout.hpp"

#include <graphplay/graph/compact_graph.hpp>

namespace graphplay::viz {

/// Places the vertices of a connected, undirected graph without loops, so that
/// straight edges are about 1 long, seldom cross and keep off other vertices.
std::vector<Point> spring_positions(const CompactGraph<int>& graph,
                                    bool is_quick);

/// A place for each node, with neighbours about `room` apart. Each connected
/// piece is drawn by itself: a path in winding rows, a tree in levels, and
/// anything else by springs. The same graph always gets the same places.
std::vector<Point> place_vertices(const MarkedGraph& marked, Point room,
                                  bool is_quick);

/// An edge between two nodes whose middle is `bend` points to one side.
GraphLayout::Edge bent_edge(const GraphLayout::Node& from,
                            const GraphLayout::Node& to, double bend);

/// Gives each edge a curve between the layout's nodes. It is straight unless it
/// would lie on another edge or pass through a node.
void route_edges(const MarkedGraph& graph, GraphLayout& layout);

/// Slides each label along its curve to where it covers nothing else. False if
/// some label found no such place.
bool place_labels(const MarkedGraph& graph, GraphLayout& layout);

} // namespace graphplay::viz

#endif
