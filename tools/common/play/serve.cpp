#include "tools/common/play/serve.hpp"

#include "tools/common/run_main.hpp"
#include "tools/common/shell_text.hpp"
#include "viz/page/page_files.hpp"

#include <system/graphviz.hpp>
#include <system/server/loopback_server.hpp>
#include <system/signals.hpp>

#include <graphplay/play/shared_game.hpp>

#include <fmt/format.h>

#include <chrono>
#include <future>
#include <iostream>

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

} // namespace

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

} // namespace graphplay::cli
