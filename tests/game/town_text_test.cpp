// Towns and games as text: map files, saved games, moves and the terminal map.

#include "tests/game/sample_town.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "viz/inroads/terminal/terminal_map.hpp"

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/inroads/generator.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

namespace {

using namespace graphplay;
using namespace graphplay::inroads;
using namespace graphplay::testing;

Game game_from(const std::string& text) {
   LineReader lines = LineReader::from_text(text, "old.game");
   return read_saved_game(lines);
}

template <class Read>
std::string refusal(Read read, const std::string& text) {
   try {
      read(text);
   } catch (const InputError& error) {
      return error.what();
   }
   return "accepted";
}

std::string replaced(std::string text, const std::string& from,
                     const std::string& to) {
   for (std::size_t at = text.find(from); at != std::string::npos;
        at = text.find(from, at + to.size())) {
      text.replace(at, from.size(), to);
   }
   return text;
}

std::string version1_game() {
   return read_file(source_path("tests/game/version1.game"));
}

/// The library has a road to each of the others.
Town town_of(const std::vector<std::string>& names) {
   TownBuilder town("Names");
   town.add_location("L", 0, 0);
   for (const std::string& name : names) {
      town.add_road(0, town.add_location(name, 0.1, -1e-7), 1);
   }
   return town.build();
}

const std::vector<std::string> awkward_names{"Rose Hill", "Rue-à-l'Été", "R #1",
                                             "S,",        "S \"x\"",     "M\"",
                                             "Save",      "r<b>\\"};

/// Each road runs unbroken between its own labels and shows its time, and the
/// only characters shared are those at which two roads cross.
void check_layout(const Town& town, const viz::MapLayout& layout) {
   std::map<std::pair<int, int>, int> uses;
   const auto use = [&](viz::Strip strip, int amount) {
      for (int column = strip.start.column; column < strip.end(); ++column) {
         BOOST_REQUIRE((uses[{column, strip.start.row}] += amount) <= 2);
      }
   };
   for (const viz::Strip label : layout.labels) {
      use(label, 2);
   }
   for (RoadId id = 0; id < town.roads().size(); ++id) {
      const auto& [spots, time] = layout.tracks[id];
      BOOST_REQUIRE(layout.labels[town.road(id).from].covers(spots.front()));
      BOOST_REQUIRE(layout.labels[town.road(id).to].covers(spots.back()));
      use(time, 2);
      std::size_t hidden = 0;
      for (std::size_t index = 1; index < spots.size(); ++index) {
         BOOST_REQUIRE(
            std::abs(spots[index].row - spots[index - 1].row) +
               std::abs(spots[index].column - spots[index - 1].column) ==
            1);
         if (time.covers(spots[index])) {
            ++hidden;
         } else if (index + 1 < spots.size()) {
            use({spots[index], 1}, 1);
         }
      }
      BOOST_REQUIRE(hidden > 0 && hidden + 2 < spots.size());
   }
}

std::string drawn(const Game& game, viz::TextStyle style) {
   std::string text;
   for (const std::string& line :
        viz::TerminalMap::fit(game.town(), 80, 17).value().draw(game, style)) {
      BOOST_TEST(viz::display_width(line) <= 80U);
      text += line + '\n';
   }
   return text;
}

} // namespace

BOOST_AUTO_TEST_SUITE(map_files)

BOOST_AUTO_TEST_CASE(either_spelling_of_an_accent_names_a_location) {
   TownBuilder town("Accents");
   const LocationId composed = town.add_location("Ru\u00E9", 0, 0);
   const LocationId loose = town.add_location("Sale\u0301", 1, 1);
   BOOST_TEST(town.location_named("rue\u0301") == composed);
   BOOST_TEST(town.location_named("SAL\u00C9") == loose);
}

