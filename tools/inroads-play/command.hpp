#ifndef GRAPHPLAY_INROADS_PLAY_COMMAND_HPP
#define GRAPHPLAY_INROADS_PLAY_COMMAND_HPP

// What a line typed at the prompt means. Nothing here acts on it.

#include "tools/common/play/prompt/phrase.hpp"

#include <graphplay/inroads/game.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace graphplay::cli {

enum class Verb {
   improve,
   roads,
   all_roads,
   score,
   review,
   replay,
   shared,  ///< One of those that both games have.
   nothing, ///< A blank line or a comment.
   mistake,
};

struct Command {
   Verb verb = Verb::nothing;
   inroads::RoadId road = 0;                    ///< To improve.
   std::optional<inroads::LocationId> location; ///< Narrows roads and score.
   std::optional<std::size_t> turn;             ///< To replay from.
   std::string text; ///< The shared command, or what the mistake was.
};

Command parse_command(const inroads::Town& town, std::string_view line);

/// Offers commands and locations; after one location, the neighbours to which
/// its road is unimproved.
Completion complete_command(const inroads::Game& game, std::string_view line);

} // namespace graphplay::cli

#endif
