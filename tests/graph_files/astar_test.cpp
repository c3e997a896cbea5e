#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <graphplay/question/checking/verifier.hpp>
#include <graphplay/reference/disagreement.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <sstream>

namespace graphplay::testing {
namespace {

using question::Answer;
using question::LoadedGraph;
using question::Question;

LoadedGraph loaded(const std::string& text, GraphFormat format) {
   LineReader lines = LineReader::from_text(text, "test");
   return {read_graph(lines, {.format = format})};
}

Answer only_answer(const LoadedGraph& graph, const Question& asked) {
   Answer found;
   question::answer(graph, asked, [&](const Answer& one) { found = one; });
   return found;
}

/// Asks between random vertices, and has BGL check each answer.
void verify_random_routes(const LoadedGraph& graph, Algorithm algorithm,
                          std::mt19937& random) {
   const question::Verifier verifier(graph);
   const auto any = [&] {
      return static_cast<Vertex>(random() % graph.file.names.size());
   };
   for (unsigned round = 0; round < 6; ++round) {
      Question asked{{algorithm}, {any()}, {any()}};
      if (round % 3 == 0) {
         asked.targets.push_back(any());
      }
      if (round % 2 == 0) {
         asked.limit = std::uint64_t{random() % 12};
      }
      const Answer found = only_answer(graph, asked);
      BOOST_CHECK_NO_THROW(verifier.verify(asked, found));
      for (const question::Reached& step : route_of(graph.file, found)) {
         const auto joins = [&](const auto& arcs) {
            return std::minmax(arcs[step.edge].from, arcs[step.edge].to) ==
                   std::minmax(step.parent, step.vertex);
         };
         BOOST_TEST(
            (step.parent == no_vertex || std::visit(joins, graph.file.arcs)));
      }
   }
}

BOOST_AUTO_TEST_CASE(astar_is_right_whatever_the_unit_of_the_positions) {
   for (unsigned seed = 0; seed < 60; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         std::mt19937 random(seed);
         std::ostringstream edges;
         for (unsigned edge = 0; edge < 40; ++edge) {
            edges << random() % 12 << ' ' << random() % 12 << ' '
                  << 1 + random() % 9 << (seed % 2 == 0 ? "\n" : ".25\n");
         }
         LoadedGraph graph = loaded(edges.str(), GraphFormat::edge_list);
         const double unit =
            std::array{1e-300, 1e-3, 1.0, 1e6, 1e307}.at(seed % 5);
         while (graph.file.positions.size() < graph.file.names.size()) {
            graph.file.positions.push_back(
               {unit * static_cast<double>(random() % 9),
                unit * static_cast<double>(random() % 9)});
         }
         verify_random_routes(graph, Algorithm::astar, random);
      }
   }
}

BOOST_AUTO_TEST_CASE(routes_on_random_grids_agree_with_bgl) {
   for (unsigned seed = 0; seed < 40; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         std::mt19937 random(seed);
         const bool is_map = seed % 2 == 0;
         std::string text =
            is_map ? "type octile\nheight 7\nwidth 9\nmap\n" : "";
         for (unsigned cell = 1; cell <= 63; ++cell) {
            text += random() % 4 > 0 ? '.' : is_map ? '@' : '#';
            text += cell % 9 == 0 ? "\n" : "";
         }
         LoadedGraph graph = loaded(text, GraphFormat::grid);
         if (seed % 3 == 0) {
            graph.reverse();
         }
         verify_random_routes(graph, Algorithm::dijkstra, random);
         verify_random_routes(graph, Algorithm::astar, random);
      }
   }
}

BOOST_AUTO_TEST_CASE(astar_and_jump_points_visit_less_than_dijkstra) {
   const LoadedGraph graph{
      load_graph(source_path("data/graphs/courtyard.map"))};
   Question asked{{Algorithm::dijkstra},
                  {graph.file.vertex("0,8")},
                  {graph.file.vertex("15,8")}};
   const std::size_t jump_points = only_answer(graph, asked).visited;
   asked.lists_tree = true;
   const std::size_t cells = only_answer(graph, asked).visited;
   asked.algorithms = {Algorithm::astar};
   BOOST_TEST(only_answer(graph, asked).visited < cells);
   BOOST_TEST(jump_points * 4 < cells);
}

BOOST_AUTO_TEST_CASE(the_verifier_refuses_a_longer_path_or_a_wrong_distance) {
   const LoadedGraph graph = loaded("...\n...\n", GraphFormat::grid);
   const question::Verifier verifier(graph);
   const Question asked{{Algorithm::astar}, {0}, {1}};
   Answer found = only_answer(graph, asked);
   found.distance = std::uint64_t{3};
   BOOST_CHECK_THROW(verifier.verify(asked, found), reference::Disagreement);
   found.path = {0, 3, 4, 1};
   BOOST_CHECK_THROW(verifier.verify(asked, found), reference::Disagreement);
}

BOOST_AUTO_TEST_CASE(a_route_on_a_grid_keeps_off_an_avoided_cell) {
   const RunResult result =
      run_script("graph-search - --format=grid --algo=dijkstra --from S --to T "
                 "--avoid 1,0",
                 {.input = "S.T\n...\n"});
   BOOST_TEST(result.out + result.err ==
              "S -> 0,1 -> 1,1 -> 2,1 -> T\n4 edges\n");
}

BOOST_AUTO_TEST_CASE(astar_needs_positions_and_a_target) {
   const auto refusal = [](const std::string& graph,
                           const std::string& options) {
      const RunResult result =
         run_script("graph-search - --algo=astar " + options, {.input = graph});
      BOOST_TEST(result.status == 2);
      return result.err;
   };
   BOOST_TEST(contains(refusal("a b 1\n", "--from a --to b"), "a position"));
   BOOST_TEST(contains(refusal("S.\n", "--format=grid --from S"), "to go to"));
}

BOOST_AUTO_TEST_CASE(grids_give_the_published_lengths, *needs_corpus()) {
   const std::string map = corpus_path("grids/arena2.map");
   const RunResult result = run_script(
      "awk 'NR > 1 { print $5 \",\" $6 \"\\t\" $7 \",\" $8 }' '" + map +
      ".scen' | graph-search '" + map + "' --queries - | cut -f 5 | paste - '" +
      map + ".scen' | tail -n +2 | cut -f 1,10");
   BOOST_TEST(lines_of(result.out).size() > 100U, result.err);
   for (const std::string& line : lines_of(result.out)) {
      const std::size_t tab = line.find('\t');
      BOOST_TEST(std::abs(std::stod(line) - std::stod(line.substr(tab))) < 1e-4,
                 line);
   }
}

} // namespace
} // namespace graphplay::testing
