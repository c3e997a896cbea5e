#ifndef GRAPHPLAY_SEARCH_QUAD_STACK_HPP
#define GRAPHPLAY_SEARCH_QUAD_STACK_HPP

// A faster FrameStack, for a graph with Quads and a search that nothing
// watches. A vertex's few edges are stacked one by one, last first, without a
// branch, and only if they lead out of the tree. So going back never revisits
// a finished vertex. A vertex with more edges leaves them to LongRows.

#include <graphplay/search/long_rows.hpp>

namespace graphplay {

class QuadStack {
public:
   void clear() {
      steps_.clear();
      rows_.clear();
   }
   /// Room never written costs nothing, and saves copying the stack as it grows.
   void reserve(std::size_t steps) { steps_.spare(steps); }

   template <QuadGraph G, class R, class Query>
   bool go_deeper(const G& graph, const Marks<R>& marks, Query& /*query*/,
                  DfsStep& step) {
      const Vertex vertex = step.vertex;
      const Depth depth = step.depth + 1;
      const Quad& quad = graph.quad(vertex);
      if constexpr (HasLongRows<G>) {
         if (!holds_all<G>(quad)) {
            return rows_.begin(graph, marks, step, steps_);
         }
      }
      unsigned outside = 0;
      Vertex first = vertex;
      for (std::size_t place = quad.size(); place-- > 0;) {
         prefetch_quad(graph, quad[place]);
         const bool is_reached = marks.has(quad[place]);
         outside = 2 * outside + unsigned{!is_reached};
         first = is_reached ? first : quad[place];
      }
      if (outside == 0) {
         return false;
      }
      step = {first, vertex, depth};
      const unsigned others = outside & (outside - 1);
      const Quad later = quad;
      DfsStep* top = steps_.spare(quad.size());
      for (std::size_t place = quad.size() - 1; place > 0; --place) {
         *top = {later[place], vertex, depth};
         top += others >> place & 1;
      }
      steps_.set_end(top);
      return true;
   }

   template <QuadGraph G, class R, class Query>
   bool go_back(const G& graph, const Marks<R>& marks, Query& /*query*/,
                DfsStep& step) {
      while (!steps_.empty()) {
         if constexpr (HasLongRows<G>) {
            if (steps_.back().vertex == LongRows::rest_of_row) {
               if (marks.size() == graph.vertex_count()) {
                  break;
               }
               rows_.resume(graph, marks, steps_);
               continue;
            }
         }
         step = steps_.pop();
         if (!marks.has(step.vertex)) {
            return true;
         }
      }
      return false;
   }

private:
   Stack<DfsStep> steps_;
   LongRows rows_;
};

} // namespace graphplay

#endif
