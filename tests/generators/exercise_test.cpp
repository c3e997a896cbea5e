#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "viz/graph/layout_stages.hpp"

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/question/exercises/exercise.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <stdexcept>

using namespace graphplay;
using namespace graphplay::testing;
using question::Exercise;
using question::ExerciseRequest;

namespace {

void for_each_exercise(Algorithm search,
                       const std::function<void(const Exercise&)>& check) {
   for (std::size_t vertices = ExerciseRequest::fewest_vertices;
        vertices <= ExerciseRequest::most_vertices; ++vertices) {
      for (std::uint64_t seed = 1; seed <= 10; ++seed) {
         BOOST_TEST_CONTEXT(name_of(search)
                            << ", " << vertices << " vertices, seed " << seed) {
            const Exercise exercise =
               question::generate_exercises({search, vertices, seed}, 1).at(0);
            BOOST_TEST(exercise.order.size() == vertices);
            check(exercise);
         }
      }
   }
}

/// How many edges end a shortest path. Checks that none would shorten one.
std::size_t tight_edge_count(const Exercise& exercise) {
   std::size_t count = 0;
   for (const Exercise::Edge& edge : exercise.edges) {
      const int gap = std::abs(exercise.nodes[edge.from].value -
                               exercise.nodes[edge.to].value);
      BOOST_TEST(gap <= edge.weight);
      count += gap == edge.weight ? 1 : 0;
   }
   return count;
}

void check_file_and_picture(const Exercise& exercise) {
   LineReader lines = LineReader::from_text(exercise.text());
   const GraphFile file = read_graph(lines, {}, nullptr);
   BOOST_TEST(file.notes.empty());
   BOOST_TEST(file.vertex("A") == 0U);
   BOOST_TEST((file.directedness == Directedness::directed) ==
              exercise.is_directed());
   BOOST_REQUIRE(file.positions.size() == exercise.nodes.size());
   for (std::size_t vertex = 0; vertex < file.positions.size(); ++vertex) {
      BOOST_TEST(file.positions[vertex].x == exercise.nodes[vertex].x);
      BOOST_TEST(file.positions[vertex].y == exercise.nodes[vertex].y);
   }

   viz::MarkedGraph graph{.is_directed = exercise.is_directed(),
                          .has_positions = true};
   for (const Exercise::Node& node : exercise.nodes) {
      graph.nodes.push_back(
         {.name = "A", .position = {1.0 * node.x, 1.0 * node.y}});
   }
   std::vector<std::string> names;
   std::vector<viz::Segment> segments;
   for (const auto& [from, to, weight] : std::get<0>(file.arcs)) {
      names.push_back(file.names.name(from) + file.names.name(to));
      graph.edges.push_back({from, to, std::to_string(weight)});
      const viz::Segment segment{graph.nodes[from].position,
                                 graph.nodes[to].position};
      for (const viz::Segment& other : segments) {
         BOOST_TEST(!segment.crosses(other));
      }
      segments.push_back(segment);
   }
   BOOST_TEST(names.size() == exercise.edges.size());
   BOOST_TEST(std::ranges::is_sorted(names));
   viz::GraphLayout layout = viz::lay_out(graph);
   BOOST_TEST(viz::place_labels(graph, layout));
}

} // namespace

BOOST_AUTO_TEST_SUITE(exercises)

BOOST_AUTO_TEST_CASE(bfs_has_a_choice_of_parents) {
   for_each_exercise(Algorithm::bfs, [](const Exercise& exercise) {
      check_file_and_picture(exercise);
      BOOST_TEST(tight_edge_count(exercise) >= exercise.nodes.size());
   });
}

BOOST_AUTO_TEST_CASE(dfs_meets_each_class_of_edge) {
   for_each_exercise(Algorithm::dfs, [](const Exercise& exercise) {
      check_file_and_picture(exercise);
      using enum Exercise::EdgeClass;
      std::set<Exercise::EdgeClass> met;
      for (const Exercise::Edge& edge : exercise.edges) {
         const Exercise::Node& from = exercise.nodes[edge.from];
         const Exercise::Node& to = exercise.nodes[edge.to];
         const auto by_times = to.parent == edge.from        ? tree
                               : to.value > from.value       ? forward
                               : to.finish_time > from.value ? back
                                                             : cross;
         BOOST_TEST((edge.kind == by_times));
         met.insert(by_times);
      }
      BOOST_TEST(met.size() == 4U);
   });
}

