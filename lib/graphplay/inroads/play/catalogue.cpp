#include <graphplay/inroads/play/catalogue.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/inroads/generator.hpp>
#include <graphplay/inroads/map_file.hpp>
#include <graphplay/inroads/play/shipped_towns.hpp>
#include <graphplay/inroads/play/town_match.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace graphplay::inroads {
namespace {

/// A puzzle is one only in a game of the usual length.
std::unique_ptr<play::Match> puzzle_match(std::uint64_t seed,
                                          std::string title) {
   const auto puzzle = generate_puzzle({.seed = seed});
   if (!puzzle) {
      throw std::runtime_error(fmt::format("seed {} gives no puzzle", seed));
   }
   LineReader map = LineReader::from_text(map_text(puzzle->town));
   return town_match(Game(read_map_records(map, std::move(title))));
}

std::vector<play::Offer> town_offers(std::size_t turns,
                                     const play::Host& host) {
   std::vector<play::Offer> offers;
   for (const Town& town : shipped_towns()) {
      offers.push_back({"Towns", fold_case(town.name()), town.name(),
                        counted(town.roads().size(), "road"),
                        town_match(Game(town, turns))->puzzle()});
   }
   offers.push_back({"Puzzles", "daily",
                     play::daily_named("daily", host).value().title,
                     "today's town, the same for everyone"});
   offers.push_back({"Puzzles", "puzzle", "A fresh puzzle",
                     "a new town that rewards planning ahead"});
   return offers;
}

std::unique_ptr<play::Match>
make_town(const std::string& name, std::size_t turns, const play::Host& host) {
   if (const auto daily = play::daily_named(name, host)) {
      return puzzle_match(daily->seed, daily->title);
   }
   constexpr std::string_view word = "puzzle";
   if (name.starts_with(word)) {
      const auto seed =
         name == word
            ? host.fresh_seed()
            : parse_number<std::uint64_t>(trim(name.substr(word.size())));
      if (seed) {
         return puzzle_match(*seed, fmt::format("Puzzle {}", *seed));
      }
   }
   for (const Town& town : shipped_towns()) {
      if (fold_case(town.name()) == name) {
         return town_match(Game(town, turns));
      }
   }
   throw std::runtime_error(
      "there is no game called " + excerpt(name) +
      "; try gull cove, millbrook, ravensgate, daily, puzzle or puzzle SEED");
}

} // namespace

play::Catalogue catalogue(std::size_t turns, const TownPainter& painter) {
   return {
      .program = "inroads-play",
      .extension = ".game",
      .saved_format = saved_game_format,
      .usual_puzzle = "millbrook",
      .more_choices = "For a friend's puzzle, type such as: new puzzle 4711",
      .score_text = [](std::int64_t score) { return std::to_string(score); },
      .read_saved =
         [](LineReader& lines) { return town_match(read_saved_game(lines)); },
      .read_puzzle =
         [turns](LineReader& lines) {
            return town_match(Game(read_map(lines), turns));
         },
      .offers =
         [turns](const play::Host& host) { return town_offers(turns, host); },
      .make =
         [turns](const std::string& name, const play::Host& host) {
            return make_town(name, turns, host);
         },
      .json = json_views(painter)};
}

} // namespace graphplay::inroads
