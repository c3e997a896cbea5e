#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/bgl.hpp>
#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/maze/state_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/grid_graph.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/undirected_graph.hpp>

using namespace graphplay;
using namespace graphplay::testing;

namespace {

struct Road {
   int weight;
};

template <class G>
void assert_bgl_concepts() {
   using Edge = typename boost::graph_traits<G>::edge_descriptor;
   BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<G>));
   BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<G>));
   BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<G>));
   BOOST_CONCEPT_ASSERT(
      (boost::ReadablePropertyGraphConcept<G, Edge, boost::edge_weight_t>));
}

template <class G>
void check_bgl_dijkstra_on(const G& graph) {
   assert_bgl_concepts<G>();
   std::vector<int> distances(num_vertices(graph));
   boost::dijkstra_shortest_paths(
      graph, 0,
      boost::distance_map(boost::make_iterator_property_map(
         distances.begin(), get(boost::vertex_index, graph))));
   const auto tree = dijkstra(graph, 0);
   for (Vertex vertex = 0; vertex < distances.size(); ++vertex) {
      BOOST_REQUIRE_EQUAL(distances[vertex],
                          tree.distance(vertex).value_or(INT_MAX));
   }
}

} // namespace

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_on_its_adjacency_list) {
   using Properties =
      boost::property<boost::edge_name_t, char,
                      boost::property<boost::edge_weight_t, double>>;
   for_random_samples<double>(200, 60, [](const auto& sample, Dice& dice) {
      boost::adjacency_list<boost::listS, boost::vecS, boost::directedS,
                            boost::no_property, Properties>
         graph(sample.size);
      for (const auto& arc : sample.arcs) {
         add_edge(arc.from, arc.to, Properties('x', arc.weight), graph);
      }
      cross_check(graph, reference_for(sample), dice);
   });
}

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_on_its_compressed_graph) {
   for_random_samples<int>(200, 60, [](const auto& sample, Dice& dice) {
      std::vector<std::pair<Vertex, Vertex>> ends;
      std::vector<int> weights;
      for (const auto& arc : sample.arcs) {
         ends.emplace_back(arc.from, arc.to);
         weights.push_back(arc.weight);
      }
      const boost::compressed_sparse_row_graph<boost::directedS,
                                               boost::no_property, int>
         graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(),
               weights.begin(), sample.size);
      cross_check(graph, reference_for(sample), dice);
   });
}

BOOST_AUTO_TEST_CASE(an_undirected_bgl_graph_gives_its_bundled_weights) {
   boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS,
                         boost::no_property, Road>
      graph(3);
   add_edge(1, 0, Road{2}, graph);
   add_edge(2, 1, Road{3}, graph);
   add_edge(0, 2, Road{9}, graph);
   BOOST_TEST(dijkstra(graph, 0).distance(2).value() == 5);
}

BOOST_AUTO_TEST_CASE(a_bgl_adaptor_gives_its_weights_and_they_are_checked) {
   boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS,
                         boost::no_property,
                         boost::property<boost::edge_weight_t, int>>
      graph(4);
   add_edge(0, 1, 2, graph);
   add_edge(1, 2, 3, graph);
   const auto reversed = boost::make_reverse_graph(graph);
   BOOST_TEST(dijkstra(reversed, 2, Target{0}).distance(0).value() == 5);
   add_edge(0, 3, -1, graph);
   BOOST_CHECK_THROW(dijkstra(reversed, 2, Target{0}), std::domain_error);
}

BOOST_AUTO_TEST_CASE(bgl_algorithms_run_on_our_graphs) {
   for_random_samples<int>(100, 60, [](const auto& sample, Dice&) {
      const CompactGraph compact(sample.size, sample.arcs);
      check_bgl_dijkstra_on(compact);
      auto list = AdjacencyList<int>::copy_of(compact);
      if (sample.size > 1) {
         list.remove_vertex(sample.size - 1);
         list.add_vertex();
      }
      const auto all = edges(list);
      BOOST_REQUIRE_EQUAL(std::distance(all.first, all.second),
                          list.edge_count());
      BOOST_REQUIRE_EQUAL(
         std::distance(vertices(list).first, vertices(list).second),
         sample.size);
      check_bgl_dijkstra_on(AdjacencyList<int>::copy_of(compact));
   });
}

BOOST_AUTO_TEST_CASE(bgl_finds_the_strong_components_of_a_maze) {
   // In straight mode the three 1s lead to one another, and in diagonal mode
   // two of them do. The other three states stand alone.
   const maze::Maze maze{.rows = 2, .columns = 2, .numbers = {1, 1, 1, 0}};
   const maze::StateGraph graph(maze);
   assert_bgl_concepts<maze::StateGraph>();
   std::vector<int> components(graph.vertex_count());
   BOOST_TEST(
      boost::strong_components(
         graph, boost::make_iterator_property_map(
                   components.begin(), get(boost::vertex_index, graph))) == 5);
}

