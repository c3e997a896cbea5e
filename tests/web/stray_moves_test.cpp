// The page never makes a move that the player did not mean.

#include "tests/web/page.hpp"

using namespace graphplay::testing;

namespace {

const std::string number_pad_3_key = "\uE01D";

/// Puts road 0's label at a spot, as a town might have it.
void put_road_at(Browser& browser, const Browser::Json& spot) {
   browser.evaluate(
      "((road, to) => { const at = road.getBoundingClientRect(), scale = "
      "road.ownerSVGElement.querySelector('g').getScreenCTM().a; "
      "road.ownerSVGElement.style.overflow = 'visible'; "
      "road.parentNode.append(road); road.style.translate = `${(to.x - at.x - "
      "at.width / 2) / scale}px "
      "${(to.y - at.y - at.height / 2) / scale}px`; })"
      "(document.getElementById('time0'), " +
      spot.dump() + ")");
}

} // namespace

BOOST_AUTO_TEST_SUITE(pages)

BOOST_FIXTURE_TEST_CASE(two_taps_on_a_hint_play_one_road, Phone) {
   const ServedGame game(example_map);
   browser.open(game.address());
   browser.click("#hint");
   const Browser::Json spot = browser.spot_of("#hints button");
   browser.click_at(spot, 1);
   put_road_at(browser, spot);
   for (const double seconds : {0.15, 0.5}) {
      browser.click_after(seconds, spot);
      BOOST_TEST(browser.text("#turn") == "2 / 20");
   }
   browser.click_at(spot, 1);
   BOOST_TEST(browser.text("#turn") == "3 / 20");
}

BOOST_FIXTURE_TEST_CASE(a_double_click_in_the_dialog_plays_no_road,
                        ExamplePage) {
   improve(3);
   browser.click("#new-game");
   const Browser::Json spot = browser.spot_of("[data-name=again]");
   put_road_at(browser, spot);
   browser.double_click("[data-name=again]");
   BOOST_TEST(score() == "0");
   browser.click_at(spot, 1);
   BOOST_TEST(score() == "15");
}

BOOST_FIXTURE_TEST_CASE(a_double_tap_on_the_last_move_keeps_the_result, Phone) {
   const ServedGame game(example_map, {"--turns=1"});
   browser.open(game.address());
   improve(3);
   const Browser::Json spot = browser.spot_of("#play-again");
   browser.click("#undo");
   put_road_at(browser, spot);
   browser.click_at(spot, 1);
   browser.click_at(spot, 2);
   BOOST_TEST(contains(browser.text("#verdict"), "You scored 15"));
   BOOST_TEST(browser.shows("#play-again"));
}

BOOST_FIXTURE_TEST_CASE(a_tap_on_or_beside_a_pop_up_only_closes_it, Phone) {
   const ServedGame game(example_map);
   browser.open(game.address());
   browser.click("#location1");
   browser.double_click("#time1");
   BOOST_TEST(browser.text("#turn") == "1 / 20");
   BOOST_TEST(browser.count("#tip[hidden]") == 1);

   browser.click("#location1");
   const Browser::Json spot = browser.spot_of("#tip");
   put_road_at(browser, spot);
   browser.click_at(spot, 1);
   BOOST_TEST(score() == "0");
   BOOST_TEST(browser.count("#tip[hidden]") == 1);
   browser.click_at(spot, 1);
   BOOST_TEST(score() == "15");
}

BOOST_FIXTURE_TEST_CASE(a_late_hint_leaves_the_focus_on_a_road, ExamplePage) {
   // The hint is held back until the next key is released.
   browser.evaluate(
      "(real => { fetch = (path, options) => path != 'api/hint' ? real(path, "
      "options) : new Promise(go => onkeyup = ({key}) => key == 'h' || go())"
      ".then(() => real(path, options)); })(fetch.bind(window))");
   browser.evaluate("document.getElementById('target0').focus()");
   browser.press(Words{"h", tab_key});
   BOOST_TEST(browser.count("#hints button") == 3);
   BOOST_TEST(browser.count("#target1:focus") == 1);
   browser.press(enter_key);
   BOOST_TEST(browser.text("#status").starts_with("L - S2 added"));
}

BOOST_FIXTURE_TEST_CASE(b_takes_jumps_back_only_while_jim_is_lost, Page) {
   const TemporaryFolder folder;
   // East of the second cell is a dead end.
   const ServedGame game(
      Words{"maze-play", folder.write("trap.txt", "3\n1 1 9\n2 9 1\n9 9 0\n")});
   browser.open(game.address());
   browser.press(Words{"d", "d"});
   BOOST_TEST(!contains(browser.text("#status"), "goal"));
   browser.press("k");
   BOOST_TEST(contains(browser.text("#status"), "can no longer be reached"));
   browser.press("b");
   BOOST_TEST(browser.text("#jumps") == "1");
   browser.press(Words{"a", "s"});
   browser.press("b");
   BOOST_TEST(browser.text("#jumps") == "3");
}

BOOST_FIXTURE_TEST_CASE(keys_that_scroll_or_meet_a_menu_make_no_jump, Page) {
   const ServedGame game(Words{"maze-play"});
   browser.open(game.address());
   browser.click("[data-name=abbott]");
   browser.press("s");
   browser.press(page_down_key);
   browser.click("#downloads summary");
   browser.press(Words{"c", "u", "c"});
   BOOST_TEST(browser.text("#jumps") == "1");
   browser.press(Words{escape_key, number_pad_3_key});
   BOOST_TEST(browser.text("#jumps") == "2");
}

BOOST_FIXTURE_TEST_CASE(down_and_enter_stay_in_the_hint_list, ExamplePage) {
   browser.press("h");
   const std::string second =
      browser.text("#hints li:nth-child(2) b:not(.tag)");
   browser.press(down_key);
   browser.press(enter_key);
   BOOST_TEST(browser.text("#status").starts_with(second + " added"));
}

BOOST_FIXTURE_TEST_CASE(down_and_enter_stay_in_the_download_menu, Page) {
   const ServedGame game(example_map, {}, "keys.map");
   browser.open(game.address());
   browser.click("#downloads summary");
   browser.press(down_key);
   browser.press(enter_key);
   BOOST_TEST(contains(read_file(browser.downloaded("keys.game")), "moves 0"));
   BOOST_TEST(browser.text("#turn") == "1 / 20");
}

BOOST_AUTO_TEST_SUITE_END()
