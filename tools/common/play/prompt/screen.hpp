#ifndef GRAPHPLAY_COMMON_PLAY_PROMPT_SCREEN_HPP
#define GRAPHPLAY_COMMON_PLAY_PROMPT_SCREEN_HPP

#include "tools/common/terminal.hpp"
#include "viz/terminal/text_area.hpp"

#include <functional>
#include <string>

namespace graphplay::cli {

using viz::append;
using viz::Lines;
using viz::TextArea;

/// A game's board in characters.
struct BoardView {
   Lines lines;
   std::string legend;   ///< One line.
   bool is_whole = true; ///< False if it had to leave something out.
};

/// Draws a board within an area.
using BoardPainter = std::function<BoardView(const TextArea&)>;

/// Where the prompt's words and board go: a window, or a file or pipe. Nothing
/// is erased, so earlier turns stay in the terminal's scrollback.
class Screen {
public:
   /// Adopts the user's locale, which says whether to draw in `ascii` anyway.
   Screen(Stream stream, bool ascii);

   bool is_window() const { return is_terminal(stream_); }
   /// The room for a list, and for a message under the board.
   TextArea list_area() const;
   TextArea message_area() const;

   void print(const Lines& lines) const;
   /// Prints a status line, the board and a message, to fill the window. A long
   /// message takes room from the board while that stays whole, and otherwise
   /// scrolls the top out of sight.
   void show(const std::string& status, const BoardPainter& painter,
             const Lines& message) const;

private:
   Stream stream_;
   viz::TextStyle style_;
};

} // namespace graphplay::cli

#endif
