#ifndef GRAPHPLAY_COMMON_PLAY_PROMPT_PROMPT_HPP
#define GRAPHPLAY_COMMON_PLAY_PROMPT_PROMPT_HPP

#include "tools/common/play/game_files.hpp"
#include "tools/common/play/prompt/phrase.hpp"
#include "tools/common/play/prompt/screen.hpp"

#include <graphplay/play/session.hpp>

#include <ctime>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::cli {

/// `time` by the user's own clock, in a format of strftime().
std::string local_time(std::time_t time, const char* format);

struct PromptOptions {
   const GameFiles& files;
   bool json = false;  ///< Words go to standard error, to make way for it.
   bool ascii = false; ///< Draw the board in ASCII, whatever the locale.
};

/// Plays commands, typed or piped. It obeys those that both games have; a game
/// derives from it to read its own moves and to put its positions into words.
class Prompt {
public:
   Prompt(play::Session& session, const PromptOptions& options);
   virtual ~Prompt() = default;

   /// Plays standard input until `quit` or its end. Returns false if it was
   /// piped and one of its lines could not be obeyed.
   bool run();

protected:
   play::Session& session() const { return session_; }
   const Screen& screen() const { return screen_; }
   /// Whether someone types, and sees the board after each change.
   bool is_watched() const { return is_typed_ && screen_.is_window(); }

   /// Requires a line that starts with a SharedVerb.
   void obey_shared(std::string_view line);
   /// Says what the latest move did and, if it was the last, how it all went.
   void tell_of_move();
   /// Takes back all but so many moves, and says so.
   void rewind(std::size_t move_count, const Lines& more = {});
   /// Gives an answer, under the board if someone is watching.
   void answer(const Lines& message, const BoardPainter& painter = {});
   void remark(const std::string& message);
   /// As remark(), for a line that makes a piped game fail.
   void refuse(const std::string& cause);

private:
   virtual void obey(std::string_view line) = 0;
   virtual Completion complete(std::string_view line) const = 0;
   /// Says why, if a piped line shows that the input is some other file.
   virtual std::string misplaced_file(std::string_view line) const = 0;
   virtual void give_hint() = 0;
   virtual void show_best() = 0;

   virtual std::string status(const TextArea& area) const = 0;
   virtual BoardView board(const TextArea& area) = 0;
   /// What to do in a game with no moves yet, in two lines or so.
   virtual Lines welcome() const = 0;
   /// Requires a move.
   virtual Lines latest_move(const TextArea& area) const = 0;
   virtual Lines after_undo(play::Move move) const = 0;
   /// A line on the moves that can be made now, where they are few.
   virtual std::string next_moves() const { return {}; }
   /// The score and how good it is, in a game that is over.
   virtual Lines result(const TextArea& area) = 0;
   /// The commands that suit a game that is over.
   virtual std::string afterwards() const = 0;
   /// The last words. `path` is the game's autosave, or empty.
   virtual Lines farewell(const std::string& path) const = 0;
   /// The rules, and the game's own commands.
   virtual Lines help(const TextArea& area) const = 0;

   void read_typed_lines();
   void read_piped_lines();
   bool take_choice(const std::vector<play::Choice>& choices,
                    std::string_view line);
   void list_choices();
   void discard(const play::Choice& choice);
   bool may_leave();
   void start(const std::string& choice);
   void write(const Phrase& phrase);
   void undo();
   void open();
   Lines ending();
   Lines shared_help(const TextArea& area) const;
   void tell(Lines message);
   void show(const Lines& message, const BoardPainter& painter = {});

   play::Session& session_;
   const GameFiles& files_;
   Screen screen_;
   bool is_typed_;
   bool narrates_; ///< Whether to say what happens without being asked.
   bool all_obeyed_ = true;
   bool has_quit_ = false;
   bool has_remarked_ = false;   ///< On the latest line.
   bool warned_of_loss_ = false; ///< Since the game last changed.
   std::string place_;           ///< The piped line being obeyed, for messages.
   std::vector<play::Choice>
      listed_; ///< If the next line may choose among them.
};

} // namespace graphplay::cli

#endif
