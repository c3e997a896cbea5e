#ifndef GRAPHPLAY_VIZ_GRAPH_LAYOUT_HPP
#define GRAPHPLAY_VIZ_GRAPH_LAYOUT_HPP

#include "viz/graph/marked_graph.hpp"
#include "viz/scene/scene.hpp"

#include <optional>
#include <string>
#include <vector>

namespace graphplay::viz {

/// Where everything of a graph goes, in points.
struct GraphLayout {
   static constexpr double name_size = 16;
   static constexpr double remark_size = 13;
   static constexpr double cell_remark_size = 21;
   static constexpr double label_size = 15;
   static constexpr double arrow_length = 11;

   struct Node {
      Point centre;
      Point size;
      Shape shape = Shape::ellipse;
      std::string text; ///< The name, folded to fit.
   };
   struct Edge {
      Bezier curve; ///< From outline to outline.
      Point label_centre;
   };

   std::vector<Node> nodes;
   std::vector<Edge> edges;
   /// A board's nodes are cells, which their remarks fill. It has no edges laid
   /// out: the few that are drawn hop over the cells.
   bool is_board = false;
};

/// For a picture that is drawn again at every edit.
struct LayoutOptions {
   /// Allows a twelfth of the usual work, and so perhaps some more crossings.
   bool is_quick = false;
   /// Centres to keep, by node. If there are any, each other node is put in a
   /// free place near its neighbours.
   std::vector<std::optional<Point>> centres;
};

/// The nodes' names as they are shown: not too long, and no two alike.
std::vector<std::string> labels_of(const MarkedGraph& graph);

/// The size of the plate that an edge's label is written on.
Point plate_size(const std::string& label);

/// Lays a graph out by its names, edges, labels and any positions. Time grows
/// with the square of its size. Requires at least one node.
GraphLayout lay_out(const MarkedGraph& graph,
                    const LayoutOptions& options = {});

} // namespace graphplay::viz

#endif
