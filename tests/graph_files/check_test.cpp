#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

const std::string diamond = "a c 9\na b 1\nb c 5\nb c 2\na e 2\ne c 1\nd a 1\n";

/// What --check prints, on either stream, and then its status.
std::string ruling(const std::string& graph, const std::string& options,
                   const std::string& answer) {
   const TemporaryFolder folder;
   folder.write("graph.txt", graph);
   const RunResult result =
      run_script("graph-search graph.txt --check - " + options,
                 {.input = answer, .folder = folder.path()});
   return result.out + (result.status == 2 ? result.err : "") +
          std::to_string(result.status);
}

BOOST_AUTO_TEST_CASE(any_shortest_path_is_correct_however_it_is_written) {
   for (const std::string answer :
        {"a b c", "a -> e -> c\n2 edges, distance 3\n", "a\r\ne\r\nc\r\n",
         "['a', 'b', 'c']", "A,B,C", "# mine\na → b → c"}) {
      BOOST_TEST(ruling(diamond, "--from a --to c", answer) ==
                 "correct: a shortest path, of distance 3\n0");
   }
   BOOST_TEST(ruling(diamond, "--from a --to d", "No path").ends_with('0'));
   BOOST_TEST(ruling("a b 0.1\nb c 0.2\na c 0.3\n", "--from a --to c", "a b c")
                 .ends_with('0'));
   BOOST_TEST(
      ruling(diamond, "--from a --to c --algo=dfs", "a b c").ends_with('0'));
}

BOOST_AUTO_TEST_CASE(a_wrong_path_is_told_why) {
   for (const auto& [answer, reason] :
        {std::pair("a c",
                   "the path has distance 9, but a → b → c has distance 3"),
         std::pair("a d c", "there is no edge a → d"),
         std::pair("a b", "the path leads from a to b, not from a to c"),
         std::pair("no path", "there is a path, a → b → c"),
         std::pair("a b c\n2 edges, distance 4",
                   "the path has 2 edges and distance 3, which is not what the "
                   "line below it says")}) {
      BOOST_TEST(ruling(diamond, "--from a --to c", answer) ==
                 std::string("wrong: ") + reason + "\n1");
   }
   BOOST_TEST(ruling(diamond, "--from a --to c --algo=bfs --json", "a b c") ==
              R"({"algo":"bfs","valid":false,"reason":"the path has 2 edges, )"
              "but a → c has 1 edge\"}\n1");
}

BOOST_AUTO_TEST_CASE(a_table_is_judged_at_the_first_length_that_goes_wrong) {
   for (const std::string answer :
        {"a 0\nb 1\nc 3\ne 2\n", "Place;Length\ne;2,0\nd;inf\nc;3\nb;1\na;0",
         "a: 0\nb: 1\nc: 3\nd: -1\ne: 2\n"}) {
      BOOST_TEST(ruling(diamond, "--from a", answer) ==
                 "correct: every distance is right\n0");
   }
   BOOST_TEST(ruling(diamond, "--from a", "a 0\nc 6\nb 4\ne 2\n") ==
              "wrong: the edge a → b gives vertex b the distance 1; you "
              "printed 4\n1");
   BOOST_TEST(contains(ruling(diamond, "--from a", "a 0\nb 1\nc 3\n"),
                       "vertex e the distance 2; you left it out"));
   BOOST_TEST(ruling("2 0 5\n0 1 7\n", "--from 2", "5 12 0").ends_with('0'));
   BOOST_TEST(ruling("2 0 5\n0 1 7\n", "--from 2", "0\n5\n12").ends_with('1'));
   BOOST_TEST(ruling("2 0 5\n0 1 7\n", "--from 2",
                     "parent,distance,vertex\n-,0,2\n2,5,0\n,,\n0,12,1\n")
                 .ends_with('0'));
   const std::string far = "a b 9007199254740993\n";
   BOOST_TEST(
      ruling(far, "--from a", "a 0\nb 9007199254740992").ends_with('1'));
}

