#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_LONG_ROWS_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_LONG_ROWS_HPP

// How QuadStack takes a vertex's edges from its row.
//
// Going deeper, DFS must wait for each vertex's memory before it knows the
// next. It spends the wait on stacking the row's other edges, so that it need
// not come back to a row that has left the cache. If they are many, one step
// stands for them all. Going back, it then finds several steps along that row
// and asks for all their memory at once.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/dfs/step_stack.hpp>

#include <bit>

namespace graphplay::detail {

class LongRows {
public:
   /// As a step's vertex: the untried edges of the step's parent.
   static constexpr Vertex rest_of_row = no_vertex;

   void clear() { rests_.clear(); }

   /// Moves `step` on along its vertex's first edge out of the tree, and stacks
   /// the others. False at a dead end.
   template <class G, class Tree>
   GRAPHPLAY_ALWAYS_INLINE bool begin(const G& graph, const Tree& tree,
                                      DfsStep& step, Stack<DfsStep>& steps) {
      const Vertex vertex = step.vertex;
      const auto row = graph.targets(vertex);
      std::size_t tried = 0;
      Vertex next = vertex;
      do {
         if (tried == row.size()) {
            return false;
         }
         next = row[tried++];
      } while (tree.reached(next));
      look_ahead<Part::targets>(graph, next);
      look_ahead<Part::nearby_rows>(graph, next);
      step = {next, vertex, step.depth + 1};
      if (row.size() - tried > most_steps) [[unlikely]] {
         put_off(step, tried, steps);
         return true;
      }
      DfsStep* top = steps.spare(most_steps);
      for (std::size_t place = row.size(); place > tried;) {
         const Vertex later = row[--place];
         *top = {later, vertex, step.depth};
         top += std::size_t{!tree.reached(later)};
      }
      steps.set_end(top);
      // A dead end is often near, and then this is the way on.
      if (!steps.empty() && steps.back().vertex != rest_of_row) {
         look_ahead<Part::targets>(graph, steps.back().vertex);
      }
      return true;
   }

   /// The same without reading the row, if the first targets, which are in its
   /// Quad, will do. False if they will not.
   template <class G, class Tree>
   GRAPHPLAY_ALWAYS_INLINE bool begin_in(const Quad& quad, const G& graph,
                                         const Tree& tree, DfsStep& step,
                                         Stack<DfsStep>& steps) {
      unsigned outside = 0;
      for (std::size_t place = quad.size() - 1; place-- > 0;) {
         look_ahead<Part::quad>(graph, quad[place]);
         outside = 2 * outside + unsigned{!tree.reached(quad[place])};
      }
      if (outside == 0) {
         return false;
      }
      const auto place = static_cast<unsigned>(std::countr_zero(outside));
      look_ahead<Part::vertex>(graph, quad[place]);
      look_ahead<Part::nearby_quads>(graph, quad[place]);
      step = {quad[place], step.vertex, step.depth + 1};
      put_off(step, place + 1, steps);
      return true;
   }

   /// Stacks the next few edges that lead out of the tree, from the rest_of_row
   /// on top of `steps`, which is removed once its row is used up.
   template <class G, class Tree>
   GRAPHPLAY_NEVER_INLINE void resume(const G& graph, const Tree& tree,
                                      Stack<DfsStep>& steps) {
      prefetch_coming_rows(graph);
      const DfsStep rest = steps.pop();
      const auto row = graph.targets(rest.parent);
      std::array<Vertex, most_steps> found;
      std::size_t count = 0;
      std::size_t tried = rests_.pop().tried;
      while (tried < row.size()) {
         const Vertex target = row[tried++];
         if (!tree.reached(target)) [[unlikely]] {
            look_ahead<Part::quad>(graph, target);
            look_ahead<Part::targets>(graph, target);
            found[count++] = target;
            if (count == found.size()) {
               break;
            }
         }
      }
      if (tried < row.size()) {
         put_off(rest, tried, steps);
      }
      while (count > 0) {
         steps.push({found[--count], rest.parent, rest.depth});
      }
   }

private:
   static constexpr std::size_t most_steps = 16;

   /// One for each rest_of_row.
   struct Rest {
      Vertex vertex;
      std::uint32_t tried;
   };

   /// Stacks one step for the fellows of `step` that are not yet tried.
   void put_off(DfsStep step, std::size_t tried, Stack<DfsStep>& steps) {
      rests_.push({step.parent, static_cast<std::uint32_t>(tried)});
      steps.push({rest_of_row, step.parent, step.depth});
   }

   template <class G>
   void prefetch_coming_rows(const G& graph) const {
      constexpr std::ptrdiff_t lead = 8;
      if (rests_.size() > 2 * lead) {
         look_ahead<Part::vertex>(graph, rests_.end()[-2 * lead].vertex);
         look_ahead<Part::targets>(graph, rests_.end()[-lead].vertex);
      }
   }

   Stack<Rest> rests_;
};

} // namespace graphplay::detail

#endif
