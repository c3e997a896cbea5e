#ifndef GRAPHPLAY_GRAPH_DETAIL_LOOK_AHEAD_HPP
#define GRAPHPLAY_GRAPH_DETAIL_LOOK_AHEAD_HPP

// A search of a large graph mostly waits for memory. Since it knows which
// vertices come next, it can ask for their data early, in stages: first where
// the edges are, then the edges. Graphs that have no such members ignore this.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/support/large_vector.hpp>

#include <algorithm>

namespace graphplay::detail {

/// The start of a row, and its end, as even a short row may straddle two cache
/// lines.
template <class Value>
void prefetch_row(const Value* row, std::size_t size) {
   constexpr std::size_t most_edges = 64;
   constexpr std::size_t per_line = 1 + (cache_line_bytes - 1) / sizeof(Value);
   prefetch(row);
   prefetch(row + size);
   for (std::size_t edge = per_line; edge < std::min(size, most_edges);
        edge += per_line) {
      prefetch(row + edge);
   }
}

/// A graph that says where it begins to look for a vertex's edges.
template <class G>
concept HasVertexAddresses = requires(const G& graph) {
   { graph.vertex_address(Vertex{}) } -> std::same_as<const void*>;
};

template <class G>
void prefetch_vertex(const G& graph, Vertex vertex) {
   if constexpr (HasVertexAddresses<G>) {
      prefetch(graph.vertex_address(vertex));
   }
}

template <class G>
void prefetch_quad(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_quad(vertex); }) {
      graph.prefetch_quad(vertex);
   } else {
      prefetch_vertex(graph, vertex);
   }
}

template <class G>
void prefetch_quad_weights(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_quad_weights(vertex); }) {
      graph.prefetch_quad_weights(vertex);
   }
}

template <class G>
void prefetch_targets(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_targets(vertex); }) {
      graph.prefetch_targets(vertex);
   }
}

template <class G>
void prefetch_weights(const G& graph, Vertex vertex) {
   if constexpr (requires { graph.prefetch_weights(vertex); }) {
      graph.prefetch_weights(vertex);
   }
}

// DFS does not know which vertex comes next, but it will come to most of them.
// So while it waits for one, it asks for those that are stored on either side.

inline void prefetch_around(const void* address) {
   constexpr std::ptrdiff_t line = cache_line_bytes;
   constexpr std::ptrdiff_t most_lines = 8;
   for (std::ptrdiff_t lines = 1; lines <= most_lines; ++lines) {
      prefetch_at(address, lines * line);
      prefetch_at(address, -lines * line);
   }
}

/// Whether a graph is likely to be in the cache already.
template <class G>
bool is_small(const G& graph) {
   constexpr std::size_t most_vertices = 1 << 14;
   return vertex_bound(graph) <= most_vertices;
}

template <class G>
void prefetch_near_quad(const G& graph, Vertex vertex) {
   if constexpr (requires { &graph.quad(vertex); }) {
      if (!is_small(graph)) {
         prefetch_around(&graph.quad(vertex));
      }
   }
}

template <class G>
void prefetch_near_row(const G& graph, Vertex vertex) {
   if constexpr (HasVertexAddresses<G> &&
                 requires { graph.targets(vertex).data(); }) {
      if (!is_small(graph)) {
         prefetch_around(graph.vertex_address(vertex));
         prefetch_around(graph.targets(vertex).data());
      }
   }
}

} // namespace graphplay::detail

#endif
