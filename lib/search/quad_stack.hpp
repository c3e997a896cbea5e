#ifndef GRAPHPLAY_SEARCH_QUAD_STACK_HPP
#define GRAPHPLAY_SEARCH_QUAD_STACK_HPP

// A faster FrameStack, for a graph with Quads and a search that nothing
// watches. A vertex's few edges are stacked one by one, last first, without a
// branch, and only if they lead out of the tree. So going back never revisits
// a finished vertex. A vertex with more edges keeps a place in its row.

#include <graphplay/search/frame_stack.hpp>
#include <graphplay/search/look_ahead.hpp>

#include <bit>

namespace graphplay {

class QuadStack {
public:
   void clear() {
      steps_.clear();
      row_places_.clear();
   }

   template <QuadGraph G, class R, class Query>
   bool go_deeper(const G& graph, const Marks<R>& marks, Query& /*query*/,
                  DfsStep& step) {
      const Vertex vertex = step.vertex;
      const Depth depth = step.depth + 1;
      const Quad& quad = graph.quad(vertex);
      const bool is_whole = holds_all<G>(quad);
      unsigned outside = 0;
      for (std::size_t place = quad.size(); place-- > 0;) {
         const Vertex target =
            is_whole || place + 1 < quad.size() ? quad[place] : vertex;
         prefetch_quad(graph, target);
         outside = 2 * outside + unsigned{!marks.has(target)};
      }
      if (!is_whole) {
         prefetch_vertex(graph, vertex);
         // Resume after the edge taken, or else after those that were tried.
         const unsigned last_tried = 1U << (quad.size() - 2);
         row_places_.push(std::countr_zero(outside | last_tried) + 1);
         steps_.push({rest_of_row, vertex, depth});
      }
      if (outside == 0) {
         return false;
      }
      step = {quad[std::countr_zero(outside)], vertex, depth};
      if (is_whole) {
         const unsigned others = outside & (outside - 1);
         const std::array<Vertex, 3> later{quad[1], quad[2], quad[3]};
         DfsStep* top = steps_.spare(quad.size());
         for (std::size_t place = quad.size() - 1; place > 0; --place) {
            *top = {later[place - 1], vertex, depth};
            top += others >> place & 1;
         }
         steps_.set_end(top);
      }
      return true;
   }

   template <QuadGraph G, class R, class Query>
   bool go_back(const G& graph, const Marks<R>& marks, Query& /*query*/,
                DfsStep& step) {
      while (!steps_.empty()) {
         step = steps_.pop();
         if constexpr (HasLongRows<G>) {
            if (step.vertex == rest_of_row) {
               if (marks.size() == graph.vertex_count()) {
                  break;
               }
               step.vertex = resume_row(graph, marks, step);
            }
         }
         if (!marks.has(step.vertex)) {
            return true;
         }
      }
      return false;
   }

private:
   /// As a step's vertex: the parent's edges from row_places_.back() on.
   static constexpr Vertex rest_of_row = no_vertex;

   /// The next new vertex in the parent's row; failing that, the parent.
   template <class G, class R>
   Vertex resume_row(const G& graph, const Marks<R>& marks, DfsStep step) {
      constexpr std::ptrdiff_t lead = 8;
      if (steps_.size() > 2 * lead) {
         prefetch_vertex(graph, steps_.end()[-2 * lead].parent);
         const auto row = graph.targets(steps_.end()[-lead].parent);
         prefetch(row.data());
         prefetch(row.data() + row.size());
      }
      const std::span<const Vertex> row = graph.targets(step.parent);
      for (EdgeId place = row_places_.pop(); place < row.size(); ++place) {
         if (!marks.has(row[place])) {
            row_places_.push(place + 1);
            steps_.push(step);
            return row[place];
         }
      }
      return step.parent;
   }

   Stack<DfsStep> steps_;
   Stack<EdgeId> row_places_;
};

} // namespace graphplay

#endif
