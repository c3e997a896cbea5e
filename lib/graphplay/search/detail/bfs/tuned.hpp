#ifndef GRAPHPLAY_SEARCH_DETAIL_BFS_TUNED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BFS_TUNED_HPP

// Chooses a faster stand-in for BFS's lines 3 to 6, where the caller cannot
// tell. Each gains at least a fifth, on some kind of graph, over the next
// simplest.

#include <graphplay/search/detail/bfs/crowded_level.hpp>
#include <graphplay/search/detail/bfs/flat_edges.hpp>
#include <graphplay/search/detail/bfs/gather_edges.hpp>
#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/pace.hpp>

namespace graphplay::detail {

class TunedBfs {
public:
   /// Call it before each search.
   void reset() { crowded_.reset(); }
   void keep_top_down() { crowded_.keep_top_down(); }

   /// Expands some vertices at the front of the queue, as the textbook loop
   /// would, and returns true. Or returns false, and leaves them to that loop.
   template <class G, class Tree, class Q, class Pace>
   bool expand_some(const G& graph, Tree& tree, Q& query, Depth deepest,
                    Pace /*pace*/) {
      using Kept = typename Tree::Kept;
      VertexQueue& queue = tree.order();
      if constexpr (std::same_as<Pace, SourcesOnly>) {
         return false;
      } else if constexpr (std::same_as<Pace, OneVertex> || Q::watches_edges ||
                           Q::template hears<ExamineVertex, FinishVertex>) {
         look_along(graph, queue.list(), queue.head());
         return false;
      } else {
         if constexpr (!Kept::complete) {
            queue.drop_popped();
         }
         queue.enter_level();
         const bool is_new_level = queue.head() == queue.level_begin();
         const std::size_t first = queue.head();
         const std::size_t last = queue.level_end();
         const std::size_t first_added = queue.list().size();
         const Depth depth = queue.depth() + 1;
         if (queue.depth() >= deepest) {
            keep_top_down();
            queue.pop_until(last);
            return true;
         }
         // A few vertices are quicker by the loop, but that notes no branches.
         if (!HoldsBranches<Kept> && is_new_level && last - first == 1) {
            return false;
         }
         if constexpr (std::same_as<Kept, OrderOnly> && HasEdgeArray<G>) {
            FlatEdges::expand(graph, query, queue.list(), first, last);
            queue.pop_until(last);
         } else if constexpr (Q::template has<EdgeFilter> || !QuadGraph<G>) {
            queue.pop_until(
               gather_edges(graph, tree, query, first, last, depth));
         } else if (is_new_level && try_crowded<Q>(graph, tree, depth)) {
            queue.pop_until(last);
         } else {
            queue.pop_until(QuadBatch<G, Tree>::expand(
               graph, tree, queue.list(), first, last, depth));
         }
         announce(tree, query, first_added);
         return true;
      }
   }

private:
   /// It breaks ties its own way, and cannot stop within a level.
   template <class Q, class G, class Tree>
   bool try_crowded(const G& graph, Tree& tree, Depth depth) {
      if constexpr (MayHaveInEdges<G> && Tree::Kept::complete && !Q::may_stop &&
                    !Q::template has<Visitor>) {
         return crowded_.try_level(graph, tree, depth);
      }
      return false;
   }

   /// Shows the new vertices to the visitor, and stops at a target among them.
   template <class Tree, class Q>
   static void announce(Tree& tree, Q& query, std::size_t index) {
      if constexpr (Q::may_stop || Q::template has<Visitor>) {
         const VertexList& list = tree.order().list();
         for (const std::size_t end = list.size(); index < end; ++index) {
            const Vertex vertex = list[index];
            if constexpr (Q::template hears<TreeEdge>) {
               query.tree_edge(tree.records().parent(vertex), vertex, nullptr);
            }
            query.discover_vertex(vertex);
            if (query.stops_at(vertex)) {
               return tree.stop_at(index);
            }
         }
      }
   }

   CrowdedLevel crowded_;
};

} // namespace graphplay::detail

#endif
