#ifndef GRAPHPLAY_SEARCH_DFS_HPP
#define GRAPHPLAY_SEARCH_DFS_HPP

// Depth-first search: follow the first edge to a new vertex for as long as
// there is one, and go back only at a dead end. Vertices are reached in the
// same order as by the recursive algorithm, but the way back is a stack of
// small frames on the heap, so a path may be any length.

#include <graphplay/graph/bgl_view.hpp>
#include <graphplay/search/look_ahead.hpp>
#include <graphplay/search/marks.hpp>
#include <graphplay/search/query.hpp>

namespace graphplay {

/// A reusable DFS of a graph, which must outlive it.
template <Searchable G, class R = Records<Depth>>
class Dfs {
public:
   explicit Dfs(const G& graph, R records = {})
      : graph_(view_of(graph)), marks_(std::move(records)) {}
   explicit Dfs(const G&&, R = {}) = delete;

   /// Searches from each source in turn that is not yet reached, with the
   /// options of options.hpp. The next run replaces the tree.
   ///
   /// A Limit bounds depth in this tree. To reach everything within so many
   /// edges of a source, use BFS.
   template <class... Options>
   const SearchTree<R>& run(const Sources& sources, Options... options) & {
      Query<Options...> query(graph_, sources, std::move(options)...);
      static_assert(!Query<Options...>::needs_weights,
                    "only Dijkstra takes Weights and Estimate");
      marks_.reset(vertex_bound(graph_));
      for (const Vertex source : sources) {
         if (!marks_.has(source) && !explore(source, query)) {
            break;
         }
      }
      return marks_.tree();
   }

   template <class... Options>
   SearchTree<R> run(const Sources& sources, Options... options) && {
      run(sources, std::move(options)...);
      return std::move(marks_.tree());
   }

private:
   using Edges = EdgesOf<ViewedGraph<G>>;

   /// A vertex on the current path, and its edges still to try.
   struct Frame {
      Vertex vertex;
      std::ranges::iterator_t<Edges> next;
      [[no_unique_address]] std::ranges::sentinel_t<Edges> end;
   };

   Frame frame_of(Vertex vertex) const {
      auto&& edges = graph_.out_edges(vertex);
      return {vertex, std::ranges::begin(edges), std::ranges::end(edges)};
   }

   /// Reaches all that `source` leads to. False if that ends the search.
   template <class Q>
   bool explore(Vertex source, Q& query) {
      const auto deepest = query.template farthest<Depth>();
      if (!marks_.add(source, source, 0, query)) {
         return false;
      }
      path_.clear();
      Frame top = frame_of(source);
      for (Depth depth = 0;;) {
         while (top.next != top.end && depth < deepest) {
            const auto edge = *top.next;
            const Vertex next = graph_.target(edge);
            ++top.next;
            if (query.follows(edge, top.vertex, next) && !marks_.has(next)) {
               if (!marks_.add(next, top.vertex, ++depth, query)) {
                  return false;
               }
               path_.push(top);
               top = frame_of(next);
               marks_.release(marks_.order().size());
            }
         }
         query.finished(top.vertex);
         if (depth-- == 0) {
            return true;
         }
         top = path_.pop();
      }
   }

   ViewOf<G> graph_;
   Marks<R> marks_;
   Stack<Frame> path_;
};

/// All that the sources can reach, depth first.
template <Searchable G, class... Options>
DepthTree dfs(const G& graph, const Sources& sources, Options... options) {
   return Dfs<G>(graph).run(sources, std::move(options)...);
}

} // namespace graphplay

#endif
