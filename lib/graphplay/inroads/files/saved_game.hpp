#ifndef GRAPHPLAY_INROADS_FILES_SAVED_GAME_HPP
#define GRAPHPLAY_INROADS_FILES_SAVED_GAME_HPP

#include <graphplay/inroads/game.hpp>
#include <graphplay/text/line_reader.hpp>
#include <graphplay/text/statement_reader.hpp>

#include <string>
#include <string_view>

namespace graphplay::inroads {

constexpr StoredFormat saved_game_format{"inroads saved game", "saved game", 1};

/// The game as readable text: a format version, the turns, the town, the moves.
std::string saved_game_text(const Game& game);

/// A move's line. It, or "undo", may be added to the end of a saved game, which
/// spares writing a large town again for each move.
std::string saved_move_text(const Town& town, RoadId road);

/// Reads a saved game and scores it by playing its moves. A damaged file, or
/// one of a newer version, is an InputError.
Game read_saved_game(LineReader& lines);

} // namespace graphplay::inroads

#endif
