#include <graphplay/play/shared_game.hpp>

#include <graphplay/play/naming.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <utility>

namespace graphplay::play {
namespace {

constexpr Timestamp timestamps_per_second = 1'000'000;

Reply with_body(std::string body) {
   return {.body = std::move(body)};
}

Reply no_such_request() {
   return {Reply::not_found, "There is no such request."};
}

/// Runs a job that leaves the game as it is, so that play outlives its failure.
Reply or_refusal(const std::function<Reply()>& job) {
   try {
      return job();
   } catch (const std::exception& failure) {
      return {Reply::failed, printable(failure.what())};
   }
}

std::string field_of(const Request& request, const std::string& name) {
   const auto found = request.fields.find(name);
   return found == request.fields.end() ? "" : found->second;
}

Json choice_json(const Choice& choice) {
   return {{"group", choice.group},
           {"name", choice.name},
           {"title", choice.title},
           {"detail", choice.detail},
           {"best", choice.best},
           {"unbeatable", choice.is_unbeatable},
           {"under_way", choice.under_way},
           {"left",
            choice.left ? Json(*choice.left / timestamps_per_second) : Json()}};
}

} // namespace

/// Every tab gets the same answer, though a search that is cut short may vary.
struct SharedGame::SharedAnswer {
   std::mutex mutex;
   std::optional<std::string> text;
};

SharedGame::SharedGame(Session& session, Painter painter)
   : painter_(std::move(painter)),
     run_(std::to_string(session.host().random())), session_(session),
     waiting_(session.waiting_game()),
     puzzle_(json_text(session.catalogue().json.puzzle(session.match()))) {}

Reply SharedGame::respond(const Request& request) {
   Lock lock(mutex_);
   if (session_.catch_up()) {
      count_change();
   }
   if (request.method == "GET") {
      return get(request, lock);
   }
   if (request.method != "POST" || !request.path.starts_with("api/")) {
      return no_such_request();
   }
   if (field_of(request, "version") != version()) {
      return {Reply::out_of_date,
              "The game had moved on in another tab. Here it is."};
   }
   return post(request, lock);
}

Reply SharedGame::get(const Request& request, Lock& lock) {
   if (request.path == "api/state") {
      changes_ += session_.save_again() ? 1 : 0;
      return with_body(field_of(request, "known") == version() ? "" : state());
   }
   if (request.path == "api/choices") {
      return or_refusal([&] { return with_body(choices()); });
   }
   const std::string stem = file_stem(session_.match().title());
   if (request.path == "download/game") {
      return {Reply::ok, session_.match().saved_text(),
              stem + session_.catalogue().extension};
   }
   for (const std::string format : {"png", "svg"}) {
      if (request.path == "download/" + format) {
         const std::unique_ptr<Match> match = session_.match().copy();
         lock.unlock();
         return or_refusal([&] {
            return Reply{Reply::ok, painter_(*match, format),
                         (stem + '.').append(format)};
         });
      }
   }
   return no_such_request();
}

Reply SharedGame::post(const Request& request, Lock& lock) {
   const std::string action = request.path.substr(request.path.find('/') + 1);
   const Catalogue& catalogue = session_.catalogue();
   const Menu& menu = session_.menu();
   if (action == "puzzle") {
      return with_body(puzzle_);
   }
   if (action == "play" || action == "rewind") {
      const std::string name = action == "play" ? "move" : "count";
      const auto number = parse_number<Move>(field_of(request, name));
      if (!number) {
         return {Reply::bad_request,
                 "The " + name + " must be a whole number."};
      }
      return change(action == "play" ? session_.play(*number)
                                     : session_.rewind(*number));
   }
   if (action == "undo" || action == "redo") {
      return change(action == "undo" ? session_.undo() : session_.redo());
   }
   if (action == "new") {
      return start([&] {
         return menu.open(field_of(request, "choice"), session_.match());
      });
   }
   if (action == "open") {
      return start([&] {
         return menu.open(catalogue.read_text(field_of(request, "text"),
                                              field_of(request, "name")),
                          session_.match());
      });
   }
   if (action == "discard") {
      return or_refusal([&] {
         menu.discard(field_of(request, "choice"));
         waiting_ = session_.waiting_game();
         return with_body(choices());
      });
   }
   if (action == "saved") {
      return with_body(session_.match().saved_text());
   }
   const auto question = catalogue.json.questions.find(action);
   return question == catalogue.json.questions.end()
             ? no_such_request()
             : answer(action, question->second, lock);
}

Reply SharedGame::change(bool changed) {
   if (changed) {
      count_change();
   }
   return with_body(state());
}

/// The game stays as it is unless the next one can be both opened and shown.
Reply SharedGame::start(const std::function<std::optional<KeptGame>()>& open) {
   std::optional<KeptGame> next;
   Reply opened = or_refusal([&] {
      next = open();
      if (next && next->match->puzzle() != session_.match().puzzle()) {
         puzzle_ = json_text(session_.catalogue().json.puzzle(*next->match));
      }
      return Reply{};
   });
   if (opened.status != Reply::ok) {
      return opened;
   }
   session_.start(std::move(next));
   return change(true);
}

Reply SharedGame::answer(const std::string& question,
                         const JsonViews::View& view, Lock& lock) {
   std::shared_ptr<SharedAnswer>& known = answers_[question];
   if (!known) {
      known = std::make_shared<SharedAnswer>();
   }
   const std::shared_ptr<SharedAnswer> shared = known;
   const std::unique_ptr<Match> match = session_.match().copy();
   lock.unlock();
   return or_refusal([&] {
      const std::lock_guard working(shared->mutex);
      if (!shared->text) {
         shared->text = json_text(view(*match));
      }
      return with_body(*shared->text);
   });
}

void SharedGame::count_change() {
   ++changes_;
   answers_.clear();
}

std::string SharedGame::version() const {
   return run_ + '-' + std::to_string(changes_);
}

std::string SharedGame::state() const {
   const Match& match = session_.match();
   const auto next =
      match.is_over() ? session_.menu().next_offer(match) : std::nullopt;
   Json all = session_.catalogue().json.position(match);
   all["run"] = run_;
   all["version"] = version();
   all["puzzle"] = match.puzzle();
   all["title"] = match.title();
   all["stem"] = file_stem(match.title());
   all["moves"] = match.moves();
   all["over"] = match.is_over();
   all["can_redo"] = !match.undone().empty();
   all["saved"] = session_.saved_path().has_value();
   all["save_failure"] = session_.save_failure();
   all["continued"] = session_.is_continued();
   all["offers_choice"] = session_.offers_choice();
   all["waiting"] =
      waiting_ && session_.is_untouched() ? choice_json(*waiting_) : Json();
   all["record"] = session_.record_remark();
   all["next"] = next ? next->title : "";
   return json_text(all);
}

std::string SharedGame::choices() const {
   Json list = Json::array();
   for (const Choice& choice : session_.menu().list(session_.match())) {
      list.push_back(choice_json(choice));
   }
   return json_text(list);
}

} // namespace graphplay::play
