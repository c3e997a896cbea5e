#ifndef GRAPHPLAY_MAZE_JUMP_RECORDS_HPP
#define GRAPHPLAY_MAZE_JUMP_RECORDS_HPP

#include <graphplay/maze/arrival_graph.hpp>
#include <graphplay/search/search_tree.hpp>

namespace graphplay::maze {

/// Records for BFS of an ArrivalGraph, in two bytes a state where the
/// usual ones take twelve.
///
/// A state's parent lies on one of two lines through its cell. One bit says
/// which, and the other 15 hold the jump's length, negated if it went up or
/// left. Of the two cells that this could mean, only one is on the board.
class JumpRecords {
public:
   using Label = Depth;
   static constexpr bool complete = false;

   explicit JumpRecords(const ArrivalGraph& graph) : graph_(&graph) {}

   void resize(std::size_t bound) { codes_.resize(bound); }
   void prefetch(Vertex vertex) const { graphplay::prefetch(&codes_[vertex]); }

   void set(Vertex vertex, Vertex parent, Depth /*depth*/) {
      const StateGraph& states = graph_->states();
      const auto gap = static_cast<int>(vertex / 2 - parent / 2);
      const int backward = -int{gap < 0};
      const int length = (states.jump_at(parent / 2) ^ backward) - backward;
      const bool second_line =
         static_cast<Vertex>(gap) !=
         static_cast<Vertex>(length) * states.stride(line(vertex, false));
      codes_[vertex] =
         static_cast<std::uint16_t>(2 * length + int{second_line});
   }

   /// Requires that the search began at the maze's start.
   Vertex parent(Vertex vertex) const {
      const StateGraph& states = graph_->states();
      if (vertex == graph_->from_state(states.start())) {
         return vertex;
      }
      const Direction direction = line(vertex, codes_[vertex] % 2 != 0);
      const Cell to = graph_->cell_of(vertex);
      const Cell back = moved(to, direction, -(codes_[vertex] / 2));
      const Cell from =
         states.maze().contains(back) ? back : moved(back, direction, lengths);
      const Vertex state = states.state(from, mode_of(direction));
      // Both of the cell's codes load while its colour tells which is wanted.
      prefetch(2 * states.index_of(state));
      return graph_->from_state(state);
   }

private:
   static constexpr int lengths = 1 << 15;
   static_assert(Maze::max_side <= lengths);

   /// The direction along a line in which cells' indices grow.
   static Direction line(Vertex vertex, bool second) {
      using enum Direction;
      static constexpr std::array lines{s, e, se, sw};
      return lines[2 * (vertex % 2) + Vertex{second}];
   }

   const ArrivalGraph* graph_;
   LargeVector<std::uint16_t> codes_;
};

} // namespace graphplay::maze

#endif
