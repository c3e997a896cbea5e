#include "tests/web/page.hpp"

using namespace graphplay::testing;

BOOST_AUTO_TEST_CASE(the_script_passes_strict_type_checks,
                     *needs_program("tsc", "command -v tsc")) {
   const RunResult checked = run({"tsc", "-p", source_path("viz")});
   BOOST_TEST(checked.status == 0, checked.out);
}

BOOST_AUTO_TEST_SUITE(
   pages, *needs_program(
             "Chromium or its driver",
             "chromedriver --version && command -v chromium chromium-browser") *
             boost::unit_test::fixture(+[] {}, +[] { shared_browser.reset(); }))

BOOST_FIXTURE_TEST_CASE(a_whole_game_of_clicks_scores_as_at_the_prompt, Page) {
   const std::string map = source_path("data/towns/millbrook.map");
   const ServedGame game(read_file(map));
   browser.open(game.address());
   std::string commands;
   std::string clicks;
   for (int turn = 0; turn < 20; ++turn) {
      const int road = turn * 7 % 38;
      commands += std::to_string(road + 1) + '\n';
      // Clicks that come faster than their answers stay in order.
      clicks += "'#time" + std::to_string(road) + "', ";
   }
   browser.evaluate("[" + clicks +
                    "].forEach(s => document.querySelector(s).onclick())");
   browser.wait_for("#comparison:not([hidden]) polyline");
   const std::vector<std::string> turns =
      lines_of(run({"inroads-play", map, "--json"}, {.input = commands}).out);
   BOOST_TEST(score() == Browser::Json::parse(turns.at(19))["score"].dump());
   BOOST_TEST(browser.count("#log > li") == 20);
   BOOST_TEST(browser.count("#chart rect") == 20);
   BOOST_TEST(contains(browser.text("#verdict"), score()));
   improve(1);
   BOOST_TEST(browser.count(".line.improved") == 20);
   browser.click("#show-best");
   BOOST_TEST(browser.count(".best .line.improved") == 20);
   BOOST_TEST(browser.shows("#plan-moves li:nth-child(20)"));
   browser.click("#download-plan");
   const std::string plan = browser.downloaded("example-best-plan.txt");
   BOOST_TEST(contains(run({"inroads-play"}, {.input = read_file(plan)}).out,
                       "That is the best"));
   browser.click("#show-mine");
   browser.click("#play-again");
   BOOST_TEST(score() == "0");
   BOOST_TEST(browser.count(".line.improved") == 0);
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_FIXTURE_TEST_CASE(names_that_look_like_markup_stay_text, Page) {
   const std::string home = R"(R<script>document.title="x"</script>)";
   const std::string library = R"(L "it's" &amp; \N \)";
   const std::string store = R"(S<img src=x>\")";
   const ServedGame game("vertex\n" + home + "\n0\n0\nvertex\n" + library +
                         "\n9\n0\nvertex\n" + store + "\n9\n9\nedge\n" + home +
                         '\n' + library + "\n3\nedge\n" + library + '\n' +
                         store + "\n4\nend\n");
   browser.open(game.address());
   browser.click("#hint");
   BOOST_TEST(contains(browser.text("#hints"), home));
   improve(0);
   improve(1);
   BOOST_TEST(score() == std::to_string(15 + 19 * 25));
   browser.hover("#location0");
   for (const std::string& name : {home, library, store}) {
      BOOST_TEST(contains(browser.text("#log"), name), name);
      BOOST_TEST(contains(browser.text("#tip"), name), name);
   }
   BOOST_TEST(browser.evaluate(
                 "document.querySelector('#name2 text').textContent") == store);
   BOOST_TEST(browser.count("body script, main img") == 0);
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_FIXTURE_TEST_CASE(clicking_an_improved_road_does_nothing, ExamplePage) {
   improve(0);
   improve(0);
   BOOST_TEST(score() == "15");
   BOOST_TEST(browser.text("#turn") == "2 / 20");
   browser.click("#undo");
   BOOST_TEST(score() == "0");
   browser.click("#redo");
   BOOST_TEST(score() == "15");
}

BOOST_FIXTURE_TEST_CASE(hovering_shows_gains_and_routes, ExamplePage) {
   browser.hover("#time3");
   BOOST_TEST(contains(browser.text("#tip"), "+70 a turn"));
   for (const int road : {0, 1, 2}) {
      improve(road);
   }
   browser.hover("#location0");
   BOOST_TEST(contains(browser.text("#tip"), "15 a turn"));
   BOOST_TEST(browser.count(".line.lit") == 2);
   BOOST_TEST(browser.count("#line0.lit, #line2.lit") == 2);
   browser.click("#gains");
   BOOST_TEST(browser.count(".lit") == 0);
   BOOST_TEST(browser.evaluate(
                 "document.querySelector('#time3 text').textContent") == "+93");
}

BOOST_FIXTURE_TEST_CASE(the_keyboard_alone_plays, ExamplePage) {
   for (int presses = 0; presses < 20 && browser.count("#target0:focus") == 0;
        ++presses) {
      browser.press(tab_key);
   }
   browser.press(enter_key);
   browser.press(tab_key);
   browser.press(" ");
   BOOST_TEST(score() == "40");
   browser.press(up_key);
   browser.press(enter_key);
   BOOST_TEST(score() == "80");
   browser.press("u");
   BOOST_TEST(score() == "40");
   browser.press("h");
   BOOST_TEST(browser.count("#target3.advised") == 1);
   browser.press("r");
   BOOST_TEST(score() == "80");
}

BOOST_FIXTURE_TEST_CASE(a_game_left_for_another_is_continued_or_discarded,
                        ExamplePage) {
   improve(3);
   choose("again");
   BOOST_TEST(score() == "0");
   improve(0);
   choose("continue");
   BOOST_TEST(score() == "70");

   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("[data-name^=continue] .date"), ":"));
   browser.double_click(".discard");
   browser.press(enter_key);
   BOOST_TEST(browser.count("[data-name^=continue]") == 1);
   browser.click(".discard");
   browser.click(".confirm .danger");
   browser.click("#keep-playing");
   browser.click("#new-game");
   BOOST_TEST(browser.count("[data-name^=continue]") == 0);
   BOOST_TEST(score() == "70");
}

