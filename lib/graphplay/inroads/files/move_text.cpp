#include <graphplay/inroads/files/move_text.hpp>

#include <graphplay/text/fields.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <array>

namespace graphplay::inroads {
namespace {

/// Room for two names in quotes, even if they hold little but quotes.
constexpr std::size_t longest_move = 5 * max_name_bytes;

constexpr std::array<std::string_view, 9> name_separators{
   " ", "\t", "-", ",", ";", "--", "\u2013", "\u2014", " to "};

/// `text` with the curly quotes of phones and word processors made straight.
std::string straightened(std::string_view text) {
   constexpr std::array<std::pair<std::string_view, std::string_view>, 4> curly{
      {{"\u2018", "'"}, {"\u2019", "'"}, {"\u201C", "\""}, {"\u201D", "\""}}};
   std::string result(text);
   for (const auto& [from, to] : curly) {
      boost::replace_all(result, from, to);
   }
   return result;
}

std::optional<LocationId> location_as_typed(const Town& town,
                                            std::string_view text) {
   if (text.size() > 2 && text.starts_with('\'') && text.ends_with('\'')) {
      return town.find_location(text.substr(1, text.size() - 2));
   }
   return town.find_location(unquote(text));
}

} // namespace

std::string typed_name(std::string_view name) {
   return name.find_first_of(" \t\",;#") == std::string_view::npos
             ? std::string(name)
             : quote(name);
}

std::string move_text(const Town& town, RoadId road) {
   const std::string& from = town.location(town.road(road).from).name;
   const std::string& to = town.location(town.road(road).to).name;
   const std::string text = typed_name(from) + ' ' + typed_name(to);
   return roads_named(town, text).size() == 1 ? text
                                              : quote(from) + ' ' + quote(to);
}

std::optional<LocationId> location_named(const Town& town,
                                         std::string_view text) {
   const std::optional<LocationId> exact = location_as_typed(town, text);
   return exact ? exact : location_as_typed(town, straightened(text));
}

std::vector<std::pair<std::string_view, std::string_view>>
name_pairs(std::string_view text) {
   std::vector<std::pair<std::string_view, std::string_view>> pairs;
   for (std::size_t split = 1;
        split < text.size() && text.size() <= longest_move; ++split) {
      for (const std::string_view separator : name_separators) {
         if (text.substr(split).starts_with(separator)) {
            pairs.emplace_back(trim(text.substr(0, split)),
                               trim(text.substr(split + separator.size())));
         }
      }
   }
   return pairs;
}

std::vector<RoadId> roads_named(const Town& town, std::string_view text) {
   std::vector<RoadId> roads;
   if (const auto number = parse_number<RoadId>(text);
       number && *number >= 1 && *number <= town.roads().size()) {
      roads.push_back(*number - 1);
   }
   for (const auto& [first, second] : name_pairs(text)) {
      const auto from = location_named(town, first);
      const auto to = from ? location_named(town, second) : std::nullopt;
      const auto road = to ? town.find_road(*from, *to) : std::nullopt;
      if (road && std::ranges::count(roads, *road) == 0) {
         roads.push_back(*road);
      }
   }
   return roads;
}

} // namespace graphplay::inroads
