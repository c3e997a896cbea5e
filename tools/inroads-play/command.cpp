#include "tools/inroads-play/command.hpp"

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <array>

namespace graphplay::cli {
namespace {

using inroads::LocationId;
using inroads::Town;

struct VerbName {
   std::string_view name;
   Verb verb;
};
constexpr std::array<VerbName, 5> verb_names{{
   {"improve", Verb::improve},
   {"roads", Verb::roads},
   {"score", Verb::score},
   {"review", Verb::review},
   {"replay", Verb::replay},
}};

constexpr std::size_t most_neighbours_named = 8;

Command mistake(std::string cause) {
   return {.verb = Verb::mistake, .text = std::move(cause)};
}

std::optional<Verb> verb_of(const Phrase& phrase) {
   for (const VerbName& entry : verb_names) {
      if (is_keyword(phrase.word, entry.name)) {
         return entry.verb;
      }
   }
   return phrase.verb ? std::optional(Verb::shared) : std::nullopt;
}

std::vector<std::string_view> offered_verbs() {
   std::vector<std::string_view> names = offered_shared_verbs();
   for (const VerbName& entry : verb_names) {
      names.push_back(entry.name);
   }
   return names;
}

/// Whether the line names a road or a location right up to its end.
bool ends_in_name(const Town& town, std::string_view line) {
   const Phrase phrase(line);
   return !roads_named(town, line).empty() ||
          (verb_of(phrase) && (location_named(town, phrase.rest) ||
                               !roads_named(town, phrase.rest).empty()));
}

std::string where_roads_lead(const Town& town, LocationId location) {
   const auto links = town.out_edges(location);
   std::string text = town.location_name(location) +
                      (links.empty() ? " has no roads" : " has roads to ");
   for (std::size_t index = 0; index < links.size(); ++index) {
      if (index == most_neighbours_named) {
         return text + " and more";
      }
      text += (index == 0                  ? ""
               : index + 1 == links.size() ? " and "
                                           : ", ") +
              town.location_name(links[index].to);
   }
   return text;
}

Command unknown_location(const Town& town, std::string_view typed) {
   const std::string name = unquote(typed);
   return mistake("unknown location " + excerpt(name) +
                  suggest_location(town, name));
}

/// What starts a line may be a mistyped command or a mistyped location.
Command unknown_first_word(const Town& town, std::string_view typed) {
   const std::string word = unquote(typed);
   NearestNames nearest(word);
   for (const std::string_view name : offered_verbs()) {
      nearest.consider(name);
   }
   for (const inroads::Location& location : town.locations()) {
      nearest.consider(location.name);
   }
   const std::vector<std::string> names = nearest.names();
   const bool is_location = names.empty() ? inroads::kind_of(word).has_value()
                                          : !verb_of(Phrase(names.front()));
   return mistake(fmt::format(
      "unknown {} {}{}", is_location ? "location" : "command", excerpt(word),
      (is_location ? suggest_location(town, word) : nearest.suggestion()) +
         (names.empty() ? "; 'help' lists the commands and 'roads' the roads"
                        : "")));
}

/// Says why `text` names no road, blaming the part that is wrong.
Command explain_bad_move(const Town& town, std::string_view text) {
   if (parse_number<double>(text)) {
      return mistake(fmt::format("there is no road {}; the town has {}",
                                 excerpt(text),
                                 counted(town.roads().size(), "road")));
   }
   if (const auto location = location_named(town, text)) {
      return mistake("name both ends of a road; " +
                     where_roads_lead(town, *location));
   }
   std::optional<std::string_view> unknown;
   for (const auto& [first, second] : inroads::name_pairs(text)) {
      const auto from = location_named(town, first);
      const auto to = location_named(town, second);
      if (from && to) {
         return mistake(fmt::format(
            "no road joins {} and {}; {}", town.location_name(*from),
            town.location_name(*to), where_roads_lead(town, *from)));
      }
      const std::string_view other = from ? second : first;
      if ((from || to) && (!unknown || other.size() < unknown->size())) {
         unknown = other;
      }
   }
   if (unknown) {
      return unknown->data() == text.data() ? unknown_first_word(town, *unknown)
                                            : unknown_location(town, *unknown);
   }
   const std::vector<std::size_t> starts = word_starts(text);
   return unknown_first_word(
      town, starts.size() > 1 ? trim(text.substr(0, starts[1])) : text);
}

Command parse_move(const Town& town, std::string_view text) {
   const std::vector<inroads::RoadId> roads = roads_named(town, text);
   if (roads.size() > 1) {
      return mistake(fmt::format("that could be {} or {}; type the names in "
                                 "double quotes",
                                 move_text(town, roads[0]),
                                 move_text(town, roads[1])));
   }
   return roads.empty() ? explain_bad_move(town, text)
                        : Command{.verb = Verb::improve, .road = roads.front()};
}

Command parse_phrase(const Town& town, const Phrase& phrase, Verb verb) {
   if (verb == Verb::improve) {
      return phrase.rest.empty()
                ? mistake("'improve' needs a road's two ends or its number")
                : parse_move(town, phrase.rest);
   }
   if (phrase.rest.empty()) {
      return {.verb = verb};
   }
   if (verb == Verb::review) {
      return mistake("'review' takes nothing after it");
   }
   if (verb == Verb::replay) {
      const auto turn = parse_number<std::size_t>(phrase.rest);
      return turn ? Command{.verb = verb, .turn = turn}
                  : mistake("'replay' takes the number of a turn, or nothing");
   }
   if (verb == Verb::roads && is_keyword(phrase.rest, "all")) {
      return {.verb = Verb::all_roads};
   }
   const auto location = location_named(town, phrase.rest);
   return location ? Command{.verb = verb, .location = location}
                   : unknown_location(town, phrase.rest);
}

} // namespace

Command parse_command(const Town& town, std::string_view line) {
   // A name may hold a `#`, end in a comma or be a verb, and then it wins.
   line = trim(line);
   if (!ends_in_name(town, line)) {
      line = without_extras(line);
   }
   if (line.empty()) {
      return {};
   }
   const Phrase phrase(line);
   const std::optional<Verb> verb = verb_of(phrase);
   if (!verb || !roads_named(town, line).empty()) {
      return parse_move(town, line);
   }
   return verb == Verb::shared
             ? Command{.verb = *verb, .text = std::string(line)}
             : parse_phrase(town, phrase, *verb);
}

Completion complete_command(const inroads::Game& game, std::string_view line) {
   const Town& town = game.town();
   Completion completion{.word_start = word_starts(line).back()};
   std::string_view word = line.substr(completion.word_start);
   word.remove_prefix(word.starts_with('"') ? 1 : 0);
   const auto offer = [&, typed = fold_case(word)](std::string_view name) {
      if (fold_case(name).starts_with(typed) && printable(name) == name) {
         completion.words.push_back(inroads::typed_name(name));
      }
   };
   const std::string_view before = trim(line.substr(0, completion.word_start));
   const Phrase phrase(before);
   const std::optional<Verb> verb = verb_of(phrase);
   completion.is_file_name = phrase.takes_file();
   const bool takes_location =
      verb == Verb::improve || verb == Verb::roads || verb == Verb::score;
   if (const auto from =
          location_named(town, verb == Verb::improve ? phrase.rest : before)) {
      for (const inroads::Link link : town.out_edges(*from)) {
         if (!game.network().is_improved(link.road)) {
            offer(town.location(link.to).name);
         }
      }
   } else if (before.empty() || (takes_location && phrase.rest.empty())) {
      for (const std::string_view name : offered_verbs()) {
         if (before.empty()) {
            offer(name);
         }
      }
      for (const inroads::Location& location : town.locations()) {
         offer(location.name);
      }
   }
   return completion;
}

} // namespace graphplay::cli
