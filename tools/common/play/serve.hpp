#ifndef GRAPHPLAY_COMMON_PLAY_WEB_SITE_HPP
#define GRAPHPLAY_COMMON_PLAY_WEB_SITE_HPP

#include <graphplay/play/session.hpp>

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace graphplay::cli {

/// What a game's page is told, in the shapes that its types.js describes.
struct Site {
   /// May throw std::runtime_error, with words for the player.
   using Question = std::function<nlohmann::ordered_json(const Match&)>;

   std::string page; ///< Its folder in viz/page.
   /// What stays the same during a game. Throws if that cannot be shown.
   Question puzzle;
   /// The rest. It is part of the answer to every click, so it must be quick.
   Question position;
   /// These are asked of a copy of the game, so that play goes on meanwhile.
   std::map<std::string, Question> questions;
};

/// Serves the game to browsers on 127.0.0.1 until a signal ends the program,
/// after printing its address. Throws if the puzzle cannot be shown or the port
/// cannot be had.
[[noreturn]] void serve(Session& session, const Site& site,
                        std::optional<std::uint16_t> port);

} // namespace graphplay::cli

#endif
