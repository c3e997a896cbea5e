#ifndef GRAPHPLAY_PLAY_CATALOGUE_HPP
#define GRAPHPLAY_PLAY_CATALOGUE_HPP

// All that this folder knows of a game, and of the front that it runs in.

#include <graphplay/play/match.hpp>
#include <graphplay/play/storage.hpp>
#include <graphplay/text/statement_reader.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::play {

/// What a program or a web page lends to the game.
struct Host {
   Storage* storage = nullptr; ///< If null, nothing is kept.
   /// By the player's own calendar, as "2027-01-02".
   std::function<std::string()> today;
   std::function<std::uint32_t()> random;

   /// A seed that is short enough to tell to a friend, and is never a day's.
   std::uint64_t fresh_seed() const { return random() % 999'999 + 1; }
};

/// The puzzle of one day, in either game.
struct Daily {
   std::string title;      ///< "Daily 2027-01-02"
   std::uint64_t seed = 0; ///< 20270102
};

/// Reads "daily", which is today's, or such as "daily 2027-01-02".
std::optional<Daily> daily_named(const std::string& name, const Host& host);

/// A puzzle that a new game may be played in.
struct Offer {
   std::string group; ///< The heading that it is listed under.
   std::string name;  ///< What Catalogue::make() knows it by.
   std::string title;
   std::string detail;
   /// As Match::puzzle(); empty for one that is made only when it is chosen.
   std::string puzzle;
   std::optional<std::int64_t> unbeatable_score;
};

/// A game as JSON, in the shapes that its page's types.js describes.
struct JsonViews {
   /// May throw std::runtime_error, with words for the player.
   using View = std::function<nlohmann::ordered_json(const Match&)>;

   /// False if the puzzle is too large for the page. It is quick.
   std::function<bool(const Match&)> fits_page;
   /// What stays the same during a game. Throws if that cannot be shown.
   View puzzle;
   /// The rest. It is part of the reply to every move, so it must be quick.
   View position;
   /// These are asked of a copy of the game, so that play goes on meanwhile.
   std::map<std::string, View> questions;
   /// The line that --json prints for a scored turn, counted from 0.
   std::function<std::string(const Match&, std::size_t)> turn_line;
};

/// One of the games: its files, its puzzles and its JSON.
struct Catalogue {
   std::string program;   ///< Such as "inroads-play".
   std::string extension; ///< Of its saved games, with the dot.
   StoredFormat saved_format;
   /// The puzzle to play when none is named. If `starts_with_list`, a player
   /// is shown the choices instead, over the first offer not yet finished.
   std::string usual_puzzle;
   bool starts_with_list = false;
   std::string more_choices; ///< A line on what else `new` takes.
   bool lower_is_better = false;
   std::function<std::string(std::int64_t)> score_text;

   /// A saved game, and a file of just a puzzle. Both throw InputError.
   std::function<std::unique_ptr<Match>(LineReader&)> read_saved;
   std::function<std::unique_ptr<Match>(LineReader&)> read_puzzle;
   std::function<std::vector<Offer>(const Host&)> offers;
   /// Takes, in lower case, an offer's name or the title of any puzzle that it
   /// has made. Throws std::runtime_error, saying what it takes, for others.
   std::function<std::unique_ptr<Match>(const std::string&, const Host&)> make;
   JsonViews json;

   /// Whether `lines` start as a saved game does. It reads the first of them.
   bool is_saved_game(LineReader& lines) const;
   /// Reads a saved game or a puzzle. `name` is its file's, if it has one.
   std::unique_ptr<Match> read_text(const std::string& text,
                                    const std::string& name) const;
   /// The name from which make() gives anyone this very puzzle, if there is
   /// one.
   std::optional<std::string> public_name(const Match& match,
                                          const Host& host) const;
};

} // namespace graphplay::play

#endif
