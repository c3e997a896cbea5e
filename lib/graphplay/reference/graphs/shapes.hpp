#ifndef GRAPHPLAY_REFERENCE_GRAPHS_SHAPES_HPP
#define GRAPHPLAY_REFERENCE_GRAPHS_SHAPES_HPP

// Families of graphs that are hard for a search. Each has its source at 0, and
// its vertices in an order that scrambled() hides.

#include <graphplay/reference/cross_check.hpp>
#include <graphplay/support/random.hpp>

namespace graphplay::reference::shapes {

constexpr int huge_weight = 2'000'000'000;

/// `input` with its vertices numbered, and its edges listed, at random. A `hub`
/// gets the middle number, so that no order by number leaves it to the end.
GraphInput scrambled(Random& random, GraphInput input, Vertex hub = no_vertex);

/// The parts joined, the last vertex of each being the source of the next. The
/// way through them all is right only if that through each is.
GraphInput in_series(const std::vector<GraphInput>& parts);

/// A tree on the first `joined` vertices, each hung from one of the `reach`
/// before it, and `extra` edges anywhere.
GraphInput tangled_tree(Random& random, Vertex count, Vertex joined,
                        Vertex reach, std::size_t extra, int heaviest);

/// Vertex v is at distance v, but most edges into it offer a little more. So
/// distances are lowered often, and a heap that is out of order gives wrong
/// ones.
GraphInput near_misses(Random& random, Vertex count);

/// A path with weights near the greatest.
GraphInput heavy_path(Random& random, Vertex count);

/// Small tangles joined as a tree, so that no path is long.
GraphInput shallow_tangles(Random& random, Vertex count);

/// A row of diamonds. A search that visits a vertex once for each shortest path
/// to it never finishes.
GraphInput diamonds(Vertex count);

/// A row of edges, each with a detour that saves more than all the later ones.
/// A search that goes deep first, and lowers distances later, never finishes.
GraphInput doubling_detours();

/// A DFS that reads a vertex's edges from the first, each time that it comes
/// back there, is quadratic on this.
GraphInput star(Vertex leaves);

/// A hub that each of its `spokes` lowers in turn, all `far` from the source. A
/// Dijkstra that does not skip a stale entry reads the hub's edges for each.
GraphInput lowered_hub(Random& random, Vertex spokes, bool far);

/// A hub with many edges, lowered from each vertex of a chain. Any method that
/// does not take the nearest vertex first visits it again and again: a queue,
/// a max-heap, Bellman-Ford, or SPFA with or without its SLF and LLL rules.
GraphInput chain_and_hub(Random& random, Vertex links);

} // namespace graphplay::reference::shapes

#endif
