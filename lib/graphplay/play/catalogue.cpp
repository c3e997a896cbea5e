#include <graphplay/play/catalogue.hpp>

#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <stdexcept>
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

std::unique_ptr<Match> Catalogue::read_text(const std::string& text,
                                            const std::string& name) const {
   const std::string source = name.empty() ? "Pasted" : name;
   LineReader start = LineReader::from_text(text, source);
   LineReader whole = LineReader::from_text(text, source);
   return is_saved_game(start) ? read_saved(whole) : read_puzzle(whole);
}

std::optional<std::string> Catalogue::public_name(const Match& match,
                                                  const Host& host) const {
   const std::string name = fold_case(match.title());
   try {
      return make(name, host)->puzzle() == match.puzzle() ? std::optional(name)
                                                          : std::nullopt;
   } catch (const std::runtime_error&) {
      return std::nullopt;
   }
}

} // namespace graphplay::play
