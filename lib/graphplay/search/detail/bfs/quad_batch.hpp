#ifndef GRAPHPLAY_SEARCH_DETAIL_BFS_QUAD_BATCH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BFS_QUAD_BATCH_HPP

// BFS's inner loop without its branches. On a sparse graph the processor cannot
// guess how many edges a vertex has or which lead somewhere new, and wrong
// guesses cost more than all the real work. So this gathers 16 Quads, gives
// each of their 64 places a bit of one word, and whittles the word down to the
// edges that join the tree. The tree is exactly the textbook loop's.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

#include <bit>
#include <cstring>

namespace graphplay::detail {

template <QuadGraph G, class Tree>
class QuadBatch {
   using R = typename Tree::Kept;

public:
   /// Expands some of level[first, last), adding their new neighbours to the
   /// tree and the queue at `depth`. Returns where to go on from.
   GRAPHPLAY_NEVER_INLINE static std::size_t
   expand(const G& graph, Tree& tree, const VertexList& level,
          std::size_t first, std::size_t last, Depth depth) {
      tree.grow_to_fit(graph);
      Room room;
      QuadBatch batch(tree, room, depth);
      const auto queued = [&](std::size_t index) {
         return level[std::min(index, last - 1)];
      };
      std::size_t end = std::min(last, first + most_vertices);
      for (; first < end; ++first) {
         const Vertex vertex = level[first];
         look_ahead<Part::quad>(graph, queued(first + 2 * lead));
         if constexpr (!KeepsQuads<G>) {
            look_ahead<Part::targets>(graph, queued(first + lead));
         }
         const Quad& quad = quad_of(graph, vertex);
         if (holds_all<G>(quad)) [[likely]] {
            batch.take(quad, vertex);
         } else if constexpr (HasLongRows<G>) {
            if constexpr (KeepsQuads<G>) {
               look_ahead<Part::vertex>(graph, queued(first + 2 * lead));
               look_ahead<Part::targets>(graph, queued(first + lead));
            }
            const auto row = graph.targets(vertex);
            batch.take_row(row, vertex);
            end = row.size() > most_vertices ? first + 1 : end;
         }
      }
      batch.add_to_tree();
      return end;
   }

private:
   using Places = std::uint64_t;
   static constexpr std::size_t places = std::numeric_limits<Places>::digits;
   static constexpr std::size_t width = std::tuple_size_v<Quad>;
   /// How far a search may run on before it looks for its target.
   static constexpr std::size_t most_vertices = 128;
   /// How many vertices ahead to prefetch.
   static constexpr std::size_t lead = 8;

   /// Kept outside the class, so that the rest of it can live in registers.
   struct Room {
      std::array<Vertex, places> targets;
      std::array<Vertex, places / width> parents;
   };

   QuadBatch(Tree& tree, Room& room, Depth depth)
      : tree_(tree), room_(room), depth_(depth) {}

   /// Gathers four targets, and deals with the batch once it is full.
   GRAPHPLAY_ALWAYS_INLINE void take(const Quad& quad, Vertex parent) {
      std::memcpy(&room_.targets[quads_ * width], quad.data(), sizeof(Quad));
      room_.parents[quads_] = parent;
      if (++quads_ == room_.parents.size()) {
         add_to_tree();
      }
   }

   /// The last four may overlap those before, which does no harm.
   GRAPHPLAY_ALWAYS_INLINE void take_row(const auto& row, Vertex parent) {
      for (std::size_t start = 0; start < row.size(); start += width) {
         const std::size_t at = std::min(start, row.size() - width);
         take({row[at], row[at + 1], row[at + 2], row[at + 3]}, parent);
      }
   }

   GRAPHPLAY_ALWAYS_INLINE void add_to_tree() {
      Places fresh = 0;
      for (std::size_t quad = quads_; quad-- > 0;) {
         fresh = fresh << width |
                 tree_.marks().missing(&room_.targets[quad * width]);
      }
      // Of the places with the same target, only the first counts.
      std::size_t count = 0;
      for (Places rest = fresh; rest != 0; rest &= rest - 1, ++count) {
         const auto place = static_cast<unsigned>(std::countr_zero(rest));
         if constexpr (!HoldsBranches<R>) {
            tree_.records().prefetch(room_.targets[place]);
         }
         fresh ^= Places{!tree_.marks().insert(room_.targets[place])} << place;
      }
      Vertex* added = tree_.order().list().spare(count);
      for (Places rest = fresh; rest != 0; rest &= rest - 1) {
         const auto place = static_cast<unsigned>(std::countr_zero(rest));
         const Vertex target = room_.targets[place];
         if constexpr (!HoldsBranches<R>) {
            tree_.records().set(target, room_.parents[place / width], depth_);
         }
         *added++ = target;
      }
      if constexpr (HoldsBranches<R>) {
         tree_.records().add_branches(fresh, quads_,
                                      added - tree_.order().list().end());
      }
      tree_.order().list().set_end(added);
      quads_ = 0;
   }

   Tree& tree_;
   Room& room_;
   Depth depth_;
   std::size_t quads_ = 0;
};

} // namespace graphplay::detail

#endif
