#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/bgl.hpp>
#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/maze/state_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/strong_components.hpp>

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
   for_random_samples<double>(1000, 60, [](const auto& sample, Dice& dice) {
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
   for_random_samples<int>(1000, 60, [](const auto& sample, Dice& dice) {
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
