// Runs cross-check on real programs.

#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>

namespace graphplay::testing {
namespace {

/// A student's folder, with a right BFS in awk.
struct Desk {
   Desk() {
      folder.write("bfs.awk", R"(
         NR == 1 { n = $1; queue[0] = $3; depth[$3] = 0; last = 1; next }
         { to[$1, degree[$1]++] = $2 }
         END {
            for (first = 0; first < last; ++first) {
               from = queue[first]
               for (edge = 0; edge < degree[from]; ++edge) {
                  end = to[from, edge]
                  if (!(end in depth)) {
                     depth[end] = depth[from] + 1
                     queue[last++] = end
                  }
               }
            }
            for (v = 0; v < n; ++v) print (v in depth) ? depth[v] : "inf"
         })");
   }

   RunResult shell(const std::string& script) const {
      return run_script(script, {.folder = folder.path()});
   }

   /// The verdict on a BFS that does `misdeed` on graphs of four vertices or
   /// more.
   nlohmann::json verdict_on(const std::string& misdeed) const {
      folder.write("mine.sh", "cat > graph; read n rest < graph\n"
                              "if [ $n -ge 4 ]; then " +
                                 misdeed + "; fi\nawk -f \"$1\" graph\n");
      const RunResult result =
         shell("cross-check bfs --json --cases 8 -- sh mine.sh bfs.awk");
      BOOST_TEST(result.err == "");
      const auto json = nlohmann::json::parse(result.out);
      BOOST_TEST(result.status == (json["passed"] == true ? 0 : 1));
      return json;
   }

