#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_TUNED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_TUNED_HPP

// A faster stand-in for DFS's loop, for when nobody watches the edges. It takes
// the same steps, but looks at all of a vertex's edges on first reaching it.

#include <graphplay/search/detail/dfs/quad_stack.hpp>
#include <graphplay/search/detail/options/query.hpp>

namespace graphplay::detail {

class TunedDfs {
public:
   void clear() {
      quads_.clear();
      steps_.clear();
      path_.clear();
      has_step_ = false;
   }

   /// Reaches all that `source` leads to, unless the query stops the search.
   template <class G, class Tree, class Q>
   void explore(const G& graph, Tree& tree, Q& query, Vertex source,
                Depth deepest) {
      stack_for<G, Q>().reserve(Tree::Kept::complete ? tree.bound() : 0);
      Descent step{source, source, 0};
      while (visit<G>(tree, query, step) &&
             (go_deeper(graph, tree, query, step, deepest) ||
              go_back(graph, tree, query, step))) {
      }
   }

   /// The same in single steps: goes to the next new vertex, if there is one.
   template <class G, class Tree, class Q, class NextSource>
   Vertex take(const G& graph, Tree& tree, Q& query, NextSource next_source) {
      if (!std::exchange(has_step_, false) &&
          !go_back(graph, tree, query, step_)) {
         const Vertex source = next_source();
         if (source == no_vertex) {
            return no_vertex;
         }
         step_ = {source, source, 0};
      }
      visit<G>(tree, query, step_);
      return step_.vertex;
   }
   template <class G, class Tree, class Q>
   void expand(const G& graph, Tree& tree, Q& query, Depth deepest) {
      has_step_ = go_deeper(graph, tree, query, step_, deepest);
   }

private:
   /// False if the search stops there.
   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool visit(Tree& tree, Q& query, Descent step) {
      finish_down_to(step.depth, query);
      tree.add(step.vertex, {step.parent, stack_for<G, Q>().place()},
               step.depth);
      tree.order().push(step.vertex);
      if constexpr (!Tree::Kept::complete) {
         tree.order().pop_until(tree.order().list().size());
         tree.order().drop_popped();
      }
      if constexpr (Q::template hears<FinishVertex>) {
         path_.push(step.vertex);
      }
      if (step.depth > 0) {
         query.tree_edge(step.parent, step.vertex, nullptr);
      }
      query.discover_vertex(step.vertex);
      if (query.stops_at(step.vertex)) {
         tree.stop_at_vertex(step.vertex);
         return false;
      }
      return true;
   }

   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_deeper(const G& graph, Tree& tree, Q& query,
                                          Descent& step, Depth deepest) {
      if (Q::template has<Limit> && step.depth >= deepest) {
         return false;
      }
      query.examine_vertex(step.vertex);
      tree.grow_to_fit(graph);
      return stack_for<G, Q>().go_deeper(graph, tree, query, step);
   }

   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_back(const G& graph, Tree& tree, Q& query,
                                        Descent& step) {
      tree.grow_to_fit(graph);
      if (stack_for<G, Q>().go_back(graph, tree, query, step)) {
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
         return steps_;
      }
   }

   /// A step at some depth shows that the vertices so deep are finished.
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
   ForkStack steps_;
   Stack<Vertex> path_;
   Descent step_{};
   bool has_step_ = false;
};

} // namespace graphplay::detail

#endif
