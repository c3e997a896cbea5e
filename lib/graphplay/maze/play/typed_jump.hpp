#ifndef GRAPHPLAY_MAZE_PLAY_TYPED_JUMP_HPP
#define GRAPHPLAY_MAZE_PLAY_TYPED_JUMP_HPP

// Jumps as people type them.

#include <graphplay/maze/game.hpp>
#include <graphplay/maze/grading/written_moves.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace graphplay::cli {

/// As maze::take_move(), but passes over the cell that Jim stands on if more
/// follows, as in a route that maze-solve prints.
std::optional<maze::WrittenMove> take_first_jump(const maze::Game& game,
                                                 std::string_view& line);

/// The jump that `move` asks for, if Jim can make it.
std::optional<maze::Direction> jump_meant(const maze::Game& game,
                                          const maze::WrittenMove& move);

/// Why he cannot.
std::string why_not(const maze::Game& game, const maze::WrittenMove& move);

/// "E (1, 5), S (5, 1)": where Jim can land.
std::string landing_list(const maze::Game& game);

} // namespace graphplay::cli

#endif