   TemporaryFolder folder;
};

BOOST_FIXTURE_TEST_SUITE(programs, Desk)

BOOST_AUTO_TEST_CASE(each_way_of_failing_has_its_own_verdict_and_is_shrunk) {
   for (const auto& [misdeed, verdict] :
        {std::pair("echo 7", "wrong answer"),
         std::pair("echo Enter n:", "unreadable output"),
         std::pair("exit 3", "crash"), std::pair("kill -SEGV $$", "crash"),
         std::pair("echo RecursionError >&2; exit 1", "stack overflow"),
         std::pair("echo a.c:1:2: runtime error: x >&2", "sanitizer report"),
         std::pair("while :; do :; done", "out of time"),
         std::pair("yes", "endless output")}) {
      const auto json = verdict_on(std::string("echo oh dear >&2; ") + misdeed);
      BOOST_TEST(json["verdict"] == verdict);
      BOOST_TEST(json["input"] == "4 0 0\n");
      BOOST_TEST(json["expected"] == "0 -1 -1 -1\n");
      BOOST_TEST(json["stderr"].get<std::string>().starts_with("oh dear\n"));
      BOOST_TEST(json["suspect"].is_null());
   }
}

BOOST_AUTO_TEST_CASE(time_spent_kept_waiting_does_not_count) {
   BOOST_TEST(shell("cross-check bfs --cases 1 --time-limit 0.2 -- sh -c "
                    "'sleep 0.4; awk -f \"$0\"' bfs.awk")
                 .out == "Passed 1 case.\n");
}

BOOST_AUTO_TEST_CASE(no_process_and_no_folder_is_left_behind) {
   // The pipe ends only when every process that holds it has.
   const RunResult result = shell(
      "mkdir tmp; TMPDIR=tmp cross-check bfs --cases 5 -- sh -c '[ ! -e litter "
      "]"
      " || exit; touch litter; sleep 600 & awk -f \"$0\"' bfs.awk 9>&1 | cat; "
      "ls -A tmp");
   BOOST_TEST(result.out == "Passed 5 cases.\n");
}

BOOST_AUTO_TEST_CASE(a_failure_is_kept_drawn_and_repeated_by_its_command) {
   const std::string wrong = " -- sh -c 'awk -f \"$0\" | sed s/inf/0/' bfs.awk";
   const std::string out =
      shell(
         "cross-check bfs --without large --output kept.txt --draw fault.dot" +
         wrong)
         .out;
   BOOST_TEST(contains(out, "leaves unreachable vertices at 0"), out);
   BOOST_TEST(folder.read("kept.txt") == "2 0 0\n");
   BOOST_TEST(contains(folder.read("fault.dot"), "no path leads to vertex 1"));
   const std::string repeat = lines_of(out).back();
   BOOST_TEST(
      lines_of(shell(repeat.substr(repeat.find("cross-check"))).out).front() ==
      lines_of(out).front());
}

BOOST_AUTO_TEST_CASE(a_maze_solver_may_read_and_write_files_of_its_own) {
   folder.write("input.txt", "not this one");
   folder.write("mine.txt", "nor this");
   for (const std::string rest :
        {"-- maze-solve", "-- maze-solve input.txt --output mine.txt",
         "-- sh -c 'echo No path found; maze-solve > out'",
         "-- sh -c 'echo N N N > log; maze-solve'",
         "-- sh -c 'maze-solve | sed \"/^$/d; s/no solution//\"'",
         "-- sh -c 'maze-solve | sed \"/^$/d; s/no solution/[]/\"'",
         "--answer mine.txt -- maze-solve input.txt --output mine.txt",
         "-- sh -c 'echo Hi; echo log > log; maze-solve input.txt > ada'",
         "-- sh -c 'maze-solve | tee a.txt b.txt > c.txt; echo Hi > log.txt'",
         "--answer '*.txt' -- sh -c 'maze-solve | tee a.txt > b.txt'"}) {
      BOOST_TEST(shell("cross-check maze --cases 19 " + rest).out ==
                 "Passed 19 cases.\n");
   }
   BOOST_TEST(folder.read("mine.txt") == "nor this");
   BOOST_TEST(contains(shell("cross-check maze --answer x -- maze-solve").out,
                       "wrote no file called 'x'"));
   folder.write("old.dat", "");
   BOOST_TEST(
      contains(shell("cross-check maze -- maze-solve --output old.dat").err,
               "--answer"));
}

BOOST_AUTO_TEST_CASE(every_answer_file_of_a_group_is_judged_and_shown) {
   for (const auto& [second, said] :
        {std::pair("echo E", "Why: in 'b.txt': move 1"),
         std::pair("true", "You wrote in 'b.txt': nothing"),
         std::pair("printf \"S\\0E\"", "has NUL bytes")}) {
      const std::string out =
         shell(std::string("cross-check maze -- sh -c 'maze-solve | tee a.txt "
                           "c.txt; ") +
               second + " > b.txt'")
            .out;
      BOOST_TEST(contains(out, said), out);
   }
}

BOOST_AUTO_TEST_CASE(a_program_gets_a_large_stack_where_the_system_allows) {
   BOOST_TEST(shell("ulimit -Ss 1024; cross-check bfs --cases 1 -- sh -c '[ "
                    "$(ulimit -s) -gt 1024 ] && awk -f \"$0\"' bfs.awk")
                 .out == "Passed 1 case.\n");
}

BOOST_AUTO_TEST_CASE(marks_are_weighted_and_include_the_teachers_inputs) {
   folder.write("inputs/one.txt", "2 1 0\n0 1\n");
   folder.write("inputs/one.out", "0 1\n");
   const std::string check = "cross-check bfs --without medium --cases 25 "
                             "--inputs inputs --weights basic=2.5,own=1 ";
   const std::string wrong = " -- sh -c 'awk -f \"$0\" | sed s/inf/0/' bfs.awk";
   const auto json = nlohmann::json::parse(shell(check + "--json" + wrong).out);
   BOOST_TEST(json["max_score"] == 23.5);
   BOOST_TEST(json["groups"][0]["score"] == 2.5);
   BOOST_TEST(json["groups"][1]["verdict"] == "wrong answer");
   BOOST_TEST(json["groups"][3]["score"] == 1);
   BOOST_TEST(
      shell(check + "-- awk -f bfs.awk").out.ends_with("23.5 of 23.5.\n"));
   folder.write("inputs/two.txt", "2 1 0\n0 2\n");
   BOOST_TEST(contains(shell(check + wrong).err,
                       "two.txt:2: a vertex must be from 0 to 1, not 2"));
}

BOOST_AUTO_TEST_CASE(no_name_stops_a_class) {
   folder.write("class/" + std::string(255, 'a'), "BEGIN { print \"é\" }");
   folder.write("class/b", folder.read("bfs.awk"));
   const RunResult result =
      shell("cross-check bfs --cases 3 --marks --each class -- awk -f {}");
   BOOST_TEST(result.out.starts_with("\xEF\xBB\xBFsubmission,"));
   BOOST_TEST(result.out.ends_with("\nb,passed,,,,10,10,10\n"), result.out);
   BOOST_TEST(lines_of(shell("ls failures").out).size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_class_gets_a_row_of_text_each_and_its_failing_inputs) {
   folder.write("class/ada", folder.read("bfs.awk"));
   folder.write("class/=SUM(1,2)", "BEGIN { print \"\\\"hi\\\"\" }");
   folder.write("class/007", folder.read("bfs.awk"));
   folder.write("class/may-3", folder.read("bfs.awk"));
   folder.write("class/.hidden", "");
   const RunResult result =
      shell("cross-check bfs --cases 10 --each class -- awk -f {}");
   BOOST_TEST(result.status == 1);
   BOOST_TEST(
      result.out ==
      "submission,verdict,reason,suspect,input\n"
      "'007,passed,,,\n"
      "\"'=SUM(1,2)\",unreadable output,\"line 1 has '\"\"hi\"\"', which "
      "is not a number; print only the answer, and send prompts and "
      "remarks to standard error\",,\"failures/=SUM(1,2).input\"\n"
      "ada,passed,,,\n"
      "'may-3,passed,,,\n");
   BOOST_TEST(folder.read("failures/=SUM(1,2).input") == "1 0 0\n");
   BOOST_TEST(contains(shell("cross-check bfs --each class -- {}").out,
                       "ada,could not be run,"));
   BOOST_TEST(shell("ls failures").out.empty());
}

BOOST_AUTO_TEST_CASE(what_cannot_be_run_gives_status_2_and_the_remedy) {
   for (const auto& [words, remedy] :
        {std::pair("bfs -- bfs.awk", "put ./ or its interpreter"),
         std::pair("bfs ./a.out", "put -- before the command"),
         std::pair("bfs", "command after --"),
         std::pair("prim -- true", "one of bfs, dfs"),
         std::pair("bfs --no-red -- true", "--no-red is for mazes"),
         std::pair("maze --without loops -- true", "takes unsolvable,"),
         std::pair("bfs --output bfs.awk -- awk -f bfs.awk", "write over"),
         std::pair("bfs --weights own=3 -- true", "are basic, corner,"),
         std::pair("bfs --each . -- true", "write {}")}) {
      const RunResult result = shell(std::string("cross-check ") + words);
      BOOST_TEST(result.status == 2);
      BOOST_TEST(contains(result.err, remedy), result.err);
   }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graphplay::testing
