#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_BEST_EDGES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_BEST_EDGES_HPP

#include <graphplay/search/detail/options/query.hpp>

namespace graphplay::detail {

/// Tells a visitor of Dijkstra's edges. Only when a vertex is settled is it
/// known which edge joins it to the tree, so the best so far may have to be
/// kept.
template <class Edge>
class BestEdges {
public:
   /// `edge` has just given `vertex` a shorter path.
   template <class Tree, class Q>
   void tell_relaxed(const Tree& tree, Q& query, Vertex vertex,
                     const Edge& edge) {
      if constexpr (Q::template wants_edge<TreeEdge>) {
         edges_.resize(tree.bound());
         edges_[vertex].emplace(edge);
      }
      if constexpr (Q::template hears<EdgeRelaxed>) {
         query.template tell<EdgeRelaxed>(tree.records().parent(vertex), vertex,
                                          &edge, tree.records().label(vertex));
      }
   }

   template <class Tree, class Q>
   void tell_settled(const Tree& tree, Q& query, Vertex vertex) const {
      if constexpr (Q::template hears<TreeEdge>) {
         const Vertex parent = tree.records().parent(vertex);
         if (parent != vertex) {
            query.tree_edge(parent, vertex,
                            Q::template wants_edge<TreeEdge> ? &*edges_[vertex]
                                                             : nullptr);
         }
      }
   }

private:
   std::vector<std::optional<Edge>> edges_;
};

} // namespace graphplay::detail

#endif
