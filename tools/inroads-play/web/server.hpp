#ifndef GRAPHPLAY_INROADS_PLAY_WEB_SERVER_HPP
#define GRAPHPLAY_INROADS_PLAY_WEB_SERVER_HPP

#include "tools/inroads-play/session.hpp"

#include <cstdint>

namespace graphplay::cli {

/// Serves the game to browsers on 127.0.0.1 until a signal ends the program,
/// after printing its address. Port 0 is any free one. Throws if the town
/// cannot be drawn or the port cannot be had.
[[noreturn]] void serve(Session& session, std::uint16_t port);

} // namespace graphplay::cli

#endif
