#ifndef GRAPHPLAY_PLAY_MENU_HPP
#define GRAPHPLAY_PLAY_MENU_HPP

#include <graphplay/play/archive.hpp>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::play {

/// One line of the list that `new` and New game show.
struct Choice {
   std::string group;
   std::string name; ///< For Menu::open().
   std::string title;
   std::string detail;
   std::string best; ///< The player's best score, if any.
   bool is_unbeatable = false;
   /// The progress of the game that it goes on with, if it is a puzzle's.
   std::string under_way;
   /// For an unfinished game: its autosave, and when it was last played.
   std::string autosave;
   std::optional<Timestamp> left;
};

/// The game that a command line or a link asks for.
struct FirstGame {
   /// If null, it is the game that was played last, or else the usual puzzle.
   std::unique_ptr<Match> match;
   /// In place of `match`, an autosave to go on in or, if it is in use, to
   /// copy.
   std::string autosave;
   /// As Match::puzzle(), for the rest of a file that holds several.
   std::vector<std::string> later_puzzles;
   /// Whether to pass over stored games that are too large for the page.
   bool for_page = false;
};

/// The games that a player can turn to. A puzzle that has a game under way goes
/// on with that game, however it is chosen, unless the choice is "again".
class Menu {
public:
   /// All must outlive the menu.
   Menu(const Catalogue& catalogue, const Host& host, const Archive& archive)
      : catalogue_(catalogue), host_(host), archive_(archive) {}

   /// The game to start with. If the same request has been played on from, it
   /// is that game, and what was asked for stays in the list as "file".
   KeptGame first(FirstGame wanted);

   /// The unfinished games, the `current` puzzle again, the offers, and the
   /// latest puzzles finished that are not among those.
   std::vector<Choice> list(const Match& current) const;
   /// The latest other unfinished game, those of `puzzle` coming first.
   std::optional<Choice> unfinished(const std::string& puzzle) const;
   /// The offer that follows `current` in its group.
   std::optional<Offer> next_offer(const Match& current) const;

   /// Opens what a Choice names, or "next", or whatever Catalogue::make()
   /// takes; nothing if `current` goes on. Throws std::runtime_error.
   std::optional<KeptGame> open(const std::string& name,
                                const Match& current) const;
   /// Likewise a puzzle, or the very position of a saved game.
   std::optional<KeptGame> open(std::unique_ptr<Match> match,
                                const Match& current) const;
   /// Deletes the unfinished game that a Choice names. Throws likewise.
   void discard(const std::string& name) const;

private:
   struct UnfinishedGame;
   using Test = std::function<bool(const KeptGame&)>;

   std::optional<KeptGame> take_latest(const Test& is_wanted,
                                       Timestamp since = 0) const;
   std::unique_ptr<Match> usual_match() const;
   std::vector<UnfinishedGame> unfinished_games() const;
   void add_own(std::vector<Offer>& offers, const Match& current) const;
   void add_finished(std::vector<Offer>& offers) const;
   void identify_daily(std::vector<Offer>& offers,
                       const std::vector<std::string>& titles) const;
   std::string name_after(const std::string& verb, const DatedName& text) const;
   std::string stored_as(const std::string& name, const std::string& verb,
                         const std::vector<DatedName>& texts) const;

   const Catalogue& catalogue_;
   const Host& host_;
   const Archive& archive_;
   std::unique_ptr<Match> file_; ///< What first() was asked for.
   mutable std::map<std::string, std::string> daily_puzzles_; ///< By title.
};

} // namespace graphplay::play

#endif