BOOST_AUTO_TEST_CASE(a_number_may_be_rounded_only_to_the_digits_that_it_gives) {
   struct Row {
      std::string weight, written;
      bool is_right;
   };
   for (const auto& [weight, written, is_right] : std::initializer_list<Row>{
           {"1000001.0", "1000001", true},
           {"1000001.0", "1e+06", true}, // As C++ prints it.
           {"1000001.0", "1000009", false},
           {"1000001.0", "1000000", false},
           {"1000001.0", "1000001.1", false},
           {"1000010.0", "1e+06", false},
           {"1000001", "1e+06", false},
           {"1000000000000001.0", "1000000000000002", false},
           {"0.333333333", "0.33", true},
           {"0.333333333", "0,3333", true},
           {"0.333333333", "0.333334", false},
           {"0.333333333", "0", false},
           {"2.4", "2", false},
           {"2.45", "2.40", false},
           {"123456.7", "123457", true},
           {"1234567.8", "1.23457e+06", true},
           {"1234567.8", "1.23456e+06", false},
           {"1e-9", "0", false},
           {"1e-9", "2e-9", false}}) {
      const std::string graph = "a b " + weight + '\n';
      const char status = is_right ? '0' : '1';
      BOOST_TEST_CONTEXT(written << " for " << weight) {
         BOOST_TEST(ruling(graph, "--from a", "a 0\nb\t" + written).back() ==
                    status);
      }
   }
   BOOST_TEST(ruling("a b 1000001.0\n", "--from a --to b",
                     "a b\n1 edge, distance 1000009")
                 .ends_with('1'));
}

BOOST_AUTO_TEST_CASE(the_longest_numbers_show_how_an_answer_was_rounded) {
   const std::string graph = "a b 1.25\nb c 1.21\na c 2.5\nc d 10.001\n";
   for (const auto& [answer, status] :
        {std::pair("a 0\nb 1.3\nc 2.5\nd 12.5", '0'),
         std::pair("a 0\nb 1.25\nc 2.46\nd 12.46", '0'),
         std::pair("a 0\nb 1.25\nc 2.46\nd 12.5", '0'),
         std::pair("a 0\nb 1.25\nc 2.5\nd 12.5", '1')}) {
      BOOST_TEST(ruling(graph, "--from a", answer).back() == status, answer);
   }
}

BOOST_AUTO_TEST_CASE(a_path_that_is_longer_by_a_little_is_wrong) {
   for (const std::string fraction : {".0", ".5"}) {
      const std::string graph = "a b 10000000000000" + fraction +
                                "\nb c 1\na c 10000000000002" + fraction + '\n';
      BOOST_TEST(ruling(graph, "--from a --to c", "a c").ends_with('1'));
      BOOST_TEST(ruling(graph, "--from a --to c", "a b c").ends_with('0'));
   }
}

BOOST_AUTO_TEST_CASE(a_path_must_lead_to_the_nearest_target) {
   const std::string ends = "--from a --to c --to e";
   BOOST_TEST(ruling(diamond, ends, "a e").ends_with('0'));
   BOOST_TEST(ruling(diamond, ends, "a b c") ==
              "wrong: the path has distance 3, but a → e has distance 2\n1");
}

BOOST_AUTO_TEST_CASE(its_own_answers_are_correct) {
   for (const std::string algorithm : {"bfs", "dfs", "dijkstra"}) {
      for (const std::string end : {"", " --to Lisbon"}) {
         const std::string command = "graph-search '" +
                                     source_path("data/graphs/flights.dot") +
                                     "' --from Oslo --algo=" + algorithm + end;
         const RunResult result =
            run_script(command + " | " + command + " --check -");
         BOOST_TEST(result.out.starts_with("correct: "),
                    result.out + result.err);
      }
   }
   BOOST_TEST(contains(ruling(diamond, "--from a --algo=dfs", "a b e c"),
                       "such as b → c; after b you printed e"));
}

BOOST_AUTO_TEST_CASE(an_answer_that_cannot_be_read_is_refused_with_its_line) {
   for (const auto& [answer, cause] :
        {std::pair("a 0\nx 1\n", ":2: in graph.txt: no vertex is called 'x'"),
         std::pair("a 0\na 0\n", ":2: 'a' has a length already"),
         std::pair("a,0\nb,1,5\n", ":2: write a vertex"),
         std::pair("a b c\n", ":1: write a vertex"),
         std::pair("0 1 3 -1 2\n", ":1: write a vertex"),
         std::pair("\n", "holds no answer")}) {
      const std::string text = ruling(diamond, "--from a", answer);
      BOOST_TEST((contains(text, cause) && text.ends_with('2')), text);
   }
}

} // namespace
} // namespace graphplay::testing
