#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_LONG_ROWS_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_LONG_ROWS_HPP

// How QuadStack takes a vertex's edges from its row.
//
// Going deeper, DFS must wait for each vertex's memory before it knows the
// next. It spends the wait on stacking the row's other edges, so that it need
// not come back to a row that has left the cache. If they are many, one descent
// stands for them all. Going back, it then finds several descents along that
// row and asks for all their memory at once.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/dfs/fork_stack.hpp>

#include <bit>

namespace graphplay::detail {

class LongRows {
public:
   /// As a descent's vertex: the untried edges of the descent's parent.
   static constexpr Vertex rest_of_row = no_vertex;

   void clear() { rests_.clear(); }

   /// Moves `descent` on along its vertex's first edge out of the tree, and
   /// stacks the others. False at a dead end.
   template <class G, class Tree>
   GRAPHPLAY_ALWAYS_INLINE bool begin(const G& graph, const Tree& tree,
                                      Descent& descent,
                                      Stack<Descent>& descents) {
      const Vertex vertex = descent.vertex;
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
      descent = {next, vertex, descent.depth + 1};
      if (row.size() - tried > most_descents) [[unlikely]] {
         put_off(descent, tried, descents);
         return true;
      }
      Descent* top = descents.spare(most_descents);
      for (std::size_t place = row.size(); place > tried;) {
         const Vertex later = row[--place];
         *top = {later, vertex, descent.depth};
         top += std::size_t{!tree.reached(later)};
      }
      descents.set_end(top);
      // A dead end is often near, and then this is the way on.
      if (!descents.empty() && descents.back().vertex != rest_of_row) {
         look_ahead<Part::targets>(graph, descents.back().vertex);
      }
      return true;
   }

   /// The same without reading the row, if the first targets, which are in its
   /// Quad, will do. False if they will not.
   template <class G, class Tree>
   GRAPHPLAY_ALWAYS_INLINE bool begin_in(const Quad& quad, const G& graph,
                                         const Tree& tree, Descent& descent,
                                         Stack<Descent>& descents) {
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
      descent = {quad[place], descent.vertex, descent.depth + 1};
      put_off(descent, place + 1, descents);
      return true;
   }

   /// Stacks the next few edges that lead out of the tree, from the rest_of_row
   /// on top of `descents`, which is removed once its row is used up.
   template <class G, class Tree>
   GRAPHPLAY_NEVER_INLINE void resume(const G& graph, const Tree& tree,
                                      Stack<Descent>& descents) {
      prefetch_coming_rows(graph);
      const Descent rest = descents.pop();
      const auto row = graph.targets(rest.parent);
      std::array<Vertex, most_descents> found;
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
         put_off(rest, tried, descents);
      }
      while (count > 0) {
         descents.push({found[--count], rest.parent, rest.depth});
      }
   }

private:
   static constexpr std::size_t most_descents = 16;

   /// One for each rest_of_row.
   struct Rest {
      Vertex vertex;
      std::uint32_t tried;
   };

   /// Stacks one descent for the fellows of `descent` that are not yet tried.
   void put_off(Descent descent, std::size_t tried, Stack<Descent>& descents) {
      rests_.push({descent.parent, static_cast<std::uint32_t>(tried)});
      descents.push({rest_of_row, descent.parent, descent.depth});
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
