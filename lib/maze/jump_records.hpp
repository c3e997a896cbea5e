#ifndef GRAPHPLAY_MAZE_JUMP_RECORDS_HPP
#define GRAPHPLAY_MAZE_JUMP_RECORDS_HPP

#include <graphplay/maze/state_graph.hpp>
#include <graphplay/search/search_tree.hpp>

namespace graphplay::maze {

/// Records for BFS and DFS from a maze's start, in two bytes a state where the
/// usual ones take twelve.
///
/// A state's colour tells in which mode it was entered, so its parent lies on
/// one of two lines through its cell. One bit says which, and the other 15 hold
/// the parent's row or column.
class JumpRecords {
public:
   using Label = Depth;
   static constexpr bool complete = false;

   explicit JumpRecords(const StateGraph& graph) : graph_(&graph) {}

   void resize(std::size_t bound) { codes_.resize(bound); }

   void set(Vertex state, Vertex parent, Depth /*depth*/) {
      const Cell to = graph_->cell_of(state);
      const Cell from = graph_->cell_of(parent);
      // The first line is the column, or the diagonal that falls to the right.
      const bool second_line = (to.row - from.row) * (to.column - from.column) +
                                  int{to.row != from.row} <=
                               0;
      codes_[state] = static_cast<std::uint16_t>(
         second_line ? from.column | second_line_bit : from.row);
   }

   Vertex parent(Vertex state) const {
      if (state == graph_->start()) {
         return state;
      }
      const Cell to = graph_->cell_of(state);
      const bool diagonal = (graph_->mode_of(state) == Mode::diagonal) !=
                            graph_->maze().is_red(to);
      const int place = codes_[state] & ~second_line_bit;
      const Cell from =
         (codes_[state] & second_line_bit) != 0
            ? Cell{to.row + (diagonal ? to.column - place : 0), place}
            : Cell{place, to.column + (diagonal ? place - to.row : 0)};
      return graph_->state(from, diagonal ? Mode::diagonal : Mode::straight);
   }

private:
   static constexpr int second_line_bit = 1 << 15;
   static_assert(Maze::max_side <= second_line_bit);

   const StateGraph* graph_;
   LargeVector<std::uint16_t> codes_;
};

} // namespace graphplay::maze

#endif
