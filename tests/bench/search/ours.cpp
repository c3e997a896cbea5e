#include "contender.hpp"

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace bench {
namespace {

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
struct Ours {
   static std::vector<Method> build(const Input& input) {
      std::vector<graphplay::Arc<Weight>> arcs;
      arcs.reserve(input.arcs.size());
      for (const auto& [from, to] : input.arcs) {
         arcs.push_back(
            {from, to, static_cast<Weight>(input.weights[arcs.size()])});
      }
      const auto graph = std::make_shared<graphplay::CompactGraph<Weight>>(
         input.vertex_count, arcs);
      const auto method = [graph](Search search, auto call) {
         return Method{
            search, "graphplay",
            [graph, call](Vertex source, Vertex target, Outcome* outcome) {
               report_tree(outcome, graph->vertex_count(),
                           target == nowhere ? call(*graph, source)
                                             : call(*graph, source,
                                                    graphplay::Target{target}));
            }};
      };
      return {
         method(Search::bfs,
                [](const auto&... given) { return graphplay::bfs(given...); }),
         method(Search::dfs,
                [](const auto&... given) { return graphplay::dfs(given...); }),
         method(Search::dijkstra, [](const auto&... given) {
            return graphplay::dijkstra(given...);
         })};
   }
};

const bool entered = enter<Ours>("graphplay");

} // namespace
} // namespace bench
