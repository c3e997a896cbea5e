#ifndef GRAPHPLAY_SEARCH_DIJKSTRA_HPP
#define GRAPHPLAY_SEARCH_DIJKSTRA_HPP

// Dijkstra's algorithm: again and again, settle the nearest vertex not yet
// settled, and see whether its edges give its neighbours shorter paths.
//
//    1  give each source the distance 0, and queue it
//    2  while the queue is not empty:
//    3     take the nearest vertex from it, and settle that vertex
//    4     for each edge from that vertex:
//    5        if the edge gives its target a shorter path:
//    6           note that path, and queue the target by its length
//
// The numbers stand beside those lines in search(), where `query` is the
// caller's options. It returns early to stop at a target or to end a step.
//
// A vertex whose path improves is simply queued again. With an Estimate added
// to each length in the queue, this is A*; see detail/dijkstra/frontier.hpp.
//
//    const auto tree = dijkstra(graph, source);                  // one call
//    Dijkstra search(graph);                                     // an object
//    for (const Vertex vertex : search.start(source)) { ... }    // in steps

#include <graphplay/search/detail/dijkstra/best_edges.hpp>
#include <graphplay/search/detail/dijkstra/frontier.hpp>
#include <graphplay/search/detail/dijkstra/tuned.hpp>
#include <graphplay/search/detail/dijkstra/weight_check.hpp>
#include <graphplay/search/detail/search_base.hpp>

namespace graphplay {

/// The type of distances in a graph, searched with these options.
using detail::DistanceOf;

/// A reusable Dijkstra search. See detail/search_base.hpp for run(), start()
/// and next(). They throw std::domain_error for a negative, infinite or NaN
/// weight, and std::overflow_error if a distance is too large for its type.
template <class G, class Distance = DistanceOf<G>, class... Fixed>
class Dijkstra
   : public detail::SearchBase<Dijkstra<G, Distance, Fixed...>, G,
                               detail::Records<Distance, true>, Fixed...> {
   using Base = typename Dijkstra::SearchBase;
   friend Base;
   using Base::discover, Base::halts_at, Base::target;
   using Base::graph_, Base::sources_, Base::tree_, Base::limit_;

   template <class Query>
   void search(Query& query, auto pace) {
      detail::Frontier queue(queued_, graph_, tree_, query, limit_);
      while (!sources_.empty()) {
         if (const Vertex source = sources_.pop();
             queue.is_shorter({}, source)) {
            queue.push(source, {}); // 1
            tree_.set_path(source, {source}, {});
         }
      }
      while (detail::passes_sources(pace) && !queue.empty()) { // 2
         const Vertex vertex = queue.nearest();                // 3
         if (!tree_.reached(vertex)) { // A paused step, or A*, may come back.
            tree_.settle(vertex);
            edges_.tell_settled(tree_, query, vertex);
            discover(vertex, query);
         }
         if (halts_at(vertex, pace)) {
            return;
         }
         queue.pop();
         query.examine_vertex(vertex);
         // Where nobody could tell, a tuned loop does lines 4 to 6.
         if (!detail::relax_row(graph_, tree_, query, queue, vertex)) {
            const Distance so_far = tree_.records().label(vertex);
            detail::Via via{vertex};
            for (const auto& edge : graph_.out_edges(vertex)) { // 4
               const Vertex next = target(edge);
               if (query.follows(vertex, next, edge)) {
                  const Distance through = detail::checked_sum(
                     so_far, query.weight(vertex, next, edge));
                  if (queue.is_shorter(through, next)) { // 5
                     queue.push(next, through);          // 6
                     tree_.set_path(next, via, through);
                     edges_.tell_relaxed(tree_, query, next, edge);
                  }
               }
               ++via.place;
            }
         }
         query.finish_vertex(vertex);
      }
      queue.require_no_overflow();
   }

   void clear() { queued_.clear(tree_); }
   void skip_current() { queued_.nearest = no_vertex; }

   static constexpr Algorithm algorithm = Algorithm::dijkstra;
   static_assert(detail::Summable<Distance>,
                 "a weight must be a number, or a type with + and < whose "
                 "default value is zero");
   detail::QueuedVertices<Distance, (std::same_as<Fixed, TiesByNumber> || ...),
                          detail::Boundless<typename Base::View>>
      queued_;
   detail::BestEdges<EdgeOf<typename Base::View>> edges_;
   detail::WeightCheck weight_check_;

public:
   using Base::Base;

   /// The length of the shortest path yet found, even to an unsettled vertex.
   std::optional<Distance>
   tentative_distance(const typename Base::Tree::Argument& vertex) const {
      const auto number = detail::naming_of(graph_).find(vertex, tree_.bound());
      return number && tree_.records().has_path(*number)
                ? std::optional(tree_.records().label(*number))
                : std::nullopt;
   }

   /// The vertices in the queue, next first. It costs a copy of the queue.
   std::vector<typename Base::Name> frontier() const {
      tree_.require_not_moved();
      return this->names(queued_.list(tree_));
   }
};

template <class G, class... Fixed>
Dijkstra(const G&, Fixed...) -> Dijkstra<G, DistanceOf<G, Fixed...>, Fixed...>;

/// Paths of least weight from the sources, with the options of options.hpp.
/// Throws as Dijkstra does.
template <class G, class... Options>
auto dijkstra(const G& graph, const detail::SourcesOf<G>& sources,
              Options... options) {
   return Dijkstra<G, DistanceOf<G, Options...>, Options...>(
             graph, std::move(options)...)
      .run(sources);
}

} // namespace graphplay

#endif
