#ifndef GRAPHPLAY_COMMON_HELP_HPP
#define GRAPHPLAY_COMMON_HELP_HPP

#include "tools/common/options.hpp"

namespace graphplay::cli {

/// The program's own options and those that every program takes.
std::vector<Option> accepted_options(const Program& program);

/// The text that --help, --version, --man-page or --bash-completion asks for,
/// if one was given. The last two are for the build, and are not listed.
std::optional<std::string> requested_help(const Program& program,
                                          const Arguments& arguments);

} // namespace graphplay::cli

#endif
