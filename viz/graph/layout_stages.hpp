#ifndef GRAPHPLAY_VIZ_GRAPH_LAYOUT_STAGES_HPP
#define GRAPHPLAY_VIZ_GRAPH_LAYOUT_STAGES_HPP

#include "viz/graph/layout.hpp"

namespace graphplay::viz {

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
