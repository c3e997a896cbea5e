#ifndef GRAPHPLAY_COMMON_PLAY_SERVE_HPP
#define GRAPHPLAY_COMMON_PLAY_SERVE_HPP

#include "tools/common/play/game_files.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace graphplay::cli {

/// Serves the game, and the page in its `folder` of viz, to browsers on
/// 127.0.0.1 until a signal ends the program. It prints the address first.
/// Throws if the puzzle cannot be shown or the port cannot be had.
void serve(play::Session& session, const GameFiles& files,
           const std::string& folder, std::optional<std::uint16_t> port);

} // namespace graphplay::cli

#endif
