#ifndef GRAPHPLAY_INROADS_PLAY_SESSION_HPP
#define GRAPHPLAY_INROADS_PLAY_SESSION_HPP

#include "tools/inroads-play/autosave.hpp"

#include "tools/common/drawings.hpp"

#include <graphplay/inroads/game.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

struct SessionOptions {
   std::vector<std::string> pictures; ///< Redrawn after each change.
   bool json = false;     ///< Print each turn scored on standard output.
   bool verify = false;   ///< Score each position with BGL too.
   bool autosave = false; ///< Keep the game in the user's state directory.
   std::optional<std::string> resumed_from;
};

/// A game and all that must follow each change to it, for the prompt and the
/// browser alike. One thread at a time may use it.
///
/// A picture or an autosave that fails is noted on standard error and play goes
/// on. A disagreement with BGL throws reference::Disagreement.
class Session {
public:
   Session(inroads::Game game, SessionOptions options);

   const inroads::Game& game() const { return game_; }

   /// As the members of Game.
   inroads::MoveResult play(inroads::RoadId road);
   std::optional<inroads::RoadId> undo();
   std::optional<inroads::RoadId> redo();
   /// Begins a new game in the same town. An unfinished one stays autosaved.
   void restart();

   /// Throws rather than replace a file that is not a saved game.
   void save(const std::string& path) const;
   /// Draws the position in a file of the format that its extension names.
   void draw(const std::string& path) const;

   /// The file that the game has been autosaved in, if any.
   std::optional<std::string> autosave_path() const;
   /// Whether the latest change could not be autosaved.
   bool autosave_failed() const { return autosave_failed_; }
   /// Whether a picture in the options could not be drawn at some point.
   bool picture_failed() const { return picture_failed_; }

private:
   Drawings drawings_to(std::vector<std::string> paths) const;
   void begin(const std::optional<std::string>& resumed_from);
   void after_change();
   void publish();
   bool try_or_note(const std::string& preface,
                    const std::function<void()>& action);

   inroads::Game game_;
   SessionOptions options_;
   Drawings drawings_;
   std::optional<Autosave> autosave_;
   std::size_t turns_published_ = 0;
   std::vector<std::string> noted_;
   bool autosave_failed_ = false;
   bool picture_failed_ = false;
};

} // namespace graphplay::cli

#endif
