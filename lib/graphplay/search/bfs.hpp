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
// The numbers stand beside those lines in search(), where `query` is the
// caller's options. It returns early to stop at a target or to end a step.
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
   using Base::discover, Base::halts_at, Base::target;
   using Base::graph_, Base::sources_, Base::tree_, Base::limit_;

   template <class Query>
   void search(Query& query, auto pace) {
      detail::VertexQueue& queue = tree_.order();
      while (!sources_.empty() && !tree_.has_stopped()) {
         if (const Vertex source = sources_.pop(); !tree_.reached(source)) {
            tree_.add(source, {source}, 0); // 1
            queue.push(source);
            discover(source, query);
         }
      }
      while (!queue.empty() && !halts_at(queue.front(), pace)) { // 2
         if (tuned_.expand_some(graph_, tree_, query, limit_, pace)) {
            continue; // Nobody could tell, so many vertices were done at once.
         }
         const Vertex vertex = queue.pop(); // 3
         const Depth depth = queue.depth();
         if (depth >= limit_) {
            continue;
         }
         query.examine_vertex(vertex);
         detail::Via via{vertex};
         for (const auto& edge : graph_.out_edges(vertex)) { // 4
            const Vertex next = target(edge);
            if (query.follows(vertex, next, edge) &&
                !tree_.reached(next)) {         // 5
               tree_.add(next, via, depth + 1); // 6
               queue.push(next);
               query.tree_edge(vertex, next, &edge);
               if (discover(next, query) == detail::Then::stop) {
                  return;
               }
            }
            ++via.place;
         }
         query.finish_vertex(vertex);
      }
   }

   void clear() { tuned_.reset(); }
   void skip_current() {
      tuned_.keep_top_down();
      tree_.order().pop();
   }

   static constexpr Algorithm algorithm = Algorithm::bfs;
   detail::TunedBfs tuned_;

public:
   using Base::Base;

   /// A longer step than next(): expands all that is left of the current level,
   /// and gives the vertices of the next, as order() would.
   auto next_level() {
      this->step(detail::OneLevel{});
      const detail::VertexQueue& queue = tree_.order();
      const std::span level(queue.list().begin() + queue.level_end(),
                            queue.list().end());
      if constexpr (detail::HasNames<typename Base::View>) {
         return this->names(level);
      } else {
         return level;
      }
   }

   /// The queue, next first.
   std::vector<typename Base::Name> frontier() const {
      tree_.require_not_moved();
      const detail::VertexQueue& queue = tree_.order();
      const std::size_t given = this->current_ != no_vertex ? 1 : 0;
      return this->names(
         {queue.list().begin() + queue.head() + given, queue.list().end()});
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
