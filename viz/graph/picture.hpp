#ifndef GRAPHPLAY_VIZ_GRAPH_PICTURE_HPP
#define GRAPHPLAY_VIZ_GRAPH_PICTURE_HPP

#include "viz/graph/layout.hpp"
#include "viz/graph/marked_graph.hpp"

namespace graphplay::viz {

/// The looks of the roles, which differ in more than colour.
NodeStyle style_of(MarkedGraph::Role role);
LineStyle style_of(MarkedGraph::EdgeRole role);

/// Where a node's remark may be written.
Bounds remark_box(const GraphLayout& layout, std::size_t index);

/// Draws a graph where `layout` says. In an SVG, node 7 has the id `v7`, its
/// name `n7` and its remark `r7`; edge 7 has `e7` and its label `w7`.
void paint_graph(Scene& scene, const MarkedGraph& graph,
                 const GraphLayout& layout);

/// The graph, laid out and captioned. Requires at least one node.
Scene graph_picture(const MarkedGraph& graph);

} // namespace graphplay::viz

#endif
