#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace graphplay::testing {
namespace {

RunResult find_in(const std::string& graph, const std::string& options) {
   return run_script("graph-search - --verify --find=" + options,
                     {.input = graph});
}

const std::string knot = "a b\nb c\nc b\nc d\nx y\n";

BOOST_AUTO_TEST_CASE(a_graph_has_either_an_order_or_a_cycle) {
   BOOST_TEST(find_in("b c\na b\n", "order").out == "a\nb\nc\n");
   BOOST_TEST(find_in("b c\na b\n", "order --reverse --json").out ==
              "{\"order\":[\"c\",\"b\",\"a\"]}\n");
   BOOST_TEST(find_in("a b\n", "cycle --json").out == "{\"cycle\":null}\n");
   BOOST_TEST(find_in("a b\n", "cycle --undirected").status == 1);
   BOOST_TEST(find_in(knot, "cycle").out == "b -> c -> b\n");
   const RunResult none = find_in(knot, "order");
   BOOST_TEST(none.out == "no order\n");
   BOOST_TEST(none.status == 1);
}

BOOST_AUTO_TEST_CASE(components_come_one_to_a_line_without_avoided_vertices) {
   BOOST_TEST(find_in(knot, "components").out == "a\tb\tc\td\nx\ty\n");
   BOOST_TEST(find_in(knot, "strong --avoid x --avoid y").out ==
              "a\nb\tc\nd\n");
   BOOST_TEST(find_in("a b\nb c\n", "components --avoid b --json").out ==
              "{\"component\":[\"a\"]}\n{\"component\":[\"c\"]}\n");
   BOOST_TEST(find_in("a b\nb a\n", "order --avoid b").out == "a\n");
}

BOOST_AUTO_TEST_CASE(a_first_row_that_may_be_a_header_must_be_settled) {
   const std::string table = "task,then\na,b\nb,c\n";
   const RunResult refusal = find_in(table, "order");
   BOOST_TEST(refusal.status == 2);
   BOOST_TEST(
      contains(refusal.err,
               "--columns task,then if it is a header, or else --columns 1,2"));
   BOOST_TEST(find_in(table, "order --columns task,then").out == "a\nb\nc\n");
   BOOST_TEST(find_in(table, "components --columns 1,2").out ==
              "task\tthen\na\tb\tc\n");
}

BOOST_AUTO_TEST_CASE(a_picture_tells_what_was_found_and_on_what_graph) {
   const std::string picture =
      find_in(knot, "cycle --reverse --avoid x --draw p.dot && cat p.dot").out;
   BOOST_TEST(contains(picture, "A cycle"));
   BOOST_TEST(contains(picture, "reversed"));
}

BOOST_AUTO_TEST_CASE(bgl_agrees_on_random_graphs) {
   for (unsigned seed = 1; seed <= 12; ++seed) {
      std::mt19937 random(seed);
      std::string graph = "from to\n";
      for (unsigned edge = 0; edge < seed; ++edge) {
         graph += std::to_string(random() % 8) + ' ';
         graph += std::to_string(random() % 8) + '\n';
      }
      for (const std::string kind :
           {"order", "cycle", "components", "strong"}) {
         const RunResult result =
            find_in(graph, kind + (seed % 3 == 0 ? " --undirected" : ""));
         BOOST_TEST(contains(result.err, "Library agrees"),
                    "seed " << seed << ", " << kind << ": " << result.err);
      }
   }
}

} // namespace
} // namespace graphplay::testing