BOOST_AUTO_TEST_CASE(each_fault_is_refused_with_its_line) {
   const std::string two = "vertex|L|0|0|vertex|R1|1|1|";
   const std::vector<std::pair<std::string, std::string>> cases{
      {"", "sample.map: the file is empty"},
      {two + "vertex|Park|2|2|end", ":10: 'Park' is of no known kind"},
      {two + "edge|L|R2|3|end",
       ":11: unknown location 'R2'; did you mean 'R1'"},
      {two + "vertex|r1|2|2|end", ":10: repeated location 'r1'"},
      {two + "edge|L|R1|3|edge|R1|L|4|end", ":14: repeated road"},
      {two + "edge|R1|R1|3|end", ":10: a road cannot lead from 'R1' to itself"},
      {two + "edge|L|R1|0|end", ":12: a road's time must be a whole number"},
      {two + "edge|L|R1|-2|end", ":12: a road's time"},
      {two + "edge|L|R1|2.5|end", ":12: a road's time"},
      {two + "edge|L|R1|1000000001|end", ":12: a road's time"},
      {"vertex|R1|0|0|end", ":5: the town has no library"},
      {two + "vertex|Lake|2|2|end", ":10: 'Lake' is a second library"},
      {two + "edge|L|R1|3", ":12: the file stops without 'end'"},
      {two + "edge|L", ":10: the file stops without 'end'"},
      {two + "road|L|R1|3|end", ":9: expected 'vertex', 'edge' or 'end'"},
      {two + "end|vertex", ":10: found 'vertex' after 'end'"},
      {"vertex|L|0|nan|end", ":4: expected a number, the y of 'L'"},
      {"vertex|L|1e300|0|end", ":2: the x and y of 'L' must be between"},
      {"vertex|L" + std::string(1000, 'x') + "|0|0|end", ":2: a name may be"},
      {"vertex|L|end", ":2: 'L' has no x and y"},
      {"2|1 1|1 0", ":1: this looks like a maze"},
      {"Jim's maze|2|1 1|1 0", ":1: this looks like a maze"},
      {"\u22121,1R|1,GOAL", ":1: this looks like a maze"},
      {"R03|0|0|end", ":1: expected 'vertex', which starts a town map"},
      {"edge|L|R2|3|" + two + "end", ":3: unknown location 'R2'"},
      {"edge|L|R1|0|" + two + "end", ":4: a road's time"},
      {"edge|L|R1|3|" + two + "edge|R1|L|4|end", ":14: repeated road"},
      {"inroads saved game|version 1", ":1: this is a saved game"}};
   for (const auto& [map, cause] : cases) {
      const std::string message = refusal(town_from, unfolded(map));
      BOOST_TEST(contains(message, cause), message << " lacks " << cause);
   }
}

BOOST_AUTO_TEST_CASE(maps_and_games_as_people_save_them_read_the_same) {
   const std::string game = saved_game_text(game_from(version1_game()));
   for (const std::string ending :
        {"\r\n", "\r", " \t\n\n", "\u00A0\n", ",,\n", "\n,,\n"}) {
      BOOST_TEST(
         map_text(town_from("\uFEFF" + replaced(sample_map, "\n", ending))) ==
         sample_map);
      BOOST_TEST(saved_game_text(game_from(replaced(game, "\n", ending))) ==
                 game);
   }
   const std::string loose =
      replaced(replaced(sample_map, "edge\nR02", "# A road\nEDGE\n\"r02\""),
               "end\n", "End");
   BOOST_TEST(map_text(town_from(loose)) == sample_map);
}

BOOST_AUTO_TEST_CASE(roads_may_precede_their_locations_and_keep_their_order) {
   const Town town = town_from(unfolded(
      "edge|R03|L|10|vertex|L|100|0|vertex|R03|200|0|vertex|S2|0|0|edge|L|S2|8|"
      "edge|R02|R03|12|vertex|R02|200|100|edge|R02|Mercy Hall|9|"
      "vertex|Mercy Hall|100|100|end"));
   BOOST_TEST(map_text(town) == sample_map);
}

BOOST_AUTO_TEST_CASE(a_name_keeps_its_last_separator_unless_lines_are_padded) {
   for (const auto& [map, name] : {std::pair("vertex|L&amp;|0|0|end", "L&amp;"),
                                   std::pair("vertex|\"L,\",|0|0|end", "L,"),
                                   std::pair("vertex;|L;|0|0|end", "L"),
                                   std::pair("vertex|L,|0,|0,|end,", "L")}) {
      BOOST_TEST(town_from(unfolded(map)).location(0).name == name);
   }
}

BOOST_AUTO_TEST_CASE(a_move_may_be_typed_with_curly_quotes) {
   const Town town = town_of({"Sam's Shop", "Rob's", "Rob\u2019s"});
   const std::string end = ' ' + town.location(0).name;
   for (const char* name : {"Sam\u2019s Shop", "\u201CSam\u2019s Shop\u201D",
                            "\u2018Sam's Shop\u2019"}) {
      BOOST_TEST(roads_named(town, name + end) == std::vector<RoadId>{0});
   }
   BOOST_TEST(roads_named(town, "Rob\u2019s" + end) == std::vector<RoadId>{2});
}