BOOST_AUTO_TEST_CASE(dijkstra_lowers_a_distance_and_meets_no_tie) {
   for_each_exercise(Algorithm::dijkstra, [](const Exercise& exercise) {
      check_file_and_picture(exercise);
      BOOST_TEST(exercise.relaxations.size() >= exercise.nodes.size());
      BOOST_TEST(tight_edge_count(exercise) == exercise.nodes.size() - 1);
      int last = -1;
      for (const Vertex vertex : exercise.order) {
         BOOST_TEST(exercise.nodes[vertex].value > last);
         last = exercise.nodes[vertex].value;
      }
      // Relaxing with <= instead of < gives the same table.
      std::map<Vertex, int> labels{{0, 0}};
      for (const Vertex vertex : exercise.order) {
         for (const Exercise::Edge& edge : exercise.edges) {
            if (edge.from == vertex || edge.to == vertex) {
               const int offer = labels[vertex] + edge.weight;
               const auto [label, is_new] =
                  labels.emplace(edge.from + edge.to - vertex, offer);
               BOOST_TEST((is_new || label->second != offer));
               label->second = std::min(label->second, offer);
            }
         }
      }
   });
}

BOOST_AUTO_TEST_CASE(a_request_outside_the_limits_is_refused) {
   for (const ExerciseRequest& request :
        {ExerciseRequest{.search = Algorithm::astar},
         {.vertices = 4},
         {.vertices = 13}}) {
      BOOST_CHECK_THROW(question::exercise_text(request),
                        std::invalid_argument);
   }
}

BOOST_AUTO_TEST_CASE(the_trace_of_graph_search_agrees_with_the_key) {
   for (const Algorithm search :
        {Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra}) {
      const RunResult result =
         run_script("search=" + std::string(name_of(search)) + R"sh(
         graph-generate --for=$search --vertices 12 --seed 4 |
            graph-search - --from A --algo=$search --trace --json |
            sed -n 's/.*"visit","vertex":"\(.\)".*"parent":"\(.\)".*/\2\1/p')sh");
      const Exercise key = question::generate_exercises({search, 12, 4}, 1)[0];
      std::string tree;
      for (std::size_t step = 1; step < key.order.size(); ++step) {
         tree += Exercise::name(key.nodes[key.order[step]].parent) +
                 Exercise::name(key.order[step]) + '\n';
      }
      BOOST_TEST(result.out == tree);
      BOOST_TEST(result.err == "");
   }
}

BOOST_AUTO_TEST_CASE(a_class_gets_different_graphs_or_none) {
   const TemporaryFolder folder;
   const auto generate = [&](const std::string& count) {
      return run({"graph-generate", "--for=bfs", "--vertices=5", count,
                  "--output=graph.txt"},
                 {.folder = folder.path()});
   };
   BOOST_TEST(generate("--count=500").status == 1);
   BOOST_TEST(folder.names().empty());
   BOOST_TEST(generate("--count=30").status == 0);
   std::set<std::string> graphs;
   for (const std::string& name : folder.names()) {
      const std::string text = folder.read(name);
      graphs.insert(text.substr(text.find("edge")));
   }
   BOOST_TEST(graphs.size() == 30U);
}

BOOST_AUTO_TEST_CASE(the_keys_are_apart_from_the_sheets) {
   const RunResult result = run_script(R"(
      graph-generate --count 2 --output-dir class && cd class
      echo * students/*
      qpdf --show-npages keys.pdf && qpdf --show-npages students/graph-2.pdf)");
   BOOST_TEST(result.out ==
              "keys.pdf students students/graph-1.pdf students/graph-1.txt "
              "students/graph-2.pdf students/graph-2.txt\n2\n1\n");
}

BOOST_AUTO_TEST_CASE(a_second_run_replaces_its_own_files_and_no_others) {
   const RunResult result = run_script(R"(
      graph-generate --count 3 --output-dir . && cd students
      echo mine > notes.txt && echo '# edited' >> graph-3.txt
      graph-generate --seed 2 --count 1 --output-dir ..
      echo * && qpdf --show-npages ../keys.pdf
      cksum ../keys.pdf * > ../before
      graph-generate --count 3 --output-dir ..; echo $?
      cksum ../keys.pdf * | cmp - ../before && echo unchanged)");
   BOOST_TEST(
      result.out ==
      "graph-1.pdf graph-1.txt graph-3.txt notes.txt\n1\n2\nunchanged\n");
   BOOST_TEST(contains(result.err, "graph-3.txt is kept, but has no key"));
   BOOST_TEST(contains(result.err, "graph-3.txt: graph-generate did not"));
}

BOOST_AUTO_TEST_SUITE_END()
