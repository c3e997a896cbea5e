#ifndef GRAPHPLAY_PLAY_SESSION_HPP
#define GRAPHPLAY_PLAY_SESSION_HPP

#include <graphplay/play/menu.hpp>

#include <functional>
#include <optional>
#include <string>

namespace graphplay::play {

/// The game being played and all that must follow each change to it, for every
/// front alike. One thread at a time may use it.
///
/// If storage fails, play goes on and save_failure() says why.
class Session {
public:
   /// Told of the first game, and after each change, with how many turns it has
   /// already been told of. Whatever it throws passes through.
   using Listener = std::function<void(const Session&, std::size_t)>;

   /// Throws std::runtime_error if `wanted` is an autosave that is damaged.
   Session(Catalogue catalogue, Host host, FirstGame wanted = {},
           Listener listener = {});
   Session(const Session&) = delete;
   Session& operator=(const Session&) = delete;

   const Catalogue& catalogue() const { return catalogue_; }
   const Host& host() const { return host_; }
   const Menu& menu() const { return menu_; }
   const Match& match() const { return *game_.match; }

   /// As the members of Match.
   bool play(Move move) { return after_change(game_.match->play(move)); }
   bool undo() { return after_change(game_.match->undo()); }
   bool redo() { return after_change(game_.match->redo()); }
   /// Goes back to when so many moves had been made. The rest can be redone.
   bool rewind(std::size_t move_count);
   /// Turns to what Menu::open() gave, and stores it. This game stays stored.
   void start(std::optional<KeptGame> game);

   /// Shows the moves that another tab has made in this game. Returns whether
   /// there were any.
   bool catch_up();
   /// Tries again whatever could not be stored. Returns whether that has
   /// worked.
   bool save_again();
   /// Whether there is nothing to try again.
   bool is_all_stored() const {
      return save_failure_.empty() && !has_unkept_score_;
   }
   /// Call it after saving over the file that the game was resumed from.
   void resume_from_here();
   /// The player leaves, so the next start does not show a finished game.
   void close();

   /// The latest other unfinished game. If this one was resumed from a file,
   /// those of its puzzle come first.
   std::optional<Choice> waiting_game() const;
   /// Whether nothing has been played or chosen since the session began.
   bool is_untouched() const { return is_untouched_; }
   /// Whether to show the list of choices before anything else.
   bool offers_choice() const { return starts_with_list_ && is_untouched_; }
   /// Whether this game was under way when it was opened, and is as it was.
   bool is_continued() const { return is_continued_; }
   /// Where the game is stored as it stands, if it is. The first game is not
   /// stored until it has a move, since the same start gives it again.
   std::optional<std::string> saved_path() const;
   /// Why the latest change could not be stored; empty if it was.
   const std::string& save_failure() const { return save_failure_; }
   /// How a game just finished compares with the player's best, if they have
   /// one, or why its score could not be kept; as a sentence.
   const std::string& record_remark() const { return record_remark_; }

private:
   bool after_change(bool changed);
   void save();
   void record_score();
   void tell_listener();

   Catalogue catalogue_;
   Host host_;
   Listener listener_;
   Archive archive_{catalogue_, host_};
   Menu menu_{catalogue_, host_, archive_};
   bool starts_with_list_;
   KeptGame game_;
   std::size_t turns_told_ = 0;
   std::string save_failure_;
   std::string record_remark_;
   bool has_unkept_score_ = false;
   bool is_untouched_ = true;
   bool is_continued_ = false;
};

} // namespace graphplay::play

#endif
