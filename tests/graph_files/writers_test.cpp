#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>

namespace graphplay::testing {
namespace {

// The script says which writers it skipped, and the seed of any failure.
BOOST_AUTO_TEST_CASE(what_real_writers_write_is_read_or_has_a_remedy) {
   const std::filesystem::path self =
      boost::unit_test::framework::master_test_suite().argv[0];
   // Debian's packages serve /usr/bin/python3, which may not be first on PATH.
   const RunResult result = run_script(
      R"(python=python3
         if /usr/bin/python3 -c 'import networkx' 2>/dev/null; then
            python=/usr/bin/python3
         fi
         "$python" -B "$SCRIPT" "$READER")",
      {.environment =
          {"SCRIPT=" + source_path("tests/graph_files/writers/round_trip.py"),
           "READER=" + absolute(self).replace_filename("list_edges").string()},
       .time_limit = std::chrono::minutes(20)});
   BOOST_TEST_MESSAGE(result.out);
   BOOST_TEST(result.status == 0, result.out << result.err);
}

} // namespace
} // namespace graphplay::testing
