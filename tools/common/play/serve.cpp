// The page's addresses, which viz/page/api.js describes.

#include "tools/common/play/serve.hpp"

#include <graphplay/play/shared_game.hpp>
#include "tools/common/run_main.hpp"
#include "tools/common/shell_text.hpp"
#include "viz/page/page_files.hpp"

#include <system/server/loopback_server.hpp>

#include <fmt/format.h>

#include <iostream>

namespace graphplay::cli {
namespace {

using system::HttpFields;
using system::HttpReply;
using system::LoopbackServer;

HttpReply json_reply(std::string text) {
   return {".json", std::move(text)};
}

template <class Number>
Number number_field(HttpFields& fields, const std::string& name) {
   const auto number = parse_number<Number>(fields[name]);
   if (!number) {
      throw system::HttpError(system::HttpStatus::bad_request,
                              "The " + name + " must be a whole number.");
   }
   return *number;
}

void add_page_routes(LoopbackServer& server, const std::string& page) {
   for (const viz::PageFile file : viz::page_files()) {
      const std::string name(file.name);
      if (name.starts_with("page/") || name.starts_with(page + '/')) {
         server.on_get(name.ends_with("/index.html") ? "/" : '/' + name,
                       [file](HttpFields&) {
                          return HttpReply{std::string(file.name),
                                           std::string(file.text)};
                       });
      }
   }
}

void add_change_routes(LoopbackServer& server, SharedGame& game) {
   using Action = bool (*)(Session&, HttpFields&);
   const auto add = [&](const char* path, Action action) {
      server.on_post(path, [&game, action](HttpFields& fields) {
         return json_reply(
            game.change(fields["version"], [&](Session& session) {
               return action(session, fields);
            }));
      });
   };
   add("/api/play", [](Session& session, HttpFields& fields) {
      return session.play(number_field<Move>(fields, "move"));
   });
   add("/api/rewind", [](Session& session, HttpFields& fields) {
      return session.rewind(number_field<std::size_t>(fields, "count"));
   });
   add("/api/undo",
       [](Session& session, HttpFields&) { return session.undo(); });
   add("/api/redo",
       [](Session& session, HttpFields&) { return session.redo(); });
   server.on_post("/api/new", [&](HttpFields& fields) {
      return json_reply(game.start(fields["version"], fields["choice"]));
   });
}

void add_question_routes(LoopbackServer& server, SharedGame& game,
                         const Site& site) {
   server.on_get("/api/state", [&](HttpFields& fields) {
      return json_reply(game.state(fields["known"]));
   });
   server.on_get("/api/choices",
                 [&](HttpFields&) { return json_reply(game.choices()); });
   server.on_post("/api/puzzle", [&](HttpFields& fields) {
      return json_reply(game.puzzle(fields["version"]));
   });
   for (const auto& question : site.questions) {
      server.on_post("/api/" + question.first, [&](HttpFields& fields) {
         return json_reply(game.answer(fields["version"], question.first));
      });
   }
   server.on_get("/download/game", [&](HttpFields&) { return game.saved(); });
   server.on_get("/download/png", [&](HttpFields&) {
      return game.picture(system::Format::png);
   });
   server.on_get("/download/svg", [&](HttpFields&) {
      return game.picture(system::Format::svg);
   });
}

void note_unfinished(const Session& session, const std::optional<Choice>& other,
                     std::optional<std::uint16_t> port) {
   if (session.is_continued()) {
      note(fmt::format("continuing your game: {}, {}", session.match().title(),
                       session.match().progress()));
   }
   if (other) {
      note(fmt::format("another game is unfinished: {}, {}", other->title,
                       other->detail));
      note("the page offers it, and so does: " +
           resume_command(session.catalogue().program, other->path) + " --web" +
           (port ? fmt::format(" --port {}", *port) : ""));
   }
}

} // namespace

void serve(Session& session, const Site& site,
           std::optional<std::uint16_t> port) {
   SharedGame game(session, site);
   LoopbackServer server(port.value_or(0));
   add_page_routes(server, site.page);
   add_change_routes(server, game);
   add_question_routes(server, game, site);
   note_unfinished(session, game.waiting(), port);
   std::cout << server.address() + '\n' << std::flush;
   note("open that address in a browser; Ctrl-C stops the game");
   server.run();
}

} // namespace graphplay::cli
