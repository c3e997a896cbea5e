#include <graphplay/play/catalogue.hpp>

#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/numbers.hpp>

#include <string_view>

namespace graphplay::play {

std::optional<Daily> daily_named(const std::string& name, const Host& host) {
   constexpr std::string_view form = "daily YYYY-MM-DD";
   const std::string full = name == "daily" ? "daily " + host.today() : name;
   if (!full.starts_with("daily ") || full.size() != form.size()) {
      return std::nullopt;
   }
   const std::string date = full.substr(form.find('Y'));
   const auto seed = parse_number<std::uint64_t>(
      date.substr(0, 4) + date.substr(5, 2) + date.substr(8));
   if (!seed || date[4] != '-' || date[7] != '-') {
      return std::nullopt;
   }
   return Daily{"Daily " + date, *seed};
}

bool Catalogue::is_saved_game(LineReader& lines) const {
   return is_keyword(next_statement(lines).value_or(""), saved_format.heading);
}

} // namespace graphplay::play
