#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LINES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LINES_HPP

// Straight jumps, 64 cells at a time, after Harabor and Grastien's "Improving
// Jump Point Search" (2014). For each direction, an open cell has a bit that
// says whether a jump ends at the next cell. Each direction's bits are turned
// so that it runs along their rows.

#include <graphplay/graph/grid_graph.hpp>

namespace graphplay::detail {

/// Where a grid's straight jumps end: at a closed cell, or at a jump point,
/// which has an open cell beside it where the cell before had a closed one. A
/// direction is a place among the first four grid_steps.
class GridLines {
public:
   GridLines() = default;
   explicit GridLines(const GridGraph& grid) {
      const std::ptrdiff_t width = grid.width();
      const std::ptrdiff_t height = grid.height();
      for (unsigned direction = 0; direction < straight_steps; ++direction) {
         const auto [across, down] = grid_steps[direction];
         const std::ptrdiff_t length = across != 0 ? width : height;
         Turned& turned = turned_[direction];
         turned.per_x = across != 0 ? across : length;
         turned.per_y = down != 0 ? down : length;
         turned.origin = across + down < 0 ? length - 1 : 0;
         turned.words.resize(grid.vertex_count() / word_bits + 2);
      }
      constexpr int run = GridGraph::run_length - 2;
      for (int y = 0; y < grid.height(); ++y) {
         for (int x = 0; x < grid.width(); x += run) {
            mark_ends(grid, {x, y}, std::min(run, grid.width() - x));
         }
      }
   }

   /// Call it once the grid has opened or closed `cell`.
   void follow_change(const GridGraph& grid, GridPoint cell) {
      const int west = std::max(cell.x - 1, 0);
      const int count = std::min(cell.x + 2, grid.width()) - west;
      for (int y = std::max(cell.y - 1, 0);
           y < std::min(cell.y + 2, grid.height()); ++y) {
         for (Turned& turned : turned_) {
            for (int x = west; x < west + count; ++x) {
               const std::size_t bit = turned.bit_of({x, y});
               turned.words[bit / word_bits] &= ~(Word{1} << bit % word_bits);
            }
         }
         mark_ends(grid, {west, y}, count);
      }
   }

   /// How far the jump from an open cell goes.
   int jump(GridPoint from, unsigned direction) const {
      const Turned& turned = turned_[direction];
      const std::size_t first = turned.bit_of(from);
      const std::size_t shift = first % word_bits;
      const Word* word = &turned.words[first / word_bits];
      for (int distance = 1;; distance += word_bits, ++word) {
         const Word ends =
            word[0] >> shift | word[1] << 1 << (word_bits - 1 - shift);
         if (ends != 0) {
            return distance + std::countr_zero(ends);
         }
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
      std::ptrdiff_t origin = 0;
      std::ptrdiff_t per_x = 0;
      std::ptrdiff_t per_y = 0;
   };

   /// Sets the bits of so many cells, from `first` to the east.
   void mark_ends(const GridGraph& grid, GridPoint first, int count) {
      const auto row = [&](int down) {
         return grid.open_run(first + GridPoint{-1, down});
      };
      const std::uint32_t open = row(0) >> 1 & ((1U << count) - 1);
      if (open == 0) {
         return;
      }
      const std::array rows{row(-1), row(0), row(1)};
      const auto open_at = [&](GridPoint step) {
         return rows.data()[step.y + 1] >> (step.x + 1);
      };
      for (unsigned direction = 0; direction < straight_steps; ++direction) {
         const GridPoint ahead = grid_steps[direction];
         const GridPoint right = grid_steps[(direction + 1) % straight_steps];
         const GridPoint left = right * -1;
         Turned& turned = turned_[direction];
         for (std::uint32_t ends =
                 open &
                 (~open_at(ahead) | (open_at(ahead + left) & ~open_at(left)) |
                  (open_at(ahead + right) & ~open_at(right)));
              ends != 0; ends &= ends - 1) {
            const std::size_t bit =
               turned.bit_of({first.x + std::countr_zero(ends), first.y});
            turned.words[bit / word_bits] |= Word{1} << bit % word_bits;
         }
      }
   }

   std::array<Turned, straight_steps> turned_;
};

} // namespace graphplay::detail

#endif
