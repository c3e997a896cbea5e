// What a game's page asks of its workers; see game.js.
//
// | Request    | Fields                | Does |
// |------------|-----------------------|---------------------------------------|
// | stored     | name, changed, text   | Takes in a text of the browser's
// store| | removed    | name                  | Forgets one | | start      |
// puzzle, or text, name | Opens that, or else the latest game   | | GET, POST
// | path, and its own     | SharedGame::respond()                 | | question
// | question, game        | Answers it of that saved game         |
//
// The last three also have `today`.

#include "tools/site/core/requests.hpp"

#include "tools/site/games/game.hpp"

#include <graphplay/play/memory_storage.hpp>
#include <graphplay/play/shared_game.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <chrono>
#include <memory>
#include <random>
#include <utility>

namespace graphplay::site {
namespace {

using Entry = play::MemoryStorage::Entry;

std::string field(const Fields& fields, const std::string& name) {
   return fields.contains(name) ? fields.at(name) : "";
}

play::Timestamp now() {
   return std::chrono::duration_cast<std::chrono::microseconds>(
             std::chrono::system_clock::now().time_since_epoch())
      .count();
}

struct OpenGame {
   OpenGame(const play::Catalogue& catalogue, const play::Host& host,
            std::unique_ptr<play::Match> match)
      : session(catalogue, host, {.match = std::move(match), .for_page = true}),
        // The page makes a PNG from the SVG.
        shared(session, [](const play::Match& shown, const std::string&) {
           return game_svg(shown);
        }) {}

   play::Session session;
   play::SharedGame shared;
};

class GameWorker {
public:
   std::string respond(const std::string& name, const Fields& fields) {
      today_ = field(fields, "today");
      if (name == "stored") {
         take_in(fields);
      } else if (name == "removed") {
         storage_.load(field(fields, "name"), nullptr);
      } else if (name == "start") {
         game_ = std::make_unique<OpenGame>(catalogue_, host(&storage_),
                                            linked_match(fields));
      } else if (name == "question") {
         return answer(field(fields, "question"), field(fields, "game"));
      } else if (game_) {
         const play::Reply reply =
            game_->shared.respond({name, field(fields, "path"), fields});
         return json_text(
            {{"status", static_cast<int>(reply.status)},
             {"body", reply.body},
             {"file_name", reply.file_name},
             {"changes", std::exchange(changes_, Json::array())}});
      }
      return {};
   }

private:
   play::Host host(play::Storage* storage) const {
      return {storage, [this] { return today_; },
              [] { return std::random_device()(); }};
   }

   void take_in(const Fields& fields) {
      const std::string name = field(fields, "name");
      Entry entry{
         field(fields, "text"),
         parse_number<play::Timestamp>(field(fields, "changed")).value_or(0)};
      // Two tabs moved at once. A game notices a change by the size alone.
      if (storage_.size(name) == entry.text.size() &&
          storage_.read(name) != entry.text) {
         entry.text += '\n';
      }
      storage_.load(name, &entry);
   }

   std::unique_ptr<play::Match> linked_match(const Fields& fields) const {
      if (fields.contains("text")) {
         return catalogue_.read_text(fields.at("text"), field(fields, "name"));
      }
      return fields.contains("puzzle")
                ? catalogue_.make(fold_case(fields.at("puzzle")), host(nullptr))
                : nullptr;
   }

   std::string answer(const std::string& question, const std::string& game) {
      const auto match = catalogue_.read_text(game, "");
      if (question == "link") {
         return json_text(
            {{"choice", catalogue_.public_name(*match, host(nullptr))},
             {"text", match->fresh()->saved_text()}});
      }
      return json_text(catalogue_.json.questions.at(question)(*match));
   }

   void note_change(const std::string& name, const Entry* entry) {
      changes_.push_back(entry == nullptr ? Json{{"name", name}}
                                          : Json{{"name", name},
                                                 {"changed", entry->changed},
                                                 {"text", entry->text}});
   }

   const play::Catalogue catalogue_ = game_catalogue();
   std::string today_;
   /// What the page has yet to put in the browser's store.
   Json changes_ = Json::array();
   play::MemoryStorage storage_{
      now, [this](const std::string& name, const Entry* entry) {
         note_change(name, entry);
      }};
   std::unique_ptr<OpenGame> game_;
};

} // namespace

std::string respond(const std::string& name, const Fields& fields) {
   static GameWorker worker;
   return worker.respond(name, fields);
}

} // namespace graphplay::site
