#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_TUNED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_TUNED_HPP

// A faster stand-in for DFS's loop, for when nobody watches the edges. It takes
// the same steps, but looks at all of a vertex's edges on first reaching it.

#include <graphplay/search/detail/dfs/quad_stack.hpp>
#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/pace.hpp>

namespace graphplay::detail {

class TunedDfs {
public:
   /// The caller may change a filter's mind between steps, so there a filter is
   /// not asked early.
   template <class Q, class Pace>
   static constexpr bool suits =
      !Q::watches_edges &&
      !(std::same_as<Pace, OneVertex> && Q::template has<EdgeFilter>);

   void clear() {
      quads_.clear();
      forks_.clear();
      path_.clear();
   }

   /// Does what Dfs::search() would.
   template <class G, class Tree, class Q>
   void search(const G& graph, Tree& tree, Q& query, Depth deepest,
               ToTheEnd /*pace*/, VertexQueue& sources, Vertex /*current*/) {
      Descent descent{};
      while (!tree.has_stopped() && begin_at_source(sources, tree, descent)) {
         stack_for<G, Q>().reserve(Tree::Kept::complete ? tree.bound() : 0);
         while (visit<G>(tree, query, descent) &&
                (go_deeper(graph, tree, query, descent, deepest) ||
                 go_back(graph, tree, query, descent))) {
         }
      }
   }
   template <class G, class Tree, class Q>
   void search(const G& graph, Tree& tree, Q& query, Depth deepest,
               OneVertex pace, VertexQueue& sources, Vertex& current) {
      if ((pace.paused_at != no_vertex &&
           go_deeper(graph, tree, query, last_, deepest)) ||
          go_back(graph, tree, query, last_) ||
          begin_at_source(sources, tree, last_)) {
         visit<G>(tree, query, last_);
         current = last_.vertex;
      }
   }

private:
   /// False if every source has been reached.
   template <class Tree>
   static bool begin_at_source(VertexQueue& sources, const Tree& tree,
                               Descent& descent) {
      while (!sources.empty()) {
         if (const Vertex source = sources.pop(); !tree.reached(source)) {
            descent = {source, source, 0};
            return true;
         }
      }
      return false;
   }

   /// False if the search stops there.
   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool visit(Tree& tree, Q& query, Descent descent) {
      finish_down_to(descent.depth, query);
      tree.add(descent.vertex, {descent.parent, stack_for<G, Q>().place()},
               descent.depth);
      tree.order().push(descent.vertex);
      if constexpr (!Tree::Kept::complete) {
         tree.order().pop_until(tree.order().list().size());
         tree.order().drop_popped();
      }
      if constexpr (Q::template hears<FinishVertex>) {
         path_.push(descent.vertex);
      }
      if (descent.depth > 0) {
         query.tree_edge(descent.parent, descent.vertex, nullptr);
      }
      query.discover_vertex(descent.vertex);
      if (query.stops_at(descent.vertex)) {
         tree.stop_at_vertex(descent.vertex);
         return false;
      }
      return true;
   }

   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_deeper(const G& graph, Tree& tree, Q& query,
                                          Descent& descent, Depth deepest) {
      if (Q::template has<Limit> && descent.depth >= deepest) {
         return false;
      }
      query.examine_vertex(descent.vertex);
      tree.grow_to_fit(graph);
      return stack_for<G, Q>().go_deeper(graph, tree, query, descent);
   }

   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_back(const G& graph, Tree& tree, Q& query,
                                        Descent& descent) {
      tree.grow_to_fit(graph);
      if (stack_for<G, Q>().go_back(graph, tree, query, descent)) {
         return true;
      }
      finish_down_to(0, query);
      return false;
   }

   template <class G, class Q>
   auto& stack_for() {
      if constexpr (QuadGraph<G> && !Q::template has<EdgeFilter>) {
         return quads_;
      } else {
         return forks_;
      }
   }

   /// A descent at some depth shows that the vertices so deep are finished.
   template <class Q>
   void finish_down_to([[maybe_unused]] Depth depth,
                       [[maybe_unused]] Q& query) {
      if constexpr (Q::template hears<FinishVertex>) {
         while (path_.size() > depth) {
            query.finish_vertex(path_.pop());
         }
      }
   }

   QuadStack quads_;
   ForkStack forks_;
   Stack<Vertex> path_;
   Descent last_{}; ///< Of a search in steps.
};

} // namespace graphplay::detail

#endif
