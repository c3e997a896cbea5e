#ifndef GRAPHPLAY_MAZE_PLAY_TYPED_JUMP_HPP
#define GRAPHPLAY_MAZE_PLAY_TYPED_JUMP_HPP

// Jumps as people type them.

#include <graphplay/maze/game.hpp>
#include <graphplay/maze/grading/written_moves.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace graphplay::maze {

/// As take_move(), but passes over the cell that Jim stands on if more
/// follows, as in a route that maze-solve prints.
std::optional<WrittenMove> take_first_jump(const Game& game,
                                           std::string_view& line);

/// The jump that `move` asks for, if Jim can make it.
std::optional<Direction> jump_meant(const Game& game, const WrittenMove& move);

/// Why he cannot.
std::string why_not(const Game& game, const WrittenMove& move);

/// "E (1, 5), S (5, 1)": where Jim can land.
std::string landing_list(const Game& game);

} // namespace graphplay::maze

#endif
