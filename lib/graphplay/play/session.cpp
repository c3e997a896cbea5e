#include <graphplay/play/session.hpp>

#include "tools/common/files.hpp"
#include <graphplay/play/best_scores.hpp>
#include "tools/common/run_main.hpp"

#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <algorithm>
#include <iostream>
#include <stdexcept>

namespace graphplay::cli {

Session::Session(const Catalogue& catalogue, Opening opening,
                 SessionOptions options)
   : catalogue_(catalogue), options_(std::move(options)),
     drawings_(drawings_to(options_.pictures)) {
   begin(std::move(opening));
   publish();
}

const std::string& Session::puzzle() const {
   if (puzzle_.empty()) {
      puzzle_ = match_->puzzle();
   }
   return puzzle_;
}

bool Session::play(Move move) {
   return after_change(match_->play(move));
}

bool Session::undo() {
   return after_change(match_->undo());
}

bool Session::redo() {
   return after_change(match_->redo());
}

bool Session::rewind(std::size_t move_count) {
   const std::size_t made = match_->moves().size();
   for (std::size_t left = made; left > move_count; --left) {
      match_->undo();
   }
   return after_change(made > move_count);
}

void Session::start(Opening opening) {
   is_untouched_ = false;
   begin(std::move(opening));
   publish();
}

void Session::save(const std::string& path) const {
   check_output(path);
   if (path == "-") {
      throw InputError(path, 0, "a game is saved in a file; choose a name");
   }
   if (std::error_code absent;
       std::filesystem::exists(path, absent) && !holds_saved_game(path)) {
      throw InputError(path, 0,
                       "this is not a saved game, so it will not be "
                       "overwritten; choose another name");
   }
   write_file(path, match_->saved_text(), Durability::survive_power_loss);
}

void Session::draw(const std::string& path) const {
   const Drawings drawings = drawings_to({path});
   drawings.write(match_->picture());
}

std::optional<Choice> Session::waiting_game() const {
   const bool is_resumed = !is_continued_ && !match_->moves().empty();
   return latest_unfinished(catalogue_, is_resumed ? puzzle() : "");
}

std::optional<std::string> Session::autosave_path() const {
   return autosave_ && autosave_failure_.empty() ? autosave_->path()
                                                 : std::nullopt;
}

bool Session::holds_saved_game(const std::string& path) const {
   if (std::error_code absent;
       !std::filesystem::is_regular_file(path, absent)) {
      return false;
   }
   try {
      LineReader lines = LineReader::open(path);
      return is_keyword(next_statement(lines).value_or(""),
                        catalogue_.saved_format.heading);
   } catch (const InputError&) {
      return false;
   }
}

/// The game that was resumed may be saved over, but not drawn over.
Drawings Session::drawings_to(std::vector<std::string> paths) const {
   for (const std::string& path : paths) {
      if (holds_saved_game(path)) {
         throw InputError(path, 0,
                          "this is a saved game, so it will not be drawn over");
      }
   }
   return Drawings(std::move(paths));
}

void Session::begin(Opening opening) {
   match_ = std::move(opening.match);
   is_continued_ = opening.autosave.has_value();
   turns_published_ = 0;
   puzzle_.clear();
   autosave_failure_.clear();
   record_remark_.clear();
   if (options_.remembers) {
      autosave_.emplace(catalogue_.extension, *match_,
                        std::move(opening.autosave));
   }
}

bool Session::after_change(bool changed) {
   if (!changed) {
      return false;
   }
   is_untouched_ = is_continued_ = false;
   record_remark_.clear();
   if (options_.remembers) {
      autosave_failure_ = failure_of("the game is not being autosaved: ",
                                     [&] { autosave_->update(*match_); });
      if (match_->is_over()) {
         const std::string cause = failure_of("your score could not be kept: ",
                                              [&] { record_score(); });
         if (!cause.empty()) {
            record_remark_ =
               "Your score could not be kept: " + printable(cause);
         }
      }
   }
   publish();
   return true;
}

void Session::record_score() {
   const BestScores scores(catalogue_);
   const auto best = scores.best(puzzle());
   if (best && !scores.beats(match_->score(), *best)) {
      record_remark_ =
         "Your best here is " + catalogue_.score_text(*best) + '.';
      return;
   }
   scores.record({puzzle(), match_->score(), match_->title()});
   if (best) {
      record_remark_ =
         "That beats your old best, " + catalogue_.score_text(*best) + '.';
   }
}

void Session::publish() {
   const std::size_t turns = match_->turns_played();
   for (std::size_t index = turns_published_; index < turns; ++index) {
      if (options_.verify) {
         match_->verify_turn(index);
      }
      if (options_.json) {
         std::cout << match_->turn_json(index);
      }
   }
   std::cout.flush();
   turns_published_ = turns;
   if (!drawings_.empty() &&
       !failure_of("", [&] { drawings_.write(match_->picture()); }).empty()) {
      picture_failed_ = true;
   }
}

/// Empty if `action` succeeds. Notes each distinct failure once.
std::string Session::failure_of(const std::string& preface,
                                const std::function<void()>& action) {
   try {
      action();
      return {};
   } catch (const std::runtime_error& failure) {
      if (std::ranges::count(noted_, failure.what()) == 0) {
         note(preface + noted_.emplace_back(failure.what()));
      }
      return failure.what();
   }
}

} // namespace graphplay::cli
