#ifndef GRAPHPLAY_COMMON_TERMINAL_HPP
#define GRAPHPLAY_COMMON_TERMINAL_HPP

#include <chrono>
#include <mutex>
#include <optional>
#include <string_view>

namespace graphplay::cli {

enum class Stream { in, out, err };

bool is_terminal(Stream stream);

/// Whether `stream` is a terminal that takes escape codes, and NO_COLOR is not
/// set.
bool wants_colour(Stream stream);

struct TerminalSize {
   std::size_t columns = 80;
   std::size_t rows = 24;
};

/// The size of the window, or the default if `stream` has none.
TerminalSize terminal_size(Stream stream);

/// A line on standard error that rewrites itself, and is gone when destroyed.
/// It shows only on a terminal, and not for quick jobs. Any thread may use it.
class ProgressLine {
public:
   ProgressLine();
   ~ProgressLine() { clear(); }

   /// Shows ASCII `text`, after a bar if the `fraction` done is given. Calls
   /// that come too fast to read are dropped.
   void show(std::string_view text, std::optional<double> fraction = {});
   /// Call this before printing anything else.
   void clear();

private:
   std::mutex mutex_;
   bool enabled_;
   bool visible_ = false;
   std::chrono::steady_clock::time_point next_show_;
};

} // namespace graphplay::cli

#endif
