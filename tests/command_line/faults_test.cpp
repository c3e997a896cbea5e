#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "tools/common/files.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>

namespace graphplay::testing {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

/// A folder holding the graph g, and a function `draw FILE` that draws it.
struct Workshop : TemporaryFolder {
   Workshop() { write("g", "a b\n"); }

   RunResult shell(const std::string& script) const {
      return run_script("draw() { graph-search g --from a --draw \"$@\"; }\n"
                        "PATH=" +
                           tools.path() + ":$PATH\n" + script,
                        {.folder = path()});
   }

   void fake_dot(const std::string& script) const {
      fs::permissions(tools.write("dot", "#!/bin/sh\n" + script),
                      fs::perms::owner_all);
   }

   void expect_failure(const std::string& script,
                       const std::string& cause) const {
      const Names before = names();
      const RunResult result = shell(script);
      BOOST_TEST_CONTEXT(script << " said " << result.err) {
         BOOST_TEST(result.status == 2);
         BOOST_TEST(contains(result.err, cause));
         BOOST_TEST(names() == before);
      }
   }

   /// A `dot` that hangs, with a child.
   void fake_hanging_dot() const {
      fake_dot(
         "cd " + tools.path() +
         "; sleep 100 & echo $! >child; echo $$ >parent; touch started; wait");
   }

   void expect_no_stray_process() const {
      BOOST_TEST(ends_soon(std::stoi(tools.read("parent"))));
      BOOST_TEST(ends_soon(std::stoi(tools.read("child"))));
   }

