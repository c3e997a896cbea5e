#ifndef GRAPHPLAY_COMMON_PLAY_SESSION_HPP
#define GRAPHPLAY_COMMON_PLAY_SESSION_HPP

#include "tools/common/drawings.hpp"
#include <graphplay/play/menu.hpp>
#include <graphplay/play/match.hpp>
#include <graphplay/play/archive.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::cli {

struct SessionOptions {
   std::vector<std::string> pictures; ///< Redrawn after each change.
   bool json = false;   ///< Print each turn scored on standard output.
   bool verify = false; ///< Check each turn with BGL.
   /// Someone is playing: keep games and best scores in the state folder.
   bool remembers = false;
   /// The program opens with its list of choices.
   bool offers_choice = false;
};

/// The game being played and all that must follow each change to it, for the
/// prompt and the browser alike. One thread at a time may use it.
///
/// A picture or an autosave that fails is noted on standard error and play goes
/// on. A disagreement with BGL throws reference::Disagreement.
class Session {
public:
   /// `catalogue` must outlive the session.
   Session(const Catalogue& catalogue, Opening opening, SessionOptions options);

   const Catalogue& catalogue() const { return catalogue_; }
   const Match& match() const { return *match_; }
   /// Match::puzzle(), worked out once for each game.
   const std::string& puzzle() const;

   /// As the members of Match.
   bool play(Move move);
   bool undo();
   bool redo();
   /// Goes back to when so many moves had been made. The rest can be redone.
   bool rewind(std::size_t move_count);
   /// Turns to another game. This one stays autosaved.
   void start(Opening opening);

   /// Throws rather than replace a file that is not a saved game.
   void save(const std::string& path) const;
   /// Draws the position in a file of the format that its extension names.
   void draw(const std::string& path) const;

   /// The latest other unfinished game. If this one was resumed from a file,
   /// those that may have been played on from it come first.
   std::optional<Choice> waiting_game() const;
   /// Whether nothing has been played or chosen since the program started.
   bool is_untouched() const { return is_untouched_; }
   bool offers_choice() const {
      return options_.offers_choice && is_untouched_;
   }
   /// Whether this game came from an autosave, and has not changed since.
   bool is_continued() const { return is_continued_; }
   /// The file that the game has been autosaved in, if any.
   std::optional<std::string> autosave_path() const;
   /// Why the latest change could not be autosaved; empty if it was.
   const std::string& autosave_failure() const { return autosave_failure_; }
   /// How a game just finished compares with the player's best, if they have
   /// one, or why its score could not be kept; as a sentence.
   const std::string& record_remark() const { return record_remark_; }
   /// Whether a picture in the options could not be drawn at some point.
   bool picture_failed() const { return picture_failed_; }

private:
   bool holds_saved_game(const std::string& path) const;
   Drawings drawings_to(std::vector<std::string> paths) const;
   void begin(Opening opening);
   bool after_change(bool changed);
   void record_score();
   void publish();
   std::string failure_of(const std::string& preface,
                          const std::function<void()>& action);

   const Catalogue& catalogue_;
   SessionOptions options_;
   Drawings drawings_;
   std::unique_ptr<Match> match_;
   mutable std::string puzzle_;
   std::optional<Autosave> autosave_;
   std::size_t turns_published_ = 0;
   std::vector<std::string> noted_;
   std::string autosave_failure_;
   std::string record_remark_;
   bool is_untouched_ = true;
   bool is_continued_ = false;
   bool picture_failed_ = false;
};

} // namespace graphplay::cli

#endif