namespace {

/// Builds the sample in a graph whose vertices are not numbers, and compares
/// our three searches of it with BGL's of the sample.
template <class G>
void check_by_descriptors(Sample<int> sample, Dice& dice) {
   G graph;
   std::vector<typename G::vertex_descriptor> names;
   names.reserve(sample.size);
   while (names.size() < sample.size) {
      names.push_back(add_vertex(graph));
   }
   for (const auto& arc : std::vector(sample.arcs)) {
      add_edge(names[arc.from], names[arc.to], Road{arc.weight}, graph);
      if (boost::is_undirected(graph)) {
         sample.arcs.push_back({arc.to, arc.from, arc.weight});
      }
   }
   const std::vector source{dice.below(sample.size)};
   const auto bgl = reference_for(sample);
   const auto depths = bgl.answer(Algorithm::bfs, source).lengths;
   const auto lengths = bgl.answer(Algorithm::dijkstra, source).lengths;
   const auto breadth = bfs(graph, names[source[0]]);
   const auto depth = dfs(graph, names[source[0]]);
   const auto nearest = dijkstra(graph, names[source[0]]);
   for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
      BOOST_REQUIRE(breadth.depth(names[vertex]) == depths[vertex]);
      BOOST_REQUIRE(depth.reached(names[vertex]) == depths[vertex].has_value());
      BOOST_REQUIRE(nearest.distance(names[vertex]) == lengths[vertex]);
   }
   const auto last = nearest.order().back();
   int sum = 0;
   for (const auto& edge : *nearest.edges_to(last, graph)) {
      sum += graph[edge].weight;
   }
   BOOST_REQUIRE(nearest.distance(last) == sum);
}

} // namespace

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_where_vertices_are_not_numbers) {
   for_many_samples(100, 200, [](const auto& sample, Dice& dice) {
      using boost::no_property;
      check_by_descriptors<boost::adjacency_list<
         boost::listS, boost::listS, boost::directedS, no_property, Road>>(
         sample, dice);
      check_by_descriptors<boost::undirected_graph<no_property, Road>>(sample,
                                                                       dice);
   });
}

BOOST_AUTO_TEST_CASE(a_grid_graph_is_searched_by_its_coordinates) {
   using Cell = boost::grid_graph<2>::vertex_descriptor;
   const boost::grid_graph<2> grid(Cell{{7, 5}});
   const auto tree = bfs(grid, Cell{{1, 1}});
   BOOST_TEST(tree.size() == 35U);
   BOOST_TEST(tree.depth(Cell{{6, 4}}).value() == 8U);
   const Weights steep{
      [](Cell from, Cell to) { return from[1] < to[1] ? 10 : 1; }};
   BOOST_TEST(dijkstra(grid, Cell{{1, 1}}, steep, Target{Cell{{6, 4}}})
                 .distance(Cell{{6, 4}})
                 .value() == 35);
   BOOST_CHECK_THROW(bfs(grid, Cell{{7, 0}}), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(bgl_sees_an_undirected_graph_as_undirected) {
   assert_bgl_concepts<UndirectedGraph<int>>();
   for_random_samples<int>(100, 20, [](const auto& sample, Dice&) {
      const UndirectedGraph ours(sample.size, sample.arcs);
      boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>
         theirs(sample.size);
      for (const auto& arc : sample.arcs) {
         add_edge(arc.from, arc.to, theirs);
      }
      const auto betweenness = [](const auto& graph) {
         std::vector<double> values(num_vertices(graph));
         boost::brandes_betweenness_centrality(graph, values.data());
         return values;
      };
      BOOST_REQUIRE(betweenness(ours) == betweenness(theirs));
      BOOST_REQUIRE_EQUAL(num_edges(ours), sample.arcs.size());
      const std::set listed(edges(ours).first, edges(ours).second);
      BOOST_REQUIRE_EQUAL(listed.size(), sample.arcs.size());
      BOOST_REQUIRE_EQUAL(std::distance(edges(ours).first, edges(ours).second),
                          listed.size());

      const CompactGraph flagged(sample.size, sample.arcs,
                                 Directedness::undirected);
      BOOST_CHECK_THROW(betweenness(flagged), std::invalid_argument);
      BOOST_REQUIRE(betweenness(UndirectedGraph(flagged)) ==
                    betweenness(theirs));
   });
}
