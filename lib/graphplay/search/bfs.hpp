#ifndef GRAPHPLAY_SEARCH_BFS_HPP
#define GRAPHPLAY_SEARCH_BFS_HPP

// Breadth-first search: reach all the vertices one edge from the sources, then
// all those two edges away, and so on, which finds paths of fewest edges.
//
//    1  mark each source, and queue it
//    2  while the queue is not empty:
//    3     take the vertex at its front
//    4     for each edge from that vertex:
//    5        if the edge's target is not marked:
//    6           mark it, note its parent, and queue it
//
// The numbers stand beside those lines below. `query` is the caller's options.
//
//    const auto tree = bfs(graph, source);                       // one call
//    Bfs search(graph);                                          // an object
//    for (const Vertex vertex : search.start(source)) { ... }    // in steps

#include <graphplay/search/detail/bfs/tuned.hpp>
#include <graphplay/search/detail/search_base.hpp>

namespace graphplay {

/// A reusable BFS. See detail/search_base.hpp for run(), start() and next().
template <class G, class... Fixed>
class Bfs : public detail::SearchBase<Bfs<G, Fixed...>, G,
                                      detail::Records<Depth>, Fixed...> {
   using Base = typename Bfs::SearchBase;
   friend Base;
   using Base::graph_, Base::tree_, Base::farthest_, Base::target;

   template <class Query>
   void add_source(Vertex source, Query& query) {
      if (!tree_.reached(source)) {
         tree_.add(source, {source}, 0); // 1
         queue().push(source);
         query.discover_vertex(source);
         if (query.stops_at(source)) {
            tree_.stop_at_vertex(source);
         }
      }
   }

   template <class Query>
   void search(Query& query) {
      while (!queue().empty() && !tree_.has_stopped()) { // 2
         advance(query);
      }
   }

   template <class Query>
   void advance(Query& query) {
      // Where nobody could tell, lines 3 to 6 are done for many at once.
      if (!tuned_.expand_some(graph_, tree_, query, farthest_)) {
         const Vertex vertex = queue().pop(); // 3
         expand(vertex, query);
      }
   }

   template <class Query>
   void expand(Vertex vertex, Query& query) {
      const Depth depth = queue().depth();
      if (depth >= farthest_) {
         return;
      }
      query.examine_vertex(vertex);
      detail::Via via{vertex};
      for (const auto& edge : graph_.out_edges(vertex)) { // 4
         const Vertex next = target(edge);
         if (query.follows(vertex, next, edge) && !tree_.reached(next)) { // 5
            tree_.add(next, via, depth + 1);                              // 6
            queue().push(next);
            query.tree_edge(vertex, next, &edge);
            query.discover_vertex(next);
            if (query.stops_at(next)) {
               return tree_.stop_at_vertex(next);
            }
         }
         ++via.place;
      }
      query.finish_vertex(vertex);
   }

   /// Line 3, for next().
   template <class Query>
   Vertex take(Query& /*query*/) {
      if (queue().empty()) {
         return no_vertex;
      }
      detail::fetch_ahead(graph_, queue().list(), queue().head());
      return queue().pop();
   }

   void clear() { tuned_.reset(); }
   detail::VertexQueue& queue() { return tree_.order(); }

   static constexpr bool classes_edges = false;
   detail::TunedBfs tuned_;

public:
   using Base::Base;

   // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
   void skip_edges() {
      tuned_.keep_top_down();
      Base::skip_edges();
   }

   /// A longer step than next(): expands all that is left of the current level,
   /// and gives the vertices of the next, as order() would.
   auto next_level() {
      const bool is_within =
         this->current_ != no_vertex || queue().head() < queue().level_end();
      this->step([&](auto& query) {
         if (!is_within && !queue().empty() && !tree_.has_stopped()) {
            advance(query);
         }
         while (queue().head() < queue().level_end() && !tree_.has_stopped()) {
            advance(query);
         }
         return no_vertex;
      });
      const detail::VertexList& list = queue().list();
      const std::span level(
         list.begin() + std::min(queue().level_end(), list.size()), list.end());
      if constexpr (detail::HasNames<typename Base::View>) {
         return this->names(level);
      } else {
         return level;
      }
   }

   /// The queue, next first.
   std::vector<typename Base::Name> frontier() const {
      const detail::VertexList& list = tree_.order().list();
      return this->names({list.begin() + tree_.order().head(), list.end()});
   }
};

template <class G, class... Fixed>
Bfs(const G&, Fixed...) -> Bfs<G, Fixed...>;

/// Paths of fewest edges from the sources, with the options of options.hpp.
template <class G, class... Options>
auto bfs(const G& graph, const detail::SourcesOf<G>& sources,
         Options... options) {
   return Bfs<G, Options...>(graph, std::move(options)...).run(sources);
}

} // namespace graphplay

#endif
