// The page never loses a move, and says truly whether the game is saved.

#include "tests/web/page.hpp"

#include <filesystem>

using namespace graphplay::testing;

BOOST_AUTO_TEST_SUITE(pages)

BOOST_FIXTURE_TEST_CASE(the_same_command_goes_on_after_a_kill, Page) {
   ServedGame game(Words{"inroads-play"});
   browser.open(game.address());
   choose("gull cove");
   for (const int road : {0, 1, 2, 3}) {
      improve(road);
   }
   game.restart();
   browser.wait_for_text("#status", "This is where you left off.");
   BOOST_TEST(browser.text("#puzzle-name") == "Gull Cove");
   BOOST_TEST(browser.text("#turn") == "5 / 20");
}

BOOST_FIXTURE_TEST_CASE(a_new_maze_outlives_a_kill_with_no_jump_made, Page) {
   ServedGame game(Words{"maze-play"});
   browser.open(game.address());
   browser.click("[data-name=easy]");
   const std::string title = browser.text("#puzzle-name");
   BOOST_TEST(title.starts_with("Easy"));
   game.restart();
   browser.open(game.address());
   BOOST_TEST(browser.text("#puzzle-name") == title);
}

BOOST_FIXTURE_TEST_CASE(a_finished_map_outlives_a_kill_and_stays_listed, Page) {
   ServedGame game(example_map, {"--turns=1"});
   browser.open(game.address());
   improve(0);
   game.restart();
   browser.open(game.address());
   BOOST_TEST(contains(browser.text("#verdict"), "You scored 15"));
   BOOST_TEST(browser.shows("#show-review"));
   choose("gull cove");
   game.restart({"inroads-play"});
   browser.open(game.address());
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("[data-name^=replay]"), "Your best: 15"));
}

BOOST_FIXTURE_TEST_CASE(a_resumed_download_goes_on_after_a_kill, ExamplePage) {
   improve(0);
   game.server().home().write("mine.game", game.get("/download/game").body);
   game.restart({"inroads-play", "--resume", "mine.game"});
   browser.open(game.address());
   improve(1);
   game.restart();
   browser.open(game.address());
   BOOST_TEST(score() == "40");
   BOOST_TEST(browser.count(".toast") == 0);
}

BOOST_FIXTURE_TEST_CASE(the_tile_of_a_maze_under_way_goes_on_with_it, Page) {
   const ServedGame game(Words{"maze-play"});
   browser.open(game.address());
   browser.click("[data-name=abbott]");
   browser.press(down_key);
   choose("level 2");
   choose("abbott");
   BOOST_TEST(browser.text("#jumps") == "1");
   browser.click("#new-game");
   BOOST_TEST(browser.count("[data-name^=continue]") == 0);
}

BOOST_FIXTURE_TEST_CASE(a_resumed_download_offers_the_newer_moves,
                        ExamplePage) {
   improve(0);
   game.server().home().write("mine.game", game.get("/download/game").body);
   improve(1);
   game.restart({"inroads-play", "--resume", "mine.game"});
   browser.open(game.address());
   BOOST_TEST(score() == "15");
   BOOST_TEST(browser.count("#unsaved, #problem") == 0);
   BOOST_TEST(contains(browser.text("#offer"), "turn 3 of 20, score 40"));
   browser.click("#offer .action");
   BOOST_TEST(score() == "40");
}

BOOST_FIXTURE_TEST_CASE(a_resumed_finished_game_raises_no_alarm, Page) {
   ServedGame game(example_map, {"--turns=1"});
   browser.open(game.address());
   improve(0);
   game.restart({"inroads-play", "--resume", "graphplay/last-finished.game"});
   browser.open(game.address());
   BOOST_TEST(contains(browser.text("#verdict"), "You scored 15"));
   BOOST_TEST(browser.count(".toast") == 0);
}

BOOST_FIXTURE_TEST_CASE(new_game_warns_when_saving_has_failed, ExamplePage) {
   improve(0);
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("#leaving"), "stays saved"));
   browser.click("#keep-playing");
   std::filesystem::remove_all(game.server().home().path("graphplay"));
   game.server().home().write("graphplay", "A file in the folder's place.");
   improve(1);
   BOOST_TEST(contains(browser.text("#unsaved"), "Not a directory"));
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("#leaving"), "will be lost"));
}

BOOST_FIXTURE_TEST_CASE(moves_undone_to_turn_1_outlive_a_new_game,
                        ExamplePage) {
   improve(3);
   browser.click("#undo");
   choose("again");
   BOOST_TEST(browser.count("#redo:disabled") == 1);
   choose("continue");
   browser.click("#redo");
   BOOST_TEST(score() == "70");
}

BOOST_FIXTURE_TEST_CASE(a_failed_question_gives_its_reason_and_a_retry, Page) {
   const ServedGame game(example_map, {"--turns=1"});
   browser.open(game.address());
   const auto fail_once = [&](const std::string& path) {
      browser.evaluate("(real => { fetch = (path, options) => path != '" +
                       path +
                       "' ? real(path, options) : (fetch = real, Promise."
                       "resolve(new Response('no luck', {status: 500}))); })"
                       "(fetch.bind(window))");
   };
   fail_once("api/hint");
   browser.click("#hint");
   BOOST_TEST(browser.text("#problem p") ==
              "Could not work out a hint: no luck");
   BOOST_TEST(!contains(browser.text("#status"), "Thinking"));
   browser.click("#problem .action");
   BOOST_TEST(browser.count("#hints button") == 3);
   fail_once("api/best");
   improve(0);
   BOOST_TEST(browser.text("#verdict") == "Could not work out the best plan.");
   browser.click("#problem .action");
   BOOST_TEST(contains(browser.text("#verdict"), "best possible score is 70"));
}

BOOST_FIXTURE_TEST_CASE(a_failed_picture_is_not_saved_as_a_file, Page) {
   ServedGame game(example_map, {}, "retry.map");
   browser.open(game.address());
   const std::string dot = game.server().home().write(
      "dot", "#!/bin/sh\necho out of ink >&2\nexit 1\n");
   std::filesystem::permissions(dot, std::filesystem::perms::owner_all);
   browser.click("#downloads summary");
   browser.click("#download-png");
   BOOST_TEST(contains(browser.text("#problem"), "out of ink"));
   std::filesystem::remove(dot);
   browser.click("#problem .action");
   BOOST_TEST(
      read_file(browser.downloaded("retry.png")).starts_with("\x89PNG"));
}

BOOST_FIXTURE_TEST_CASE(a_long_score_stays_on_one_line, ExamplePage) {
   const double one_line =
      browser.evaluate("document.getElementById('score').offsetHeight");
   BOOST_TEST(
      browser.evaluate("(s => (s.textContent = '123456789012', "
                       "s.offsetHeight))(document.getElementById('score'))") ==
      one_line);
}

BOOST_AUTO_TEST_SUITE_END()
