#ifndef GRAPHPLAY_GRAPH_DETAIL_QUAD_HPP
#define GRAPHPLAY_GRAPH_DETAIL_QUAD_HPP

// A graph whose vertices mostly have few edges can give them four at a time.

#include <graphplay/graph/concepts.hpp>
#include <graphplay/support/compiler.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace graphplay::detail {

/// The targets of a vertex's first few edges. Spare places hold the vertex
/// itself, which a search has reached already, so it can treat all four alike
/// and need not branch on how many there are. If the edges do not fit, the
/// last place holds no_vertex.
using Quad = std::array<Vertex, 4>;
/// Four numbers that are worked on at once.
using Lanes = Simd<Vertex, 4>;

/// A graph whose targets(vertex) gives all of a vertex's targets, by index.
template <class G>
concept HasLongRows = G::has_target_rows;

/// A graph that has each vertex's Quad at hand. Unless it HasLongRows, every
/// vertex's edges fit in one.
template <class G>
concept KeepsQuads = requires(const G& graph, Vertex vertex) {
   { graph.quad(vertex) } -> std::convertible_to<Quad>;
};

/// Either will do. The targets that they give must be in the graph.
template <class G>
concept QuadGraph = KeepsQuads<G> || HasLongRows<G>;

/// A graph that cannot gain vertices, and so needs no checks of its targets.
template <class G>
concept FixedGraph =
   KeepsQuads<G> && !requires(const G& graph) { graph.revision(); };

/// A row of some graph's own items, seen as their targets.
template <class Item, class Target>
struct TargetRow {
   std::size_t size() const { return items.size(); }
   const Item* data() const { return items.data(); }
   Vertex operator[](std::size_t place) const { return target(items[place]); }

   std::span<const Item> items;
   Target target;
};
template <class Item, class Target>
TargetRow(std::span<const Item>, Target) -> TargetRow<Item, Target>;

/// With no branch on the row's size, other than on its being empty.
template <class Row>
Quad quad_from(const Row& row, Vertex vertex) {
   Quad quad{vertex, vertex, vertex, vertex};
   if (const std::size_t size = row.size(); size > 0) {
      for (std::size_t place = 0; place < quad.size(); ++place) {
         const Vertex spare = -Vertex{place >= size};
         quad[place] =
            (row[std::min(place, size - 1)] & ~spare) | (vertex & spare);
      }
      quad.back() |= -Vertex{size > quad.size()};
   }
   return quad;
}

/// The same but quicker, if there are four targets to read from the row's start
/// on, even past its end.
inline Quad quad_reading_on(std::span<const Vertex> row, Vertex vertex) {
   Lanes targets;
   std::memcpy(&targets, row.data(), sizeof targets);
   const Lanes sizes = Lanes{} + static_cast<Vertex>(row.size());
   const auto inside = std::bit_cast<Lanes>(Lanes{0, 1, 2, 3} < sizes);
   const auto too_many =
      std::bit_cast<Lanes>(Lanes{no_vertex, no_vertex, no_vertex, 4} < sizes);
   return std::bit_cast<Quad>((targets & inside) | (~inside & vertex) |
                              too_many);
}

template <QuadGraph G>
decltype(auto) quad_of(const G& graph, Vertex vertex) {
   if constexpr (KeepsQuads<G>) {
      return graph.quad(vertex);
   } else {
      return quad_from(graph.targets(vertex), vertex);
   }
}

/// One that also gives the weight of each place in a Quad that holds all its
/// vertex's edges. If the graph's weights are valid, so are the spare places'.
/// If it HasLongRows, those weights run on to the end of the row.
template <class G>
concept WeightedQuadGraph = KeepsQuads<G> && WeightCheckingGraph<G> &&
                            requires(const G& graph, Vertex vertex) {
                               graph.quad_weights(vertex)[0];
                               graph.heaviest_weight(); // Or more.
                            };

/// Whether all of a vertex's edges are in its Quad.
template <QuadGraph G>
bool holds_all(const Quad& quad) {
   return !HasLongRows<G> || quad.back() != no_vertex;
}

/// A row takes two reads, of where it is and of itself, and a Quad one. But
/// in a dense graph the Quad is often not enough, and in a smallish one the
/// first of those two reads is quick.
template <QuadGraph G>
bool prefers_quads([[maybe_unused]] const G& graph) {
   if constexpr (HasLongRows<G> && KeepsQuads<G>) {
      constexpr std::size_t smallish = 1 << 19;
      return vertex_bound(graph) > smallish ||
             graph.edge_count() <= Quad{}.size() * vertex_bound(graph);
   } else {
      return true;
   }
}

/// Calls `action(target)` for each edge from `vertex`, and perhaps for some
/// loops that the graph does not have.
template <Graph G, class Action>
void for_each_target(const G& graph, Vertex vertex, Action action) {
   if constexpr (QuadGraph<G>) {
      if (prefers_quads(graph)) {
         if (const Quad& quad = quad_of(graph, vertex); holds_all<G>(quad)) {
            std::ranges::for_each(quad, action);
            return;
         }
      }
   }
   for (const auto& edge : graph.out_edges(vertex)) {
      action(target_of(graph, edge));
   }
}

} // namespace graphplay::detail

#endif
