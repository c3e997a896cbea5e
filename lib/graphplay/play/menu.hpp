#ifndef GRAPHPLAY_COMMON_PLAY_CHOICES_HPP
#define GRAPHPLAY_COMMON_PLAY_CHOICES_HPP

// The games that a player can turn to: those left unfinished, and new ones.

#include <graphplay/play/match.hpp>

#include <system/journal.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

/// A game that is about to be played.
struct Opening {
   std::unique_ptr<Match> match;
   /// The autosave that it was read from, if any, locked.
   std::optional<system::Journal> autosave;
};

/// One line of the list that `new` and New game show.
struct Choice {
   std::string group;
   std::string name; ///< For open_choice().
   std::string title;
   std::string detail;
   std::string best; ///< The player's best score, if any.
   bool is_unbeatable = false;
   std::string path; ///< Of an unfinished game.
};

/// Opens a saved game, or standard input for `-`. With `takes_over`, an
/// autosave that nobody is playing goes on in its own file.
Opening open_saved(const Catalogue& catalogue, const std::string& path,
                   bool takes_over);

/// The game that the player last left unfinished, unless one has been finished
/// since. If there are `puzzles`, only games of those count.
std::optional<Opening> open_last_left(const Catalogue& catalogue,
                                      const std::vector<std::string>& puzzles,
                                      bool must_fit_page);

/// The latest unfinished game of `puzzle`, if one is given, or else of any.
std::optional<Choice> latest_unfinished(const Catalogue& catalogue,
                                        const std::string& puzzle);

/// The offer that follows `puzzle` in its group.
std::optional<Offer> next_offer(const Catalogue& catalogue,
                                const std::string& puzzle);

/// The `current` puzzle again, every unfinished game, and the offers.
std::vector<Choice> all_choices(const Catalogue& catalogue,
                                const Match& current);

/// Opens what a Choice names, or "next", or whatever Catalogue::make() takes.
/// Throws std::runtime_error if that cannot be done.
Opening open_choice(const Catalogue& catalogue, const Match& current,
                    const std::string& name);

} // namespace graphplay::cli

#endif
