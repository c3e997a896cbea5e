#include <graphplay/play/session.hpp>

#include <graphplay/play/best_scores.hpp>
#include <graphplay/text/messages.hpp>

#include <stdexcept>
#include <utility>

namespace graphplay::play {

Session::Session(Catalogue catalogue, Host host, FirstGame wanted,
                 Listener listener)
   : catalogue_(std::move(catalogue)), host_(std::move(host)),
     listener_(std::move(listener)),
     starts_with_list_(catalogue_.starts_with_list &&
                       host_.storage != nullptr && !wanted.match &&
                       wanted.autosave.empty()),
     game_(menu_.first(std::move(wanted))) {
   if (!game_.name.empty()) {
      starts_with_list_ = false;
      is_continued_ = match().is_begun();
      save();
   }
   tell_listener();
}

bool Session::rewind(std::size_t move_count) {
   const std::size_t made = match().moves().size();
   for (std::size_t left = made; left > move_count; --left) {
      game_.match->undo();
   }
   return after_change(made > move_count);
}

void Session::start(std::optional<KeptGame> game) {
   const bool is_other = game.has_value();
   if (is_other) {
      close();
      game_ = std::move(*game);
      turns_told_ = 0;
      has_unkept_score_ = false;
      record_remark_.clear();
   }
   is_untouched_ = false;
   is_continued_ = !game_.name.empty() && match().is_begun();
   save();
   tell_listener();
}

bool Session::catch_up() {
   if (!archive_.catch_up(game_)) {
      return false;
   }
   is_untouched_ = is_continued_ = false;
   record_remark_.clear();
   turns_told_ = 0;
   tell_listener();
   return true;
}

bool Session::save_again() {
   if (is_all_stored()) {
      return false;
   }
   const std::pair before(save_failure_.empty(), has_unkept_score_);
   if (!save_failure_.empty()) {
      save();
   }
   record_score();
   return before != std::pair(save_failure_.empty(), has_unkept_score_);
}

void Session::resume_from_here() {
   game_.origin = position_name(match());
   if (!game_.name.empty()) {
      save();
   }
}

void Session::close() {
   save_again();
   archive_.put_away(game_);
}

std::optional<Choice> Session::waiting_game() const {
   return menu_.unfinished(game_.origin.empty() ? "" : match().puzzle());
}

std::optional<std::string> Session::saved_path() const {
   const auto name = archive_.name_of(game_);
   return name && save_failure_.empty()
             ? std::optional(host_.storage->path(*name))
             : std::nullopt;
}

bool Session::after_change(bool changed) {
   if (!changed) {
      return false;
   }
   is_untouched_ = is_continued_ = false;
   record_remark_.clear();
   has_unkept_score_ = host_.storage != nullptr && match().is_over();
   save();
   record_score();
   tell_listener();
   return true;
}

void Session::save() {
   save_failure_.clear();
   try {
      if (host_.storage != nullptr) {
         archive_.keep(game_);
      }
   } catch (const std::runtime_error& failure) {
      save_failure_ = printable(failure.what());
   }
}

void Session::record_score() {
   if (!has_unkept_score_) {
      return;
   }
   BestScores scores(catalogue_, host_.storage);
   const auto best = scores.best(match().puzzle());
   const bool is_record = !best || scores.beats(match().score(), *best);
   try {
      if (is_record) {
         scores.record({match().puzzle(), match().score(), match().title()});
      }
   } catch (const std::runtime_error& failure) {
      record_remark_ =
         "Your score could not be kept: " + printable(failure.what());
      return;
   }
   has_unkept_score_ = false;
   const char* const words =
      is_record ? "That beats your old best, " : "Your best here is ";
   record_remark_ = best ? words + catalogue_.score_text(*best) + '.' : "";
}

void Session::tell_listener() {
   const std::size_t told = std::exchange(turns_told_, match().turns_played());
   if (listener_) {
      listener_(*this, told);
   }
}

} // namespace graphplay::play
