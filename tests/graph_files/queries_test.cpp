#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graphplay::testing {
namespace {

RunResult ask(const std::string& graph, const std::string& pairs,
              const std::string& options = "") {
   const TemporaryFolder folder;
   folder.write("graph.txt", graph);
   folder.write("pairs.txt", pairs);
   return run_script("graph-search graph.txt --queries pairs.txt " + options,
                     {.folder = folder.path()});
}

const std::string lanes = "a c 9\na b 1\nb c 5\nb c 2\nd a 1\n";
const std::string table_head = "from\tto\talgo\tedges\tdistance\tpath\n";

/// A square of streets, with travel times from 0 to 9.
std::string street_grid(unsigned side) {
   std::mt19937 random(1);
   std::string text;
   for (unsigned vertex = 0; vertex < side * side; ++vertex) {
      for (const unsigned next : {vertex + 1, vertex + side}) {
         text += std::to_string(vertex) + ' ' + std::to_string(next) + ' ' +
                 std::to_string(random() % 10) + '\n';
      }
   }
   return text;
}

BOOST_AUTO_TEST_CASE(each_pair_gets_a_row) {
   const RunResult result = ask(lanes, "a c\nc a\nB b\n", "--verify");
   BOOST_TEST(result.out == table_head + "a\tc\tdijkstra\t2\t3\ta -> b -> c\n"
                                         "c\ta\tdijkstra\t-\t-\tno path\n"
                                         "b\tb\tdijkstra\t0\t0\tb\n");
   BOOST_TEST(result.status == 1);
   BOOST_TEST(contains(ask(lanes, "# none\n").err, "has no pairs"));
}

BOOST_AUTO_TEST_CASE(bgl_agrees_with_a_tie_that_rounds_differently) {
   const RunResult result =
      ask("a b 0.1\nb c 0.5\nc e 0.8\ne d 0.7\na d 2.1\n", "a d\n", "--verify");
   BOOST_TEST(result.status == 0, result.err);
}

BOOST_AUTO_TEST_CASE(a_route_too_long_to_add_up_is_past_any_limit) {
   const std::string vast = " 9000000000000000000\n";
   const std::string graph = "a b" + vast + "b c" + vast + "c d" + vast;
   BOOST_TEST(ask(graph, "a d\n", "--limit 5").status == 1);
   BOOST_TEST(contains(ask(graph, "a d\n").err, "too large to add up"));
}

BOOST_AUTO_TEST_CASE(a_pair_has_the_json_of_a_single_route) {
   const std::string graph = "\"a\\\",c,9.5\n\"a\\\",b,1\nb,c,2\n";
   const auto many = lines_of(ask(graph, "a\\ c\n", "--json --algo all").out);
   const auto single = lines_of(
      run({"graph-search", "-", "--from=a\\", "--to=c", "--json", "--algo=all"},
          {.input = graph})
         .out);
   BOOST_REQUIRE(many.size() == 3 && single.size() == 3);
   for (std::size_t row = 0; row < many.size(); ++row) {
      BOOST_TEST(
         many[row].starts_with(R"({"from":"a\\","to":"c",)" +
                               single[row].substr(1, single[row].rfind(':'))),
         many[row]);
   }
}

BOOST_AUTO_TEST_CASE(flags_that_change_the_graph_hold_for_pairs) {
   BOOST_TEST(contains(ask(lanes, "c d", "--reverse").out, "c -> b -> a -> d"));
   BOOST_TEST(contains(ask(lanes, "c d", "--undirected").out, "\t3\t4\t"));
   const RunResult around = ask(lanes, "a c\nb b\na b", "--avoid b --verify");
   BOOST_TEST(contains(around.out, "\t9\ta -> c"));
   BOOST_TEST(occurrences(around.out, "no path") == 2U);
   const RunResult near = ask(lanes, "d c\na c", "--limit 3 --verify");
   BOOST_TEST(contains(near.out, "no path\na\tc\tdijkstra\t2"));
}

BOOST_AUTO_TEST_CASE(the_graph_tells_a_header_from_a_pair) {
   const std::string expected = ask(lanes, "a b\nd c\n").out;
   BOOST_TEST(occurrences(expected, "dijkstra") == 2U);
   for (const char* pairs :
        {"Trips\nid;To;From\n1;b;a\n2;c;d\n", "u v\na b\n\n# next\nd c\n",
         "\xEF\xBB\xBF\"a\",\"b\",7\r\n\"d\",\"c\",8\r\n"}) {
      BOOST_TEST(ask(lanes, pairs).out == expected);
   }
   // In an edge list the first line could count the vertices and edges.
   BOOST_TEST(ask("2 1\n4 2\n1 4\n", "4 1\n1 2\n").status == 0);
}

BOOST_AUTO_TEST_CASE(a_bad_pair_names_its_file_and_line) {
   for (const char* pair : {"a x", "a", "a b c"}) {
      const RunResult result = ask(lanes, std::string("a c\n\n") + pair);
      BOOST_TEST(result.status == 2);
      BOOST_TEST(result.out.empty());
      BOOST_TEST(contains(result.err, "pairs.txt:3: "), result.err);
   }
   const RunResult vast =
      ask("a b 18000000000000000000\nb c 18000000000000000000\n", "a b\na c\n");
   BOOST_TEST(contains(vast.out, "a -> b"));
   BOOST_TEST(contains(vast.err, "pairs.txt:2: "), vast.err);
}

BOOST_AUTO_TEST_CASE(many_pairs_keep_their_order_and_agree_with_bgl) {
   constexpr unsigned side = 24;
   std::mt19937 random(2);
   std::string pairs;
   for (unsigned count = 0; count < 1000; ++count) {
      pairs += std::to_string(random() % (side * side)) + '\t' +
               std::to_string(random() % (side * side)) + '\n';
   }
   const RunResult result =
      ask(street_grid(side), pairs, "--undirected --verify | cut -f 1,2");
   BOOST_TEST(result.status == 0, result.err);
   BOOST_TEST((result.out == "from\tto\n" + pairs));
}

BOOST_AUTO_TEST_CASE(many_pairs_have_the_graph_prepared) {
   const auto visited_with = [](unsigned count) {
      std::string pairs;
      while (count-- > 0) {
         pairs += "12 566\n";
      }
      const std::string out =
         ask(street_grid(24), pairs, "--undirected --json").out;
      return std::stoul(out.substr(out.rfind(':') + 1));
   };
   BOOST_TEST(visited_with(1000) * 3 < visited_with(1));
}

BOOST_AUTO_TEST_CASE(
   a_cache_is_loaded_only_for_the_graph_that_it_was_made_from) {
   const TemporaryFolder folder;
   folder.write("graph.txt", street_grid(8));
   folder.write("pairs.txt", "0 63\n5 40\n");
   const std::string script = R"sh(set -e
      ask() { graph-search graph.txt --queries pairs.txt --verify "$@" | cut -f 5; }
      test "$(ask --cache kept)" = "$(ask)"
      touch -t 200001010000 kept old
      test "$(ask --cache kept)" = "$(ask)"
      test ! kept -nt old
      echo '0 63 0' >> graph.txt
      ask --cache kept | sed -n 2p
      test kept -nt old)sh";
   const RunResult result = run_script(script, {.folder = folder.path()});
   BOOST_TEST(result.status == 0, result.err);
   BOOST_TEST(result.out == "0\n");
}

BOOST_AUTO_TEST_CASE(a_cache_replaces_no_other_file_and_needs_dijkstra) {
   BOOST_TEST(ask(lanes, "a c\n", "--cache graph.txt; cat graph.txt").out ==
              lanes);
   BOOST_TEST(ask(lanes, "a c\n", "--cache kept --algo bfs").status == 2);
   BOOST_TEST(contains(ask("a c\n", "a c\n", "--cache kept").out, "dijkstra"));
}

} // namespace
} // namespace graphplay::testing
