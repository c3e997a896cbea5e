#ifndef GRAPHPLAY_TESTS_BENCH_SEARCH_OURS_HPP
#define GRAPHPLAY_TESTS_BENCH_SEARCH_OURS_HPP

#include "contender.hpp"

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace bench {

template <class Tree>
void report_tree(Outcome* outcome, std::size_t vertex_count, const Tree& tree) {
   const auto parent_of = [&](Vertex vertex) {
      return tree.parent(vertex).value_or(nowhere);
   };
   if constexpr (requires { tree.distance(0); }) {
      report(outcome, vertex_count, parent_of, [&](Vertex vertex) {
         return static_cast<double>(tree.distance(vertex).value_or(0));
      });
   } else {
      report(outcome, vertex_count, parent_of);
   }
}

template <class Weight>
std::vector<graphplay::Arc<Weight>> arcs_of(const Input& input,
                                            bool as_made = false) {
   std::vector<graphplay::Arc<Weight>> arcs;
   arcs.reserve(input.arcs.size());
   for (std::size_t index = 0; index < input.arcs.size(); ++index) {
      const std::size_t place = as_made ? input.as_made[index] : index;
      arcs.push_back({input.arcs[place].first, input.arcs[place].second,
                      static_cast<Weight>(input.weights[place])});
   }
   return arcs;
}

} // namespace bench

#endif
