// What the graph types and views do with changes, moves and doubtful input.

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/bgl.hpp>
#include <graphplay/graph/reversed.hpp>
#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <boost/test/unit_test.hpp>

using namespace graphplay;
using Rows = std::vector<std::vector<int>>;

BOOST_AUTO_TEST_CASE(an_arc_refuses_a_number_that_does_not_fit) {
   std::vector<Arc<int>> arcs;
   BOOST_CHECK_THROW(arcs.emplace_back(0, (1LL << 32) + 1, 5),
                     std::out_of_range);
   BOOST_CHECK_THROW(arcs.emplace_back(-1, 0), std::out_of_range);
   BOOST_CHECK_THROW(arcs.emplace_back(0, 1, 1LL << 32), std::out_of_range);
   BOOST_CHECK_THROW(Arc<unsigned>(0, 1, -5), std::out_of_range);
   static_assert(Arc{0, 1, 2.5}.weight == 2.5 && Arc{0, 1}.weight == 1);
   BOOST_TEST(!AdjacencyList<int>(2).contains((1LL << 32) + 1));
}

BOOST_AUTO_TEST_CASE(a_matrix_is_not_taken_for_lists_of_neighbours) {
   for (const Rows& matrix :
        {Rows{{0, 0, 1}, {0, 0, 0}, {0, 1, 0}}, Rows{{1, 1}, {0, 1}},
         Rows{{0, 2, 2}, {2, 0, 1}, {2, 1, 0}}, Rows{{0, 1, 0}, {0, 0, 0}}}) {
      BOOST_CHECK_THROW(bfs(matrix, 0), std::invalid_argument);
   }
   for (const Rows& lists :
        {Rows{{1}, {0}}, Rows{{0, 1}, {0, 1}}, Rows{{1, 2}, {0, 2}, {0, 1}},
         Rows{{0}}, Rows{{0, 1, 2}, {0, 1, 2}, {0, 1, 2}}}) {
      BOOST_TEST(bfs(lists, 0).size() == lists.size());
   }
}

BOOST_AUTO_TEST_CASE(either_arc_stands_for_its_undirected_edge) {
   auto graph = AdjacencyList<int>::copy_of(
      UndirectedGraph<int>(3, {{0, 1, 5}, {1, 1, 2}, {1, 0, 6}}));
   const EdgeId lightest = *graph.out_edges(0).begin();
   const auto lane = graph.add_undirected_edge(1, 2, 1);
   graph.set_weight(lightest, 8);
   graph.set_weight(lane[0], 3);
   BOOST_TEST(dijkstra(graph, 2).distance(0).value() == 9);

   graph.remove_edge(lane[0]);
   BOOST_TEST(!dijkstra(graph, 2).reached(1));
   BOOST_CHECK_THROW(graph.set_weight(lane[1], 1), std::out_of_range);
   graph.remove_edge(lane[1]);
   BOOST_CHECK_THROW(graph.remove_edge(lane[1]), std::out_of_range);
   graph.remove_vertex(1);
   BOOST_TEST(graph.edge_count() == 0U);
}

BOOST_AUTO_TEST_CASE(an_undirected_edge_of_an_adjacency_list_is_no_cycle) {
   AdjacencyList<int> graph(3);
   graph.add_undirected_edge(0, 1);
   graph.add_undirected_edge(1, 2);
   BOOST_TEST(!find_cycle(graph));
   graph.add_undirected_edge(2, 0);
   BOOST_TEST(find_cycle(graph)->size() == 3U);
}

// NOLINTBEGIN(bugprone-use-after-move)
BOOST_AUTO_TEST_CASE(what_was_moved_from_is_empty) {
   CompactGraph<int> compact(2, {{0, 1}});
   auto list = AdjacencyList<int>::copy_of(compact);
   list.remove_edge(list.add_edge(1, 0));
   auto pieces = components(list);
   const std::tuple taken(std::move(compact), std::move(list),
                          std::move(pieces));
   BOOST_TEST(compact.vertex_count() + compact.edge_count() == 0U);
   BOOST_CHECK_THROW(bfs(compact, 0), std::out_of_range);
   BOOST_TEST(list.vertex_count() + list.edge_count() + pieces.count() == 0U);
   const Vertex only = list.add_vertex();
   BOOST_TEST(list.add_edge(only, only).index() == 0U);
   BOOST_TEST(std::get<1>(taken).edge_count() == 1U);
}
// NOLINTEND(bugprone-use-after-move)

BOOST_AUTO_TEST_CASE(a_reversed_view_notices_a_change_to_any_graph) {
   std::vector<std::vector<std::pair<int, int>>> rows{{{1, 4}}, {}};
   const auto back = reversed(rows);
   BOOST_TEST(bfs(back, 1).size() == 2U);
   rows[0][0].second = 5;
   BOOST_CHECK_THROW(bfs(back, 1), std::logic_error);

   CompactGraph<int> graph(2, {{0, 1}});
   const auto turned = reversed(graph);
   graph = CompactGraph<int>(2, {{1, 0}});
   BOOST_CHECK_THROW(bfs(turned, 1), std::logic_error);
}

BOOST_AUTO_TEST_CASE(bgl_reads_an_edges_properties_in_each_of_its_ways) {
   struct Road {
      double length;
   };
   const UndirectedGraph<Road> graph(3, {{1, 2, {2.5}}, {0, 1, {4}}});
   const auto [road, is_there] = edge(vertex(1, graph), 0, graph);
   BOOST_TEST((is_there && !edge(0, 2, graph).second));
   BOOST_TEST(get(boost::edge_index, graph, road) == 1U);
   BOOST_TEST(get(get(boost::edge_index, graph), road) == 1U);
   BOOST_TEST(get(boost::edge_weight, graph, road).length == 4);
   BOOST_TEST(get(&Road::length, graph, road) == 4);
   BOOST_TEST(degree(1, graph) == 2U);
   const auto back = reversed(graph);
   BOOST_TEST(get(boost::edge_index, back, edge(2, 1, back).first) == 0U);
}
