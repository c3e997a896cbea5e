#include <graphplay/inroads/play/catalogue.hpp>

#include "tools/common/play/prompt/phrase.hpp"
#include "tools/common/play/seeds.hpp"
#include "tools/inroads-common/town_input.hpp"
#include <graphplay/inroads/play/town_match.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/inroads/generator.hpp>
#include <graphplay/inroads/map_file.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace graphplay::cli {
namespace {

std::string daily_title(const Day& day) {
   return "Daily " + day.date;
}

/// A puzzle is one only in a game of the usual length.
std::unique_ptr<Match> puzzle_match(std::uint64_t seed, std::string title) {
   const auto puzzle = inroads::generate_puzzle({.seed = seed});
   if (!puzzle) {
      throw std::runtime_error(fmt::format("seed {} gives no puzzle", seed));
   }
   LineReader map = LineReader::from_text(map_text(puzzle->town));
   return town_match(
      inroads::Game(inroads::read_map_records(map, std::move(title))));
}

std::vector<Offer> town_offers(std::size_t turns) {
   std::vector<Offer> offers;
   for (const inroads::Town& town : shipped_towns()) {
      offers.push_back({"Towns", fold_case(town.name()), town.name(),
                        counted(town.roads().size(), "road"),
                        town_match(inroads::Game(town, turns))->puzzle()});
   }
   offers.push_back({"Puzzles", "daily", daily_title(today()),
                     "today's town, the same for everyone"});
   offers.push_back({"Puzzles", "puzzle", "A fresh puzzle",
                     "a new town that rewards planning ahead"});
   return offers;
}

std::unique_ptr<Match> make_town(const std::string& name, std::size_t turns) {
   const Phrase phrase(name);
   if (name == "daily") {
      const Day day = today();
      return puzzle_match(day.seed, daily_title(day));
   }
   if (const auto seed = phrase.rest.empty()
                            ? fresh_seed()
                            : parse_number<std::uint64_t>(phrase.rest);
       seed && phrase.word == "puzzle") {
      return puzzle_match(*seed, fmt::format("Puzzle {}", *seed));
   }
   for (const inroads::Town& town : shipped_towns()) {
      if (fold_case(town.name()) == name) {
         return town_match(inroads::Game(town, turns));
      }
   }
   throw std::runtime_error(
      "there is no game called " + excerpt(name) +
      "; try gull cove, millbrook, ravensgate, daily, puzzle or puzzle SEED");
}

} // namespace

Catalogue town_catalogue(std::size_t turns) {
   return {
      .program = "inroads-play",
      .extension = ".game",
      .saved_format = inroads::saved_game_format,
      .more_choices = "For a friend's puzzle, type such as: new puzzle 4711",
      .score_text = [](std::int64_t score) { return std::to_string(score); },
      .read_saved =
         [](LineReader& lines) {
            return town_match(inroads::read_saved_game(lines));
         },
      .offers = [turns] { return town_offers(turns); },
      .make =
         [turns](const std::string& name) { return make_town(name, turns); }};
}

} // namespace graphplay::cli
