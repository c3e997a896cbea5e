#include <graphplay/support/json.hpp>

#include <graphplay/support/json_values.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>

namespace graphplay {

std::string json_text(const Json& value) {
   const auto dump = [&](bool only_ascii) {
      return value.dump(-1, ' ', only_ascii, Json::error_handler_t::replace);
   };
   const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
   // JSON allows some control characters as they are, but terminals obey them.
   std::string text = dump(false);
   if (!std::ranges::all_of(text, is_plain) && printable(text) != text) {
      text = dump(true);
   }
   return text;
}

std::string json_line(const Json& value) {
   return json_text(value) + '\n';
}

std::string json_string(std::string_view text) {
   return json_text(text);
}

std::string json_number(double number) {
   return json_text(number);
}

} // namespace graphplay
