#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_CELL_GRAPH_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_CELL_GRAPH_HPP

#include "viz/inroads/terminal/track.hpp"

#include <graphplay/graph/vertex.hpp>
#include <graphplay/inroads/town.hpp>

#include <array>
#include <limits>
#include <span>
#include <vector>

namespace graphplay::viz {

/// How hard something is to read; 0 for a straight road in the clear.
using Clutter = int;

enum Axis : unsigned { level, upright };

/// The clutter of a step, and of a step beside something else. A character is
/// twice as tall as it is wide, so upright lines crowd each other more.
constexpr std::array<Clutter, 2> step_clutter{1, 2};
constexpr std::array<Clutter, 2> crowding_clutter{2, 7};
constexpr Clutter bend_clutter = 10;
constexpr Clutter bracket_clutter = 5;
constexpr Clutter crossing_clutter = 70;

/// What has taken one character of a map.
struct GridCell {
   static constexpr std::uint32_t none =
      std::numeric_limits<std::uint32_t>::max();

   std::array<inroads::RoadId, 2> roads{none,
                                        none}; ///< By axis; a bend has both.
   inroads::LocationId label = none;
   bool is_bracket = false;
   bool is_digit = false;
   bool is_border = false;

   bool has_road() const {
      return roads[level] != none || roads[upright] != none;
   }
   bool has_label() const { return label != none; }
   bool is_taken() const { return has_label() || has_road(); }
};

/// The cells of a map as a graph for the searches. A vertex is a cell and the
/// axis it was entered along; an edge is a step, which weighs its clutter.
class CellGraph {
public:
   using Step = std::uint32_t;

   CellGraph(int columns, int rows)
      : columns_(columns), rows_(rows),
        cells_(static_cast<std::size_t>(columns + 2) * (rows + 2)) {
      for (Vertex vertex = 0; vertex < vertex_count(); vertex += 2) {
         cells_[vertex / 2].is_border = !holds({spot_of(vertex), 1});
      }
   }

   bool holds(Strip strip) const {
      return strip.start.column >= 0 && strip.end() <= columns_ &&
             strip.start.row >= 0 && strip.start.row < rows_;
   }
   /// Both may reach into the border, which is one cell wide.
   GridCell& at(Spot spot) { return cells_[vertex_at(spot, level) / 2]; }
   std::span<GridCell> at(Strip strip) {
      return {&at(strip.start), static_cast<std::size_t>(strip.width)};
   }

   Vertex vertex_at(Spot spot, Axis axis) const {
      return 2 * ((spot.row + 1) * stride(upright) + spot.column + 1) + axis;
   }
   Spot spot_of(Vertex vertex) const {
      const int cell = static_cast<int>(vertex / 2);
      return {cell % stride(upright) - 1, cell / stride(upright) - 1};
   }
   const GridCell& cell_of(Vertex vertex) const { return cells_[vertex / 2]; }

   /// Whether a road on its way to the label `goal` may take a step.
   bool can_take(Step step, inroads::LocationId goal) const {
      const GridCell& to = cell_of(target(step));
      return cell_of(step / directions).roads[axis_of(step)] ==
                GridCell::none &&
             to.roads[axis_of(step)] == GridCell::none && !to.is_border &&
             (!to.has_label() || to.label == goal);
   }

   Clutter clutter_of(Vertex from, Vertex to) const {
      const Axis axis = axis_of(to);
      Clutter sum = step_clutter[axis];
      if (axis == upright) {
         sum += bracket_clutter *
                (cell_of(from).is_bracket + cell_of(to).is_bracket);
      }
      if (!cell_of(from).has_label() && axis_of(from) != axis) {
         sum += bend_clutter + crowding(from, axis);
      }
      if (!cell_of(to).has_label()) {
         sum += cell_of(to).has_road() ? crossing_clutter : crowding(to, axis);
      }
      return sum;
   }

   std::size_t vertex_count() const { return 2 * cells_.size(); }
   static std::array<Step, 4> out_edges(Vertex from) {
      const Step first = from * directions;
      return {first, first + 1, first + 2, first + 3};
   }
   Vertex target(Step step) const {
      const Vertex cell = step / directions / 2;
      const auto offset = static_cast<Vertex>(stride(axis_of(step)));
      return 2 * (step % directions < 2 ? cell + offset : cell - offset) +
             axis_of(step);
   }
   Clutter weight(Step step) const {
      return clutter_of(step / directions, target(step));
   }
   static bool has_valid_weights() { return true; }

private:
   static constexpr Step directions = 4;

   static Axis axis_of(std::uint32_t vertex_or_step) {
      return static_cast<Axis>(vertex_or_step % 2);
   }
   int stride(Axis axis) const { return axis == level ? 1 : columns_ + 2; }
   Clutter crowding(Vertex vertex, Axis axis) const {
      const Vertex across = 2 * stride(axis == level ? upright : level);
      return crowding_clutter[axis] * (cell_of(vertex - across).is_taken() +
                                       cell_of(vertex + across).is_taken());
   }

   int columns_;
   int rows_;
   std::vector<GridCell> cells_;
};

} // namespace graphplay::viz

#endif
