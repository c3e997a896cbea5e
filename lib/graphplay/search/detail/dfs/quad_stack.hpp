#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_QUAD_STACK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_QUAD_STACK_HPP

// The descents that DFS has still to take, for a graph with Quads and no
// filter. A vertex's few edges are stacked one by one, last first, without a
// branch, and only if they lead out of the tree. So going back never revisits
// a finished vertex. A vertex with more edges leaves them to LongRows.

#include <graphplay/search/detail/dfs/long_rows.hpp>

namespace graphplay::detail {

class QuadStack {
public:
   /// Places matter only where there is a filter.
   static std::uint32_t place() { return 0; }

   void clear() {
      descents_.clear();
      rows_.clear();
   }
   /// Room never written costs nothing, and saves copying a growing stack.
   void reserve(std::size_t descents) { descents_.spare(descents); }

   /// Moves `descent` on along its vertex's first edge out of the tree, keeping
   /// the others for later. False at a dead end.
   template <QuadGraph G, class Tree, class Query>
   GRAPHPLAY_ALWAYS_INLINE bool go_deeper(const G& graph, const Tree& tree,
                                          Query& /*query*/, Descent& descent) {
      if constexpr (KeepsQuads<G>) {
         if (prefers_quads(graph)) {
            const Quad& quad = graph.quad(descent.vertex);
            if (holds_all<G>(quad)) {
               return take_quad(quad, graph, tree, descent);
            }
            if (rows_.begin_in(quad, graph, tree, descent, descents_)) {
               return true;
            }
         }
      }
      if constexpr (HasLongRows<G>) {
         return rows_.begin(graph, tree, descent, descents_);
      } else {
         return false;
      }
   }

   /// Moves `descent` along the latest kept edge that still leads out of the
   /// tree. False if there is none.
   template <QuadGraph G, class Tree, class Query>
   bool go_back(const G& graph, const Tree& tree, Query& /*query*/,
                Descent& descent) {
      while (!descents_.empty()) {
         if constexpr (HasLongRows<G>) {
            if (descents_.back().vertex == LongRows::rest_of_row) {
               if (tree.size() == vertex_bound(graph)) {
                  clear();
                  break;
               }
               rows_.resume(graph, tree, descents_);
               continue;
            }
         }
         descent = descents_.pop();
         if (!tree.reached(descent.vertex)) {
            return true;
         }
      }
      return false;
   }

private:
   static constexpr unsigned all_reached = 0b1111;

   struct Places {
      std::array<std::uint8_t, 3> places;
      std::uint8_t count;
   };
   /// By a Quad's reached places: its other places but the first, last first.
   static constexpr auto later_places = [] {
      std::array<Places, all_reached> table{};
      for (unsigned reached = 0; reached < all_reached; ++reached) {
         Places& later = table[reached];
         for (std::uint8_t place = 3; place > std::countr_one(reached);
              --place) {
            if ((reached >> place & 1) == 0) {
               later.places[later.count++] = place;
            }
         }
      }
      return table;
   }();

   template <class G, class Tree>
   GRAPHPLAY_ALWAYS_INLINE bool take_quad(const Quad& quad, const G& graph,
                                          const Tree& tree, Descent& descent) {
      const Vertex vertex = descent.vertex;
      unsigned reached = 0;
      Vertex first = vertex;
      for (std::size_t place = quad.size(); place-- > 0;) {
         look_ahead<Part::quad>(graph, quad[place]);
         const bool is_reached = tree.reached(quad[place]);
         reached = 2 * reached + unsigned{is_reached};
         first = is_reached ? first : quad[place];
      }
      if (reached == all_reached) {
         return false;
      }
      descent = {first, vertex, descent.depth + 1};
      look_ahead<Part::nearby_quads>(graph, first);
      // Three descents are always written, and only those wanted are kept.
      const auto& [places, count] = later_places[reached];
      const std::array later{quad[places[0]], quad[places[1]], quad[places[2]]};
      Descent* const top = descents_.spare(later.size());
      for (std::size_t index = 0; index < later.size(); ++index) {
         top[index] = {later[index], vertex, descent.depth};
      }
      descents_.set_end(top + count);
      return true;
   }

   Stack<Descent> descents_;
   LongRows rows_;
};

} // namespace graphplay::detail

#endif
