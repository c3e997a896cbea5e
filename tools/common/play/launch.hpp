#ifndef GRAPHPLAY_COMMON_PLAY_LAUNCH_HPP
#define GRAPHPLAY_COMMON_PLAY_LAUNCH_HPP

// The command line that both games share, and how it chooses the first game.

#include "tools/common/options.hpp"
#include <graphplay/play/match.hpp>
#include "tools/common/run_main.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace graphplay::cli {

class Prompt;
class Session;
struct PromptOptions;
struct Site;

/// --daily, --resume, --draw, --web, --port, --ascii and --json, for a game
/// played on a `board` with a `move` each turn: "town" and "turn", say.
std::vector<Option> play_options(const std::string& board,
                                 const std::string& move);

/// What a game's main() brings.
struct Launch {
   const Catalogue& catalogue;
   /// The puzzle that the command line names, or else the usual one. It is not
   /// called with --resume.
   std::function<std::unique_ptr<Match>()> first_match;
   bool names_puzzle = false;
   /// As Match::puzzle(), for the rest of a file that holds several.
   std::vector<std::string> later_puzzles;
   /// Whether, if none is named and none is under way, to list the choices.
   bool offers_choice = false;
   std::function<std::unique_ptr<Prompt>(Session&, const PromptOptions&)>
      prompt;
   std::function<Site()> site;
};

/// Plays at the prompt or in the browser. Someone who types or clicks goes on
/// with the game that they left unfinished; piped commands start afresh.
Status launch_game(const Arguments& arguments, const Launch& launch);

} // namespace graphplay::cli

#endif
