#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LINES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LINES_HPP

// Straight jumps, 64 cells at a time, after Harabor and Grastien's "Improving
// Jump Point Search" (2014). The open cells are kept as bits four times over,
// each copy turned so that one direction runs along its rows.

#include <graphplay/graph/grid_graph.hpp>

namespace graphplay::detail {

/// A grid's open cells, within a frame of closed ones. A direction is a place
/// among the first four grid_steps.
class GridLines {
public:
   /// Where a straight line ends: at a jump point, or else at a closed cell.
   struct Stop {
      int distance;
      bool is_jump_point;
   };

   GridLines() = default;
   explicit GridLines(const GridGraph& grid) {
      const std::ptrdiff_t width = grid.width();
      const std::ptrdiff_t height = grid.height();
      for (unsigned direction = 0; direction < straight_steps; ++direction) {
         const auto [across, down] = grid_steps[direction];
         const std::ptrdiff_t length = across != 0 ? width : height;
         const std::ptrdiff_t rows = across != 0 ? height : width;
         Turned& turned = turned_[direction];
         turned.row_words = length / word_bits + 1;
         const std::ptrdiff_t row = turned.row_words * word_bits;
         turned.per_x = across != 0 ? across : row;
         turned.per_y = down != 0 ? down : row;
         turned.origin = word_bits + row + (across + down < 0 ? length - 1 : 0);
         turned.words.resize(
            static_cast<std::size_t>((rows + 2) * turned.row_words + 2));
      }
      Vertex cell = 0;
      for (int y = 0; y < grid.height(); ++y) {
         for (int x = 0; x < grid.width(); ++x) {
            set_open({x, y}, grid.is_open(cell++));
         }
      }
   }

   void set_open(GridPoint cell, bool is_open) {
      for (Turned& turned : turned_) {
         const std::size_t bit = turned.bit_of(cell);
         Word& word = turned.words[bit / word_bits];
         word ^= ((word >> bit % word_bits & 1) ^ Word{is_open})
                 << bit % word_bits;
      }
   }
   /// `cell` may be in the frame.
   bool is_open(GridPoint cell) const {
      const std::size_t bit = turned_[0].bit_of(cell);
      return (turned_[0].words[bit / word_bits] >> bit % word_bits & 1) != 0;
   }

   /// The first cell past `from` that is closed, or that is a jump point: one
   /// with an open cell beside it, where the cell before had a closed one.
   Stop jump(GridPoint from, unsigned direction) const {
      const Turned& turned = turned_[direction];
      const std::size_t first = turned.bit_of(from) + 1;
      const auto openings = [](const Word* side) {
         return *side & ~(*side << 1 | side[-1] >> (word_bits - 1));
      };
      const Word* word = &turned.words[first / word_bits];
      int distance = 1 - static_cast<int>(first % word_bits);
      for (Word ahead = ~Word{0} << first % word_bits;; ahead = ~Word{0}) {
         const Word stops =
            ahead & (~*word | openings(word - turned.row_words) |
                     openings(word + turned.row_words));
         if (stops != 0) {
            const int bit = std::countr_zero(stops);
            return {distance + bit, (*word >> bit & 1) != 0};
         }
         distance += word_bits;
         ++word;
      }
   }

private:
   using Word = std::uint64_t;
   static constexpr int word_bits = 64;

   struct Turned {
      std::size_t bit_of(GridPoint cell) const {
         return static_cast<std::size_t>(origin + cell.x * per_x +
                                         cell.y * per_y);
      }

      std::vector<Word> words;
      std::ptrdiff_t row_words = 0;
      std::ptrdiff_t origin = 0;
      std::ptrdiff_t per_x = 0;
      std::ptrdiff_t per_y = 0;
   };
   std::array<Turned, straight_steps> turned_;
};

} // namespace graphplay::detail

#endif
