#ifndef GRAPHPLAY_INROADS_PLAY_RESUME_TEXT_HPP
#define GRAPHPLAY_INROADS_PLAY_RESUME_TEXT_HPP

// Commands for people to copy, and the paths that people type.

#include <string>
#include <vector>

namespace graphplay::cli {

/// `path` as one printable word for a shell, with `~` for the user's home.
std::string shell_word(const std::string& path);

/// `path` with the user's home in place of a leading `~`.
std::string with_home_expanded(const std::string& path);

/// The command that continues a saved game.
std::string resume_command(const std::string& path);

/// Lines that say how to resume the latest unfinished game, if there is one.
std::vector<std::string> resume_notice();

} // namespace graphplay::cli

#endif
