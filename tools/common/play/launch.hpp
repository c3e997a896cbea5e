#ifndef GRAPHPLAY_COMMON_PLAY_LAUNCH_HPP
#define GRAPHPLAY_COMMON_PLAY_LAUNCH_HPP

// The command line that both games share, and how it chooses the first game.

#include "tools/common/options.hpp"
#include "tools/common/play/prompt/prompt.hpp"
#include "tools/common/run_main.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace graphplay::cli {

/// --daily, --resume, --draw, --web, --port, --ascii and --json, for a game
/// played on a `board` with a `move` each turn: "town" and "turn", say.
std::vector<Option> play_options(const std::string& board,
                                 const std::string& move);

/// What a game's main() brings.
struct Launch {
   play::Catalogue catalogue;
   /// The puzzles that the command line names, apart from --daily and --resume.
   play::FirstGame first;
   std::string page; ///< The game's folder of viz.
   std::function<viz::Scene(const play::Match&)> picture;
   /// For --verify, of a turn counted from 0. Throws reference::Disagreement.
   std::function<void(const play::Match&, std::size_t)> verify;
   std::unique_ptr<Prompt> (*prompt)(play::Session&, const PromptOptions&);
};

/// Throws UsageError if the shared options do not go together.
void check_play_options(const Arguments& arguments);

/// Plays at the prompt or in the browser. Someone who types or clicks goes on
/// with the game that they left; piped commands start afresh.
Status launch_game(const Arguments& arguments, Launch launch);

} // namespace graphplay::cli

#endif
