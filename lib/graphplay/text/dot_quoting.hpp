#ifndef GRAPHPLAY_TEXT_DOT_QUOTING_HPP
#define GRAPHPLAY_TEXT_DOT_QUOTING_HPP

#include <graphplay/text/unicode.hpp>

#include <string>
#include <string_view>

namespace graphplay {

/// Users' UTF-8 text as a quoted DOT string that draws as that text. A newline
/// breaks the line, other ASCII control characters are replaced, and very long
/// text is cut. `separator` follows each character that could start an escape
/// or an entity.
inline std::string dot_string(std::string_view text,
                              std::string_view separator = "") {
   // Even when escaped, this many fit in Graphviz's 16 KiB for a string.
   constexpr std::size_t most_characters = 1500;
   std::string result = "\"";
   for (const char byte : cut_short(text, most_characters)) {
      if (byte == '\\' || byte == '&') {
         result.append(byte == '&' ? "&amp;" : "\\\\").append(separator);
      } else if (byte == '"' || byte == '\n') {
         result += byte == '"' ? "\\\"" : "\\n";
      } else if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7F') {
         result += "\uFFFD";
      } else {
         result += byte;
      }
   }
   return result + '"';
}

} // namespace graphplay

#endif