BOOST_FIXTURE_TEST_CASE(a_reload_and_two_tabs_show_one_game, ExamplePage) {
   improve(0);
   browser.open(game.address());
   BOOST_TEST(score() == "15");
   const Browser::Json first_tab = browser.add_tab();
   browser.open(game.address());
   improve(1);
   BOOST_TEST(score() == "40");
   browser.close_tab();
   browser.switch_to(first_tab);
   browser.wait_for_text("#score", "40");
   improve(2);
   BOOST_TEST(score() == "80");
}

BOOST_FIXTURE_TEST_CASE(downloads_give_the_game_and_its_picture, Page) {
   const ServedGame game(example_map, {}, "Żory café.map");
   browser.open(game.address());
   improve(0);
   for (const std::string kind : {"game", "png", "svg"}) {
      browser.click("#downloads summary");
      browser.click("#download-" + kind);
   }
   const RunResult resumed = run({"inroads-play", "--json", "--resume",
                                  browser.downloaded("żory-café.game")},
                                 {.input = "L S2\n"});
   BOOST_TEST(contains(resumed.out, R"("score":40)"));
   BOOST_TEST(
      read_file(browser.downloaded("żory-café.png")).starts_with("\x89PNG"));
   BOOST_TEST(
      contains(read_file(browser.downloaded("żory-café.svg")), "Score 15 "));
}

BOOST_FIXTURE_TEST_CASE(each_move_says_that_the_program_has_gone, ExamplePage) {
   game.server().kill();
   for (const int road : {0, 1}) {
      improve(road);
      BOOST_TEST(contains(browser.text("#problem"), "has stopped"));
      browser.click("#problem .dismiss");
   }
   BOOST_TEST(score() == "0");
}

