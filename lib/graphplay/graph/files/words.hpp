#ifndef GRAPHPLAY_GRAPH_FILES_WORDS_HPP
#define GRAPHPLAY_GRAPH_FILES_WORDS_HPP

#include <graphplay/support/compiler.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

using Fields = std::vector<std::string_view>;

/// Whether a trimmed line is blank, a `#`, `%` or `// ` comment, or the fence
/// round text that was copied from Markdown.
inline bool is_remark(std::string_view line) {
   return line.empty() || line.front() == '#' || line.front() == '%' ||
          (line.front() == '/' && line.starts_with("// ")) ||
          line.starts_with("```");
}

/// Whether the marks that start a comment are a word of their own, and so are
/// hardly the start of a name.
inline bool starts_with_bare_mark(std::string_view line) {
   const std::size_t end = line.find_first_not_of("#%/");
   return end >= line.size() || line[end] == ' ' || line[end] == '\t';
}

constexpr bool is_digit(char byte) {
   return byte >= '0' && byte <= '9';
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

/// Whether `field` is what R, Python, SQL or a spreadsheet writes for no value.
inline bool means_missing(std::string_view field) {
   constexpr std::size_t longest = 7;
   return field.size() > 1 && field.size() <= longest &&
          !is_digit(field.back()) &&
          (field[0] == 'N' || field[0] == 'n' || field[0] == '#' ||
           field[0] == '<' || field[0] == '\\') &&
          is_among(field, "NA N/A n/a NaN nan NULL null None <NA> \\N #N/A "
                          "#REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL!");
}

/// Whether `text` starts like 2024-01-31, 31/01/2024 or 31.01.2024.
bool is_date(std::string_view text);

} // namespace graphplay

#endif
