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
// The numbers stand beside those lines below. `query` is the caller's options.
//
// A vertex whose path improves is simply queued again; its older entries are
// dropped once it is settled. With an Estimate added to each key, this is A*,
// in which a settled vertex may yet get a shorter path and be taken up again.
//
//    const auto tree = dijkstra(graph, source);                  // one call
//    Dijkstra search(graph);                                     // an object
//    for (const Vertex vertex : search.start(source)) { ... }    // in steps

#include <graphplay/search/detail/dijkstra/calendar_queue.hpp>
#include <graphplay/search/detail/dijkstra/tie_breaking_queue.hpp>
#include <graphplay/search/detail/dijkstra/tuned.hpp>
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
   using Base::graph_, Base::tree_, Base::farthest_, Base::target;
   using Edge = EdgeOf<typename Base::View>;

   template <class Query>
   void add_source(Vertex source, Query& query) {
      relax(source, {source}, 0, nullptr, query); // 1
   }

   template <class Query>
   void search(Query& query) {
      Vertex vertex = no_vertex;
      while ((vertex = take(query)) != no_vertex && !tree_.has_stopped()) { // 2
         expand(vertex, query);
      }
   }

   /// no_vertex once the queue is empty or the search has stopped.
   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE Vertex take(Query& query) {
      const auto is_wanted = [this](Vertex at) { return is_open<Query>(at); };
      if (tree_.has_stopped()) {
         return no_vertex;
      }
      const std::optional<Vertex> nearest = queue_.pop(is_wanted); // 3
      if (!nearest) {
         require_no_overflow();
         return no_vertex;
      }
      settle(*nearest, query);
      if (query.stops_at(*nearest)) {
         tree_.stop_at_vertex(*nearest);
      }
      detail::look_ahead_in_queue<Query>(graph_, queue_, tree_.records());
      return *nearest;
   }

   template <class Query>
   void relax_edges(Vertex vertex, Query& query) {
      detail::Via via{vertex};
      for (const auto& edge : graph_.out_edges(vertex)) { // 4
         const Vertex next = target(edge);
         if (query.follows(vertex, next, edge)) {
            const auto weight =
               detail::checked_weight(query.weight(vertex, next, edge));
            const auto through = detail::capped_sum(distance(vertex), weight);
            relax(next, via, through, &edge, query);
         }
         ++via.place;
      }
   }

   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE void relax(Vertex next, detail::Via via,
                                      Distance through, const Edge* edge,
                                      Query& query) {
      if (Query::template has<Limit> && through > farthest_) {
         return;
      }
      if (through < distance(next) && may_reopen<Query>(next, through)) { // 5
         queue_.push(key_of(next, through, query), next);                 // 6
         tree_.set_path(next, via, through);
         tell_of_relaxation(next, via.parent, edge, query);
      } else if (through == detail::too_far<Distance>) [[unlikely]] {
         overflowed_.push(next); // An error, unless a shorter path turns up.
      }
   }

   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE void expand(Vertex vertex, Query& query) {
      query.examine_vertex(vertex);
      if constexpr (sees_each_relaxation<Query>) {
         relax_edges(vertex, query);
      } else {
         // Where nobody could tell, line 4 is done with fewer branches.
         const auto take_up = [&](Vertex next, detail::Via via,
                                  Distance through) GRAPHPLAY_ALWAYS_INLINE {
            relax(next, via, through, nullptr, query);
         };
         detail::relax_in_bulk(graph_, tree_, query, vertex, take_up);
      }
      query.finish_vertex(vertex);
   }

   /// The length of the shortest path yet found.
   Distance distance(Vertex vertex) const {
      return tree_.records().label(vertex);
   }

   // The rest is bookkeeping: for visitors, for A*, for errors and for reuse.

   template <class Query>
   static constexpr bool sees_each_relaxation =
      Query::template wants_edge<detail::TreeEdge> ||
      (Query::template hears<detail::EdgeRelaxed> &&
       (Query::watches_edges ||
        Query::template wants_edge<detail::EdgeRelaxed, Distance>));

   template <class Query>
   GRAPHPLAY_ALWAYS_INLINE void settle(Vertex vertex, Query& query) {
      if (Query::template has<Estimate> && tree_.reached(vertex)) {
         return reopened_.erase(vertex);
      }
      tree_.order().push(vertex);
      tree_.marks().insert(vertex);
      if constexpr (Query::template hears<detail::TreeEdge>) {
         const Vertex parent = tree_.records().parent(vertex);
         if (parent != vertex) {
            query.tree_edge(parent, vertex,
                            Query::template wants_edge<detail::TreeEdge>
                               ? &*best_edges_[vertex]
                               : nullptr);
         }
      }
      query.discover_vertex(vertex);
   }

   template <class Query>
   void tell_of_relaxation(Vertex vertex, Vertex parent, const Edge* edge,
                           Query& query) {
      if (Query::template has<Visitor> && parent != vertex) {
         if constexpr (Query::template wants_edge<detail::TreeEdge>) {
            best_edges_.resize(tree_.bound());
            best_edges_[vertex].emplace(*edge);
         }
         query.template tell<detail::EdgeRelaxed>(parent, vertex, edge,
                                                  distance(vertex));
      }
   }

   template <class Query>
   Distance key_of([[maybe_unused]] Vertex vertex, Distance through,
                   [[maybe_unused]] Query& query) {
      if constexpr (Query::template has<Estimate>) {
         // A* often takes a vertex up so soon that the queue gives no warning.
         detail::prefetch_edges<Query>(graph_, vertex);
         return detail::with_estimate(through, query.estimate_for(vertex));
      }
      return through;
   }

   template <class Query>
   bool is_open(Vertex vertex) const {
      return !tree_.reached(vertex) ||
             (Query::template has<Estimate> && is_reopened(vertex));
   }
   bool is_reopened(Vertex vertex) const {
      return vertex < reopened_bound_ && reopened_.contains(vertex);
   }
   /// Opens a settled vertex again. False if rounding is all that A* has
   /// gained.
   template <class Query>
   bool may_reopen(Vertex vertex, Distance through) {
      if constexpr (Query::template has<Estimate>) {
         if (!detail::is_clearly_shorter(through, distance(vertex))) {
            return false;
         }
         if (tree_.reached(vertex)) [[unlikely]] {
            reopened_.resize(reopened_bound_ = tree_.bound());
            reopened_.insert(vertex);
         }
      }
      return true;
   }

   void require_no_overflow() const {
      for (const Vertex vertex : overflowed_) {
         if (!tree_.reached(vertex)) {
            detail::throw_distance_overflow();
         }
      }
   }

   /// A search that ends early misses some edges, and a negative one among them
   /// would make its answer wrong. So it looks at them all first: once for this
   /// object, unless a run brings Weights of its own.
   template <class... Options, class Query>
   void check_unseen_weights(Query& query, bool in_steps) {
      using Own = detail::Query<typename Base::View, Options...>;
      if constexpr (!detail::Boundless<typename Base::View>) {
         if ((in_steps || Query::may_stop || Query::template has<Limit>) &&
             (checked_revision_ != revision_of(graph_) ||
              Own::template has<Weights>)) {
            detail::check_all_weights(graph_, query);
            if (!Own::template has<Weights, EdgeFilter> &&
                (Query::template has<Weights> ||
                 !WeightCheckingGraph<typename Base::View>)) {
               checked_revision_ = revision_of(graph_);
            }
         }
      }
   }

   /// Makes every vertex too_far again, touching only those that are not.
   void clear() {
      const auto forget = [&](Vertex vertex) {
         tree_.records().set(vertex, vertex, detail::too_far<Distance>);
      };
      queue_.drain([&](const auto& entry) { forget(entry.vertex); });
      std::ranges::for_each(tree_.order().list(), forget);
      overflowed_.clear();
      reopened_.resize(reopened_bound_ = 0);
   }

   static constexpr bool classes_edges = false;
   std::conditional_t<
      (std::same_as<Fixed, TiesByNumber> || ...),
      detail::TieBreakingQueue<Distance>,
      detail::CalendarQueue<Distance, detail::Boundless<typename Base::View>>>
      queue_;
   detail::VertexSet reopened_;
   std::size_t reopened_bound_ = 0;
   std::vector<std::optional<Edge>> best_edges_;
   detail::Stack<Vertex> overflowed_;
   std::optional<std::size_t> checked_revision_;

public:
   using Base::Base;

   /// The length of the shortest path yet found, even to an unsettled vertex.
   std::optional<Distance>
   tentative_distance(const typename Base::Tree::Argument& vertex) const {
      const auto number = detail::naming_of(graph_).find(vertex, tree_.bound());
      return number && distance(*number) < detail::too_far<Distance>
                ? std::optional(distance(*number))
                : std::nullopt;
   }

   /// The vertices in the queue, next first. It costs a copy of the queue.
   std::vector<typename Base::Name> frontier() const {
      std::vector<Vertex> vertices;
      detail::VertexSet listed;
      listed.resize(tree_.bound());
      auto rest = queue_;
      while (const auto vertex = rest.pop([&](Vertex waiting) {
         return !listed.contains(waiting) &&
                (!tree_.reached(waiting) || is_reopened(waiting));
      })) {
         listed.insert(*vertex);
         vertices.push_back(*vertex);
      }
      return this->names(vertices);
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
