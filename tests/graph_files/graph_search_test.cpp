#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

RunResult search_in(const std::string& graph, const std::string& options) {
   return run_script("graph-search - " + options, {.input = graph});
}

const std::string detour = "a c 9\na b 1\nb c 5\nb c 2\nd a 1\n";

BOOST_AUTO_TEST_CASE(every_corpus_row_matches, *needs_corpus()) {
   const auto rows = read_table(corpus_path("graphs/expected.tsv"));
   BOOST_TEST(!rows.empty());
   for (auto row : rows) {
      const RunResult result =
         run({"graph-search", corpus_path("graphs/" + row["file"]), "--algo",
              row["algo"], "--from", row["from"], "--to", row["to"], "--json",
              "--verify"});
      const bool found = row["expected"] != "none";
      const std::string part = !found                 ? "\"found\":false"
                               : row["algo"] == "dfs" ? "\"found\":true"
                               : row["algo"] == "bfs"
                                  ? "\"edges\":" + row["expected"] + ','
                                  : "\"distance\":" + row["expected"] + ',';
      BOOST_TEST_CONTEXT(row["file"] << ' ' << result.out << result.err) {
         BOOST_TEST(result.status == (found ? 0 : 1));
         BOOST_TEST(contains(result.out, part), part);
      }
   }
}

BOOST_AUTO_TEST_CASE(unsupported_corpus_files_are_named, *needs_corpus()) {
   for (const auto& [file, format] :
        {std::pair{"unsupported/4.graph", "METIS"}, {"NY.gr.xz", "with xz"}}) {
      const RunResult result =
         run({"graph-search", corpus_path("graphs/") + file, "--from=1"});
      BOOST_TEST(result.status == 2);
      BOOST_TEST(contains(result.err, format), result.err);
   }
}

BOOST_AUTO_TEST_CASE(each_search_gives_its_own_route) {
   BOOST_TEST(search_in(detour, "--from a --to c --algo all --verify").out ==
              "bfs: a -> c\n     1 edge, distance 9\n"
              "dfs: a -> c\n     1 edge, distance 9\n"
              "dijkstra: a -> b -> c\n          2 edges, distance 3\n");
   BOOST_TEST(search_in(detour, "--from a --to a --json").out ==
              R"({"algo":"dijkstra","found":true,"path":["a"],"edges":0,)"
              R"("distance":0,"visited":1})"
              "\n");
}

BOOST_AUTO_TEST_CASE(a_search_stops_at_the_nearest_of_several_targets) {
   BOOST_TEST(
      search_in(detour, "--from a --to c --to b --algo all --verify").out ==
      "bfs: a -> c\n     1 edge, distance 9\n"
      "dfs: a -> c\n     1 edge, distance 9\n"
      "dijkstra: a -> b\n          1 edge, distance 1\n");
   BOOST_TEST(search_in(detour, "--from c --to a --to d").status == 1);
}

BOOST_AUTO_TEST_CASE(a_distance_is_that_of_the_edges_which_the_search_took) {
   BOOST_TEST(search_in(detour, "--from b --to c --algo bfs").out ==
              "b -> c\n1 edge, distance 5\n");
   BOOST_TEST(search_in(detour, "--from b --to c").out ==
              "b -> c\n1 edge, distance 2\n");
}

BOOST_AUTO_TEST_CASE(without_a_target_all_within_the_limit_is_listed) {
   BOOST_TEST(search_in(detour, "--from d --limit 3.5 --verify").out ==
              "vertex\tdistance\tparent\nd\t0\t-\na\t1\td\nb\t2\ta\n");
   BOOST_TEST(
      search_in(detour, "--from d --from c --algo bfs --limit 1 --verify")
         .out == "vertex\tedges\tparent\nd\t0\t-\nc\t0\t-\na\t1\td\n");
}

BOOST_AUTO_TEST_CASE(a_distance_shown_as_the_limit_is_within_it) {
   const std::string graph = "a b 0.1\nb c 0.2\nb d 0.2000000001";
   BOOST_TEST(search_in(graph, "--from a --limit 0.3 --verify").out ==
              "vertex\tdistance\tparent\na\t0\t-\nb\t0.1\ta\nc\t0.3\tb\n");
}

BOOST_AUTO_TEST_CASE(the_corpus_matrix_and_graphml_are_read, *needs_corpus()) {
   const auto reached = [](const std::string& file, const std::string& from) {
      return run({"graph-search", corpus_path("graphs/" + file), "--from", from,
                  "--verify"})
         .out;
   };
   BOOST_TEST(lines_of(reached("unsupported/4.mtx", "1")).size() ==
              lines_of(reached("4.el", "0")).size());
   BOOST_TEST(
      contains(reached("unsupported/graphml_test.xml", "n0"), "n6\t1.3\t"));
}

