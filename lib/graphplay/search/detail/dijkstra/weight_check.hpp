#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_WEIGHT_CHECK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_WEIGHT_CHECK_HPP

#include <graphplay/search/detail/distance.hpp>

namespace graphplay::detail {

/// A Dijkstra that ends early misses some edges, and a negative one among them
/// would make its answer wrong. So it looks at them all first: once for each
/// search object and revision of the graph, unless a run has Weights of its
/// own.
class WeightCheck {
public:
   /// Throws std::domain_error if `query` admits an edge with a bad weight.
   /// `fixed` is those of its options that hold for every run.
   template <class G, class Fixed, class Q>
   void require_valid(const G& graph, Fixed& fixed, Q& query) {
      using Weight = decltype(query.weight(0, 0, std::declval<EdgeOf<G>>()));
      if constexpr (!Q::template has<Weights> && WeightCheckingGraph<G>) {
         if (graph.has_valid_weights()) {
            return;
         }
      }
      if constexpr (Boundless<G> || std::is_unsigned_v<Weight>) {
         return;
      } else if constexpr (Q::template has<Weights> &&
                           !Fixed::template has<Weights>) {
         for_each_vertex(graph,
                         [&](Vertex from) { require_row(graph, query, from); });
      } else {
         if (revision_ != revision_of(graph)) {
            find_suspects(graph, fixed);
         }
         for (const Vertex from : suspects_) {
            require_row(graph, query, from);
         }
      }
   }

private:
   template <class G, class Q>
   static bool has_bad_edge(const G& graph, Q& query, Vertex from) {
      for (const auto& edge : graph.out_edges(from)) {
         const Vertex to = checked_vertex(graph, target_of(graph, edge));
         if (query.admits(from, to, edge) &&
             !is_usable(query.weight(from, to, edge))) {
            return true;
         }
      }
      return false;
   }

   template <class G, class Q>
   static void require_row(const G& graph, Q& query, Vertex from) {
      if (from < vertex_bound(graph) && has_bad_edge(graph, query, from)) {
         throw_invalid_weight();
      }
   }

   template <class G, class Q>
   void find_suspects(const G& graph, Q& query) {
      revision_.reset();
      suspects_.clear();
      for_each_vertex(graph, [&](Vertex from) {
         if (has_bad_edge(graph, query, from)) {
            suspects_.push_back(from);
         }
      });
      revision_ = revision_of(graph);
   }

   /// The vertices with a bad edge, which each run's filter must leave out.
   std::vector<Vertex> suspects_;
   std::optional<std::size_t> revision_;
};

} // namespace graphplay::detail

#endif
