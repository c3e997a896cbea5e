#ifndef GRAPHPLAY_SEARCH_DETAIL_BFS_CROWDED_LEVEL_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BFS_CROWDED_LEVEL_HPP

// When a level of BFS holds much of a dense graph, most of its edges lead to
// vertices already reached. It is then quicker for each unreached vertex, or
// "orphan", to look through its in-edges for a parent, and stop at the first.
// The idea is from Beamer, Asanović and Patterson, "Direction-Optimizing
// Breadth-First Search" (2012).
//
// The graph may not have built its in-edges yet, and the result must not depend
// on that. So either way a child's parent is the first in the order of
// hubs_first(), and the new level is listed by number.
//
// An orphan far from the level reads all its in-edges in vain. So a bottom-up
// step gives up once it has cost as much as the usual way would, and the next
// must promise twice the gain. That keeps BFS linear on every graph.

#include <graphplay/graph/detail/in_edges.hpp>
#include <graphplay/search/detail/bfs/quad_batch.hpp>

namespace graphplay::detail {

template <class G>
concept MayHaveInEdges = requires(const G& graph) { graph.lazy_in_edges(); };

class CrowdedLevel {
public:
   /// Call it before each search.
   void reset() { failures_ = 0; }
   /// Call it if the tree holds a vertex that will never be expanded, as an
   /// orphan would take that for a parent.
   void keep_top_down() {
      failures_ = std::numeric_limits<std::size_t>::digits - 1;
   }

   /// If the level just entered is crowded, adds the whole of the next to the
   /// tree and the queue at `depth`, and returns true.
   template <MayHaveInEdges G, class Tree>
   bool try_level(const G& graph, Tree& tree, Depth depth) {
      VertexList& list = tree.order().list();
      const std::size_t end = list.size();
      const std::span<const Vertex> level(list.begin() + tree.order().head(),
                                          list.end());
      if (level.size() < smallest_level || !is_dense(graph.rows())) {
         return false;
      }
      const std::size_t edges =
         estimate_edges(graph.rows(), level, sample_size);
      const std::size_t cost = edges * edge_cost + level.size() * vertex_cost;
      if (cost < graph.vertex_count()) {
         return false;
      }
      before_ = tree.marks();
      LazyInEdges* const lazy = graph.lazy_in_edges();
      const InEdgeRows* const in = lazy ? lazy->get() : nullptr;
      if (!in || !bottom_up(*in, tree, edges, cost >> failures_, depth)) {
         top_down(graph, tree, level, depth);
         if (lazy && !in) {
            lazy->were_missed(graph.rows(), edges);
         }
      }
      list.resize(end);
      Vertex* added = list.spare(graph.vertex_count() - end);
      for (std::size_t word = 0; word < before_.words().size(); ++word) {
         VertexSet::for_each_in(
            word, tree.marks().words()[word] ^ before_.words()[word],
            [&](Vertex child) { *added++ = child; });
      }
      list.set_end(added);
      return true;
   }

private:
   // Measured costs, in tries of one in-edge.
   static constexpr std::size_t edge_cost = 2;
   static constexpr std::size_t vertex_cost = 12;
   static constexpr std::size_t orphan_cost = 4;

   static constexpr std::size_t smallest_level = 8;
   static constexpr std::size_t sample_size = 1024;
   static constexpr std::size_t block_size = 1024;
   static constexpr std::size_t lead = 16;

   template <class G, class Tree>
   void top_down(const G& graph, Tree& tree, std::span<const Vertex> level,
                 Depth depth) {
      VertexSet members;
      members.resize(graph.vertex_count());
      for (const Vertex vertex : level) {
         members.insert(vertex);
      }
      block_.clear();
      for (std::size_t word = 0; word < members.words().size(); ++word) {
         VertexSet::for_each_in(word, members.words()[word],
                                [&](Vertex vertex) { block_.push(vertex); });
      }
      std::ranges::copy(
         hubs_first(graph.rows(), {block_.begin(), block_.end()}),
         block_.begin());
      for (std::size_t first = 0; first < block_.size();) {
         first = QuadBatch<G, Tree>::expand(graph, tree, block_, first,
                                            block_.size(), depth);
      }
   }

   /// False if that is unlikely to pay, or has not within `tries` in-edges.
   template <class Tree>
   bool bottom_up(const InEdgeRows& in, Tree& tree, std::size_t edges,
                  std::size_t tries, Depth depth) {
      const std::size_t orphans =
         in.entered_count - std::min(in.entered_count, tree.size());
      // An orphan tries edges until one comes from the level, or they run out.
      const std::size_t tries_each =
         in.rows.ends.size() / std::max(edges, in.rows.row_count());
      if (orphans * (orphan_cost + tries_each) >= tries) {
         return false;
      }
      const std::span<const VertexSet::Word> words = before_.words();
      for (std::size_t word = 0; word < words.size() && tries > 0;) {
         // List a block of orphans, so as to prefetch along it.
         block_.clear();
         Vertex* const block = block_.spare(block_size + VertexSet::word_bits);
         std::size_t count = 0;
         for (; word < words.size() && count < block_size; ++word) {
            VertexSet::Word adopted = 0;
            VertexSet::for_each_in(
               word, ~words[word] & in.entered[word], [&](Vertex orphan) {
                  // Without a branch: an orphan's record is unused till then.
                  const Vertex parent = in.likeliest[orphan];
                  const bool has_parent = before_.contains(parent);
                  tree.records().set(orphan, parent, depth);
                  adopted |= VertexSet::Word{has_parent}
                             << orphan % VertexSet::word_bits;
                  block[count] = orphan;
                  count += std::size_t{!has_parent};
               });
            tree.marks().words()[word] |= adopted;
         }
         tries = try_in_edges(in.rows, tree, {block, count}, tries, depth);
      }
      failures_ += tries == 0 ? 1 : 0;
      return tries > 0;
   }

   /// Returns how many tries are left.
   template <class Tree>
   std::size_t try_in_edges(const EdgeRows& in, Tree& tree,
                            std::span<const Vertex> orphans, std::size_t tries,
                            Depth depth) const {
      for (std::size_t index = 0; index < orphans.size() && tries > 0;
           ++index) {
         prefetch(
            in.row(orphans[std::min(index + lead, orphans.size() - 1)]).data());
         const std::span<const Vertex> row = in.row(orphans[index]);
         const std::size_t most = std::min(row.size(), tries);
         std::size_t tried = 1;
         while (tried < most && !before_.contains(row[tried])) {
            ++tried;
         }
         tries -= tried;
         if (tried < most) {
            tree.add(orphans[index], {row[tried]}, depth);
         }
      }
      return tries;
   }

   VertexSet before_; ///< The tree without the new level.
   VertexList block_;
   unsigned failures_ = 0; ///< Bottom-up steps given up in this search.
};

} // namespace graphplay::detail

#endif
