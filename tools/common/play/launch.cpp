#include "tools/common/play/launch.hpp"

#include "tools/common/files.hpp"
#include "tools/common/play/game_files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/shell_text.hpp"
#include "tools/common/terminal.hpp"
#include "viz/page/page_files.hpp"

#include <graphplay/play/shared_game.hpp>
#include <system/graphviz.hpp>
#include <system/server/loopback_server.hpp>
#include <system/signals.hpp>
#include <system/state_folder.hpp>

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <ctime>
#include <future>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

namespace graphplay::cli {
namespace {

system::HttpReply reply_to(const system::HttpRequest& request,
                           play::SharedGame& game, const std::string& folder) {
   const std::string name =
      request.path.empty() ? folder + "/page/index.html" : request.path;
   for (const viz::PageFile file : viz::page_files()) {
      if (file.name == name && request.method == "GET") {
         return {.body = std::string(file.text), .name = name};
      }
   }
   play::Reply reply =
      game.respond({request.method, request.path, request.fields});
   const bool is_download = !reply.file_name.empty();
   return {reply.status, std::move(reply.body),
           is_download ? reply.file_name : ".json", is_download};
}

void note_unfinished(const play::Session& session,
                     std::optional<std::uint16_t> port) {
   if (session.is_continued()) {
      note(fmt::format("continuing your game: {}, {}", session.match().title(),
                       session.match().progress()));
   }
   if (const auto other = session.waiting_game()) {
      note(fmt::format("another game is unfinished: {}, {}", other->title,
                       other->detail));
      note("the page offers it, and so does: " +
           resume_command(session.catalogue().program,
                          session.host().storage->path(other->autosave)) +
           " --web" + (port ? fmt::format(" --port {}", *port) : ""));
   }
}

/// Serves the game, and the page in its `folder` of viz, to browsers on
/// 127.0.0.1 until a signal ends the program. It prints the address first.
/// Throws if the puzzle cannot be shown or the port cannot be had.
void serve(play::Session& session, const GameFiles& files,
           const std::string& folder, std::optional<std::uint16_t> port) {
   play::SharedGame game(
      session, [&](const play::Match& match, const std::string& format) {
         const viz::Scene scene = files.picture(match);
         return system::render(to_dot(scene), format == "png"
                                                 ? system::Format::png
                                                 : system::Format::svg);
      });
   system::LoopbackServer server(port.value_or(0));
   system::stop_on_interrupt();
   note_unfinished(session, port);
   std::cout << server.address() + '\n' << std::flush;
   note("open that address in a browser; Ctrl-C stops the game");
   std::future<void> serving = std::async(std::launch::async, [&] {
      server.run([&](const system::HttpRequest& request) {
         return reply_to(request, game, folder);
      });
   });
   while (serving.wait_for(std::chrono::milliseconds(100)) !=
          std::future_status::ready) {
      if (system::was_interrupted()) {
         game.respond({"GET", "api/state"}); // It retries a failed autosave.
         system::end_by_interrupt();
      }
   }
   serving.get();
}

std::string todays_date() {
   return local_time(std::time(nullptr), "%F");
}

/// Does what the options ask after each change. A picture or an autosave that
/// fails is noted on standard error, and play goes on.
class TurnReporter {
public:
   TurnReporter(const Arguments& arguments, const Launch& launch,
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
   TurnReporter reporter(arguments, launch, files);
   play::Session session(catalogue, host, std::move(first), std::ref(reporter));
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
   return obeyed && !reporter.picture_failed() ? Status::done : Status::failure;
}

} // namespace graphplay::cli
