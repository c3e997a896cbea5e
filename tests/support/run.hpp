#ifndef GRAPHPLAY_TESTS_SUPPORT_RUN_HPP
#define GRAPHPLAY_TESTS_SUPPORT_RUN_HPP

#include <system/process.hpp>

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::testing {

using RunResult = system::ProcessResult;

struct RunOptions {
   std::optional<std::string> input; ///< Piped in; otherwise /dev/null.
   std::string folder; ///< The working folder; otherwise a new, empty one.
   std::vector<std::string> environment; ///< Settings such as "NO_COLOR=1".
   std::chrono::seconds time_limit{120};
};

/// The full path of one of our programs. Name it in add_test_suite().
std::string program_path(const std::string& name);

/// Runs command[0], with our programs first on PATH and with a state folder of
/// its own. Throws if it passes the time limit.
RunResult run(const std::vector<std::string>& command,
              const RunOptions& options = {});

/// As run(), for a bash script, in which a pipeline fails if any part does.
RunResult run_script(const std::string& script, const RunOptions& options = {});

/// Whether the process `id` has ended, or does within 20 seconds.
bool ends_soon(int id);

inline bool contains(std::string_view text, std::string_view part) {
   return text.find(part) != std::string_view::npos;
}

inline std::size_t occurrences(std::string_view text, std::string_view part) {
   std::size_t count = 0;
   for (auto at = text.find(part); at != std::string::npos;
        at = text.find(part, at + 1)) {
      ++count;
   }
   return count;
}

} // namespace graphplay::testing

#endif
