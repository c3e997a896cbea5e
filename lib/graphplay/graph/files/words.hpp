#ifndef GRAPHPLAY_GRAPH_FILES_WORDS_HPP
#define GRAPHPLAY_GRAPH_FILES_WORDS_HPP

#include <graphplay/support/compiler.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

using Fields = std::vector<std::string_view>;

/// Whether a trimmed line is blank or a `#`, `%` or `// ` comment.
inline bool is_remark(std::string_view line) {
   return line.empty() || line.front() == '#' || line.front() == '%' ||
          (line.front() == '/' && line.starts_with("// "));
}

/// Splits a line at blanks, commas and semicolons, even if a spreadsheet has
/// quoted its fields or the whole of it. Requires that no field holds those.
Fields words_of(std::string_view line);

/// Whether there are words, and all are whole numbers.
bool are_whole_numbers(const Fields& words);

/// Takes a plain number, with no sign or leading zero and at most nine digits,
/// off the front of `text`, with the blanks after it and one `separator`. False
/// if something else is there. This is all that most large files need.
GRAPHPLAY_ALWAYS_INLINE inline bool take_number(std::string_view& text,
                                                std::uint32_t& number,
                                                char separator = ' ') {
   constexpr std::ptrdiff_t most_digits = 9;
   const char* const end = text.data() + text.size();
   const char* next = text.data();
   std::uint32_t value = 0;
   for (; next != end && static_cast<unsigned>(*next - '0') < 10; ++next) {
      value = value * 10 + static_cast<unsigned>(*next - '0');
   }
   const std::ptrdiff_t digits = next - text.data();
   if (digits == 0 || digits > most_digits || (text[0] == '0' && digits > 1) ||
       (next != end && *next != separator)) {
      return false;
   }
   next += next != end ? 1 : 0;
   while (next != end && *next == ' ') {
      ++next;
   }
   number = value;
   text = {next, end};
   return true;
}

/// The words of a heading, in lower case: `FromNode_2` has from, node and 2.
std::vector<std::string> words_in_name(std::string_view name);

/// Whether `word` is in a list such as "a b c".
bool is_among(std::string_view word, std::string_view list);

} // namespace graphplay

#endif
