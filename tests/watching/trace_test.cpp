#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <random>
#include <utility>

namespace graphplay::testing {
namespace {

using nlohmann::json;

/// Runs a script beside g.dot, which holds `dot`.
RunResult with_graph(const std::string& dot, const std::string& script) {
   return run_script("cat > g.dot; " + script, {.input = dot});
}

std::vector<json> steps_of(const RunResult& result) {
   BOOST_TEST_REQUIRE(result.status <= 1, result.err);
   std::vector<json> steps;
   for (const std::string& line : lines_of(result.out)) {
      steps.push_back(json::parse(line));
   }
   return steps;
}

/// Such as "visit a, tree b, ".
std::string events_of(const RunResult& result, const std::string& only = "") {
   std::string events;
   for (const json& step : steps_of(result)) {
      if (step["vertex"].is_string() &&
          (only.empty() || step["event"] == only)) {
         events += step["event"].get<std::string>() + ' ' +
                   step["vertex"].get<std::string>() + ", ";
      }
   }
   return events;
}

const std::string trace_json = "graph-search g.dot --trace --json ";
const std::string detour = "digraph { s->a [len=9]; s->b [len=2]; b->a [len=3];"
                           " b->s [len=1]; s->t [len=6]; a->t [len=1] }";

std::string long_path(int edges) {
   std::string dot = "digraph {";
   for (int vertex = 0; vertex < edges; ++vertex) {
      dot += " v" + std::to_string(vertex) + "->v" + std::to_string(vertex + 1);
   }
   return dot + '}';
}

BOOST_AUTO_TEST_CASE(dijkstra_shows_each_distance_lowered_or_kept) {
   BOOST_TEST(
      with_graph(detour, "graph-search g.dot --from s --to t --trace").out ==
      R"(Dijkstra from s to t
step  action    result                    heap, next first
   1  start s   distance 0                s:0
   2  visit s   distance 0                (empty)
   3    to a    0+9 = 9, new              a:9
   4    to b    0+2 = 2, new              b:2, a:9
   5    to t    0+6 = 6, new              b:2, t:6, a:9
   6  visit b   distance 2                t:6, a:9
   7    to a    2+3 = 5 < 9, lowered      a:5, t:6
   8    to s    already settled
   9  visit a   distance 5                t:6
  10    to t    5+1 = 6 >= 6, kept
  11  visit t   distance 6                (empty)
s -> t
1 edge, distance 6
)");
}

BOOST_AUTO_TEST_CASE(dfs_times_each_vertex_and_classes_each_edge) {
   const RunResult directed =
      with_graph("digraph { a->b->c->a; a->c; a->d->b }",
                 trace_json + "--from a --algo=dfs");
   BOOST_TEST(events_of(directed) ==
              "visit a, tree b, visit b, tree c, visit c, back a, finish c, "
              "finish b, forward c, tree d, visit d, cross b, finish d, "
              "finish a, ");
   int clock = 0;
   for (const json& step : steps_of(directed)) {
      BOOST_TEST((!step.contains("time") || step["time"] == ++clock));
   }
   BOOST_TEST(clock == 8);
   BOOST_TEST(events_of(with_graph("graph { a--b--c--a }",
                                   trace_json + "--from a --algo=dfs")) ==
              "visit a, tree b, visit b, skip a, tree c, visit c, skip b, "
              "back a, finish c, finish b, skip c, finish a, ");
}

BOOST_AUTO_TEST_CASE(dfs_does_not_call_an_edge_classed_that_a_limit_hid) {
   BOOST_TEST(
      events_of(with_graph("graph { a--b--c--a }",
                           trace_json + "--from a --algo=dfs --limit 2"),
                "unclassed") == "unclassed c, ");
}

BOOST_AUTO_TEST_CASE(astar_shows_its_sums_and_gives_ties_to_the_greater_g) {
   const std::string dot =
      R"(graph { s [pos="0,0"] b [pos="3,-2"] a [pos="3,2"] t [pos="6,2"]
      w [pos="-3,0"] s--b [len=4] s--a [len=4] s--w [len=3] a--t [len=3] })";
   BOOST_TEST(
      with_graph(dot, "graph-search g.dot --from s --to t --algo=astar --trace")
         .out ==
      R"(A* from s to t
step  action    result                    heap, least g+h first
   1  start s   g+h = 0+6 = 6             s:0+6
   2  visit s   g+h = 0+6 = 6             (empty)
   3    to b    0+4 = 4, new              b:4+5
   4    to a    0+4 = 4, new              a:4+3, b:4+5
   5    to w    0+3 = 3, new              a:4+3, b:4+5, w:3+9
   6  visit a   g+h = 4+3 = 7             b:4+5, w:3+9
   7    to s    already settled
   8    to t    4+3 = 7, new              t:7+0, b:4+5, w:3+9
   9  visit t   g+h = 7+0 = 7             b:4+5, w:3+9
s -> a -> t
2 edges, distance 7
)");
   // On an open grid every cell of a shortest route ties.
   BOOST_TEST(events_of(run_script("graph-search - --format=grid --from S --to "
                                   "G --algo=astar --trace --json",
                                   {.input = "S..\n...\n..G\n"}),
                        "visit") ==
              "visit S, visit 1,0, visit 2,0, visit 2,1, visit G, ");
}

