#ifndef GRAPHPLAY_REFERENCE_WHOLE_GRAPH_WHOLE_GRAPH_HPP
#define GRAPHPLAY_REFERENCE_WHOLE_GRAPH_WHOLE_GRAPH_HPP

#include <graphplay/graph/vertex.hpp>

#include <span>
#include <utility>
#include <vector>

namespace graphplay::reference {

/// Checks orders, cycles and components. Each answer follows from the edges and
/// BGL's strong components.
class WholeGraph {
public:
   using Ends = std::pair<Vertex, Vertex>;

   /// If `is_undirected`, each of `edges` leads both ways.
   WholeGraph(std::size_t vertex_count, std::vector<Ends> edges,
              bool is_undirected);

   bool are_strong_components(std::span<const std::vector<Vertex>> lists) const;
   bool has_order() const;
   /// Whether `order` has every vertex once, and every edge leads forwards.
   bool is_order(std::span<const Vertex> order) const;
   bool has_cycle() const;
   /// Whether edges lead round `cycle`, with no vertex or edge used twice.
   bool is_cycle(std::span<const Vertex> cycle) const;

private:
   /// By vertex: its place in `list`, or no_vertex. Empty if one is repeated.
   std::vector<Vertex> places_in(std::span<const Vertex> list) const;

   std::vector<Ends> arcs_;
   bool is_undirected_;
   std::vector<Vertex> components_; ///< By vertex.
   std::size_t component_count_;
};

} // namespace graphplay::reference

#endif
