#ifndef GRAPHPLAY_GRAPH_DETAIL_LOOK_AHEAD_HPP
#define GRAPHPLAY_GRAPH_DETAIL_LOOK_AHEAD_HPP

// A search of a large graph mostly waits for memory. Since it knows which
// vertices come next, it can ask for their data early, in stages: first where
// the edges are, then the edges.
//
// A graph shows where its data lie by vertex_address(vertex), and by the
// members that quad.hpp lists. If its weights lie elsewhere, it may have
// prefetch(part, vertex). A graph that has none of these is left alone.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/support/compiler.hpp>

#include <algorithm>

namespace graphplay::detail {

/// What a search may ask for, of one vertex.
enum class Part : std::uint8_t {
   vertex,            ///< Where the graph begins to look for its edges.
   quad,              ///< Its Quad, or what that is made from.
   targets,           ///< Best asked for once `vertex` has arrived.
   weights,           ///< Likewise.
   quad_weights,      ///< Likewise; just those of its Quad.
   scattered_weights, ///< Weights that only `targets` leads to.
   // DFS does not know which vertex comes next, but it will come to most of
   // them. So while it waits for one, it asks for those on either side.
   nearby_quads,
   nearby_rows
};

/// A graph of no more vertices gains nothing from being fetched early.
inline constexpr std::size_t fit_in_cache = 1 << 14;

/// How many cache lines of a row are fetched before it is read.
inline constexpr std::size_t row_lines = 9;

/// In fixed groups of lines, which spares the processor guessing how many there
/// are. Even a short row may straddle two.
template <class Value>
GRAPHPLAY_ALWAYS_INLINE inline void prefetch_row(const Value* row,
                                                 std::size_t size) {
   constexpr std::size_t per_line = 1 + (cache_line_bytes - 1) / sizeof(Value);
   const auto fetch = [&](std::size_t first, std::size_t last) {
      for (std::size_t line = first; line < last; ++line) {
         prefetch(row + std::min(size, line * per_line));
      }
      return size > (last - 1) * per_line;
   };
   if (fetch(0, 2) && fetch(2, 4)) {
      fetch(4, row_lines);
   }
}

/// Starts loading that part of a vertex's data.
template <Part part, class G>
GRAPHPLAY_ALWAYS_INLINE inline void look_ahead([[maybe_unused]] const G& graph,
                                               [[maybe_unused]] Vertex vertex) {
   constexpr bool shows_vertex = requires { graph.vertex_address(vertex); };
   constexpr bool shows_quad = requires { &graph.quad(vertex); };
   constexpr bool shows_row = requires { graph.targets(vertex).data(); };
   constexpr bool shows_weights = requires { *graph.quad_weights(vertex); };
   [[maybe_unused]] const auto around = [&](const void* address) {
      constexpr int most_lines = 8;
      if (vertex_bound(graph) > fit_in_cache) {
         for (int lines = 1; lines <= most_lines; ++lines) {
            prefetch(address, lines);
            prefetch(address, -lines);
         }
      }
   };
   if constexpr (part == Part::quad && shows_quad) {
      prefetch(&graph.quad(vertex));
   } else if constexpr (part <= Part::quad && shows_vertex) {
      prefetch(graph.vertex_address(vertex));
   } else if constexpr (part == Part::targets && shows_row) {
      prefetch_row(graph.targets(vertex).data(), graph.targets(vertex).size());
   } else if constexpr (part == Part::weights && shows_weights && shows_row) {
      prefetch_row(graph.quad_weights(vertex), graph.targets(vertex).size());
   } else if constexpr (part == Part::quad_weights && shows_weights) {
      prefetch(graph.quad_weights(vertex));
      prefetch(graph.quad_weights(vertex) + 3);
   } else if constexpr (part == Part::nearby_quads && shows_quad) {
      around(&graph.quad(vertex));
   } else if constexpr (part == Part::nearby_rows && shows_vertex &&
                        shows_row) {
      around(graph.vertex_address(vertex));
      around(graph.targets(vertex).data());
   } else if constexpr (requires { graph.prefetch(part, vertex); }) {
      graph.prefetch(part, vertex);
   }
}

} // namespace graphplay::detail

#endif
