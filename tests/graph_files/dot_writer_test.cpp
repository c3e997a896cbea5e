#include "tests/graph_files/reading.hpp"
#include "tests/support/files.hpp"

#include <graphplay/graph/dot_writer.hpp>

#include <boost/graph/adjacency_list.hpp>

namespace graphplay::testing {
namespace {

template <class... Arguments>
std::string dot_of(const Arguments&... arguments) {
   std::ostringstream out;
   write_dot(out, arguments...);
   return out.str();
}

BOOST_AUTO_TEST_CASE(a_whole_weight_is_written_with_every_digit) {
   const CompactGraph<long long> graph(2, {{0, 1, 9007199254740993}});
   BOOST_TEST(dot_of(graph).find("9007199254740993") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_written_graph_reads_back_with_its_names_and_weights) {
   const TemporaryFolder folder;
   const std::string table =
      "from,to,km\n\"a \"\"\\N\"\" &amp;\",<b>,2.5\n<b>,<b>,1\n";
   for (const auto direction :
        {Directedness::directed, Directedness::undirected}) {
      const GraphFile file =
         load_graph(folder.write("g.csv", table), {.directedness = direction});
      const std::string dot =
         dot_of(file.weighted_graph(), std::vector<Vertex>{0, 1}, file.names);
      BOOST_TEST(edges_of(dot) == edges_of(table, {.directedness = direction}));
   }
}

BOOST_AUTO_TEST_CASE(a_route_marks_the_lightest_of_parallel_edges) {
   const CompactGraph<int> graph(3, {{0, 1, 5}, {0, 1, 2}, {1, 2, 1}},
                                 Directedness::undirected);
   const std::string dot = dot_of(graph, std::vector<Vertex>{1, 0});
   BOOST_TEST(occurrences(dot, "crimson") == 3U);
   BOOST_TEST(contains(dot, "length=\"2\", color"));
   BOOST_CHECK_THROW(dot_of(graph, std::vector<Vertex>{0, 2}),
                     std::invalid_argument);
   BOOST_CHECK_THROW(dot_of(graph, std::vector<Vertex>{7}), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(any_graph_and_any_names_can_be_written) {
   const std::vector<std::vector<int>> rows{{1}, {}};
   BOOST_TEST(edges_of(dot_of(rows)) == "0>1:1 ");
   BOOST_TEST(edges_of(dot_of(rows, std::nullopt, std::vector{"x", "y"})) ==
              "x>y:1 ");
   BOOST_TEST(edges_of(dot_of(rows, std::nullopt, [](Vertex vertex) {
                 return 10 * vertex;
              })) == "0>10:1 ");
   boost::adjacency_list<boost::listS, boost::listS, boost::undirectedS> lists;
   const auto one = add_vertex(lists);
   const auto other = add_vertex(lists);
   add_edge(one, other, lists);
   BOOST_TEST(edges_of(dot_of(lists, std::vector{other, one})) == "0-1:1 ");
}

} // namespace
} // namespace graphplay::testing
