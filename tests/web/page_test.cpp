#include "tests/support/run.hpp"
#include "tests/web/browser.hpp"

#include <boost/test/unit_test.hpp>

#include <iostream>
#include <optional>

namespace {

using namespace graphplay::testing;
namespace unit_test = boost::unit_test;

// WebDriver's codes for keys.
const std::string enter_key = "\uE007";
const std::string tab_key = "\uE004";
const std::string up_key = "\uE013";

/// Skips tests, and says so, when a `check` for `program` fails.
unit_test::decorator::precondition needs_program(const std::string& program,
                                                 const std::string& check) {
   return unit_test::precondition([program, check](unit_test::test_unit_id) {
      const bool present = run_script(check).status == 0;
      if (!present) {
         std::cout << "Skipped a test: " << program << " is not installed\n";
      }
      return present;
   });
}

/// Chromium is slow to start, so the tests share one.
std::optional<Browser> shared_browser;

struct Page {
   Page() {
      browser.reset();
      browser.resize(1280, 800);
   }

   /// A road's time is always on the road, so that is where to click.
   void improve(int road) { browser.click("#time" + std::to_string(road)); }
   std::string score() { return browser.text("#score"); }

   Browser& browser =
      shared_browser ? *shared_browser : shared_browser.emplace();
};

struct ExamplePage : Page {
   ExamplePage() { browser.open(game.address()); }

   ServedGame game{example_map};
};

} // namespace

BOOST_AUTO_TEST_CASE(the_script_passes_strict_type_checks,
                     *needs_program("tsc", "command -v tsc")) {
   const RunResult checked = run({"tsc", "-p", source_path("viz/page")});
   BOOST_TEST(checked.status == 0, checked.out);
}

BOOST_AUTO_TEST_SUITE(
   page_tests,
   *needs_program(
      "Chromium or its driver",
      "chromedriver --version && command -v chromium chromium-browser") *
      unit_test::fixture(+[] {}, +[] { shared_browser.reset(); }))

BOOST_FIXTURE_TEST_CASE(a_whole_game_of_clicks_scores_as_at_the_prompt, Page) {
   const std::string map = source_path("data/towns/millbrook.map");
   const ServedGame game(read_file(map));
   browser.open(game.address());
   std::string commands;
   for (int turn = 0; turn < 20; ++turn) {
      const int road = turn * 7 % 38;
      improve(road);
      commands += std::to_string(road + 1) + '\n';
   }
   const std::vector<std::string> turns =
      lines_of(run({"inroads-play", map, "--json"}, {.input = commands}).out);
   BOOST_TEST(score() == Browser::Json::parse(turns.at(19))["score"].dump());
   BOOST_TEST(browser.count("#log > li") == 20);

   browser.wait_for("#comparison:not([hidden]) polyline");
   BOOST_TEST(browser.count("#chart rect") == 20);
   BOOST_TEST(contains(browser.text("#verdict"), score()));
   improve(1);
   BOOST_TEST(browser.count(".line.improved") == 20);
   browser.click("#show-best");
   BOOST_TEST(browser.count(".best .line.improved") == 20);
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

BOOST_FIXTURE_TEST_CASE(a_new_game_asks_before_ending_this_one, ExamplePage) {
   improve(3);
   browser.click("#new-game");
   browser.click("#keep-playing");
   BOOST_TEST(score() == "70");
   browser.click("#new-game");
   browser.click("#start-over");
   BOOST_TEST(score() == "0");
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

BOOST_FIXTURE_TEST_CASE(downloads_give_the_game_and_its_picture, ExamplePage) {
   improve(0);
   for (const std::string kind : {"game", "png", "svg"}) {
      browser.click("#downloads summary");
      browser.click("#download-" + kind);
   }
   const RunResult resumed = run({"inroads-play", "--json", "--resume",
                                  browser.downloaded("example.game")},
                                 {.input = "L S2\n"});
   BOOST_TEST(contains(resumed.out, R"("score":40)"));
   BOOST_TEST(
      read_file(browser.downloaded("example.png")).starts_with("\x89PNG"));
   BOOST_TEST(
      contains(read_file(browser.downloaded("example.svg")), "Score 15 "));
}

BOOST_FIXTURE_TEST_CASE(the_page_says_when_the_program_has_gone, ExamplePage) {
   game.server().kill();
   improve(0);
   BOOST_TEST(contains(browser.text("#problem"), "has stopped"));
   BOOST_TEST(score() == "0");
}

BOOST_FIXTURE_TEST_CASE(a_phone_shows_the_whole_town_and_takes_taps, Page) {
   const ServedGame game(read_file(source_path("data/towns/millbrook.map")));
   browser.resize(390, 844, true);
   browser.open(game.address());
   BOOST_TEST(browser.evaluate("document.documentElement.scrollWidth") == 390);
   BOOST_TEST(browser.evaluate("(b => b.scrollWidth - b.clientWidth)"
                               "(document.getElementById('board'))") == 0);
   browser.click("#time1", "touch");
   browser.wait_for_text("#score", "70");
}

BOOST_AUTO_TEST_SUITE_END()