/// A Moving AI map with one cell in five a wall, and its corners open.
std::string random_map(unsigned seed, int side) {
   std::mt19937 random(seed);
   std::string map = "type octile\nheight " + std::to_string(side) +
                     "\nwidth " + std::to_string(side) + "\nmap\n";
   for (int cell = 0; cell < side * side; ++cell) {
      const bool is_near_a_corner =
         cell <= side || cell >= side * (side - 1) - 1;
      map += random() % 5 == 0 && !is_near_a_corner ? '@' : '.';
      map += cell % side == side - 1 ? "\n" : "";
   }
   return map;
}

BOOST_AUTO_TEST_CASE(astar_visits_the_front_of_its_heap_and_finds_the_least) {
   std::vector<std::pair<std::string, std::string>> searches{
      {"maze-solve --cost=distance", ""}};
   for (unsigned seed = 1; seed <= 3; ++seed) {
      searches.emplace_back("graph-search - --from 0,0 --to 11,11",
                            random_map(seed, 12));
   }
   for (const auto& [command, input] : searches) {
      BOOST_TEST_INFO_SCOPE(command << '\n' << input);
      const auto steps = steps_of(run_script(
         command + " --algo=astar --json --trace", {.input = input}));
      double key = 0;
      for (std::size_t index = 1; index < steps.size(); ++index) {
         if (const json& step = steps[index]; step["event"] == "visit") {
            BOOST_TEST(steps[index - 1]["frontier"][0] == step["vertex"]);
            const double sum =
               step["distance"].get<double>() + step["estimate"].get<double>();
            BOOST_TEST(sum > std::exchange(key, sum) - 1e-9);
         }
      }
      const json least =
         steps_of(
            run_script(command + " --algo=dijkstra --json", {.input = input}))
            .at(0);
      BOOST_TEST(steps.back()["distance"].get<double>() ==
                    least["distance"].get<double>(),
                 boost::test_tools::tolerance(1e-12));
   }
}

