#include "tests/support/run.hpp"
#include "tools/common/options.hpp"
#include <graphplay/support/json.hpp>

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

using Words = std::vector<std::string>;

cli::Arguments parsed(const Words& words) {
   const cli::Program program{
      .operand = "FILE",
      .options = {{"algo", "NAME", "", {"bfs", "dfs"}},
                  {"count", "N"},
                  {"seconds", "S"},
                  {"stats"},
                  {.name = "draw", .value_name = "FILE", .repeatable = true}}};
   return {program, words};
}

std::string refusal(const Words& words) {
   try {
      const cli::Arguments arguments = parsed(words);
      arguments.integer<unsigned>("count", 1, 9);
      arguments.real("seconds", 0, 60);
      arguments.forbid_together("stats", {"algo"});
   } catch (const cli::UsageError& error) {
      return error.what();
   }
   return "accepted";
}

BOOST_AUTO_TEST_CASE(options_are_read_in_either_spelling) {
   const cli::Arguments arguments =
      parsed({"--stats", "in.txt", "--algo=DFS", "--count", "7", "--draw",
              "-a.png", "--draw=--b.png"});
   BOOST_TEST(arguments.operand().value() == "in.txt");
   BOOST_TEST(arguments.text("algo").value() == "dfs");
   BOOST_TEST(arguments.integer<int>("count").value() == 7);
   BOOST_TEST(arguments.texts("draw") == (Words{"-a.png", "--b.png"}));
   BOOST_TEST(arguments.has("stats"));
   BOOST_TEST(!arguments.has("seconds"));
   BOOST_TEST(parsed({"--", "--stats"}).operand().value() == "--stats");
   BOOST_TEST(parsed({"-"}).operand().value() == "-");
}

BOOST_AUTO_TEST_CASE(a_picture_may_not_replace_the_output) {
   for (const char* program :
        {"maze-solve", "maze-generate", "inroads-generate", "graph-generate"}) {
      const RunResult result =
         run({program, "--output=x.dot", "--draw=./x.dot"});
      BOOST_TEST(result.status == 2);
      BOOST_TEST(contains(result.err, "both name"));
   }
}

BOOST_AUTO_TEST_CASE(a_bad_command_line_is_refused_with_the_cause) {
   for (const auto& [words, cause] : std::vector<std::pair<Words, std::string>>{
           {{"--stat"}, "did you mean '--stats'"},
           {{"-maze.txt"}, "put ./ before"},
           {{"--count", "-1"}, "from 1 to 9, not '-1'"},
           {{"--count=1.5"}, "whole number"},
           {{"--count=10"}, "from 1 to 9"},
           {{"--seconds=nan"}, "not 'nan'"},
           {{"--algo=best"}, "one of bfs, dfs"},
           {{"--draw", "--stats"}, "--draw needs a value"},
           {{"--draw"}, "--draw"},
           {{"--stats=no"}, "--stats"},
           {{"--count=1", "--count=2"}, "only once"},
           {{"--stats", "--algo=bfs"}, "cannot be used with"},
           {{"one", "two"}, "unexpected argument 'two'"}}) {
      BOOST_TEST(contains(refusal(words), cause), refusal(words));
   }
}

BOOST_AUTO_TEST_CASE(help_and_the_man_page_list_the_same_options) {
   const std::string help = run({"graph-search", "-h"}).out;
   BOOST_TEST(contains(help, "--algo=bfs|dfs|dijkstra|astar|all"));
   BOOST_TEST(contains(help, "Examples:"));
   BOOST_TEST(contains(run({"graph-search", "--man-page"}).out,
                       R"(\-\-algo=bfs|dfs|dijkstra|astar|all)"));
}

BOOST_AUTO_TEST_CASE(bash_completes_options_and_choices) {
   const RunResult result = run_script(R"sh(
      eval "$(graph-search --bash-completion)"
      offer() {
         COMP_WORDS=(graph-search "$@") COMP_CWORD=$#
         _graph-search
         echo "${COMPREPLY[*]}"
      }
      offer --ver; offer --algo d; offer --algo =; offer --algo = b)sh");
   BOOST_TEST(
      result.out ==
      "--verify --version\ndfs dijkstra\nbfs dfs dijkstra astar all\nbfs\n");
}

BOOST_AUTO_TEST_CASE(json_keeps_order_and_escapes_control_characters) {
   const Json value = {{"z", {1, 0.5, true, nullptr}},
                       {"a", {{"none", std::optional<int>()}}},
                       {"text", "é\""}};
   BOOST_TEST(json_text(value) ==
              R"({"z":[1,0.5,true,null],"a":{"none":null},"text":"é\""})");
   BOOST_TEST(json_line("\x1b\u009b") == "\"\\u001b\\u009b\"\n");
   BOOST_TEST(json_text("\xff") == "\"\uFFFD\"");
}

} // namespace
} // namespace graphplay::testing
