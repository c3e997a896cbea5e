#ifndef GRAPHPLAY_VIZ_GRAPH_MARKED_GRAPH_HPP
#define GRAPHPLAY_VIZ_GRAPH_MARKED_GRAPH_HPP

#include "viz/scene/geometry.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace graphplay::viz {

/// A graph to draw, and whatever is marked on it. The marks are the roles and
/// the remarks, and they move nothing.
struct MarkedGraph {
   enum class Role : std::uint8_t {
      other,
      reached,
      source,
      target,
      waiting, ///< This and the rest are for a search under way.
      current,
      finished,
   };
   enum class EdgeRole : std::uint8_t {
      other,
      taken,
      tried, ///< This and the rest are for a search under way.
      back,
      forward,
      cross,
   };
   struct Node {
      std::string name;
      std::string remark; ///< A number or two, written under the name.
      Role role = Role::other;
      Point position; ///< In any unit.
   };
   struct Edge {
      std::size_t from = 0;
      std::size_t to = 0;
      std::string label;
      EdgeRole role = EdgeRole::other;
   };

   std::string title;
   std::string subtitle;
   std::vector<Node> nodes;
   std::vector<Edge> edges;
   bool is_directed = true;
   bool has_positions = false;
};

} // namespace graphplay::viz

#endif
