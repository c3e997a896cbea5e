#include "tools/common/play/prompt/prompt.hpp"

#include "tools/common/files.hpp"
#include "tools/common/play/prompt/line_editor.hpp"
#include "tools/common/shell_text.hpp"

#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <system/signals.hpp>

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace graphplay::cli {

Prompt::Prompt(play::Session& session, const PromptOptions& options)
   : session_(session), files_(options.files),
     screen_(options.json ? Stream::err : Stream::out, options.ascii),
     is_typed_(is_terminal(Stream::in)), narrates_(is_typed_ || !options.json) {
}

bool Prompt::run() {
   if (session_.offers_choice()) {
      list_choices();
   } else {
      open();
   }
   is_typed_ ? read_typed_lines() : read_piped_lines();
   session_.close();
   if (narrates_) {
      screen_.print(farewell(session_.saved_path().value_or("")));
   }
   return all_obeyed_;
}

void Prompt::read_typed_lines() {
   LineEditor editor(session_.catalogue().program,
                     [&](std::string_view line) { return complete(line); });
   while (!has_quit_) {
      // Ctrl-C ends the program at once, unless something is still to be saved.
      if (!session_.is_all_stored()) {
         system::stop_on_interrupt();
      }
      const auto line =
         system::was_interrupted() ? std::nullopt : editor.read();
      if (system::was_interrupted()) {
         session_.save_again();
         system::end_by_interrupt();
      }
      if (!line) {
         return;
      }
      const std::vector<play::Choice> choices = std::exchange(listed_, {});
      has_remarked_ = false;
      if (!take_choice(choices, trim(*line))) {
         obey(*line);
      }
      // Under a mere remark, the list is still what the player is looking at.
      if (has_remarked_) {
         listed_ = choices;
      }
   }
}

void Prompt::read_piped_lines() {
   LineReader lines = open_input("-");
   while (!has_quit_) {
      const auto line = lines.next();
      if (!line) {
         return;
      }
      if (is_keyword(*line, session_.catalogue().saved_format.heading)) {
         lines.fail(
            "this is a saved game, not commands; name it after --resume");
      }
      if (const std::string cause = misplaced_file(*line); !cause.empty()) {
         lines.fail(cause);
      }
      place_ = fmt::format("{}:{}: ", lines.name(), lines.line_number());
      obey(*line);
   }
}

void Prompt::obey_shared(std::string_view line) {
   const Phrase phrase(line);
   const SharedVerb verb = *phrase.verb;
   if (!phrase.rest.empty() && !phrase.takes_file() &&
       verb != SharedVerb::choose && verb != SharedVerb::help) {
      refuse(fmt::format("'{}' takes nothing after it", phrase.word));
      return;
   }
   switch (verb) {
   case SharedVerb::map:
      show(session_.match().moves().empty()
              ? Lines{}
              : latest_move(screen_.message_area()));
      break;
   case SharedVerb::hint:
      give_hint();
      break;
   case SharedVerb::best:
      show_best();
      break;
   case SharedVerb::undo:
      undo();
      break;
   case SharedVerb::redo:
      session_.redo() ? tell_of_move() : remark("there is no move to redo");
      break;
   case SharedVerb::restart:
      rewind(0);
      break;
   case SharedVerb::choose:
      if (phrase.rest.empty() && is_typed_) {
         list_choices();
      } else {
         start(std::string(phrase.rest.empty() ? "again" : phrase.rest));
      }
      break;
   case SharedVerb::next:
      start("next");
      break;
   case SharedVerb::resume:
      if (const auto game =
             is_typed_ ? session_.waiting_game() : std::nullopt) {
         start(game->name);
      } else {
         refuse("there is no other game to continue");
      }
      break;
   case SharedVerb::save:
   case SharedVerb::draw:
      write(phrase);
      break;
   case SharedVerb::help:
      screen_.print(help(screen_.list_area()));
      screen_.print(shared_help(screen_.list_area()));
      break;
   case SharedVerb::quit:
      has_quit_ = may_leave();
      break;
   }
}

/// A number just after the list is a choice, though elsewhere it may be a move.
bool Prompt::take_choice(const std::vector<play::Choice>& choices,
                         std::string_view line) {
   const Phrase phrase(line);
   const bool discards = is_keyword(phrase.word, "discard");
   const auto number = parse_number<std::size_t>(discards ? phrase.rest : line);
   if (choices.empty() || !(number || line.empty())) {
      return false;
   }
   if (!number) {
      open();
   } else if (*number < 1 || *number > choices.size()) {
      remark(fmt::format("choose from 1 to {}", choices.size()));
   } else if (discards) {
      discard(choices[*number - 1]);
   } else {
      start(choices[*number - 1].name);
   }
   return true;
}

void Prompt::discard(const play::Choice& choice) {
   if (!choice.left) {
      remark("only an unfinished game can be discarded");
      return;
   }
   try {
      session_.menu().discard(choice.name);
      list_choices();
   } catch (const std::runtime_error& failure) {
      remark(failure.what());
   }
}

/// A game that cannot be stored is left only at the second time of asking.
bool Prompt::may_leave() {
   session_.save_again();
   if (session_.save_failure().empty() ||
       std::exchange(warned_of_loss_, true)) {
      return true;
   }
   remark("this game is not autosaved, and would be lost: keep it with "
          "'save FILE', or ask again to leave it");
   return false;
}

void Prompt::start(const std::string& choice) {
   if (!may_leave()) {
      return;
   }
   std::optional<play::KeptGame> next;
   try {
      next = session_.menu().open(choice, session_.match());
   } catch (const std::runtime_error& failure) {
      refuse(failure.what());
      return;
   }
   session_.start(std::move(next));
   open();
}

void Prompt::write(const Phrase& phrase) {
   const bool saves = phrase.verb == SharedVerb::save;
   const std::string path = with_home_expanded(file_named(phrase.rest));
   if (path.empty()) {
      refuse(fmt::format("'{0}' needs a file name, as in: {0} monday{1}",
                         phrase.word,
                         saves ? session_.catalogue().extension : ".png"));
      return;
   }
   try {
      if (saves) {
         files_.save(session_, path);
         warned_of_loss_ = true; // Nothing would be lost now.
      } else {
         const Drawings drawings = files_.drawings_to({path});
         drawings.write(files_.picture(session_.match()));
      }
   } catch (const std::runtime_error& failure) {
      refuse(failure.what());
      return;
   }
   if (narrates_) {
      screen_.print({saves
                        ? "Saved. To open it again: " +
                             resume_command(session_.catalogue().program, path)
                        : "Drew " + printable(path) + '.'});
   }
}

void Prompt::undo() {
   if (session_.undo()) {
      tell(after_undo(session_.match().undone().back()));
   } else {
      remark("there is no move to undo");
   }
}

void Prompt::rewind(std::size_t move_count, const Lines& more) {
   const std::size_t made = session_.match().moves().size();
   if (!session_.rewind(move_count)) {
      remark("there is no move to take back");
      return;
   }
   Lines message{fmt::format("Took back {}. 'redo' plays on as before.",
                             counted(made - move_count, "move"))};
   append(message, more);
   tell(std::move(message));
}

} // namespace graphplay::cli
