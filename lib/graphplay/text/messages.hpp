#ifndef GRAPHPLAY_TEXT_MESSAGES_HPP
#define GRAPHPLAY_TEXT_MESSAGES_HPP

// Users' text and numbers as parts of a message.

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graphplay {

/// `text` made safe to show: each control character, direction override and
/// byte that is not UTF-8 becomes U+FFFD, though newlines may be kept.
std::string printable(std::string_view text, bool keeps_lines = false);

/// Users' text for a message: printable, cut short if long, in single quotes.
std::string excerpt(std::string_view text);

/// Printable `text` as a shell takes it for one word.
std::string shell_word(std::string_view text);

/// "1 road", "2 roads". Requires a noun whose plural adds an s.
std::string counted(std::size_t count, std::string_view noun);

/// The text of each item, with `separator` between them.
template <class Items, class TextOf = std::identity>
std::string joined(const Items& items, std::string_view separator,
                   const TextOf& text_of = {}) {
   std::string text;
   std::string_view gap;
   for (const auto& item : items) {
      text.append(gap).append(text_of(item));
      gap = separator;
   }
   return text;
}

} // namespace graphplay

#endif