   TemporaryFolder tools;
};

const std::string search_command = "graph-search g --from a";
const std::string long_output = "maze-generate --random --size 600";

BOOST_FIXTURE_TEST_CASE(every_program_reports_a_full_disk, Workshop,
                        *needs_file("/dev/full")) {
   for (const std::string& command :
        Names{search_command, long_output, "maze-solve", "inroads-play <<<1",
              "inroads-generate --locations 9", "graph-generate",
              "graph-search --help"}) {
      expect_failure(command + " >/dev/full", "No space left");
   }
   expect_failure(search_command + " >&-", "standard output: cannot write");
   expect_failure("maze-solve --output /dev/full", "/dev/full: cannot write");
}

BOOST_FIXTURE_TEST_CASE(a_closed_pipe_is_a_quiet_failure, Workshop) {
   const RunResult result = shell(long_output + " --seed 1 | head -c 1");
   BOOST_TEST(result.status == 2);
   BOOST_TEST(result.err == "");
}

BOOST_FIXTURE_TEST_CASE(a_failed_write_leaves_the_old_file, Workshop) {
   write("out", "old");
   expect_failure("ulimit -f 8; " + long_output + " --output out",
                  "out: cannot write: File too large");
   BOOST_TEST(read("out") == "old");
}

BOOST_FIXTURE_TEST_CASE(a_signal_leaves_no_file, Workshop) {
   for (const std::string signal : {"INT", "TERM", "HUP"}) {
      // Job control keeps bash from making its child ignore SIGINT.
      const RunResult result = shell("set -m; maze-generate --random --size "
                                     "9000 --count 99 --output out &\n"
                                     "until compgen -G '.graphplay-*' || ! "
                                     "kill -0 $!; do sleep 0.01; done\n"
                                     "kill -" +
                                     signal + " $!; wait $!");
      BOOST_TEST(result.status > 128, signal + ": " + result.err);
      BOOST_TEST(names() == Names{"g"});
   }
}

BOOST_FIXTURE_TEST_CASE(a_place_that_cannot_be_written_is_named, Workshop) {
   fs::create_directory(path("folder.dot"));
   expect_failure("draw missing/p.dot", "missing/p.dot: cannot write: No such");
   expect_failure("draw folder.dot", "Is a directory");
   expect_failure("draw g/p.dot", "g/p.dot: cannot write: Not a directory");
   expect_failure("draw p.gif", "must end in .png");
}

BOOST_FIXTURE_TEST_CASE(an_input_is_never_written_over, Workshop) {
   fs::create_symlink("g", path("soft.dot"));
   fs::create_hard_link(path("g"), path("hard.dot"));
   for (const char* script : {"draw soft.dot", "draw hard.dot",
                              "graph-search - --from a --draw soft.dot <g"}) {
      expect_failure(script, "one of the inputs");
   }
   BOOST_TEST(read("g") == "a b\n");
}

BOOST_FIXTURE_TEST_CASE(replacing_keeps_links_and_permissions, Workshop) {
   const auto mode =
      fs::perms::owner_write | fs::perms::owner_read | fs::perms::group_write;
   fs::permissions(write("real", "old"), mode);
   fs::create_symlink("real", path("link"));
   cli::OutputFile(path("link")).stream() << "never committed";
   BOOST_TEST(read("real") == "old");
   cli::write_file(path("link"), "new", cli::Durability::survive_power_loss);
   BOOST_TEST(read("real") == "new");
   BOOST_TEST((fs::status(path("real")).permissions() == mode));
   BOOST_TEST(names() == (Names{"g", "link", "real"}));
}

BOOST_FIXTURE_TEST_CASE(dev_stdout_adds_to_redirected_output, Workshop) {
   shell("{ echo first; maze-solve --output /dev/stdout; } >out");
   BOOST_TEST(read("out").starts_with("first\nS SE NE"));
}

BOOST_FIXTURE_TEST_CASE(an_odd_file_name_is_only_a_name, Workshop) {
   for (const std::string name :
        {"-o.svg", "$(touch x); `y` 'z'.SVG", "карта 地図.svg"}) {
      write(name + ".txt", "a b\n");
      const RunResult result =
         run({"graph-search", "--from=a", "--draw", name, "--", name + ".txt"},
             {.folder = path()});
      BOOST_TEST(result.status == 0, result.err);
      BOOST_TEST(contains(read(name), "</svg>"));
   }
   BOOST_TEST(names().size() == 7U);
   expect_failure("graph-search $'\\e[2J' --from a", "\uFFFD[2J: no such file");
}

BOOST_FIXTURE_TEST_CASE(without_graphviz_only_dot_files_are_drawn, Workshop) {
   const RunResult result =
      run({"graph-search", "g", "--from=a", "--draw=p.png", "--draw=p.dot"},
          {.folder = path(), .environment = {"PATH=/nowhere"}});
   BOOST_TEST(result.status == 2);
   BOOST_TEST(contains(result.err, "apt install graphviz"));
   BOOST_TEST(contains(result.out, "b\t1\ta"));
   BOOST_TEST(names() == (Names{"g", "p.dot"}));
}

BOOST_FIXTURE_TEST_CASE(a_failing_dot_leaves_no_picture, Workshop) {
   fake_dot("echo half; echo broken >&2; exit 7");
   expect_failure("draw p.png",
                  "p.png: Graphviz's dot failed with status 7: broken");
   fake_dot("exit 0");
   expect_failure("draw p.png", "drew nothing");
}

BOOST_FIXTURE_TEST_CASE(a_hanging_dot_is_stopped, Workshop) {
   fake_hanging_dot();
   expect_failure("GRAPHPLAY_DOT_SECONDS=1 draw p.png", "did not finish");
   expect_no_stray_process();
}

BOOST_FIXTURE_TEST_CASE(dot_does_not_outlive_a_killed_program, Workshop) {
   fake_hanging_dot();
   for (const std::string signal : {"KILL", "INT"}) {
      fs::remove(tools.path("started"));
      shell("set -m; " + search_command + " --draw p.png &\nuntil [ -e " +
            tools.path("started") + " ]; do sleep 0.01; done; kill -" + signal +
            " -$!; wait");
      expect_no_stray_process();
   }
   BOOST_TEST(names() == Names{"g"});
}

BOOST_FIXTURE_TEST_CASE(slides_left_by_a_longer_search_are_pointed_out,
                        Workshop) {
   BOOST_TEST(shell("draw s.dot --trace").err.empty());
   write("s-3.dot", "");
   BOOST_TEST(
      contains(shell("draw s.dot --trace").err, "s-3.dot and any after"));
}

BOOST_FIXTURE_TEST_CASE(an_interrupted_pdf_leaves_no_pages, Workshop) {
   fs::permissions(tools.write("qpdf", "#!/bin/sh\nls $TMPDIR/* >pages\n"
                                       "touch started; exec sleep 60"),
                   fs::perms::owner_all);
   const RunResult result =
      shell("mkdir t; set -m; TMPDIR=t graph-search g --from a --trace "
            "--draw p.pdf >/dev/null &\n"
            "until [ -e started ]; do sleep 0.01; done; kill -INT -$!; wait\n"
            "for try in $(seq 500); do rmdir t && break; sleep 0.01; done\n"
            "cat pages");
   BOOST_TEST(result.out == "0.pdf\n1.pdf\n");
   BOOST_TEST(!fs::exists(path("t")));
}

BOOST_FIXTURE_TEST_CASE(a_missing_layout_plugin_is_named, Workshop) {
   fake_dot("echo 'Error: Layout type: \"nop2\" not recognized. Use one of: "
            "dot' >&2; exit 1");
   expect_failure("draw p.png", "libgvplugin-neato-layout8");
}

BOOST_FIXTURE_TEST_CASE(input_that_cannot_be_read_is_not_empty, Workshop) {
   expect_failure("graph-search - --from a <.", "this is a folder");
}

#if defined(__linux__) && !defined(SANITIZED)
// The sanitizers cannot start under a cap on memory, and macOS ignores one.
BOOST_FIXTURE_TEST_CASE(running_out_of_memory_is_a_message, Workshop) {
   expect_failure("ulimit -v 100000; graph-search <(yes '1 2') --from 1",
                  "graph-search: out of memory");
   expect_failure("ulimit -v 100000; graph-search - --from 1 "
                  "<<<\"digraph { {$(seq 2000)} -> {$(seq 2000)} }\"",
                  "graph-search: out of memory");
}

BOOST_FIXTURE_TEST_CASE(names_are_read_even_if_no_thread_can_start, Workshop) {
   // A thread's stack would be larger than all the memory allowed.
   const RunResult result =
      shell("seq 400000 | awk '{ print \"v\" $1, \"v\" $1 + 1 }' >long\n"
            "ulimit -S -s 4000000 -v 2000000\n"
            "graph-search long --from v1 --to v400001 | tail -1");
   BOOST_TEST(result.out == "400000 edges\n", result.err);
}
#endif

} // namespace
} // namespace graphplay::testing
