#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LENGTH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_LENGTH_HPP

// Lengths on a grid as whole numbers, so that equal routes tie exactly. The
// ratio of the two steps is nearer to √2 than any double is.

#include <graphplay/graph/grid_graph.hpp>

#include <cstdlib>

namespace graphplay::detail {

using GridLength = std::uint64_t;
inline constexpr GridLength straight_length = 93'222'358;
inline constexpr GridLength diagonal_length = 131'836'323;

/// The length of the shortest way to go `way` where every cell is open.
inline GridLength open_length(GridPoint way, Moves moves) {
   const auto across = static_cast<GridLength>(std::abs(way.x));
   const auto down = static_cast<GridLength>(std::abs(way.y));
   const GridLength saving =
      moves == Moves::eight ? 2 * straight_length - diagonal_length : 0;
   return (across + down) * straight_length - std::min(across, down) * saving;
}

inline double in_cells(GridLength length) {
   const GridLength whole = length / straight_length;
   return static_cast<double>(whole) +
          static_cast<double>(length % straight_length) / straight_length;
}

/// A run of equal steps, along grid_steps[direction].
struct GridRun {
   unsigned direction;
   int steps;
};

/// The one shortest way over open cells that jump point search considers: the
/// diagonal steps first or, with four moves, the vertical ones.
inline std::array<GridRun, 2> canonical_runs(GridPoint way, Moves moves) {
   const GridRun across{way.x < 0 ? 2U : 0U, std::abs(way.x)};
   const GridRun down{way.y < 0 ? 3U : 1U, std::abs(way.y)};
   if (moves == Moves::four) {
      return {down, across};
   }
   const bool is_clockwise = (way.x < 0) == (way.y < 0);
   const GridRun slant{straight_steps +
                          (is_clockwise ? across : down).direction,
                       std::min(across.steps, down.steps)};
   const GridRun& longer = across.steps > down.steps ? across : down;
   return {slant, {longer.direction, longer.steps - slant.steps}};
}

} // namespace graphplay::detail

#endif
