#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_FORK_STACK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_FORK_STACK_HPP

// The descents that DFS has still to take, for any graph and filter. On
// reaching a vertex it finds the first edge that leads out of the tree, and
// asks for the memory at its far end. While that is on its way it reads the
// other edges, without a branch, and keeps those that also lead out. So it
// never returns to a row, which by then would have left the cache.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>
#include <graphplay/search/options.hpp>

namespace graphplay::detail {

/// One edge of DFS's tree: down to `vertex`, which lies at `depth`, from
/// `parent`.
struct Descent {
   Vertex vertex;
   Vertex parent;
   Depth depth;
};

class ForkStack {
public:
   /// The latest descent's edge, as its place among its parent's.
   std::uint32_t place() const { return place_; }

   void clear() {
      forks_.clear();
      targets_.clear();
   }
   /// Room never written costs nothing, and saves copying a growing stack.
   void reserve(std::size_t vertices) {
      forks_.spare(vertices);
      targets_.spare(4 * vertices);
   }

   /// Moves `descent` on along its vertex's first edge out of the tree, keeping
   /// the others for later. False at a dead end.
   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_deeper(const G& graph, Tree& tree, Q& query,
                                          Descent& descent) {
      constexpr std::size_t width = width_for<Q>;
      const Vertex vertex = descent.vertex;
      auto&& edges = graph.out_edges(vertex);
      auto edge = std::ranges::begin(edges);
      const auto end = std::ranges::end(edges);
      std::uint32_t place = 0;
      Vertex next = vertex;
      const auto leads_out = [&]() GRAPHPLAY_ALWAYS_INLINE {
         const auto& current = *edge;
         next = tree.with_room_for(graph, target_of(graph, current));
         return std::size_t{query.admits(vertex, next, current)} &
                std::size_t{!tree.reached(next)};
      };
      for (;; ++edge, ++place) {
         if (edge == end) {
            return false;
         }
         if (leads_out() != 0) {
            break;
         }
      }
      descent = {next, vertex, descent.depth + 1};
      place_ = place;
      look_ahead<Part::targets>(graph, next);
      look_ahead<Part::nearby_rows>(graph, next);

      const std::size_t first = targets_.size();
      std::uint32_t* top = targets_.end();
      while (++edge != end) {
         const std::size_t is_kept = leads_out();
         top = targets_.spare_after(top, width);
         top[0] = ++place;
         top[width - 1] = next;
         top += width * is_kept;
      }
      // This also puts each target before its place.
      std::reverse(targets_.begin() + first, top);
      targets_.set_end(top);
      Fork* const fork = forks_.spare(1);
      *fork = {static_cast<std::uint32_t>(first), vertex, descent.depth};
      forks_.set_end(fork + std::size_t{targets_.size() > first});
      // A dead end is often near, and then this is the way on.
      if (!targets_.empty()) {
         look_ahead<Part::targets>(graph, *(top - width));
      }
      return true;
   }

   /// Moves `descent` along the latest kept edge that still leads out of the
   /// tree. False if there is none.
   template <class G, class Tree, class Q>
   GRAPHPLAY_ALWAYS_INLINE bool go_back(const G& /*graph*/, const Tree& tree,
                                        Q& /*query*/, Descent& descent) {
      constexpr std::size_t width = width_for<Q>;
      Fork* forks_end = forks_.end();
      const std::uint32_t* const targets = targets_.begin();
      for (std::size_t at = targets_.size(); at > 0;) {
         at -= width;
         const Fork& fork = forks_end[-1];
         forks_end -= std::size_t{fork.first == static_cast<std::uint32_t>(at)};
         if (!tree.reached(targets[at])) {
            descent = {targets[at], fork.parent, fork.depth};
            place_ = targets[at + width - 1];
            forks_.set_end(forks_end);
            targets_.set_end(targets_.begin() + at);
            return true;
         }
      }
      clear();
      return false;
   }

private:
   /// With a filter, each target is followed by its edge's place.
   template <class Q>
   static constexpr std::size_t width_for = Q::template has<EdgeFilter> ? 2 : 1;

   /// A vertex with kept edges, which lie in targets_ with the last first.
   struct Fork {
      std::uint32_t first; ///< Where they begin; only the low bits matter.
      Vertex parent;
      Depth depth;
   };

   Stack<Fork> forks_;
   Stack<std::uint32_t, 128> targets_;
   std::uint32_t place_ = 0;
};

} // namespace graphplay::detail

#endif
