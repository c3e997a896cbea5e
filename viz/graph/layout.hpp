#ifndef GRAPHPLAY_VIZ_GRAPH_LAYOUT_HPP
#define GRAPHPLAY_VIZ_GRAPH_LAYOUT_HPP

#include "viz/graph/marked_graph.hpp"
#include "viz/scene/scene.hpp"

#include <string>
#include <vector>

namespace graphplay::viz {

/// Where everything in a graph goes, in points.
struct GraphLayout {
   static constexpr double name_size = 16;
   static constexpr double remark_size = 13;
   static constexpr double label_size = 15;
   static constexpr double arrow_length = 11;

   struct Node {
      Point centre;
      Point size;
      Shape shape = Shape::ellipse;
      std::string text;    ///< The name, folded to fit.
      bool is_red = false; ///< As a maze's number may be.
   };
   struct Edge {
      Bezier curve; ///< From outline to outline.
      Point label_centre;
   };
   struct Heading {
      Point centre;
      std::string text;
      Font font;
   };

   std::vector<Node> nodes;
   std::vector<Edge> edges;
   std::vector<Heading> headings;
   /// Whether edges are drawn only when marked, and then over the nodes.
   bool hides_edges = false;
};

/// The size of the plate that an edge's label is written on.
Point plate_size(const std::string& label);

/// Lays a graph out by its names, edges, labels and any positions. Time grows
/// with the square of its size. Requires at least one node.
GraphLayout lay_out(const MarkedGraph& graph);

} // namespace graphplay::viz

#endif
