#ifndef GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_LAYERS_HPP
#define GRAPHPLAY_SEARCH_DETAIL_HIERARCHY_LAYERS_HPP

// What contraction leaves. The vertices are numbered afresh: the core first,
// then the rest, from the last contracted to the first. Each has its links to
// those above it, and a vertex of the core has all its links within the core.

#include <graphplay/search/detail/hierarchy/contraction.hpp>

namespace graphplay::detail {

/// One side's links, in compressed sparse rows.
template <class Distance>
struct Upward : LinkGraph<Distance> {
   LargeVector<std::uint32_t> starts{0};
   LargeVector<Link<Distance>> links;

   std::size_t vertex_count() const { return starts.size() - 1; }
   std::span<const Link<Distance>> out_edges(Vertex vertex) const {
      return {links.data() + starts[vertex], links.data() + starts[vertex + 1]};
   }
};

template <class Distance>
struct Layers {
   /// For loading into.
   explicit Layers(std::size_t arc_count) : ways(arc_count) {}
   Layers(std::size_t vertex_count, std::span<const Arc<Distance>> arcs,
          const CoreSizes& sizes, PreparingThreads& threads)
      : ways(arcs.size()), numbers(vertex_count) {
      Contraction<Distance> contraction(vertex_count, arcs, ways, threads);
      contraction.run(sizes, 0.7);
      std::vector<Vertex> order = contraction.core();
      core_size = order.size();
      is_core_sparse = contraction.is_core_sparse();
      order.insert(order.end(), contraction.contracted().rbegin(),
                   contraction.contracted().rend());
      for (Vertex number = 0; number < vertex_count; ++number) {
         numbers[order[number]] = number;
      }
      for (const unsigned side : {0U, 1U}) {
         auto& links = sides[side].links;
         links.reserve(arcs.size() + ways.shortcut_count());
         for (const Vertex vertex : order) {
            for (const auto [to, way, weight] : contraction.row(side, vertex)) {
               links.push_back({numbers[to], way, weight});
            }
            sides[side].starts.push_back(
               static_cast<std::uint32_t>(links.size()));
         }
      }
      may_overflow = longest_route() >= too_far<Distance> / 2;
   }

   void for_each_array(auto& action) {
      ways.for_each_array(action);
      action(numbers);
      for (Upward<Distance>& side : sides) {
         action(side.starts);
         action(side.links);
      }
   }

   Ways ways;
   LargeVector<Vertex> numbers; ///< The new number of each vertex.
   std::array<Upward<Distance>, 2> sides;
   std::size_t core_size = 0;
   bool is_core_sparse = false;
   bool may_overflow = false; ///< Some distance may be too large for its type.

private:
   /// No shortest route is longer than the two longest climbs, and the heaviest
   /// link of each vertex of the core.
   Distance longest_route() const {
      Distance sum = 0;
      for (Vertex vertex = 0; vertex < core_size; ++vertex) {
         const auto links = sides[0].out_edges(vertex);
         sum = capped_sum(sum, links.empty() ? 0 : links.back().weight);
      }
      for (const Upward<Distance>& side : sides) {
         std::vector<Distance> climbs(numbers.size() + 1);
         for (auto vertex = static_cast<Vertex>(core_size);
              vertex < numbers.size(); ++vertex) {
            for (const Link<Distance>& link : side.out_edges(vertex)) {
               climbs[vertex] = std::max(
                  climbs[vertex], capped_sum(climbs[link.to], link.weight));
            }
         }
         sum = capped_sum(sum, std::ranges::max(climbs));
      }
      return sum;
   }
};

} // namespace graphplay::detail

#endif
