#include "tools/common/play/launch.hpp"

#include "tools/common/files.hpp"
#include "tools/common/play/serve.hpp"
#include "tools/common/terminal.hpp"

#include <system/state_folder.hpp>

#include <ctime>
#include <iostream>
#include <random>
#include <set>
#include <stdexcept>
#include <utility>

namespace graphplay::cli {
namespace {

std::string todays_date() {
   return local_time(std::time(nullptr), "%F");
}

/// Does what the options ask after each change. A picture or an autosave that
/// fails is noted on standard error, and play goes on.
class Follower {
public:
   Follower(const Arguments& arguments, const Launch& launch,
            const GameFiles& files)
      : arguments_(arguments), launch_(launch),
        drawings_(files.drawings_to(arguments.texts("draw"))) {}

   void operator()(const play::Session& session, std::size_t turns_told) {
      const play::Match& match = session.match();
      if (!session.save_failure().empty()) {
         note_once("the game is not being autosaved: " +
                   session.save_failure());
      }
      for (std::size_t turn = turns_told; turn < match.turns_played(); ++turn) {
         if (launch_.verify) {
            launch_.verify(match, turn);
         }
         if (arguments_.has("json")) {
            std::cout << launch_.catalogue.json.turn_line(match, turn);
         }
      }
      std::cout.flush();
      try {
         if (!drawings_.empty()) {
            drawings_.write(launch_.picture(match));
         }
      } catch (const std::runtime_error& failure) {
         note_once(failure.what());
         picture_failed_ = true;
      }
   }

   bool picture_failed() const { return picture_failed_; }

private:
   void note_once(const std::string& message) {
      if (noted_.insert(message).second) {
         note(message);
      }
   }

   const Arguments& arguments_;
   const Launch& launch_;
   Drawings drawings_;
   std::set<std::string> noted_;
   bool picture_failed_ = false;
};

} // namespace

std::vector<Option> play_options(const std::string& board,
                                 const std::string& move) {
   return {
      {.name = "daily",
       .help = "Play today's " + board + ", which is the same for everyone"},
      {.name = "resume",
       .value_name = "FILE",
       .help = "Continue a saved game",
       .path = Path::file},
      draw_option("the " + board + " after every " + move),
      {.name = "web", .help = "Play in a browser, at the address printed"},
      {.name = "port",
       .value_name = "N",
       .help = "The port for --web (default: any free one)"},
      {.name = "ascii", .help = "Draw the " + board + " in plain ASCII"},
      {.name = "json", .help = "Print each " + move + " as one line of JSON"}};
}

void check_play_options(const Arguments& arguments) {
   arguments.require_with("port", "web");
   arguments.forbid_together("resume", {"daily"});
   if (arguments.operand() &&
       (arguments.has("resume") || arguments.has("daily"))) {
      throw UsageError(arguments.has("daily")
                          ? "--daily brings its own puzzle, so it takes no file"
                          : "a saved game holds its own puzzle, so --resume "
                            "takes no other file");
   }
}

Status launch_game(const Arguments& arguments, Launch launch) {
   const play::Catalogue& catalogue = launch.catalogue;
   const bool web = arguments.has("web");
   const auto port = arguments.integer<std::uint16_t>("port");
   const bool remembers = web || is_terminal(Stream::in);
   system::StateFolder storage;
   const play::Host host{.storage = remembers ? &storage : nullptr,
                         .today = todays_date,
                         .random = [] { return std::random_device()(); }};
   const auto resumed = arguments.text("resume");
   play::FirstGame first = std::move(launch.first);
   first.for_page = web;
   if (arguments.has("daily")) {
      first.match = catalogue.make("daily", host);
   } else if (const auto name = resumed && remembers ? storage.name_of(*resumed)
                                                     : std::nullopt) {
      first.autosave = *name;
   } else if (resumed) {
      // Not a protected input, because `save` may replace it.
      LineReader lines =
         *resumed == "-" ? open_input(*resumed) : LineReader::open(*resumed);
      first.match = catalogue.read_saved(lines);
   }
   const GameFiles files{catalogue, launch.picture, resumed.value_or("")};
   Follower follower(arguments, launch, files);
   play::Session session(catalogue, host, std::move(first), std::ref(follower));
   if (web) {
      serve(session, files, launch.page, port);
      return Status::done;
   }
   if (arguments.operand() == "-" || resumed == "-") {
      note("the puzzle has used up standard input, so no moves can come from "
           "it; to play, name a file or add --web");
   }
   const PromptOptions options{files, arguments.has("json"),
                               arguments.has("ascii")};
   const bool obeyed = launch.prompt(session, options)->run();
   return obeyed && !follower.picture_failed() ? Status::done : Status::failure;
}

} // namespace graphplay::cli
