#ifndef GRAPHPLAY_INROADS_PLAY_COMMAND_HPP
#define GRAPHPLAY_INROADS_PLAY_COMMAND_HPP

// What a line typed at the prompt means. Nothing here acts on it.

#include <graphplay/inroads/game.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::cli {

enum class Verb {
   improve,
   map,
   roads,
   score,
   hint,
   undo,
   redo,
   restart,
   save,
   draw,
   help,
   quit,
   nothing, ///< A blank line or a comment.
   mistake,
};

struct Command {
   Verb verb = Verb::nothing;
   inroads::RoadId road = 0;                    ///< To improve.
   std::optional<inroads::LocationId> location; ///< Narrows roads and score.
   std::string text; ///< The file to save or draw, or what the mistake was.
};

Command parse_command(const inroads::Town& town, std::string_view line);

/// What the last word of an unfinished line could become.
struct Completion {
   std::size_t word_start = 0;
   std::vector<std::string> words;
   bool is_file_name = false; ///< Then there are no words.
};

/// Offers commands and locations; after one location, the neighbours to which
/// its road is unimproved.
Completion complete_command(const inroads::Game& game, std::string_view line);

} // namespace graphplay::cli

#endif
