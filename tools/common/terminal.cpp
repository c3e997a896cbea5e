#include "tools/common/terminal.hpp"

#include <graphplay/text/messages.hpp>

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <utility>

namespace graphplay::cli {
namespace {

constexpr std::chrono::milliseconds first_progress_delay{300};
constexpr std::chrono::milliseconds progress_interval{100};
constexpr std::size_t progress_bar_cells = 20;
constexpr std::string_view erase_line = "\r\x1b[K";

std::string_view environment_value(const char* name) {
   const char* const value = std::getenv(name);
   return value != nullptr ? value : "";
}

bool takes_escape_codes(Stream stream) {
   return is_terminal(stream) && environment_value("TERM") != "dumb";
}

std::string progress_bar(double fraction) {
   std::string bar(static_cast<std::size_t>(std::clamp(fraction, 0.0, 1.0) *
                                            progress_bar_cells),
                   '#');
   bar.resize(progress_bar_cells, '.');
   return '[' + bar + "] ";
}

} // namespace

bool is_terminal(Stream stream) {
   return isatty(static_cast<int>(stream)) != 0;
}

bool wants_colour(Stream stream) {
   return takes_escape_codes(stream) && environment_value("NO_COLOR").empty();
}

TerminalSize terminal_size(Stream stream) {
   winsize size{};
   ioctl(static_cast<int>(stream), TIOCGWINSZ, &size);
   return size.ws_col > 0 && size.ws_row > 0
             ? TerminalSize{size.ws_col, size.ws_row}
             : TerminalSize{};
}

ProgressLine::ProgressLine()
   : enabled_(takes_escape_codes(Stream::err)),
     next_show_(std::chrono::steady_clock::now() + first_progress_delay) {}

void ProgressLine::show(std::string_view text, std::optional<double> fraction) {
   if (!enabled_) {
      return;
   }
   const std::lock_guard lock(mutex_);
   const auto now = std::chrono::steady_clock::now();
   if (now < next_show_) {
      return;
   }
   next_show_ = now + progress_interval;
   visible_ = true;
   const std::string line =
      (fraction ? progress_bar(*fraction) : "").append(text);
   std::cerr << std::string(erase_line) +
                   printable(
                      line.substr(0, terminal_size(Stream::err).columns - 1));
}

void ProgressLine::clear() {
   const std::lock_guard lock(mutex_);
   if (std::exchange(visible_, false)) {
      std::cerr << erase_line;
   }
}

} // namespace graphplay::cli
