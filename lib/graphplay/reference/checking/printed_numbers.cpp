#include <graphplay/reference/checking/printed_numbers.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::reference {
namespace {

bool separates_numbers(char byte) {
   return byte == ' ' || (byte >= '\t' && byte <= '\r') || byte == ',' ||
          byte == '[' || byte == ']';
}

std::optional<double> printed_value(std::string_view word) {
   if (const auto whole = parse_number<std::int64_t>(word)) {
      return static_cast<double>(*whole);
   }
   return means_unreachable(word) ? unreachable : parse_number<double>(word);
}

} // namespace

PrintedNumbers::PrintedNumbers(std::string_view output) {
   for (auto next = output.begin();;) {
      const auto begin =
         std::find_if_not(next, output.end(), separates_numbers);
      if (begin == output.end()) {
         break;
      }
      next = std::find_if(begin, output.end(), separates_numbers);
      const std::string_view word(begin, next);
      const auto value = printed_value(word);
      if (!value) {
         unreadable = {
            Fault::unreadable_output,
            fmt::format(
               "line {} has {}, which is not a number; print only the "
               "answer, and send prompts and remarks to standard error",
               std::count(output.begin(), begin, '\n') + 1, excerpt(word))};
         return;
      }
      values.push_back(*value);
      words.push_back(word);
   }
   if (values.empty()) {
      unreadable = {Fault::unreadable_output, "the program printed no answer"};
   }
}

bool PrintedNumbers::equal(std::span<const std::int64_t> numbers) const {
   return !unreadable &&
          std::ranges::equal(values, numbers, {}, {}, [](std::int64_t number) {
             return static_cast<double>(number);
          });
}

} // namespace graphplay::reference
