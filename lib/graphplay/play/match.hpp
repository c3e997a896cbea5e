#ifndef GRAPHPLAY_COMMON_PLAY_MATCH_HPP
#define GRAPHPLAY_COMMON_PLAY_MATCH_HPP

// What the shared parts need to know of a game.

#include <graphplay/text/line_reader.hpp>
#include <graphplay/text/statement_reader.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::cli {

/// A road, or a direction.
using Move = std::uint32_t;

/// One puzzle, and the moves made in it so far.
class Match {
public:
   virtual ~Match() = default;

   /// Printable, such as "Millbrook".
   virtual std::string title() const = 0;
   /// A Fingerprint that only the same puzzle has, whatever its title.
   virtual std::string puzzle() const = 0;
   /// The same puzzle with no move made, which another thread may use.
   virtual std::unique_ptr<Match> fresh() const = 0;
   /// False if the puzzle is too large for the browser.
   virtual bool fits_page() const = 0;

   /// These return whether they changed the game. Any number may be played.
   virtual bool play(Move move) = 0;
   virtual bool undo() = 0;
   virtual bool redo() = 0;

   virtual std::vector<Move> moves() const = 0;
   /// The moves that can be redone, the next one last.
   virtual std::vector<Move> undone() const = 0;
   virtual bool is_over() const = 0;
   virtual std::int64_t score() const = 0;
   /// Such as "turn 5 of 20, score 400".
   virtual std::string progress() const = 0;

   /// A saved game, to which saved_move() and "undo" lines may be added.
   virtual std::string saved_text() const = 0;
   virtual std::string saved_move(Move move) const = 0;
   /// The position as DOT.
   virtual std::string picture() const = 0;

   /// How many turns have been scored, and each one's line for --json.
   virtual std::size_t turns_played() const = 0;
   virtual std::string turn_json(std::size_t index) const = 0;
   /// For --verify. Throws reference::Disagreement.
   virtual void verify_turn(std::size_t /*index*/) const {}
};

/// A puzzle that a new game may be played in.
struct Offer {
   std::string group; ///< The heading that it is listed under.
   std::string name;  ///< What Catalogue::make() knows it by.
   std::string title;
   std::string detail;
   /// As Match::puzzle(). If that is slow to find it is left empty, and the
   /// best score is looked up by `title`.
   std::string puzzle;
   std::optional<std::int64_t> unbeatable_score;
};

/// One of the games: its files and its puzzles.
struct Catalogue {
   std::string program;   ///< Such as "inroads-play".
   std::string extension; ///< Of its saved games, with the dot.
   StoredFormat saved_format;
   std::string more_choices; ///< A line on what else `new` takes, if anything.
   bool lower_is_better = false;
   std::function<std::string(std::int64_t)> score_text;
   std::function<std::unique_ptr<Match>(LineReader&)> read_saved;
   std::function<std::vector<Offer>()> offers;
   /// Takes an offer's name, or the like, in lower case. Throws
   /// std::runtime_error, saying what it takes, for anything else.
   std::function<std::unique_ptr<Match>(const std::string&)> make;
};

} // namespace graphplay::cli

#endif
