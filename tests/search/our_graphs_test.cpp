#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/compact_graph.hpp>

using namespace graphplay;
using namespace graphplay::testing;

namespace {

template <class Weight>
void check_compact(const Sample<Weight>& sample, Dice& dice) {
   const CompactGraph graph(sample.size, sample.arcs);
   const auto bgl = reference_for(sample);
   cross_check(graph, bgl, dice);
   const std::vector source{dice.below(sample.size)};
   verify(bgl, {Algorithm::bfs, source}, bfs(graph, source));
   verify(bgl, {Algorithm::dfs, source}, dfs(graph, source));
   verify(bgl, {Algorithm::dijkstra, source}, dijkstra(graph, source));
}

} // namespace

BOOST_AUTO_TEST_CASE(
   searches_agree_with_bgl_on_every_graph_of_up_to_4_vertices) {
   std::size_t graphs = 0;
   for_every_small_sample(4, true, [&](const auto& sample, Dice&) {
      // Every numbering of a graph is among them, so one source will do.
      const CompactGraph graph(sample.size, sample.arcs);
      const auto bgl = reference_for(sample);
      verify(bgl, {Algorithm::bfs, {0}}, bfs(graph, 0));
      verify(bgl, {Algorithm::dfs, {0}}, dfs(graph, 0));
      verify(bgl, {Algorithm::dijkstra, {0}}, dijkstra(graph, 0));
      ++graphs;
   });
   BOOST_TEST(graphs == 2U + 16 + 512 + 65'536);
}

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_on_small_compact_graphs) {
   for_many_samples(400, 40, check_compact<int>);
   for_random_samples<double>(400, 40, check_compact<double>);
}

BOOST_AUTO_TEST_CASE(
   searches_agree_with_bgl_on_graphs_large_enough_for_every_fast_path) {
   for_random_samples<int>(40, 3000, check_compact<int>);
   for_random_samples<double>(30, 3000, check_compact<double>);
}

BOOST_AUTO_TEST_CASE(an_undirected_graph_is_both_arcs) {
   for_random_samples<int>(60, 600, [](const auto& sample, Dice& dice) {
      Sample<int> both{sample.size, {}};
      for (const auto& arc : sample.arcs) {
         both.arcs.insert(both.arcs.end(),
                          {arc, {arc.to, arc.from, arc.weight}});
      }
      cross_check(
         CompactGraph(sample.size, sample.arcs, Directedness::undirected),
         reference_for(both), dice);
   });
}

BOOST_AUTO_TEST_CASE(a_filter_is_the_same_as_leaving_edges_out) {
   const auto is_open = [](Vertex from, Vertex to) {
      return (from + 2 * to) % 3 != 0;
   };
   for_random_samples<int>(200, 100, [&](auto sample, Dice& dice) {
      const CompactGraph graph(sample.size, sample.arcs);
      std::erase_if(sample.arcs, [&](const auto& arc) {
         return !is_open(arc.from, arc.to);
      });
      cross_check(graph, reference_for(sample), dice, EdgeFilter{is_open});
   });
}

BOOST_AUTO_TEST_CASE(
   searches_agree_with_bgl_on_adjacency_lists_that_have_changed) {
   for_random_samples<int>(300, 60, [](const auto& sample, Dice& dice) {
      AdjacencyList<int> graph(sample.size);
      const Vertex passing = graph.add_vertex();
      Sample<int> kept{sample.size, {}};
      std::vector<EdgeId> edges;
      for (const auto& arc : sample.arcs) {
         graph.add_undirected_edge(passing, arc.from);
         edges.push_back(graph.add_edge(arc.from, arc.to, arc.weight));
         kept.arcs.push_back(arc);
         if (dice.below(3) == 0) {
            const Vertex index = dice.below(edges.size());
            graph.remove_edge(edges[index]);
            edges.erase(edges.begin() + index);
            kept.arcs.erase(kept.arcs.begin() + index);
         }
      }
      graph.remove_vertex(passing);
      BOOST_REQUIRE_EQUAL(graph.vertex_count(), sample.size);
      BOOST_REQUIRE_EQUAL(graph.edge_count(), kept.arcs.size());
      cross_check(graph, reference_for(kept), dice);
   });
}

BOOST_AUTO_TEST_CASE(a_path_may_be_a_million_vertices_long) {
   constexpr Vertex size = 1'000'000;
   std::vector<Arc<int>> arcs;
   for (Vertex vertex = 1; vertex < size; ++vertex) {
      arcs.push_back({vertex - 1, vertex, 2});
   }
   const CompactGraph graph(size, arcs);
   BOOST_TEST(bfs(graph, 0).depth(size - 1).value() == size - 1);
   BOOST_TEST(dfs(graph, 0).path_to(size - 1).value().size() == size);
   BOOST_TEST(dfs(graph, 0, Visitor{EdgeWatcher{}}).depth(size - 1).value() ==
              size - 1);
   BOOST_TEST(dijkstra(graph, 0).distance(size - 1).value() == 1'999'998);
}
