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

using JumpRange = EdgeRange<JumpIterator, std::default_sentinel_t>;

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
        reciprocal_((std::uint64_t{1} << reciprocal_bits) / columns_ + 1),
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
   Cell cell_of(Vertex state) const { return cell_at(index_of(state)); }
   Mode mode_of(Vertex state) const {
      return state < cells_ ? Mode::straight : Mode::diagonal;
   }
   /// Starting on a red number is not landing on it.
   Vertex start() const { return state(maze_->start, Mode::straight); }
   /// The goal counts in either mode.
   bool is_goal(Vertex state) const {
      return index_of(state) == maze_->index_of(maze_->goal);
   }

   JumpRange out_edges(Vertex state) const {
      return jumps_from(index_of(state), state >= cells_);
   }
   Vertex target(Jump jump) const {
      const Vertex index = landing(jump);
      return index +
             cells_ * Vertex{leaves_diagonally(index, jump.from >= cells_)};
   }
   std::uint32_t weight(Jump jump) const {
      return cost_ == Cost::jumps ? 1 : jump.length;
   }

   // The parts of the edge rule. An index counts cells, row by row.

   Vertex index_of(Vertex state) const {
      return std::min(state, state - cells_);
   }
   Cell cell_at(Vertex index) const {
      const auto row =
         static_cast<Vertex>(index * reciprocal_ >> reciprocal_bits);
      return {static_cast<int>(row), static_cast<int>(index - row * columns_)};
   }

   int jump_at(Vertex index) const { return std::abs(numbers_[index]); }

   /// The jumps in one mode that stay on the board.
   JumpRange jumps_from(Vertex index, bool diagonal) const {
      const int length = jump_at(index);
      const Cell cell = cell_at(index);
      const unsigned straight =
         unsigned{length <= cell.row} +
         2 * unsigned{cell.column + length < static_cast<int>(columns_)} +
         4 * unsigned{cell.row + length < static_cast<int>(rows_)} +
         8 * unsigned{length <= cell.column};
      const unsigned directions =
         fitting[straight + 16 * unsigned{diagonal}] * unsigned{length != 0};
      return {{index + cells_ * Vertex{diagonal},
               static_cast<std::uint16_t>(length),
               static_cast<std::uint16_t>(directions)},
              {}};
   }

   /// What one step adds to an index, modulo 2^32.
   Vertex stride(Direction direction) const {
      return strides_[static_cast<std::size_t>(direction)];
   }
   Vertex landing(Jump jump) const {
      return index_of(jump.from) + jump.length * stride(jump.direction);
   }
   /// Landing on red switches the mode.
   bool leaves_diagonally(Vertex index, bool came_diagonally) const {
      return came_diagonally != (numbers_[index] < 0);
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

   /// Enough for exact quotients on the largest board.
   static constexpr unsigned reciprocal_bits = 45;
   static_assert(Maze::max_side < 1 << (reciprocal_bits / 3));

   /// The directions that fit, by the straight ones that do and then by mode.
   /// A diagonal fits if the straight jumps on both sides of it do.
   static constexpr std::array<std::uint8_t, 32> fitting = [] {
      std::array<std::uint8_t, 32> table{};
      for (std::uint8_t straight = 0; straight < 16; ++straight) {
         table[straight] = straight;
         table[straight + 16] = static_cast<std::uint8_t>(
            (straight & (straight >> 1 | straight << 3)) << ways);
      }
      return table;
   }();

   const Maze* maze_ = nullptr;
   const std::int16_t* numbers_ = nullptr;
   Vertex rows_ = 0;
   Vertex columns_ = 0;
   Vertex cells_ = 0;
   std::uint64_t reciprocal_ = 0; ///< Of columns_, as dividing is slow.
   Cost cost_ = Cost::distance;
   std::array<Vertex, 2 * std::size_t{ways}> strides_{};
};

} // namespace graphplay::maze

#endif
