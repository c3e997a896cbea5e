#ifndef GRAPHPLAY_MAZE_STATE_GRAPH_HPP
#define GRAPHPLAY_MAZE_STATE_GRAPH_HPP

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/edge_range.hpp>
#include <graphplay/maze/maze.hpp>

#include <bit>
#include <iterator>

namespace graphplay::maze {

/// An edge of a StateGraph.
struct Jump {
   Vertex from = 0;
   std::uint16_t length = 0;
   Direction direction = Direction::n;
   bool operator==(const Jump&) const = default;
};

/// Goes through the jumps from one state that stay on the board.
struct JumpIterator {
   using value_type = Jump;
   using difference_type = std::ptrdiff_t;

   Vertex from = 0;
   std::uint16_t length = 0;
   std::uint16_t directions = 0; ///< One bit for each still to come.

   Jump operator*() const {
      return {from, length,
              static_cast<Direction>(std::countr_zero(unsigned{directions}))};
   }
   JumpIterator& operator++() {
      directions &= directions - 1;
      return *this;
   }
   JumpIterator operator++(int) {
      const JumpIterator before = *this;
      ++*this;
      return before;
   }
   bool operator==(const JumpIterator&) const = default;
   bool operator==(std::default_sentinel_t) const { return directions == 0; }
};

/// A maze as a graph whose edges are worked out on demand.
///
/// A vertex is a state: where Jim stands and how he jumps next. With n cells,
/// 0 to n-1 are the cells, row by row, in straight mode, and n to 2n-1 the same
/// in diagonal mode. A jump that lands on red crosses to the other half.
///
/// The maze must outlive the graph. Its numbers may change between searches;
/// its size may not.
class StateGraph : public VisibleToBgl {
public:
   StateGraph() = default;
   explicit StateGraph(const Maze& maze, Cost cost = Cost::distance)
      : maze_(&maze), numbers_(maze.numbers.data()),
        rows_(static_cast<Vertex>(maze.rows)),
        columns_(static_cast<Vertex>(maze.columns)), cells_(rows_ * columns_),
        cost_(cost) {
      for (std::size_t index = 0; index < strides_.size(); ++index) {
         const Cell step = direction_steps[index];
         strides_[index] =
            static_cast<Vertex>(step.row * maze.columns + step.column);
      }
   }
   explicit StateGraph(const Maze&&, Cost = {}) = delete;

   const Maze& maze() const { return *maze_; }
   std::size_t vertex_count() const { return 2 * std::size_t{cells_}; }

   Vertex state(Cell cell, Mode mode) const {
      return static_cast<Vertex>(maze_->index_of(cell)) +
             (mode == Mode::diagonal ? cells_ : 0);
   }
   Cell cell_of(Vertex state) const {
      const Vertex index = index_of(state);
      return {static_cast<int>(index / columns_),
              static_cast<int>(index % columns_)};
   }
   Mode mode_of(Vertex state) const {
      return state < cells_ ? Mode::straight : Mode::diagonal;
   }
   /// Starting on a red number is not landing on it.
   Vertex start() const { return state(maze_->start, Mode::straight); }
   /// The goal counts in either mode.
   bool is_goal(Vertex state) const {
      return index_of(state) == maze_->index_of(maze_->goal);
   }

   EdgeRange<JumpIterator, std::default_sentinel_t>
   out_edges(Vertex state) const {
      const Vertex index = index_of(state);
      const auto length = static_cast<Vertex>(std::abs(numbers_[index]));
      const Vertex row = index / columns_;
      const Vertex column = index % columns_;
      const unsigned straight =
         unsigned{length <= row} | unsigned{column + length < columns_} << 1 |
         unsigned{row + length < rows_} << 2 | unsigned{length <= column} << 3;
      // A diagonal fits if the straight jumps on both sides of it do.
      const unsigned diagonal = (straight & (straight >> 1 | straight << 3))
                                << 4;
      const unsigned directions = (straight | diagonal) &
                                  (0xFU << (state < cells_ ? 0 : 4)) &
                                  (length == 0 ? 0U : ~0U);
      return {{state, static_cast<std::uint16_t>(length),
               static_cast<std::uint16_t>(directions)},
              {}};
   }

   Vertex target(Jump jump) const {
      const Vertex index =
         index_of(jump.from) +
         jump.length * strides_[static_cast<std::size_t>(jump.direction)];
      const bool diagonal = (jump.from >= cells_) != (numbers_[index] < 0);
      return index + cells_ * Vertex{diagonal};
   }

   std::uint32_t weight(Jump jump) const {
      return cost_ == Cost::jumps ? 1 : jump.length;
   }

   // The rest lets the searches go faster; see concepts.hpp.

   bool has_valid_weights() const { return true; }

   Quad quad(Vertex state) const {
      const JumpIterator jumps = out_edges(state).first;
      const unsigned first = state < cells_ ? 0 : ways;
      Quad targets;
      for (unsigned way = 0; way < ways; ++way) {
         // All ones if the jump fits. If not, it is made with length 0.
         const Vertex fits = -(Vertex{jumps.directions} >> (first + way) & 1);
         const Vertex landing =
            target({state, static_cast<std::uint16_t>(jumps.length & fits),
                    static_cast<Direction>(first + way)});
         targets[way] = (landing & fits) | (state & ~fits);
      }
      return targets;
   }

   void prefetch_quad(Vertex state) const { prefetch_vertex(state); }
   void prefetch_vertex(Vertex state) const {
      prefetch(numbers_ + index_of(state));
   }

private:
   static constexpr unsigned ways = 4;

   Vertex index_of(Vertex state) const {
      return std::min(state, state - cells_);
   }

   const Maze* maze_ = nullptr;
   const std::int16_t* numbers_ = nullptr;
   Vertex rows_ = 0;
   Vertex columns_ = 0;
   Vertex cells_ = 0;
   Cost cost_ = Cost::distance;
   /// What one step in each direction adds to a cell's index, modulo 2^32.
   std::array<Vertex, 2 * std::size_t{ways}> strides_{};
};

} // namespace graphplay::maze

#endif
