#ifndef GRAPHPLAY_REFERENCE_REFERENCE_HPP
#define GRAPHPLAY_REFERENCE_REFERENCE_HPP

// The questions that our searches answer, put to the Boost Graph Library.

#include <graphplay/graph/view.hpp>
#include <graphplay/search/algorithm.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace graphplay::reference {

/// The type in which BGL adds up weights. Its sums overflow silently, so it
/// gets the widest.
template <class Weight>
using Wide =
   std::conditional_t<std::is_integral_v<Weight>, std::uint64_t, double>;

/// What BGL found.
template <class Length>
struct Findings {
   /// By vertex: its depth or distance, or nothing if it was not reached.
   std::vector<std::optional<Length>> lengths;
   /// By vertex: the one before it on BGL's path, or no_vertex.
   std::vector<Vertex> parents;
   /// DFS only: the vertices in preorder.
   std::vector<Vertex> order;
};

/// The vertices from a source to `vertex`, by the Findings' parents.
std::vector<Vertex> path_to(std::span<const Vertex> parents, Vertex vertex);

/// A graph held and searched by BGL. Length is std::uint64_t or double.
template <class Length>
class Graph {
public:
   /// Each vertex keeps its arcs in the order given. Dijkstra requires valid
   /// weights.
   Graph(std::size_t vertex_count, std::vector<Arc<Length>> arcs);
   Graph(Graph&&) noexcept;
   ~Graph();

   /// Searches from all the sources, as far as `limit` if there is one.
   Findings<Length> answer(Algorithm search, std::span<const Vertex> sources,
                           std::optional<Length> limit = {}) const;

   std::size_t vertex_count() const;
   /// The least weight of an arc between the two; nothing if there is none.
   std::optional<Length> lightest_arc(Vertex from, Vertex to) const;

private:
   struct Storage;
   std::unique_ptr<Storage> storage_;
};

extern template class Graph<std::uint64_t>;
extern template class Graph<double>;

/// BGL's own copy of any weighted graph.
template <Searchable G>
Graph<Wide<WeightOf<ViewedGraph<G>>>> copy_of(const G& graph) {
   using Length = Wide<WeightOf<ViewedGraph<G>>>;
   const auto& view = view_of(graph);
   std::vector<Arc<Length>> arcs;
   for_each_edge(view, [&](Vertex from, const auto& edge) {
      arcs.push_back(
         {from, view.target(edge), static_cast<Length>(view.weight(edge))});
   });
   return {vertex_bound(view), std::move(arcs)};
}

} // namespace graphplay::reference

#endif
