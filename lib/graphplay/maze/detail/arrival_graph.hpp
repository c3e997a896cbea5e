#ifndef GRAPHPLAY_MAZE_DETAIL_ARRIVAL_GRAPH_HPP
#define GRAPHPLAY_MAZE_DETAIL_ARRIVAL_GRAPH_HPP

// A StateGraph with its vertices renumbered for speed.
//
// To name the state at the end of a jump, a search must read the colour of the
// cell there, and in a large maze that is a cache miss on every edge. Naming a
// state by the mode in which Jim arrives, not the mode in which he leaves, puts
// that off until the cell's number is read anyway. A cell's two states also
// become neighbours in memory.

#include <graphplay/maze/state_graph.hpp>

namespace graphplay::maze {

class ArrivalGraph {
public:
   ArrivalGraph() = default;
   explicit ArrivalGraph(const StateGraph& states) : states_(states) {
      for (std::size_t way = 0; way < direction_steps.size(); ++way) {
         strides_[way / ways][way % ways] =
            2 * states.stride(static_cast<Direction>(way));
      }
   }

   const StateGraph& states() const { return states_; }
   std::size_t vertex_count() const { return states_.vertex_count(); }

   static Vertex arrival(Vertex index, bool diagonal) {
      return 2 * index + Vertex{diagonal};
   }
   static bool is_diagonal(Vertex arrival) { return arrival % 2 != 0; }

   /// The vertex that stands for one of the StateGraph's.
   Vertex from_state(Vertex state) const {
      const Vertex index = states_.index_of(state);
      return arrival(index, states_.leaves_diagonally(index, state != index));
   }
   Cell cell_of(Vertex arrival) const { return states_.cell_at(arrival / 2); }

   JumpRange out_edges(Vertex arrival) const {
      const Vertex index = arrival / 2;
      return states_.jumps_from(
         index, states_.leaves_diagonally(index, is_diagonal(arrival)));
   }
   Vertex target(Jump jump) const {
      return arrival(states_.landing(jump),
                     mode_of(jump.direction) == Mode::diagonal);
   }
   std::uint32_t weight(Jump jump) const { return states_.weight(jump); }
   static constexpr bool has_stable_edges = true;
   bool has_valid_weights() const { return true; }
   static std::uint32_t heaviest_weight() {
      return std::numeric_limits<decltype(Jump::length)>::max();
   }

   /// target() for all four directions at once.
   Quad quad(Vertex vertex) const {
      const Vertex index = vertex / 2;
      const bool diagonal =
         states_.leaves_diagonally(index, is_diagonal(vertex));
      // A jump of length 0 lands on `vertex`, as a Quad's spare places must.
      const Lanes landings = strides_[std::size_t{diagonal}] *
                                static_cast<Vertex>(states_.jump_at(index)) +
                             arrival(index, diagonal);
      const Lanes fits = states_.fits(index, diagonal);
      return std::bit_cast<Quad>((landings & fits) | (~fits & vertex));
   }

   Quad quad_weights(Vertex vertex) const {
      const std::uint32_t each = weight(
         {.length = static_cast<std::uint16_t>(states_.jump_at(vertex / 2))});
      return {each, each, each, each};
   }

   const void* vertex_address(Vertex vertex) const {
      return states_.cell_address(vertex / 2);
   }

private:
   static constexpr std::size_t ways = std::tuple_size_v<Quad>;

   StateGraph states_;
   Lanes strides_[2]{}; // std::array would drop the vector attribute.
};

} // namespace graphplay::maze

#endif
