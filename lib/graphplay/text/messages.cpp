#include <graphplay/text/messages.hpp>

#include <graphplay/text/unicode.hpp>

#include <algorithm>

namespace graphplay {

std::string printable(std::string_view text, bool keeps_lines) {
   std::string shown;
   shown.reserve(text.size());
   while (!text.empty()) {
      const char32_t character = take_character(text).value_or(0);
      const bool unsafe =
         (character < 0x20 && !(keeps_lines && character == '\n')) ||
         (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069) || character == 0xFFFE ||
         character == 0xFFFF;
      append_character(shown, unsafe ? U'\uFFFD' : character);
   }
   return shown;
}

std::string excerpt(std::string_view text) {
   constexpr std::size_t most_bytes = 60;
   std::size_t length = std::min(text.size(), most_bytes);
   while (length < text.size() && length > 0 &&
          !starts_character(text[length])) {
      --length;
   }
   std::string shown(text.substr(0, length));
   std::ranges::replace(shown, '\t', ' ');
   return '\'' + printable(shown) + (length < text.size() ? "...'" : "'");
}

std::string shell_word(std::string_view text) {
   if (!text.empty() && text.find_first_of(" \t!\"#$&'()*;<>?[\\]^`{|}~") ==
                           std::string_view::npos) {
      return printable(text);
   }
   std::string word = "'";
   for (const char byte : printable(text)) {
      word += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
   }
   return word + '\'';
}

std::string counted(std::size_t count, std::string_view noun) {
   return (std::to_string(count) + ' ').append(noun) + (count == 1 ? "" : "s");
}

} // namespace graphplay
