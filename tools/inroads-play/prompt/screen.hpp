#ifndef GRAPHPLAY_INROADS_PLAY_SCREEN_HPP
#define GRAPHPLAY_INROADS_PLAY_SCREEN_HPP

#include "tools/common/terminal.hpp"
#include "tools/inroads-play/prompt/page.hpp"
#include "viz/terminal/terminal_map.hpp"

#include <optional>

namespace graphplay::cli {

/// Where the prompt's words and map go: a window, or a file or pipe. Nothing is
/// erased, so earlier turns stay in the terminal's scrollback.
class Screen {
public:
   /// Takes up the user's locale, which says whether to draw in `ascii` anyway.
   Screen(Stream stream, bool ascii);

   bool is_window() const { return is_terminal(stream_); }
   /// The room for a list, and for a message under the map.
   Page list_page() const;
   Page message_page() const;

   void print(const Lines& lines) const;
   /// Prints the turn, the score, the map and a message, to fill the window.
   /// A message that passes its room scrolls the top out of sight.
   void show(const inroads::Game& game, const Lines& message);

private:
   Lines town_view(const inroads::Game& game, const Page& page);

   Stream stream_;
   viz::TextStyle style_;
   std::optional<viz::TerminalMap> map_;
   std::pair<std::size_t, std::size_t> map_room_; ///< What map_ was fitted to.
};

} // namespace graphplay::cli

#endif
