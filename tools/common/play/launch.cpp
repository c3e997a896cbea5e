#include "tools/common/play/launch.hpp"

#include "tools/common/play/prompt/prompt.hpp"
#include <graphplay/play/session.hpp>
#include "tools/common/play/serve.hpp"
#include "tools/common/terminal.hpp"

namespace graphplay::cli {
namespace {

Opening first_opening(const Arguments& arguments, const Launch& launch,
                      bool remembers) {
   if (const auto path = arguments.text("resume")) {
      return open_saved(launch.catalogue, *path, remembers);
   }
   std::unique_ptr<Match> match = launch.first_match();
   if (remembers) {
      std::vector<std::string> puzzles = launch.later_puzzles;
      if (launch.names_puzzle) {
         puzzles.push_back(match->puzzle());
      }
      if (auto left =
             open_last_left(launch.catalogue, puzzles, arguments.has("web"))) {
         return std::move(*left);
      }
   }
   return {std::move(match)};
}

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

Status launch_game(const Arguments& arguments, const Launch& launch) {
   const bool web = arguments.has("web");
   const auto port = arguments.integer<std::uint16_t>("port");
   if (port && !web) {
      throw UsageError("--port needs --web");
   }
   arguments.forbid_together("resume", {"daily"});
   if (arguments.operand() &&
       (arguments.has("resume") || arguments.has("daily"))) {
      throw UsageError(arguments.has("daily")
                          ? "--daily brings its own puzzle, so it takes no file"
                          : "a saved game holds its own puzzle, so --resume "
                            "takes no other file");
   }
   const bool remembers = web || is_terminal(Stream::in);
   Opening opening = first_opening(arguments, launch, remembers);
   const bool offers_choice = launch.offers_choice && remembers &&
                              !launch.names_puzzle && !opening.autosave &&
                              !arguments.has("resume");
   Session session(launch.catalogue, std::move(opening),
                   {.pictures = arguments.texts("draw"),
                    .json = arguments.has("json"),
                    .verify = arguments.has("verify"),
                    .remembers = remembers,
                    .offers_choice = offers_choice});
   if (web) {
      serve(session, launch.site(), port);
   }
   if (arguments.operand() == "-" || arguments.text("resume") == "-") {
      note("the puzzle has used up standard input, so no moves can come from "
           "it; to play, name a file or add --web");
   }
   const bool obeyed = launch
                          .prompt(session, {.json = arguments.has("json"),
                                            .ascii = arguments.has("ascii")})
                          ->run();
   return obeyed && !session.picture_failed() ? Status::done : Status::failure;
}

} // namespace graphplay::cli