BOOST_AUTO_TEST_CASE(dijkstra_says_when_it_has_no_weights) {
   BOOST_TEST(contains(search_in("a b", "--from a --algo dijkstra").err,
                       "no weights were found"));
   BOOST_TEST(search_in("a b", "--from a").err.empty());
}

BOOST_AUTO_TEST_CASE(edges_may_be_reversed_and_vertices_avoided) {
   BOOST_TEST(search_in(detour, "--from c --to d --reverse --verify").out ==
              "c -> b -> a -> d\n3 edges, distance 4\n");
   BOOST_TEST(search_in(detour, "--from d --to c --avoid b --verify").out ==
              "d -> a -> c\n2 edges, distance 10\n");
   BOOST_TEST(search_in(detour, "--from c --reverse --avoid b --avoid d").out ==
              "vertex\tdistance\tparent\nc\t0\t-\na\t9\tc\n");
   BOOST_TEST(search_in(detour, "--from d --to c --avoid c").status == 1);
   BOOST_TEST(search_in(detour, "--from d --avoid d").status == 2);
   BOOST_TEST(search_in(detour, "--from d --avoid z").status == 2);
}

BOOST_AUTO_TEST_CASE(undirected_is_suggested_only_when_it_would_help) {
   const RunResult back = search_in(detour, "--from c --to d");
   BOOST_TEST(back.status == 1);
   BOOST_TEST(back.out == "no path\n");
   BOOST_TEST(contains(back.err, "--undirected"));
   BOOST_TEST(search_in(detour, "--from c --to d --undirected").status == 0);
   BOOST_TEST(search_in(detour + "x y 1", "--from a --to y").err.empty());
   BOOST_TEST(search_in(detour, "--from c --to d --limit 3").err.empty());
}

BOOST_AUTO_TEST_CASE(an_unknown_vertex_gets_the_nearest_names) {
   const RunResult result = search_in("Oslo Rome", "--from OSLO --to Roma");
   BOOST_TEST(result.status == 2);
   BOOST_TEST(contains(result.err, "'Roma'; did you mean 'Rome'?"));
}

BOOST_AUTO_TEST_CASE(distances_are_exact_or_an_error) {
   const std::string ends = "--from a --to c --verify";
   BOOST_TEST(contains(search_in("a b 9007199254740992\nb c 1", ends).out,
                       "distance 9007199254740993\n"));
   BOOST_TEST(
      contains(search_in("a b 0.1\nb c 0.2", ends).out, "distance 0.3\n"));
   const std::string vast = "a b 18446744073709551000\nb c 1000";
   BOOST_TEST(search_in(vast, ends).status == 2);
   BOOST_TEST(contains(search_in(vast, ends).err, "input: a route's weights"));
   BOOST_TEST(search_in(vast, ends + " --algo bfs").out ==
              "a -> b -> c\n2 edges\n");
   BOOST_TEST(search_in("a c -1", ends).status == 2);
   BOOST_TEST(search_in("a c -1", ends + " --algo bfs").out ==
              "a -> c\n1 edge\n");
}

BOOST_AUTO_TEST_CASE(names_stay_text_on_the_terminal_and_in_pictures) {
   const RunResult result =
      search_in("<b>&x;\\N\"q\te\x1b[2J\u009b\n",
                R"(--from '<b>&x;\N"q' --draw p.svg && grep '<text' p.svg)");
   BOOST_TEST(result.status == 0, result.err);
   BOOST_TEST(contains(result.out, "e\uFFFD[2J\uFFFD\t1"));
   BOOST_TEST(contains(result.out, R"(>&lt;b&gt;&amp;x;\N&quot;q</text>)"));
   BOOST_TEST(contains(result.out, R"(from &lt;b&gt;&amp;x;\N&quot;q</text>)"),
              result.out);
}

BOOST_AUTO_TEST_CASE(a_large_graph_is_drawn_in_part) {
   std::string path;
   for (int vertex = 0; vertex < 5000; ++vertex) {
      path += std::to_string(vertex) + ' ' + std::to_string(vertex + 1) + '\n';
   }
   const std::string count_edges =
      " --draw p.dot >/dev/null; grep -c -e '->' p.dot";
   BOOST_TEST(search_in(path, "--from 0 --to 7" + count_edges).out == "7\n");
   BOOST_TEST(search_in(path, "--from 0" + count_edges).out == "149\n");
   BOOST_TEST(search_in(detour, "--from a --to b" + count_edges).out == "5\n");
}

BOOST_AUTO_TEST_CASE(a_wide_svg_is_not_scaled_and_so_not_cropped) {
   std::string path;
   for (int vertex = 10; vertex < 35; ++vertex) {
      path += "a-rather-long-name-" + std::to_string(vertex) +
              " a-rather-long-name-" + std::to_string(vertex + 1) + '\n';
   }
   BOOST_TEST(contains(
      search_in(path, "--from a-rather-long-name-10 --draw p.svg && cat p.svg")
         .out,
      "scale(1 1)"));
}

} // namespace
} // namespace graphplay::testing
