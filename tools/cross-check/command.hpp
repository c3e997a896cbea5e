#ifndef GRAPHPLAY_CROSS_CHECK_COMMAND_HPP
#define GRAPHPLAY_CROSS_CHECK_COMMAND_HPP

// Each run has a fresh working folder. These make a command work there as it
// does where it was typed.

#include <functional>
#include <string>
#include <vector>

namespace graphplay::cross_check {

/// `words` as a person would type them.
std::string shell_line(const std::vector<std::string>& words);

/// `command` with full paths for the files that it names here, also in a list
/// such as `.:lib/*` or after `--option=`, except those that `stays` accepts.
std::vector<std::string>
with_full_paths(std::vector<std::string> command,
                const std::function<bool(const std::string&)>& stays);

/// `command` for a large input. Java sets its own stack, and takes seconds to
/// fill a large one, so it gets that only here.
std::vector<std::string> with_large_stack(std::vector<std::string> command);

/// Sets what children inherit: a large stack, no core dumps, and this folder as
/// the place where Java and `python -m` look. Call it before any thread starts.
void prepare_for(const std::vector<std::string>& command);

} // namespace graphplay::cross_check

#endif