BOOST_AUTO_TEST_CASE(any_name_survives_a_map_a_saved_game_and_a_move) {
   Game game(town_of(awkward_names));
   for (RoadId road = 0; road < awkward_names.size(); ++road) {
      BOOST_TEST(roads_named(game.town(), move_text(game.town(), road)) ==
                 std::vector{road});
      game.play(road);
   }
   const Game again = game_from(saved_game_text(game));
   BOOST_TEST(again.moves() == game.moves());
   for (LocationId id = 1; id <= awkward_names.size(); ++id) {
      BOOST_TEST(again.town().location(id).name == awkward_names[id - 1]);
      BOOST_TEST(again.town().location(id).y == -1e-7);
   }
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(saved_games)

BOOST_AUTO_TEST_CASE(a_version_1_file_opens_and_is_scored_from_its_moves) {
   const Game game = game_from(version1_game());
   BOOST_TEST(game.town().name() == "Old Ford");
   BOOST_TEST(game.turns() == 6U);
   BOOST_TEST(game.moves() == (std::vector<RoadId>{0, 3}));
   BOOST_TEST(game.score() == 15 + 15 + 420 / 5);
}

BOOST_AUTO_TEST_CASE(damage_and_newer_versions_are_refused_with_the_cause) {
   const std::vector<std::array<std::string, 3>> cases{
      {"version 1", "version 2", ":2: this was saved by a newer version"},
      {"version 1", "version one", "'version' needs a whole number"},
      {"inroads saved game", "notes", "this is not a saved game"},
      {"Old Ford", " ", "its town has no name"},
      {"turns 6", "turns 0", "a game has from 1 to"},
      {"turns 6", "turns 1", "more moves than turns"},
      {"edge\nS1\nM1\n6\n", "", "should have 4 locations and 4 roads"},
      {"improve \"S1\" \"M1\"\n", "", "expected 'improve'"},
      {"moves 2", "moves 4000000000", "expected 'improve'"},
      {"\"S1\" \"M1\"", "S1 Library", "no road between 'S1' and 'Library'"},
      {"undo", "improve M1 S1", "S1 - M1 is improved twice"},
      {"undo", "undo\nundo\nundo", "no move to undo"}};
   for (const auto& [from, to, cause] : cases) {
      const std::string message =
         refusal(game_from, replaced(version1_game(), from, to));
      BOOST_TEST(contains(message, cause), message << " lacks " << cause);
   }
}

BOOST_AUTO_TEST_CASE(a_file_cut_short_before_its_last_line_is_refused) {
   const std::string text = saved_game_text(game_from(version1_game()));
   for (std::size_t length = 0; length <= text.rfind("end"); ++length) {
      BOOST_TEST(refusal(game_from, text.substr(0, length)) != "accepted");
   }
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(terminal_map)

BOOST_AUTO_TEST_CASE(towns_of_38_roads_fit_a_small_window_without_overlap) {
   for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         const Town town = generate_town({.roads = 38, .seed = seed});
         const std::vector widths(town.locations().size(), 5);
         check_layout(town, viz::lay_out_map(town, widths, 80, 17).value());
      }
   }
}

BOOST_AUTO_TEST_CASE(greybury_fits_a_small_window, *needs_corpus()) {
   const Town town = town_from(read_file(corpus_path("inroads/greybury.map")));
   BOOST_TEST(viz::TerminalMap::fit(town, 80, 17).has_value());
}

BOOST_AUTO_TEST_CASE(kinds_times_and_road_states_show_without_colour) {
   Game game(town_from(sample_map));
   game.play(1);
   game.play(0);
   const std::string ascii = drawn(game, {});
   for (const char* part : {"(R03)", "[S2]", "{L}", "<Mercy Hall>", "#8#",
                            "*10*", "-9-", "12", "|"}) {
      BOOST_TEST(contains(ascii, part), part << " is not in\n" << ascii);
   }
   BOOST_TEST(std::ranges::all_of(ascii, [](char byte) {
      return byte == '\n' || (byte >= ' ' && byte <= '~');
   }));
   BOOST_TEST(contains(drawn(game, {.unicode = true}), "━8━"));
}

BOOST_AUTO_TEST_CASE(long_names_are_cut_and_control_characters_replaced) {
   const std::string stem = "Residence of the Right Honourable Member ";
   const std::string map =
      drawn(Game(town_of({stem + "1", stem + "2", "S\x1b[2J"})), {});
   BOOST_TEST(contains(map, "~r 1)"));
   BOOST_TEST(contains(map, "~r 2)"));
   BOOST_TEST(!contains(map, "\x1b"));
}

BOOST_AUTO_TEST_CASE(a_label_widens_for_many_roads) {
   const Town hub =
      town_of({"R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9"});
   BOOST_TEST(contains(drawn(Game(hub), {}), "{  L  }"));
}

BOOST_AUTO_TEST_CASE(a_town_too_large_for_the_window_does_not_fit) {
   BOOST_TEST(
      !viz::TerminalMap::fit(generate_town({.locations = 100}), 80, 17));
   BOOST_TEST(!viz::TerminalMap::fit(town_from(sample_map), 6, 4));
}

BOOST_AUTO_TEST_SUITE_END()
