#include <graphplay/play/shared_game.hpp>

#include <graphplay/play/naming.hpp>
#include <graphplay/support/json.hpp>

#include <graphplay/text/names.hpp>

#include <chrono>

namespace graphplay::cli {
namespace {

using system::HttpError;
using system::HttpStatus;

/// Runs a job that leaves the game as it is, so that play can outlive its
/// failure.
template <class Job>
auto or_refusal(const Job& job) {
   try {
      return job();
   } catch (const std::exception& failure) {
      throw HttpError(HttpStatus::server_error, failure.what());
   }
}

Json choice_json(const Choice& choice) {
   return {{"group", choice.group}, {"name", choice.name},
           {"title", choice.title}, {"detail", choice.detail},
           {"best", choice.best},   {"unbeatable", choice.is_unbeatable}};
}

} // namespace

SharedGame::SharedGame(Session& session, const Site& site)
   : site_(site),
     run_(std::to_string(
        std::chrono::system_clock::now().time_since_epoch().count())),
     waiting_(session.waiting_game()), session_(session),
     puzzle_(json_text(site.puzzle(session.match()))) {}

std::string SharedGame::state(const std::string& known_version) {
   const std::lock_guard lock(mutex_);
   return known_version == current_version() ? "" : current_state();
}

std::string SharedGame::puzzle(const std::string& version) {
   const std::lock_guard lock(mutex_);
   check_version(version);
   return puzzle_;
}

std::string SharedGame::choices() {
   const std::lock_guard lock(mutex_);
   return or_refusal([&] {
      Json list = Json::array();
      for (const Choice& choice :
           all_choices(session_.catalogue(), session_.match())) {
         list.push_back(choice_json(choice));
      }
      return json_text(list);
   });
}

std::string SharedGame::change(const std::string& version,
                               const std::function<bool(Session&)>& action) {
   const std::lock_guard lock(mutex_);
   check_version(version);
   if (action(session_)) {
      ++changes_;
      answers_.clear();
   }
   return current_state();
}

std::string SharedGame::start(const std::string& version,
                              const std::string& choice) {
   return change(version, [&](Session& session) {
      session.start(or_refusal([&] {
         Opening opening =
            open_choice(session.catalogue(), session.match(), choice);
         if (choice != "again") {
            puzzle_ = json_text(site_.puzzle(*opening.match));
         }
         return opening;
      }));
      return true;
   });
}

std::string SharedGame::answer(const std::string& version,
                               const std::string& question) {
   std::unique_lock lock(mutex_);
   check_version(version);
   std::shared_future<std::string>& known = answers_[question];
   if (!known.valid()) {
      known = std::async(std::launch::deferred,
                         [&ask = site_.questions.at(question), match = copy()] {
                            return json_text(ask(*match));
                         });
   }
   const std::shared_future<std::string> result = known;
   lock.unlock();
   try {
      return or_refusal([&] { return result.get(); });
   } catch (const HttpError&) {
      lock.lock();
      answers_.erase(question); // So that it can be tried again.
      throw;
   }
}

system::HttpReply SharedGame::picture(system::Format format) {
   std::unique_lock lock(mutex_);
   const std::unique_ptr<Match> match = copy();
   lock.unlock();
   return {file_stem(match->title()) +
              (format == system::Format::png ? ".png" : ".svg"),
           or_refusal([&] { return system::render(match->picture(), format); }),
           true};
}

system::HttpReply SharedGame::saved() {
   const std::lock_guard lock(mutex_);
   const Match& match = session_.match();
   return {file_stem(match.title()) + session_.catalogue().extension,
           match.saved_text(), true};
}

std::unique_ptr<Match> SharedGame::copy() const {
   std::unique_ptr<Match> match = session_.match().fresh();
   for (const Move move : session_.match().moves()) {
      match->play(move);
   }
   return match;
}

void SharedGame::check_version(const std::string& version) const {
   if (version != current_version()) {
      throw HttpError(HttpStatus::conflict,
                      "The game had moved on in another tab. Here it is.");
   }
}

std::string SharedGame::current_version() const {
   return run_ + '-' + std::to_string(changes_);
}

std::string SharedGame::current_state() const {
   const Match& match = session_.match();
   const auto next = match.is_over()
                        ? next_offer(session_.catalogue(), session_.puzzle())
                        : std::nullopt;
   Json state = site_.position(match);
   state.update(Json{{"run", run_},
                     {"version", current_version()},
                     {"puzzle", session_.puzzle()},
                     {"title", match.title()},
                     {"stem", file_stem(match.title())},
                     {"moves", match.moves()},
                     {"over", match.is_over()},
                     {"can_redo", !match.undone().empty()},
                     {"saved", session_.autosave_path().has_value()},
                     {"save_failure", printable(session_.autosave_failure())},
                     {"continued", session_.is_continued()},
                     {"offers_choice", session_.offers_choice()},
                     {"waiting", waiting_ && session_.is_untouched()
                                    ? choice_json(*waiting_)
                                    : Json()},
                     {"record", session_.record_remark()},
                     {"next", next ? next->title : ""}});
   return json_text(state);
}

} // namespace graphplay::cli