BOOST_AUTO_TEST_CASE(a_large_grid_makes_a_small_board_and_a_small_page) {
   const RunResult result =
      run_script("graph-search - --from 0,0 --to 99,99 --algo=astar --draw "
                 "p.html --draw p.svg > /dev/null && "
                 "grep -c '>Wall<' p.svg && wc -c < p.html && wc -c < p.svg",
                 {.input = random_map(1, 100)});
   const auto lines = lines_of(result.out);
   BOOST_TEST_REQUIRE(lines.size() == 3, result.err);
   BOOST_TEST(std::stoi(lines[1]) < 200'000);
   BOOST_TEST(std::stoi(lines[2]) < 400'000);
}

BOOST_AUTO_TEST_CASE(right_to_left_names_are_fenced_off_from_arrows_and_sums) {
   const std::string fenced = "\u200E\u05D0\u200E -> \u200E\u05D1\u200E";
   const RunResult result =
      with_graph("digraph { \u05D0 -> \u05D1 [len=95] }",
                 "graph-search g.dot --from \u05D0 --to \u05D1 --trace --draw "
                 "s.dot; cat s-2.dot");
   BOOST_TEST(occurrences(result.out, fenced) == 2, result.out);
   BOOST_TEST(contains(result.out, "\u05D1\u200E:95"));
}

BOOST_AUTO_TEST_CASE(slides_have_pseudocode_and_weights_only_where_they_count) {
   const auto first_slide = [](const std::string& algo) {
      return with_graph(
                detour,
                "graph-search g.dot --from s --trace --draw s.dot --algo=" +
                   algo + " > /dev/null; cat s-1.dot")
         .out;
   };
   BOOST_TEST(contains(first_slide("dijkstra"), R"(label="9", id="w0")"));
   const std::string dfs = first_slide("dfs");
   BOOST_TEST(!contains(dfs, R"(id="w0")"));
   BOOST_TEST(contains(dfs, "tree edge; visit(v)"));
}

BOOST_AUTO_TEST_CASE(ties_go_to_the_vertex_that_the_file_names_first) {
   const RunResult numbered =
      run_script("graph-search - --trace --json --from 1 --algo=dijkstra",
                 {.input = "p sp 4 4\na 4 2 7\na 1 3 5\na 1 2 5\na 1 4 5\n"});
   BOOST_TEST(events_of(numbered, "visit") ==
              "visit 1, visit 4, visit 2, visit 3, ");
}

BOOST_AUTO_TEST_CASE(the_route_printed_beside_a_player_is_the_one_it_shows) {
   for (const std::string first : {"2", "3"}) {
      const std::string second = first == "2" ? "3" : "2";
      const RunResult result =
         run_script("graph-search - --from 1 --to 4 --draw p.html",
                    {.input = "p sp 4 4\na 1 " + first + " 5\na 1 " + second +
                              " 5\na 2 4 1\na 3 4 1\n"});
      BOOST_TEST(result.out ==
                 "1 -> " + first + " -> 4\n2 edges, distance 6\n");
   }
}

BOOST_AUTO_TEST_CASE(decimal_weights_add_up_as_on_paper) {
   const RunResult result =
      with_graph("digraph { s->a [len=0.1]; a->t [len=0.2]; s->b [len=0.15]; "
                 "b->t [len=0.15]; t->u [len=0.01] }",
                 "graph-search g.dot --from s --limit 0.3 --trace");
   BOOST_TEST(contains(result.out, "0.15+0.15 = 0.3 >= 0.3,"), result.out);
   BOOST_TEST(contains(result.out, "0.3+0.01 = 0.31, too far"));
}

BOOST_AUTO_TEST_CASE(the_frontier_foretells_each_visit_and_the_answer_agrees) {
   for (unsigned seed = 1; seed <= 6; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      std::mt19937 random(seed);
      std::string dot = seed % 2 == 0 ? "graph { v0 v1" : "digraph { v0 v1";
      for (int edge = 0; edge < 40; ++edge) {
         dot += " v" + std::to_string(random() % 15);
         dot += (seed % 2 == 0 ? "--v" : "->v") + std::to_string(random() % 15);
         dot += " [len=" + std::to_string(random() % 4) + ']';
      }
      const std::string options = "--from v0 --from v1 --algo=all --json";
      std::map<std::string, json> expected;
      for (const json& row :
           steps_of(with_graph(dot + '}', "graph-search g.dot " + options))) {
         expected[row["algo"].dump() + row["vertex"].dump()] = row;
      }
      json frontier;
      for (const json& step : steps_of(
              with_graph(dot + '}', "graph-search g.dot --trace " + options))) {
         if (step["event"] == "visit") {
            const json row =
               expected.extract(step["algo"].dump() + step["vertex"].dump())
                  .mapped();
            const bool is_dfs = step["algo"] == "dfs";
            BOOST_TEST((is_dfs ? step["frontier"] : frontier)[0] ==
                       step["vertex"]);
            const char* const key =
               step["algo"] == "dijkstra" ? "distance" : "parent";
            BOOST_TEST(step[key] == row[key]);
         }
         frontier = step["frontier"];
      }
      BOOST_TEST(expected.empty());
   }
}

BOOST_AUTO_TEST_CASE(the_table_fits_80_columns_whatever_the_names) {
   std::string dot = "digraph {";
   for (int leaf = 0; leaf < 200; ++leaf) {
      dot += " hub->\"" + std::string(static_cast<std::size_t>(leaf), 'n') +
             "\x1b\" [len=1234567890123456789]";
   }
   const RunResult result =
      with_graph(dot + '}', "graph-search g.dot --from hub --algo=all --trace "
                            "| sed 's/\uFFFD/?/g'");
   BOOST_TEST(contains(result.out, "and 195 more"), result.err);
   BOOST_TEST(!contains(result.out, "\x1b"));
   for (const std::string& line : lines_of(result.out)) {
      BOOST_TEST(line.size() <= 80, line);
   }
}

BOOST_AUTO_TEST_CASE(a_long_frontier_is_cut_short_and_counted) {
   const std::vector<json> steps = steps_of(
      with_graph(long_path(1200),
                 trace_json + "--from v0 --to v1100 --algo=dfs | tail -1"));
   BOOST_TEST(steps.at(0)["frontier"].size() == 1000);
   BOOST_TEST(steps.at(0)["frontier_size"] == 1101);
   BOOST_TEST(steps.at(0)["path"].size() == 1101);
}

BOOST_AUTO_TEST_CASE(a_target_that_is_not_reached_gives_status_1) {
   const RunResult result =
      with_graph(detour, "graph-search g.dot --from t --to s --trace");
   BOOST_TEST(result.status == 1);
   BOOST_TEST(contains(result.out, "no path; 1 of 4 vertices reached"));
}

BOOST_AUTO_TEST_CASE(a_maze_is_traced_to_the_route_that_solves_it) {
   const std::vector<json> answers =
      steps_of(run_script("maze-solve --algo=all --cost=distance --json"));
   std::size_t found = 0;
   std::map<std::string, json> moves;
   for (const json& step : steps_of(run_script(
           "maze-solve --algo=all --cost=distance --json --trace"))) {
      if (step["event"] == "discover" || step["event"] == "tree" ||
          step["event"] == "lower") {
         moves[step["vertex"]] = step["move"];
      } else if (step["event"] == "found") {
         json route;
         for (std::size_t index = 1; index < step["path"].size(); ++index) {
            route.push_back(moves.at(step["path"][index]));
         }
         const json& answer = answers.at(found++);
         BOOST_TEST((step["algo"] == "dijkstra"
                        ? step["distance"] == answer["distance"]
                        : route == answer["moves"]));
      }
   }
   BOOST_TEST(found == 3);
}

BOOST_AUTO_TEST_CASE(each_vertex_visited_gets_a_slide_of_the_same_size) {
   const RunResult result = with_graph(
      detour,
      "graph-search g.dot --from s --trace --draw s.svg --draw s.pdf "
      "> /dev/null && ls s* && qpdf --show-npages s.pdf && "
      "grep -h '^<svg' s-?.svg | uniq | wc -l && grep -l lowered s-?.svg");
   BOOST_TEST(result.status == 0, result.err);
   std::string out = result.out;
   std::erase(out, ' ');
   BOOST_TEST(out ==
              "s-1.svg\ns-2.svg\ns-3.svg\ns-4.svg\ns.pdf\n4\n1\ns-2.svg\n");
}

BOOST_AUTO_TEST_CASE(a_page_for_50_vertices_and_three_searches_is_small) {
   std::string dot = "graph {";
   for (int edge = 0; edge < 200; ++edge) {
      dot += " v" + std::to_string(edge % 50) + "--v" +
             std::to_string((edge + 1 + edge / 50 * 3) % 50) +
             " [len=" + std::to_string(edge % 17) + ']';
   }
   const RunResult result =
      with_graph(dot + '}', "graph-search g.dot --from v0 --algo=all --draw "
                            "p.html > /dev/null && cat p.html");
   BOOST_TEST(contains(result.out, "u003csvg"), result.err);
   BOOST_TEST(result.out.size() < 300'000);
}

BOOST_AUTO_TEST_CASE(too_large_a_page_is_refused_and_points_to_trace) {
   const RunResult result =
      with_graph(long_path(300),
                 "graph-search g.dot --from v0 --draw p.html; echo $?; ls");
   BOOST_TEST(result.out == "2\ng.dot\n");
   BOOST_TEST(contains(result.err, "limit is 200"), result.err);
   BOOST_TEST(contains(result.err, "--trace"));
}

} // namespace
} // namespace graphplay::testing
