#ifndef GRAPHPLAY_GRAPH_VERTEX_HPP
#define GRAPHPLAY_GRAPH_VERTEX_HPP

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>

namespace graphplay {

using Vertex = std::uint32_t;
using EdgeId = std::uint32_t;

/// No graph has this many vertices, or this many edges.
inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// One directed edge, as given to a graph's constructor.
template <class Weight = int>
struct Arc {
   Vertex from = 0;
   Vertex to = 0;
   Weight weight = 1;
   bool operator==(const Arc&) const = default;
};

/// Throws std::out_of_range.
[[noreturn]] void throw_unknown_vertex(long double number);
/// `count`, unless it is too many vertices or edges: then std::length_error.
std::size_t checked_count(std::size_t count);

/// A vertex as a caller gives it, in any integer type. A number that does not
/// fit, such as -1, throws std::out_of_range where a cast would wrap.
class VertexArgument {
public:
   template <std::integral Number>
   VertexArgument(Number number) : vertex_(static_cast<Vertex>(number)) {
      if (!std::in_range<Vertex>(number)) {
         throw_unknown_vertex(number);
      }
   }
   operator Vertex() const { return vertex_; }

private:
   Vertex vertex_;
};

} // namespace graphplay

#endif
