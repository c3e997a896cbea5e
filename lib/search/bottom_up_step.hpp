#ifndef GRAPHPLAY_SEARCH_BOTTOM_UP_STEP_HPP
#define GRAPHPLAY_SEARCH_BOTTOM_UP_STEP_HPP

// When a level of BFS holds much of the graph, most of its edges lead to
// vertices already reached. It is then quicker for each unreached vertex to
// look through its in-edges for a parent, and stop at the first. The idea is
// from Beamer, Asanović and Patterson, "Direction-Optimizing Breadth-First
// Search" (2012).

#include <graphplay/graph/concepts.hpp>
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
      const std::size_t unreached = graph.vertex_count() - marks.size();
      const std::size_t mean_degree = graph.edge_count() / graph.vertex_count();
      return edges * edge_share > unreached * mean_degree && edges > unreached;
   }

   /// Adds, at `depth`, every unreached vertex with an edge from the tree.
   /// Requires that all but the tree's last level have been expanded.
   template <ReversibleGraph G, class R>
   void expand(const G& graph, Marks<R>& marks, Depth depth) {
      const std::size_t first_added = marks.order().size();
      const std::span<const VertexSet::Word> entered = graph.entered();
      const std::span<const VertexSet::Word> words = marks.reached().words();
      for (std::size_t word = 0; word < words.size();) {
         // List a block of unreached vertices, so as to prefetch along it.
         Vertex* const block = block_.spare(block_size + VertexSet::word_bits);
         std::size_t count = 0;
         for (; word < words.size() && count < block_size; ++word) {
            for (auto bits = ~words[word] & entered[word]; bits != 0;
                 bits &= bits - 1) {
               block[count++] = static_cast<Vertex>(
                  word * VertexSet::word_bits + std::countr_zero(bits));
            }
         }
         adopt(graph, marks, {block, count}, depth);
      }
      // Marked only now, so that none was taken for a parent.
      for (std::size_t index = first_added; index < marks.order().size();
           ++index) {
         marks.reached().insert(marks.order()[index]);
      }
   }

private:
   static constexpr std::size_t smallest_level = 8;
   static constexpr std::size_t edge_share = 8;
   static constexpr std::size_t sample_size = 1024;
   static constexpr std::size_t block_size = 1024;
   static constexpr std::size_t lead = 16;

   template <class G, class R>
   static void adopt(const G& graph, Marks<R>& marks,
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