BOOST_FIXTURE_TEST_CASE(a_hint_can_be_played_by_its_letter, ExamplePage) {
   browser.click("#hint");
   BOOST_TEST(contains(browser.text("#hints"), "final score"));
   browser.press(escape_key);
   BOOST_TEST(browser.count("#hint:focus") == 1);
   browser.click("#turn3");
   BOOST_TEST(score() == "70");
   browser.click("#undo");
   BOOST_TEST(browser.text("#status") == "Took back turn 1, R03 - M1.");
}

BOOST_FIXTURE_TEST_CASE(a_review_replays_from_the_costliest_move, Page) {
   const ServedGame game(example_map, {"--turns=3"});
   browser.open(game.address());
   for (const int road : {3, 1, 2}) {
      improve(road);
   }
   browser.click("#show-review");
   BOOST_TEST(contains(browser.text("#regrets li"), "L - S2 gave away"));
   browser.click("#regrets button");
   BOOST_TEST(browser.text("#turn") == "2 / 3");
   BOOST_TEST(score() == "70");
}

BOOST_FIXTURE_TEST_CASE(new_game_offers_towns_with_their_best_scores, Page) {
   const ServedGame game(Words{"inroads-play", "--turns=1"});
   browser.open(game.address());
   improve(1);
   choose("gull cove");
   BOOST_TEST(browser.text("#puzzle-name") == "Gull Cove");
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("[data-name=millbrook]"), "Your best: 70"));
   BOOST_TEST(!contains(browser.text("[data-name=ravensgate]"), "Your best"));
}

BOOST_FIXTURE_TEST_CASE(a_phone_shows_the_whole_town_either_way_up, Phone) {
   const ServedGame game(Words{"inroads-play"});
   browser.open(game.address());
   BOOST_TEST(needs_no_scrolling());
   BOOST_TEST(font_pixels("#time1 text") >= 12);
   improve(1);
   BOOST_TEST(score() == "70");
   browser.click("#show-rules");
   BOOST_TEST(browser.shows("#rules p"));
   browser.click("#gains");
   browser.click("#hint");
   BOOST_TEST(browser.shows("#hints small"));
   BOOST_TEST(!overlap(".turn.advised", ".time.advised text"));

   browser.turn_phone(720, 390);
   BOOST_TEST(needs_no_scrolling());
   BOOST_TEST(font_pixels("#time1 text") >= 12);
   BOOST_TEST(browser.count(".turn.advised") == 3);
   BOOST_TEST(browser.shows("#undo"));
}

BOOST_FIXTURE_TEST_CASE(a_small_window_shows_the_log_and_the_turns, Page) {
   const ServedGame game(read_file(source_path("data/towns/ravensgate.map")));
   browser.resize(1366, 650);
   browser.open(game.address());
   improve(0);
   BOOST_TEST(browser.shows("#log .line-item"));
   BOOST_TEST(browser.shows("#turn-tags"));
   BOOST_TEST(browser.evaluate("getComputedStyle(document.getElementById("
                               "'turn0')).visibility") == "visible");
}

BOOST_FIXTURE_TEST_CASE(a_large_town_opens_at_the_latest_road, Page) {
   std::string street;
   for (int home = 0; home < 60; ++home) {
      street += "vertex\n" + (home == 0 ? "L" : "R" + std::to_string(home)) +
                '\n' + std::to_string(home) + "\n0\n";
   }
   const ServedGame game(street + "edge\nL\nR1\n1\nedge\nR58\nR59\n1\nend\n");
   browser.open(game.address());
   BOOST_TEST(!browser.shows("#time1"));
   improve(1);
   browser.open(game.address());
   BOOST_TEST(browser.shows("#time1"));
}

BOOST_AUTO_TEST_SUITE_END()
