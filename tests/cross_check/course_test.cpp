// The starters, and the files that bring cross-check into a course.

#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {
namespace {

/// A starter with its search written.
std::string completed(const std::string& name) {
   std::string text = read_file(source_path("data/starters/" + name));
   const std::size_t gap = text.find('\n', text.find("Your search goes here"));
   return text.insert(
      gap + 1,
      read_file(source_path("tests/cross_check/solutions/" + name + ".txt")));
}

struct Classroom {
   /// What `script` prints. It finds the checkout as $source.
   std::string output_of(const std::string& script) const {
      const RunResult result = run_script(
         script,
         {.folder = folder.path(),
          .environment = {"source=" + source_path(""), "compiler=" COMPILER}});
      return result.out + result.err;
   }

   /// A cross-check with few inputs, and a g++ that is quick.
   void add_tools(const std::string& checker) const {
      folder.write(checker, "#!/bin/sh\nexec '" + program_path("cross-check") +
                               "' --cases 20 \"$@\"\n");
      folder.write("bin/g++",
                   "#!/bin/sh\nexec '" +
                      lines_of(output_of("command -v \"$compiler\""))[0] +
                      "' \"$@\" -O0\n");
      output_of("chmod +x bin/g++");
   }

   TemporaryFolder folder;
};

boost::unit_test::decorator::precondition
needs_program(const std::string& name) {
   return boost::unit_test::precondition(
      [name](boost::unit_test::test_unit_id) {
         return run_script("command -v " + name).status == 0;
      });
}

BOOST_FIXTURE_TEST_SUITE(course, Classroom)

BOOST_AUTO_TEST_CASE(every_starter_passes_once_its_search_is_written) {
   for (const std::string kind :
        {"bfs", "dfs", "dijkstra", "maze", "inroads"}) {
      const std::string check = "cross-check " + kind + " --cases 17 ";
      folder.write("mine.py", completed(kind + ".py"));
      BOOST_TEST(output_of("python=$(python3 -c 'import sys; print(sys."
                           "executable)'); " +
                           check + "-- $python -S -m mine") ==
                 "Passed 17 cases.\n");
      folder.write("mine.cpp", "#include <queue>\n" + completed(kind + ".cpp"));
      BOOST_TEST(output_of("\"$compiler\" -std=c++17 mine.cpp && " + check +
                           "-- ./a.out") == "Passed 17 cases.\n");
   }
}

BOOST_AUTO_TEST_CASE(java_starters_pass_with_the_command_as_typed,
                     *needs_program("javac")) {
   for (const std::string name :
        {"Bfs", "Dfs", "Dijkstra", "Maze", "Inroads"}) {
      folder.write(name + ".java", completed(name + ".java"));
   }
   BOOST_TEST(output_of("javac *.java && mkdir lib && mv Dfs*.class lib") ==
              "");
   for (const std::string words :
        {"bfs -- java Bfs", "dfs -- java -cp .:lib Dfs",
         "dijkstra -- java --class-path=. Dijkstra", "maze -- java Maze",
         "inroads -- java Inroads"}) {
      BOOST_TEST(output_of("cross-check --cases 2 " + words) ==
                 "Passed 2 cases.\n");
   }
}

BOOST_AUTO_TEST_CASE(the_lab_driver_checks_each_of_three_templates) {
   BOOST_TEST(output_of("\"$compiler\" -std=c++11 -I $source/tests/cross_check/"
                        "lab $source/data/course/lab_driver.cpp") == "");
   const std::string check = "cross-check --cases 40 --without "
                             "medium,parallel-edges ";
   for (const std::string words :
        {"dfs --paths -- ./a.out dfs", "bfs --paths -- ./a.out bfs",
         "dijkstra -- ./a.out dijkstra"}) {
      BOOST_TEST(output_of(check + words) == "Passed 40 cases.\n");
   }
   BOOST_TEST(
      contains(output_of("FAULT=yes " + check + "dfs --paths -- ./a.out dfs"),
               "so the answer is -1"));
}

BOOST_AUTO_TEST_CASE(the_autograder_always_leaves_gradescope_a_score,
                     *needs_program("jq")) {
   add_tools("source/cross-check");
   const std::string grade =
      "mkdir -p results; PATH=$PWD/bin:$PATH $source/data/course/gradescope/"
      "run_autograder > results/stdout 2>&1; "
      "jq -c '[.score, .tests[].status]' results/results.json";
   folder.write("submission/mine.cpp", completed("dijkstra.cpp"));
   BOOST_TEST(output_of(grade) == "[20,\"passed\",\"passed\"]\n");
   folder.write("submission/mine.cpp", "oops");
   BOOST_TEST(output_of(grade) == "[0,\"failed\",\"failed\"]\n");
   BOOST_TEST(contains(folder.read("results/stdout"), "oops"));
}

BOOST_AUTO_TEST_CASE(the_workflow_gives_classroom_each_groups_points,
                     *needs_program("jq")) {
   add_tools(".github/cross-check");
   std::string narrow = completed("dijkstra.cpp");
   narrow.replace(narrow.find("std::int64_t sum"), 12, "int");
   folder.write("mine.cpp", narrow);
   BOOST_TEST(
      output_of("sed -n '/run: |/,/uses:/s/^ \\{10\\}//p' "
                "$source/data/course/classroom.yml > step; PATH=$PWD/bin:$PATH "
                "RUNNER_TEMP=$PWD GITHUB_OUTPUT=output bash -e step; "
                "jq -cR '.[7:] | @base64d | fromjson | [.status, .max_score, "
                "(.tests[] | .status, .score)]' output") ==
      "[\"fail\",20,\"pass\",10,\"fail\",0]\n");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graphplay::testing
