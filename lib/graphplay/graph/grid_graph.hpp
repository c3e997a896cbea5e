#ifndef GRAPHPLAY_GRAPH_GRID_GRAPH_HPP
#define GRAPHPLAY_GRAPH_GRID_GRAPH_HPP

// A game's map as a graph. No edge is stored: a cell takes one bit, and a byte
// more once any cell has a cost.
//
//    GridGraph grid(width, height, Moves::eight);
//    grid.close(grid.vertex(x, y));

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/detail/change_log.hpp>
#include <graphplay/graph/edge_range.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numbers>
#include <vector>

namespace graphplay {

/// To the cells that share a side, or to those that share a corner too.
enum class Moves : std::uint8_t { four, eight };

namespace detail {

/// A cell's place, or the way from one cell to another. y grows downward.
struct GridPoint {
   int x = 0;
   int y = 0;

   GridPoint operator+(GridPoint by) const { return {x + by.x, y + by.y}; }
   GridPoint operator-(GridPoint by) const { return {x - by.x, y - by.y}; }
   GridPoint operator*(int times) const { return {x * times, y * times}; }
   bool operator==(const GridPoint&) const = default;
};

/// East, south, west and north; then the diagonal that follows each clockwise.
inline constexpr std::array<GridPoint, 8> grid_steps{
   {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr unsigned straight_steps = 4;

} // namespace detail

/// A rectangle of open and closed cells, in which cell (x, y) is the vertex
/// y * width + x. Edges join open neighbours, and a diagonal cuts no corner. An
/// edge weighs its length, 1 or √2, times the cost of the cell that it enters.
///
/// A cell that is not in the grid throws std::out_of_range.
class GridGraph {
public:
   static constexpr int highest_cost = 255;
   static constexpr std::size_t most_cells = 500'000'000;

   struct EdgeIterator {
      using value_type = EdgeId;
      using difference_type = std::ptrdiff_t;

      EdgeId operator*() const {
         return grid->edge(from,
                           static_cast<unsigned>(std::countr_zero(directions)));
      }
      EdgeIterator& operator++() {
         directions &= directions - 1;
         return *this;
      }
      EdgeIterator operator++(int) {
         const EdgeIterator before = *this;
         ++*this;
         return before;
      }
      bool operator==(const EdgeIterator& other) const {
         return directions == other.directions;
      }

      const GridGraph* grid = nullptr;
      Vertex from = 0;
      unsigned directions = 0; ///< A bit for each that is still to come.
   };

   /// Every cell is open and costs 1. Throws std::length_error for more than
   /// most_cells.
   GridGraph(VertexName auto width, VertexName auto height, Moves moves)
      : width_(side(+width)), height_(side(+height)), moves_(moves) {
      if (std::uint64_t{width_} * height_ > most_cells) {
         throw std::length_error("a grid may have at most 500 million cells");
      }
      for (std::size_t way = 0; way < offsets_.size(); ++way) {
         const detail::GridPoint step = detail::grid_steps[way];
         offsets_[way] = static_cast<Vertex>(step.y * this->width() + step.x);
      }
      open_.resize(bit_of(0, height_ + 1) / word_bits + 2);
      for (Vertex y = 0; y < height_; ++y) {
         for (Vertex x = 0; x < width_; ++x) {
            flip(bit_of(x, y));
         }
      }
   }

   int width() const { return static_cast<int>(width_); }
   int height() const { return open_.empty() ? 0 : static_cast<int>(height_); }
   Moves moves() const { return moves_; }

   Vertex vertex(VertexName auto x, VertexName auto y) const {
      if (std::cmp_less(+x, 0) || std::cmp_greater_equal(+x, width()) ||
          std::cmp_less(+y, 0) || std::cmp_greater_equal(+y, height())) {
         throw std::out_of_range("cell " + std::to_string(+x) + ',' +
                                 std::to_string(+y) + " is not in the grid");
      }
      return static_cast<Vertex>(y) * width_ + static_cast<Vertex>(x);
   }
   int x_of(VertexArgument cell) const {
      return static_cast<int>(checked(cell) % width_);
   }
   int y_of(VertexArgument cell) const {
      return static_cast<int>(checked(cell) / width_);
   }

   bool is_open(VertexArgument cell) const {
      return (three_bits(bit_of(checked(cell))) & 1U) != 0;
   }
   /// A closed cell is a vertex with no edges. It keeps its cost.
   void close(VertexArgument cell) { set_open(cell, false); }
   void open(VertexArgument cell) { set_open(cell, true); }

   int cost(VertexArgument cell) const { return cost_of(checked(cell)); }
   /// Throws std::out_of_range unless `cost` is from 1 to highest_cost.
   template <Number Cost>
   void set_cost(VertexArgument cell, Cost cost) {
      static_assert(std::is_integral_v<Cost>,
                    "a cell's cost is a whole number: scale the costs up");
      if (std::cmp_less(+cost, 1) || std::cmp_greater(+cost, highest_cost)) {
         throw std::out_of_range("a cell's cost must be from 1 to 255");
      }
      if (std::cmp_not_equal(+cost, this->cost(cell))) {
         costs_.resize(vertex_count(), 1);
         costly_cells_ += int{cost != 1} - int{costs_[cell] != 1};
         costs_[cell] = static_cast<std::uint8_t>(cost);
         changes_.add(cell);
      }
   }
   /// Whether any cell costs more than 1.
   bool has_costs() const { return costly_cells_ > 0; }

   std::size_t vertex_count() const {
      return std::size_t{width_} * static_cast<std::size_t>(height());
   }
   /// Clockwise from the east, and then the diagonals. An edge's index() is
   /// less than 8 times the number of cells.
   EdgeRange<EdgeIterator> out_edges(Vertex from) const {
      return {{this, from, open_directions(from)}, {this, from, 0}};
   }
   Vertex target(EdgeId edge) const { return edge.place(); }
   double weight(EdgeId edge) const {
      return weight(edge, 1.0, std::numbers::sqrt2);
   }

   // The rest is for the searches; see concepts.hpp.

   static constexpr bool has_stable_edges = true;
   bool has_valid_weights() const { return true; }
   std::size_t revision() const { return changes_.revision(); }
   const detail::ChangeLog& changes() const { return changes_; }
   /// The edge along detail::grid_steps[direction], which must exist.
   EdgeId edge(Vertex from, unsigned direction) const {
      return edge_to(from + offsets_[direction], from, direction);
   }
   static EdgeId edge_to(Vertex to, Vertex from, unsigned direction) {
      return {from * 8 + direction, to};
   }
   /// A bit for each of the run_length cells from `first` to the east that is
   /// open. It may lie one cell outside the grid, which has a closed frame.
   static constexpr int run_length = 32;
   std::uint32_t open_run(detail::GridPoint first) const {
      return bits_from(static_cast<std::size_t>(first.y + 1) * (width_ + 1) +
                       static_cast<std::size_t>(first.x + 1));
   }
   /// In other units.
   template <class Length>
   Length weight(EdgeId edge, Length straight, Length diagonal) const {
      const std::array lengths{straight, diagonal};
      return lengths[edge.index() / detail::straight_steps % 2] *
             static_cast<Length>(cost_of(edge.place()));
   }

private:
   static constexpr std::size_t word_bits = 32;

   static Vertex side(auto length) {
      if (std::cmp_less(length, 0) || std::cmp_greater(length, most_cells)) {
         throw std::length_error("a grid's side must be from 0 to 500 million");
      }
      return static_cast<Vertex>(length);
   }
   Vertex checked(Vertex cell) const {
      if (cell >= vertex_count()) {
         throw_unknown_vertex(cell);
      }
      return cell;
   }
   int cost_of(Vertex cell) const { return costs_.empty() ? 1 : costs_[cell]; }

   // A closed cell ends each row, and a closed row lies above and below.
   std::size_t bit_of(Vertex x, Vertex y) const {
      return (std::size_t{y} + 1) * (width_ + 1) + x + 1;
   }
   std::size_t bit_of(Vertex cell) const {
      return bit_of(cell % width_, cell / width_);
   }
   std::uint32_t bits_from(std::size_t first) const {
      const std::uint32_t* const word = &open_[first / word_bits];
      const std::uint64_t both = word[0] | std::uint64_t{word[1]} << word_bits;
      return static_cast<std::uint32_t>(both >> first % word_bits);
   }
   unsigned three_bits(std::size_t first) const {
      return bits_from(first) & 7U;
   }
   void flip(std::size_t bit) {
      open_[bit / word_bits] ^= 1U << bit % word_bits;
   }
   void set_open(Vertex cell, bool is_to_be_open) {
      if (is_open(cell) != is_to_be_open) {
         changes_.add(cell);
         flip(bit_of(cell));
      }
   }

   /// The open directions from the middle of each 3×3 block, read by rows.
   static constexpr auto directions_in_block = [] {
      std::array<std::uint8_t, 512> table{};
      for (unsigned block = 0; block < table.size(); ++block) {
         const auto is_free = [block](int x, int y) {
            return block >> (3 * y + x + 4) & 1U;
         };
         for (unsigned way = 0; way < detail::grid_steps.size(); ++way) {
            const auto [x, y] = detail::grid_steps[way];
            table[block] |= static_cast<std::uint8_t>(
               (is_free(0, 0) & is_free(x, 0) & is_free(0, y) & is_free(x, y))
               << way);
         }
      }
      return table;
   }();

   unsigned open_directions(Vertex from) const {
      const std::size_t west = bit_of(from) - 1;
      const std::size_t row = width_ + 1;
      const unsigned block = three_bits(west - row) | three_bits(west) << 3 |
                             three_bits(west + row) << 6;
      return directions_in_block[block] & (moves_ == Moves::four ? 15U : 255U);
   }

   Vertex width_;
   Vertex height_;
   Moves moves_;
   std::array<Vertex, 8> offsets_{}; ///< Modulo 2³².
   std::vector<std::uint32_t> open_; ///< Empty once moved from.
   std::vector<std::uint8_t> costs_; ///< Empty until one is set.
   int costly_cells_ = 0;
   detail::ChangeLog changes_;
};

} // namespace graphplay

#endif
