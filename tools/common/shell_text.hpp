#ifndef GRAPHPLAY_COMMON_SHELL_TEXT_HPP
#define GRAPHPLAY_COMMON_SHELL_TEXT_HPP

// Commands for people to copy, and the paths that people type.

#include <string>

namespace graphplay::cli {

/// `path` as one printable word for a shell, with `~` for the user's home.
std::string shell_path(const std::string& path);

/// `path` with the user's home in place of a leading `~`.
std::string with_home_expanded(const std::string& path);

/// The command that continues a saved game.
std::string resume_command(const std::string& program, const std::string& path);

} // namespace graphplay::cli

#endif
