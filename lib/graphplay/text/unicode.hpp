#ifndef GRAPHPLAY_TEXT_UNICODE_HPP
#define GRAPHPLAY_TEXT_UNICODE_HPP

// The characters of UTF-8 text. What Unicode says of them comes from utf8proc,
// or on the site from the browser.

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace graphplay {

constexpr bool is_ascii(std::string_view text) {
   char bits = 0;
   for (const char byte : text) {
      bits = static_cast<char>(bits | byte);
   }
   return (bits & 0x80) == 0;
}

/// Whether `byte` is the first of a UTF-8 character.
constexpr bool starts_character(char byte) {
   return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}

/// `text`, ending in an ellipsis if it had more than `characters` characters.
inline std::string cut_short(std::string_view text, std::size_t characters) {
   std::size_t count = 0;
   const auto end = std::ranges::find_if(text, [&](char byte) {
      return starts_character(byte) && ++count > characters;
   });
   return std::string(text.begin(), end) + (end == text.end() ? "" : "…");
}

/// Takes the first character off `text`, which must not be empty. If that is
/// not UTF-8, it takes one byte and returns nothing.
std::optional<char32_t> take_character(std::string_view& text);

/// Requires a code point that Unicode has.
void append_character(std::string& text, char32_t character);

/// `text` in Unicode's composed form, NFC, in which a letter with an accent has
/// one spelling. What is not UTF-8 comes back unchanged.
std::string normalised(std::string_view text);

/// `text` in lower case, in any script, for matching what people type.
std::string fold_case(std::string_view text);

/// How many columns of a terminal printable `text` takes.
std::size_t terminal_columns(std::string_view text);

/// `name`, between left-to-right marks if it holds right-to-left text, so that
/// "A -> B" is never shown the other way round.
inline std::string isolated(std::string_view name) {
   // Unicode sets these blocks aside for such scripts.
   constexpr std::array<std::pair<char32_t, char32_t>, 6> blocks{
      {{0x590, 0x8FF},
       {0x200F, 0x200F},
       {0xFB1D, 0xFDFF},
       {0xFE70, 0xFEFC},
       {0x10800, 0x10FFF},
       {0x1E800, 0x1EFFF}}};
   for (std::string_view rest = name; !rest.empty();) {
      const char32_t character = take_character(rest).value_or(0);
      for (const auto& [first, last] : blocks) {
         if (first <= character && character <= last) {
            return "\u200E" + std::string(name) + "\u200E";
         }
      }
   }
   return std::string(name);
}

} // namespace graphplay

#endif
