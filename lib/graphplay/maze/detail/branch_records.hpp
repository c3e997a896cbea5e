#ifndef GRAPHPLAY_MAZE_DETAIL_BRANCH_RECORDS_HPP
#define GRAPHPLAY_MAZE_DETAIL_BRANCH_RECORDS_HPP

// Records for a BFS of which only the path to the target is wanted, in half a
// byte a vertex, written in sequence.
//
// Each vertex that leaves the queue adds four bits, which say which edges of
// its Quad joined the tree. Vertices enter the queue in the order of the 1
// bits. So if the nth 1 is bit p, the nth vertex after the sources came from
// vertex p / 4 of the queue, along that vertex's edge p % 4.

#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/search/detail/tree/records.hpp>

#include <bit>

namespace graphplay::maze {

/// The graph must outlive the records. The search may have no filter or
/// visitor.
template <graphplay::detail::QuadGraph G>
   requires(!graphplay::detail::HasLongRows<G>)
class BranchRecords {
public:
   using Label = Depth;
   using Word = std::uint64_t;
   static constexpr bool complete = false;

   explicit BranchRecords(const G& graph) : graph_(&graph) {}

   void resize(std::size_t bound) {
      words_.resize(bound * width / word_bits + 2);
   }
   void clear() {
      sources_.clear();
      words_[0] = 0;
      length_ = ones_ = 0;
   }

   void set(Vertex source, Vertex /*parent*/, Depth /*depth*/) {
      sources_.push(source);
   }
   /// Adds the bits of `quads` more vertices, of which `ones` are 1.
   void add_branches(Word bits, std::size_t quads, std::size_t ones) {
      const std::size_t used = length_ % word_bits;
      words_[length_ / word_bits] |= bits << used;
      // What did not fit, in two shifts as one by a whole word is undefined.
      words_[length_ / word_bits + 1] = bits >> 1 >> (word_bits - 1 - used);
      length_ += quads * width;
      ones_ += ones;
   }

   /// The path to the `count`th vertex reached.
   std::vector<Vertex> path_to_last(std::size_t count) const {
      std::vector<Vertex> path; // First the edges' places, from the end.
      std::size_t rank = count - 1;
      std::size_t word = length_ / word_bits + 1;
      std::size_t word_rank = sources_.size() + ones_; // Of its first 1.
      while (rank >= sources_.size()) {
         while (word_rank > rank) {
            word_rank -= static_cast<unsigned>(std::popcount(words_[--word]));
         }
         Word bits = words_[word];
         for (; rank > word_rank; --rank) {
            bits &= bits - 1;
         }
         const std::size_t bit =
            word * word_bits + static_cast<unsigned>(std::countr_zero(bits));
         path.push_back(static_cast<Vertex>(bit % width));
         rank = bit / width;
      }
      path.push_back(sources_[rank]);
      std::reverse(path.begin(), path.end());
      for (std::size_t step = 1; step < path.size(); ++step) {
         path[step] = graph_->quad(path[step - 1])[path[step]];
      }
      return path;
   }

private:
   static constexpr std::size_t width =
      std::tuple_size_v<graphplay::detail::Quad>;
   static constexpr std::size_t word_bits = std::numeric_limits<Word>::digits;

   const G* graph_;
   graphplay::detail::Stack<Vertex> sources_;
   graphplay::detail::Stack<Word> words_;
   std::size_t length_ = 0; ///< In bits.
   std::size_t ones_ = 0;
};

} // namespace graphplay::maze

#endif
