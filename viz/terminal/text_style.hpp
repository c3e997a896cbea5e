#ifndef GRAPHPLAY_VIZ_TERMINAL_TEXT_STYLE_HPP
#define GRAPHPLAY_VIZ_TERMINAL_TEXT_STYLE_HPP

#include <cstddef>
#include <string>
#include <string_view>

namespace graphplay::viz {

enum class Ink {
   plain,
   strong,
   faint,
   store,
   medical,
   library,
   improved,
   latest,
};

/// What a terminal can show.
struct TextStyle {
   bool colour = false;
   bool unicode = false; ///< Otherwise lines are drawn in ASCII.

   std::string paint(Ink ink, std::string_view text) const;
};

/// The columns that printable UTF-8 `text` takes, not counting paint.
std::size_t display_width(std::string_view text);

/// `text` with spaces after it to fill `width` columns.
std::string padded(std::string text, std::size_t width);

/// Printable `text` in at most `width` columns, of at least 3, with a `~` for
/// what is cut. The end is kept, since names often differ only there.
std::string abridged(std::string_view text, std::size_t width);

} // namespace graphplay::viz

#endif
