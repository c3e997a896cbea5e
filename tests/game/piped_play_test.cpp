#include "tests/game/sample_town.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace {

using namespace graphplay::testing;

struct PipedGame {
   /// Plays `commands`, with `|` between them, in the sample town.
   RunResult play(const std::string& commands,
                  std::vector<std::string> arguments = {"town.map"}) const {
      arguments.insert(arguments.begin(), "inroads-play");
      return run(arguments,
                 {.input = unfolded(commands),
                  .folder = folder.path(),
                  .environment = {"XDG_STATE_HOME=" + folder.path("state")}});
   }

   TemporaryFolder folder;
   std::string map = folder.write("town.map", sample_map);
};

void check_has(const std::string& text, const std::vector<std::string>& parts) {
   for (const std::string& part : parts) {
      BOOST_TEST(contains(text, part), part << " is not in\n" << text);
   }
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(piped_play, PipedGame)

BOOST_AUTO_TEST_CASE(the_corpus_games_match_turn_by_turn, *needs_corpus()) {
   for (const std::string town : {"greybury", "testington"}) {
      const std::string path = corpus_path("inroads/" + town + ".map");
      const std::string map_text = read_file(path);
      std::string moves, expected;
      for (auto row :
           read_table(corpus_path("inroads/" + town + "-game.tsv"))) {
         const bool has_road = row["from"] != "-";
         moves += has_road ? row["from"] + ' ' + row["to"] + '|' : "";
         if (!contains(map_text,
                       "edge\n" + row["from"] + '\n' + row["to"] + '\n')) {
            std::swap(row["from"], row["to"]); // JSON has the map's order.
         }
         expected += fmt::format(
            R"({{"turn":{},"road":{},"library":{},"stores":{},"medical":{},)"
            R"("points":{},"score":{}}})"
            "\n",
            row["turn"],
            has_road ? fmt::format(R"(["{}","{}"])", row["from"], row["to"])
                     : "null",
            row["library"], row["stores"], row["medical"],
            std::stoi(row["library"]) + std::stoi(row["stores"]) +
               std::stoi(row["medical"]),
            row["score"]);
      }
      const RunResult result = play(moves, {path, "--json", "--verify"});
      BOOST_TEST(result.status == 0);
      BOOST_TEST(result.out == expected);
   }
}

BOOST_AUTO_TEST_CASE(a_move_may_be_typed_in_many_ways) {
   for (const char* move :
        {"4", "R02 Mercy Hall", "\"mercy hall\" r02", "r02-mercy hall",
         "IMPROVE R02 - 'Mercy Hall'", "improve 4 # why not",
         "R02,Mercy Hall,,", "# a comment||R02\u2013Mercy Hall\r"}) {
      const RunResult result = play(move);
      BOOST_TEST(result.status == 0, move);
      check_has(result.out, {"Turn 1: R02 - Mercy Hall adds 46 a turn."});
   }
   BOOST_TEST(!folder.has("state"));
}

BOOST_AUTO_TEST_CASE(mistakes_cost_no_turn_and_give_status_2) {
   const std::vector<std::pair<std::string, std::string>> cases{
      {"R3 L", "unknown location 'R3'; did you mean 'R03'?"},
      {"R02 Mercy Hal", "did you mean 'Mercy Hall'?"},
      {"R02 L", "no road joins R02 and L; R02 has roads to R03 and Mercy Hall"},
      {"R02", "name both ends"},
      {"5", "there is no road '5'"},
      {"0", "there is no road '0'"},
      {"unod", "did you mean 'undo'?"},
      {"raods R02", "did you mean 'roads'?"},
      {"roads Z", "unknown location 'Z'"},
      {"save", "needs a file name"},
      {"draw town.gif", "must end in .png"},
      {"\x1b[2J", "unknown command '\uFFFD[2J'"}};
   for (const auto& [line, cause] : cases) {
      const RunResult result = play(line + "|1");
      BOOST_TEST(result.status == 2, line);
      check_has(result.err, {"inroads-play: standard input:1: ", cause});
      check_has(result.out, {"Turn 1: R03 - L"});
   }
}

BOOST_AUTO_TEST_CASE(names_that_could_be_misread_are_not_guessed_at) {
   folder.write(
      "odd.map",
      unfolded("vertex|L|0|0|vertex|Save|1|0|vertex|R|0|1|vertex|R S|1|1|"
               "vertex|S M|2|0|vertex|M|2|1|edge|Save|L|1|edge|R|S M|1|"
               "edge|R S|M|1|end"));
   const RunResult result = play("save L|R S M|\"R S\" M", {"odd.map"});
   check_has(result.out, {"Turn 1: Save - L", "Turn 2: R S - M"});
   check_has(result.err, {":2: that could be R \"S M\" or \"R S\" M"});
}

BOOST_AUTO_TEST_CASE(a_hash_in_a_name_does_not_start_a_comment) {
   folder.write(
      "odd.map",
      unfolded("vertex|L|0|0|vertex|R|1|0|vertex|R #1|0|1|vertex|R,|1|1|"
               "edge|L|R|1|edge|L|R #1|1|edge|L|R,|1|end"));
   const RunResult result =
      play("improve L R #1|improve L R,|score R #1|save Game #1|"
           "save Game #2 # again",
           {"odd.map"});
   BOOST_TEST(result.status == 0);
   check_has(result.out,
             {"Turn 1: L - R #1 ", "Turn 2: L - R, ", "R #1  15: 15 for L"});
   BOOST_TEST(folder.read("Game #1") == folder.read("Game #2"));
}

BOOST_AUTO_TEST_CASE(a_town_on_standard_input_is_not_taken_for_moves) {
   check_has(play(sample_map, {}).err, {":1: this is a map"});
   check_has(play("inroads saved game", {}).err, {":1: this is a saved game"});
   check_has(play(sample_map, {"-"}).err, {"name a file or add --web"});
}

BOOST_AUTO_TEST_CASE(an_improved_road_is_ignored_without_an_error) {
   const RunResult result = play("1|L R03|2");
   BOOST_TEST(result.status == 0);
   check_has(result.out, {"Turn 2: L - S2"});
}

BOOST_AUTO_TEST_CASE(turns_roads_and_scores_are_explained) {
   check_has(play("1|2|3|roads R02|score|4").out,
             {"Scored 40: library 30 (+15), stores 10, medical 0. Total 80.",
              "By home: R02 15 (+15), R03 25", "3 R02 - R03          12 done",
              "4 R02 - Mercy Hall    9  +66",
              "R03  25: 15 for L; 10 for S2 via L", "16 more turns at 106",
              "Final score 1882 in 20 turns"});
}

BOOST_AUTO_TEST_CASE(the_planner_gives_hints_and_the_best_score) {
   // R02 - Mercy Hall scores 46, and then R02 - R03 brings that to 66.
   check_has(
      play("hint|1|2", {"town.map", "--turns=2"}).out,
      {"R02 - Mercy Hall (road 4) leads to a final score of 112.",
       "The best possible score is 112 (proved); you reached 35% of it."});
}

BOOST_AUTO_TEST_CASE(a_review_names_the_costliest_move_and_replay_goes_to_it) {
   // R02 - R03 would have added 20 on the last turn.
   check_has(play("4|2|review|best|replay|3", {"town.map", "--turns=2"}).out,
             {"Turn  2: L - S2 gave away 20; R02 - R03 was best.",
              "#1 R02 - Mercy Hall, #2 R02 - R03", "Took back 1 move.",
              "Final score 112"});
}

BOOST_AUTO_TEST_CASE(new_starts_the_same_town_or_one_that_it_names) {
   check_has(play("1|new|4|new Gull Cove|new atlantis").out,
             {"Turn 1: R02 - Mercy Hall", "Gull Cove    Turn 1 of 20"});
}

BOOST_AUTO_TEST_CASE(the_daily_town_is_the_puzzle_of_the_date) {
   const std::string status = play("save daily.game", {"--daily"}).out;
   std::string seed = status.substr(std::string("Daily ").size(), 10);
   std::erase(seed, '-');
   const RunResult made =
      run({"inroads-generate", "--puzzle", "--seed=" + seed});
   BOOST_TEST(made.status == 0);
   check_has(folder.read("daily.game"), {made.out});
}

BOOST_AUTO_TEST_CASE(with_json_standard_output_holds_only_json) {
   const RunResult result =
      play("help|map|roads|1|score|hint|undo|redo|save a.game|what|2",
           {"town.map", "--json", "--turns=2"});
   BOOST_TEST(lines_of(result.out).size() == 3U);
   for (const std::string& line : lines_of(result.out)) {
      BOOST_TEST(line.starts_with("{\"turn\":"));
   }
}

BOOST_AUTO_TEST_CASE(pictures_follow_the_game) {
   const RunResult result =
      play("1|draw early.dot|2|draw late.dot", {"town.map", "--draw=live.dot"});
   BOOST_TEST(result.status == 0);
   BOOST_TEST(folder.read("live.dot") == folder.read("late.dot"));
   BOOST_TEST(folder.read("live.dot") != folder.read("early.dot"));
}

BOOST_AUTO_TEST_CASE(a_saved_game_goes_on_without_its_map) {
   const std::string whole =
      play("1|2|3", {"town.map", "--json", "--turns=3"}).out;
   play("1|save my game", {"town.map", "--turns=3"});
   folder.write("town.map", "");
   BOOST_TEST(play("2|save \"my game\"", {"--resume", "my game"}).status == 0);
   BOOST_TEST(play("3", {"--resume", "my game", "--json"}).out == whole);
   BOOST_TEST(play("", {"--resume", "my game", "--turns=5"}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_file_name_may_be_quoted_or_escaped) {
   BOOST_TEST(
      play(R"(save -a $b|save "-a $b"|save '-a $b'|save -a\ \$b)").status == 0);
   BOOST_TEST(folder.names() ==
              (std::vector<std::string>{"-a $b", "town.map"}));
}

BOOST_AUTO_TEST_CASE(save_replaces_only_saved_games) {
   folder.write("notes", "keep me");
   const RunResult result = play("save notes|save town.map|save .|save no/a");
   BOOST_TEST(result.status == 2);
   BOOST_TEST(lines_of(result.err).size() == 4U);
   BOOST_TEST(folder.read("notes") == "keep me");
   BOOST_TEST(folder.read("town.map") == sample_map);
}

BOOST_AUTO_TEST_CASE(a_failed_save_leaves_the_old_file_whole) {
   play("1|save a.game");
   const std::string before = folder.read("a.game");
   // Given a folder for it, ThreadSanitizer writes a file before main() starts.
   const RunResult result =
      run_script("ulimit -f 0; echo save a.game | TMPDIR=none inroads-play",
                 {.folder = folder.path()});
   BOOST_TEST(result.status == 2);
   check_has(result.err, {"a.game: cannot write"});
   BOOST_TEST(folder.read("a.game") == before);
   BOOST_TEST(folder.names().size() == 2U);
}

BOOST_AUTO_TEST_SUITE_END()
