#include "tools/common/play/prompt/screen.hpp"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <iostream>

namespace graphplay::cli {
namespace {

/// The status line, the legend and the prompt.
constexpr std::size_t frame_rows = 3;
constexpr std::size_t least_message_rows = 4;
constexpr std::size_t least_board_rows = 4;
/// A message gets one in so many of the window's rows.
constexpr std::size_t message_share = 6;
/// In a window, a list longer than this is of no use.
constexpr std::size_t most_list_rows = 60;

/// Whether the user's locale is UTF-8. Names are, in any case.
bool adopt_locale() {
   std::setlocale(LC_CTYPE, "");
   const bool unicode = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
   if (!unicode) {
      std::setlocale(LC_CTYPE, "C.UTF-8");
   }
   return unicode;
}

} // namespace

Screen::Screen(Stream stream, bool ascii)
   : stream_(stream), style_{.colour = wants_colour(stream),
                             .unicode = adopt_locale() && !ascii} {}

TextArea Screen::list_area() const {
   return {terminal_size(stream_).columns,
           is_window() ? most_list_rows : viz::any_number_of_rows, style_};
}

TextArea Screen::message_area() const {
   const TerminalSize size = terminal_size(stream_);
   return {size.columns,
           std::max(least_message_rows, size.rows / message_share), style_};
}

void Screen::print(const Lines& lines) const {
   std::string text;
   for (const std::string& line : lines) {
      text.append(line).push_back('\n');
   }
   (stream_ == Stream::out ? std::cout : std::cerr) << text << std::flush;
}

void Screen::show(const std::string& status, const BoardPainter& painter,
                  const Lines& message) const {
   const TextArea area = message_area();
   const auto rows_beside = [&](std::size_t message_rows) {
      const std::size_t taken = frame_rows + message_rows;
      return std::max(terminal_size(stream_).rows, taken + least_board_rows) -
             taken;
   };
   const std::size_t needed =
      viz::any_number_of_rows -
      area.with_rows(viz::any_number_of_rows).rows_after(message);
   std::size_t rows = rows_beside(std::max(needed, area.rows));
   BoardView board = painter(area.with_rows(rows));
   if (!board.is_whole && needed > area.rows) {
      rows = rows_beside(area.rows);
      board = painter(area.with_rows(rows));
   }
   const std::size_t spare = rows - std::min(rows, board.lines.size());
   Lines lines(is_window() ? 1 : 0);
   lines.push_back(status);
   lines.resize(lines.size() + (spare > 1 ? 1 : 0));
   append(lines, board.lines);
   lines.resize(lines.size() + (spare > 0 ? 1 : 0));
   lines.push_back(board.legend);
   append(lines, message);
   lines.resize(lines.size() + (is_window() ? area.rows_after(message) : 0));
   print(lines);
}

} // namespace graphplay::cli
