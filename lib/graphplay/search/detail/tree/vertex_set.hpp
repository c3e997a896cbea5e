#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_VERTEX_SET_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_VERTEX_SET_HPP

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/detail/tree/stack.hpp>

#include <bit>
#include <span>

namespace graphplay::detail {

/// A set of vertices at one bit each, so that a million fit in a fast cache.
class VertexSet {
public:
   using Word = std::uint64_t;
   static constexpr unsigned word_bits = 64;

   /// Empties the set and makes room for the vertices below `bound`.
   void reset(std::size_t bound) {
      words_.clear();
      resize(bound);
   }
   /// Makes room for the vertices below `bound`. New ones are not in the set.
   void resize(std::size_t bound) {
      const std::size_t used = words_.size();
      words_.resize((bound + word_bits - 1) / word_bits);
      std::fill(words_.begin() + std::min(used, words_.size()), words_.end(),
                0);
   }

   bool contains(Vertex vertex) const {
      return (words_[vertex / word_bits] >> (vertex % word_bits) & 1) != 0;
   }
   /// Which of four vertices are not in the set, the first as the lowest bit.
   Word missing(const Vertex* four) const {
      Word present = 0;
      for (int place = 3; place >= 0; --place) {
         const Vertex vertex = four[place];
         present = 2 * present +
                   (words_[vertex / word_bits] >> (vertex % word_bits) & 1);
      }
      return present ^ 0xF;
   }
   /// Adds the vertex, and says whether it is new, without a branch.
   bool insert(Vertex vertex) {
      Word& word = words_[vertex / word_bits];
      const Word before = word;
      word = before | bit(vertex);
      return word != before;
   }
   void erase(Vertex vertex) { words_[vertex / word_bits] &= ~bit(vertex); }

   std::span<Word> words() { return {words_.begin(), words_.end()}; }

   /// Calls `action(vertex)` for each 1 of `bits`, as the `word`th of a set.
   template <class Action>
   static void for_each_in(std::size_t word, Word bits, Action action) {
      for (; bits != 0; bits &= bits - 1) {
         action(static_cast<Vertex>(word * word_bits) +
                static_cast<Vertex>(std::countr_zero(bits)));
      }
   }

private:
   static Word bit(Vertex vertex) { return Word{1} << (vertex % word_bits); }

   Stack<Word, 4> words_;
};

} // namespace graphplay::detail

#endif
