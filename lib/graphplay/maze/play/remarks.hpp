#ifndef GRAPHPLAY_MAZE_PLAY_REMARKS_HPP
#define GRAPHPLAY_MAZE_PLAY_REMARKS_HPP

// What is said of a maze being played, at the prompt and in the page alike.

#include <graphplay/maze/game.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace graphplay::maze {

struct Advice {
   std::string text;
   std::optional<Direction> jump; ///< The one to make, in a hint.
   /// If the goal is out of reach, how many moves to keep to have it back.
   std::optional<std::size_t> back_to;
};

/// Whether the goal can still be reached, without giving the way away.
Advice outlook(const Game& game);

/// The next jump of a shortest way on, or else the outlook. `spell` writes
/// its direction.
Advice maze_hint(const Game& game, std::string_view (*spell)(Direction));

/// Such as "Jim jumps 4 diagonally next."
std::string next_jump_remark(const Game& game);

/// A solved maze's jumps, set against the shortest route.
std::string maze_verdict(const Game& game);

/// A shortest route, played out. Requires a maze that has a route.
Game shortest_played(const Game& game);

} // namespace graphplay::maze

#endif
