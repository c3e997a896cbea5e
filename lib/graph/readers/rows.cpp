#include <graphplay/graph/readers/rows.hpp>

#include <graphplay/text/fields.hpp>

#include <algorithm>

namespace graphplay {

Fields words_of(std::string_view line) {
   constexpr std::string_view gaps = " \t,;\"";
   Fields words;
   for (std::size_t begin = line.find_first_not_of(gaps);
        begin < line.size();) {
      const std::size_t end = line.find_first_of(gaps, begin);
      words.push_back(line.substr(begin, end - begin));
      begin = line.find_first_not_of(gaps, end);
   }
   return words;
}

bool are_whole_numbers(const Fields& words) {
   return !words.empty() && std::ranges::all_of(words, [](auto word) {
      return parse_number<std::uint64_t>(word).has_value();
   });
}

} // namespace graphplay
