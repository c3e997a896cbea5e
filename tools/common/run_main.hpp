#ifndef GRAPHPLAY_COMMON_RUN_MAIN_HPP
#define GRAPHPLAY_COMMON_RUN_MAIN_HPP

#include "tools/common/options.hpp"

#include <functional>
#include <string_view>

namespace graphplay::cli {

enum class Status { done, negative_answer, failure, disagreement };

/// The whole of a program's main(): reads the command line, answers --help and
/// --version, calls `job`, and turns any exception into a message and a status.
///
/// Results must go through std::cout, which throws when a write fails.
int run_main(int argc, char** argv, const Program& program,
             const std::function<Status(const Arguments&)>& job);

/// Writes "program: message" to standard error, as one printable line.
void note(std::string_view message);

} // namespace graphplay::cli

#endif
