#ifndef GRAPHPLAY_SEARCH_BOTTOM_UP_STEP_HPP
#define GRAPHPLAY_SEARCH_BOTTOM_UP_STEP_HPP

// When a level of BFS holds much of the graph, most of its edges lead to
// vertices already reached. It is then quicker for each unreached vertex to
// look through its in-edges for a parent, and stop at the first. The idea is
// from Beamer, Asanović and Patterson, "Direction-Optimizing Breadth-First
// Search" (2012).

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/parent_hints.hpp>
#include <graphplay/search/marks.hpp>

#include <bit>

namespace graphplay {

class BottomUpStep {
public:
   /// Whether the level order()[first...] is better expanded this way.
   template <ReversibleGraph G, class R>
   static bool pays(const G& graph, Marks<R>& marks, std::size_t first) {
      const std::size_t level = marks.order().size() - first;
      if (!graph.has_in_edges() || level < smallest_level) {
         return false;
      }
      // A sample of the level gives the number of edges that leave it.
      const std::size_t stride = level / sample_size + 1;
      std::size_t edges = 0;
      for (std::size_t index = 0; index < level; index += stride) {
         edges += stride * graph.out_edges(marks.order()[first + index]).size();
      }
      const std::size_t entered = graph.parent_hints().entered_count;
      const std::size_t orphans = entered - std::min(entered, marks.size());
      // An orphan tries edges until one comes from the level, or they run out.
      const std::size_t tries =
         graph.edge_count() / std::max(edges, graph.vertex_count());
      return edges + level * vertex_cost >
             orphans * (orphan_cost + tries / tries_per_edge) +
                marks.reached().words().size();
   }

   /// Adds, at `depth`, every unreached vertex with an edge from the tree.
   /// Requires that all but the tree's last level have been expanded.
   template <ReversibleGraph G, class R>
   void expand(const G& graph, Marks<R>& marks, Depth depth) {
      const std::size_t first_added = marks.order().size();
      const ParentHints& hints = graph.parent_hints();
      const std::span<const VertexSet::Word> words = marks.reached().words();
      for (std::size_t word = 0; word < words.size();) {
         // List a block of unreached vertices, so as to prefetch along it.
         Vertex* const block = block_.spare(block_size + VertexSet::word_bits);
         std::size_t count = 0;
         for (; word < words.size() && count < block_size; ++word) {
            for (auto bits = ~words[word] & hints.entered[word]; bits != 0;
                 bits &= bits - 1) {
               block[count++] = static_cast<Vertex>(
                  word * VertexSet::word_bits + std::countr_zero(bits));
            }
         }
         count = try_hints(hints, marks, {block, count}, depth);
         try_in_edges(graph, marks, {block, count}, depth);
      }
      // Marked only now, so that none was taken for a parent.
      for (std::size_t index = first_added; index < marks.order().size();
           ++index) {
         marks.reached().insert(marks.order()[index]);
      }
   }

private:
   // Measured costs, in edges taken top-down.
   static constexpr std::size_t vertex_cost = 6;
   static constexpr std::size_t orphan_cost = 2;
   static constexpr std::size_t tries_per_edge = 2;

   static constexpr std::size_t smallest_level = 8;
   static constexpr std::size_t sample_size = 1024;
   static constexpr std::size_t block_size = 1024;
   static constexpr std::size_t lead = 16;

   /// Adds the orphans whose likeliest parent is in the tree, without a branch.
   /// Moves the others to the front, and says how many they are.
   template <class R>
   static std::size_t try_hints(const ParentHints& hints, Marks<R>& marks,
                                std::span<Vertex> orphans, Depth depth) {
      Vertex* const added = marks.order().spare(orphans.size());
      std::size_t count = 0;
      for (std::size_t index = 0; index < orphans.size(); ++index) {
         const Vertex orphan = orphans[index];
         added[count] = orphans[index - count] = orphan;
         count += std::size_t{marks.has(hints.likeliest[orphan])};
      }
      for (const Vertex child : std::span(added, count)) {
         marks.records().set(child, hints.likeliest[child], depth);
      }
      marks.order().set_end(added + count);
      return orphans.size() - count;
   }

   template <class G, class R>
   static void try_in_edges(const G& graph, Marks<R>& marks,
                            std::span<const Vertex> orphans, Depth depth) {
      for (std::size_t index = 0; index < orphans.size(); ++index) {
         const Vertex ahead =
            orphans[std::min(index + lead, orphans.size() - 1)];
         prefetch(graph.in_neighbours(ahead).data());
         for (const Vertex parent : graph.in_neighbours(orphans[index])) {
            if (marks.has(parent)) {
               marks.order().push(orphans[index]);
               marks.records().set(orphans[index], parent, depth);
               break;
            }
         }
      }
   }

   Stack<Vertex> block_;
};

} // namespace graphplay

#endif
