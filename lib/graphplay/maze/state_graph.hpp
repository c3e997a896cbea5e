#ifndef GRAPHPLAY_MAZE_STATE_GRAPH_HPP
#define GRAPHPLAY_MAZE_STATE_GRAPH_HPP

#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/graph/edge_range.hpp>
#include <graphplay/maze/maze.hpp>

#include <bit>
#include <iterator>

namespace graphplay::maze {

using graphplay::detail::Lanes;
using graphplay::detail::Quad;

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
      directions &= static_cast<std::uint16_t>(directions - 1);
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

/// A maze as a graph whose edges are worked out on demand, by the rules in
/// rules.hpp but four jumps at a time.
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
        columns_(static_cast<Vertex>(maze.columns)),
        cells_(static_cast<Vertex>(maze.rows) * columns_),
        reciprocal_((std::uint64_t{1} << reciprocal_bits) / columns_ + 1),
        cost_(cost), size_(in_every_lane({maze.rows, maze.columns})) {
      for (std::size_t index = 0; index < strides_.size(); ++index) {
         const Cell step = direction_steps[index];
         strides_[index] =
            static_cast<Vertex>(step.row * maze.columns + step.column);
         steps_[index / ways][index % ways] = packed(step);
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

   /// For each jump in one mode: all ones if it stays on the board, or else 0.
   Lanes fits(Vertex index, bool diagonal) const {
      const CellLanes landings =
         in_every_lane(cell_at(index)) +
         std::bit_cast<CellLanes>(steps_[std::size_t{diagonal}]) *
            static_cast<std::uint16_t>(jump_at(index));
      return std::bit_cast<Lanes>(std::bit_cast<Lanes>(landings >= size_) == 0);
   }

   /// The jumps in one mode that stay on the board.
   JumpRange jumps_from(Vertex index, bool diagonal) const {
      const int length = jump_at(index);
      const Lanes bits = fits(index, diagonal) & Lanes{1, 2, 4, 8};
      const unsigned directions =
         (bits[0] | bits[1] | bits[2] | bits[3]) * unsigned{length != 0}
         << ways * unsigned{diagonal};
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

   static constexpr bool has_stable_edges = true;
   bool has_valid_weights() const { return true; }

   Quad quad(Vertex state) const {
      const JumpIterator jumps = out_edges(state).first;
      const unsigned first = state < cells_ ? 0 : ways;
      Quad targets;
      for (unsigned way = 0; way < ways; ++way) {
         // All ones if the jump fits. If not, it is made with length 0.
         const Vertex mask = -(Vertex{jumps.directions} >> (first + way) & 1);
         const Vertex landing =
            target({state, static_cast<std::uint16_t>(jumps.length & mask),
                    static_cast<Direction>(first + way)});
         targets[way] = (landing & mask) | (state & ~mask);
      }
      return targets;
   }

   const void* vertex_address(Vertex state) const {
      return cell_address(index_of(state));
   }
   const void* cell_address(Vertex index) const { return numbers_ + index; }

private:
   static constexpr unsigned ways = 4;

   /// Enough for exact quotients on the largest board.
   static constexpr unsigned reciprocal_bits = 45;
   static_assert(Maze::max_side < 1 << (reciprocal_bits / 3));

   /// Four cells' rows and columns. One above or left of the board wraps round
   /// to beyond its far side.
   using CellLanes = Simd<std::uint16_t, 2 * std::size_t{ways}>;
   static_assert(Maze::max_side + Maze::oversize <= 1 << 16);

   static Vertex packed(Cell cell) {
      return static_cast<Vertex>(cell.row) << 16 |
             static_cast<std::uint16_t>(cell.column);
   }
   static CellLanes in_every_lane(Cell cell) {
      return std::bit_cast<CellLanes>(Lanes{} + packed(cell));
   }

   const Maze* maze_ = nullptr;
   const std::int16_t* numbers_ = nullptr;
   Vertex columns_ = 0;
   Vertex cells_ = 0;
   std::uint64_t reciprocal_ = 0; ///< Of columns_, as dividing is slow.
   Cost cost_ = Cost::distance;
   CellLanes size_{};
   Lanes steps_[2]{}; ///< By mode. std::array would drop the vector attribute.
   std::array<Vertex, 2 * std::size_t{ways}> strides_{};
};

} // namespace graphplay::maze

#endif
