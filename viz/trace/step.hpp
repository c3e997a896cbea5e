#ifndef GRAPHPLAY_VIZ_TRACE_STEP_HPP
#define GRAPHPLAY_VIZ_TRACE_STEP_HPP

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/algorithm.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// A search told step by step, for tables, slides and the player.
namespace graphplay::viz::trace {

/// A time, a depth, a weight or a distance.
using Amount = std::variant<std::uint64_t, double>;

enum class Event : std::uint8_t {
   start,    ///< A source joins the queue or the heap.
   visit,    ///< A vertex is taken up.
   discover, ///< An edge reaches a new vertex.
   lower,    ///< An edge gives a waiting vertex a shorter distance.
   keep,     ///< An edge gives a waiting vertex no shorter distance.
   skip,     ///< An edge leads to a vertex that needs nothing more.
   beyond,   ///< An edge leads past the limit.
   tree,     ///< This and the next three are DFS's classes of edge.
   back,
   forward,
   cross,
   finish, ///< DFS leaves a vertex.
   found,  ///< The last step, if the target was reached.
   done,   ///< The last step otherwise.
};

struct Step {
   std::size_t number = 0; ///< From 1.
   Event event = Event::done;
   Vertex vertex = no_vertex; ///< For an edge, where it leads.
   /// Where an edge comes from, or else the vertex's parent, if it has one.
   Vertex from = no_vertex;
   std::size_t edge = 0; ///< From `from` to `vertex`.
   /// BFS's depth, DFS's time or Dijkstra's distance, which for an edge is
   /// `base` + `weight`, to be compared with `old`. When done, the number of
   /// vertices reached.
   Amount value;
   Amount base;
   Amount weight;
   Amount old;
   std::vector<Vertex> route; ///< When found.

   bool tries_edge() const {
      return event >= Event::discover && event <= Event::cross;
   }
};

/// "queue", "stack" or "heap".
std::string_view frontier_name(Algorithm search);
/// What a step's value is: "depth", "time" or "distance".
std::string_view value_name(Algorithm search);
std::string_view name_of(Event event);
/// Fractions get 15 digits, which hides the rounding in their sums.
std::string text_of(const Amount& amount);

} // namespace graphplay::viz::trace

#endif
