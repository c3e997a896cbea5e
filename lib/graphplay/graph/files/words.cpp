#include <graphplay/graph/files/words.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>

namespace graphplay {

Fields words_of(std::string_view line) {
   Fields words;
   split_fields(line, " \t,;\"", words);
   std::erase(words, "");
   return words;
}

bool are_whole_numbers(const Fields& words) {
   return !words.empty() && std::ranges::all_of(words, [](auto word) {
      return parse_number<std::uint64_t>(word).has_value();
   });
}

std::vector<std::string> words_in_name(std::string_view name) {
   enum class Kind { gap, digit, capital, letter };
   std::vector<std::string> words;
   Kind last = Kind::gap;
   for (const char byte : name) {
      const Kind kind = byte >= '0' && byte <= '9'   ? Kind::digit
                        : byte >= 'A' && byte <= 'Z' ? Kind::capital
                        : (byte >= 'a' && byte <= 'z') || (byte & 0x80) != 0
                           ? Kind::letter
                           : Kind::gap;
      if (kind != Kind::gap) {
         if (kind != last && !(kind == Kind::letter && last == Kind::capital)) {
            words.emplace_back();
         }
         words.back() += byte;
      }
      last = kind;
   }
   std::ranges::transform(words, words.begin(), fold_case);
   return words;
}

bool is_among(std::string_view word, std::string_view list) {
   for (std::size_t begin = 0; begin < list.size();) {
      const std::size_t end = std::min(list.find(' ', begin), list.size());
      if (list.substr(begin, end - begin) == word) {
         return true;
      }
      begin = end + 1;
   }
   return false;
}

bool is_date(std::string_view text) {
   std::string shape; // With 9 for a day or a month, and Y for a year.
   for (std::size_t at = 0; at < text.size() && shape.size() < 5;) {
      const std::size_t digits =
         std::min(text.find_first_not_of("0123456789", at), text.size()) - at;
      shape += digits == 0   ? text[at]
               : digits <= 2 ? '9'
               : digits == 4 ? 'Y'
                             : '?';
      at += std::max<std::size_t>(digits, 1);
   }
   return is_among(shape, "Y-9-9 Y/9/9 9/9/Y 9.9.Y 9-9-Y");
}

} // namespace graphplay
