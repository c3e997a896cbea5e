#ifndef GRAPHPLAY_GRAPH_VERTEX_HPP
#define GRAPHPLAY_GRAPH_VERTEX_HPP

#include <graphplay/support/compiler.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

namespace graphplay {

using Vertex = std::uint32_t;

/// No graph has this many vertices, or this many edges.
inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

/// Throws std::out_of_range.
template <class Integer>
[[noreturn]] GRAPHPLAY_NEVER_INLINE void throw_unknown_vertex(Integer number) {
   throw std::out_of_range("vertex " + std::to_string(number) +
                           " is not in the graph");
}

/// `count`, unless it is too many vertices or edges: then std::length_error.
inline std::size_t checked_count(std::size_t count) {
   if (count >= no_vertex) {
      throw std::length_error(
         "a graph must have fewer than 4294967295 vertices and edges");
   }
   return count;
}

/// What a caller may name a vertex by: an integer or a plain enumerator.
template <class Name>
concept VertexName =
   std::integral<Name> ||
   (std::is_enum_v<Name> && std::convertible_to<Name, long long>);

/// A vertex as a caller gives it. A number that does not fit, such as -1,
/// throws std::out_of_range where a cast would wrap.
class VertexArgument {
public:
   template <VertexName Name>
   constexpr VertexArgument(Name name) : vertex_(static_cast<Vertex>(name)) {
      if (!std::in_range<Vertex>(+name)) {
         throw_unknown_vertex(+name);
      }
   }
   constexpr operator Vertex() const { return vertex_; }

private:
   Vertex vertex_;
};

} // namespace graphplay

#endif
