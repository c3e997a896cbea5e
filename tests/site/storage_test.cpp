// What the browser's store keeps, and what the page says when it will not.

#include "tests/site/site.hpp"

#include <boost/test/unit_test.hpp>

#include <string>

namespace {

using namespace graphplay::testing;

struct StoredSite : Site {
   void store(const std::string& entries) {
      visit("");
      browser.evaluate("Object.assign(localStorage, " + entries + "), 0");
   }
   Browser::Json stored() { return browser.evaluate("{...localStorage}"); }
   std::size_t improved() { return browser.count(".line.improved"); }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(storage, StoredSite)

BOOST_AUTO_TEST_CASE(a_game_outlasts_its_tab_and_two_tabs_follow_each_other) {
   visit("inroads.html");
   improve(0);
   const Browser::Json first = browser.add_tab();
   visit("inroads.html");
   BOOST_TEST(improved() == 1);
   improve(1);
   improve(2);
   browser.click("#undo");
   const std::string reached = score();
   browser.close_tab();
   browser.switch_to(first);
   browser.wait_for("#redo:enabled");
   BOOST_TEST(improved() == 2);
   BOOST_TEST(score() == reached);
   improve(3);
   visit("inroads.html");
   BOOST_TEST(improved() == 3);
   BOOST_TEST(browser.count(".toast") == 0);
}

BOOST_AUTO_TEST_CASE(a_best_score_is_kept) {
   visit("maze.html#v=1&puzzle=level+1");
   while (browser.count("body.over") == 0) {
      browser.click("#hint");
      browser.click(".advised");
   }
   const std::string jumps = browser.text("#jumps");
   visit("maze.html");
   browser.click("#new-game");
   BOOST_TEST(
      contains(browser.text("[data-name=\"level 1\"]"), "Your best: " + jumps));
}

BOOST_AUTO_TEST_CASE(a_full_store_is_reported_and_filled_in_later) {
   visit("inroads.html");
   improve(0);
   browser.evaluate("(() => { for (let size = 1 << 23; size; size >>= 1) try { "
                    "localStorage.other = (localStorage.other ?? '') + "
                    "'x'.repeat(size); } catch {} })()");
   improve(1);
   BOOST_TEST(contains(browser.text("#unsaved"), "no room"));
   improve(2);
   browser.evaluate("delete localStorage.other");
   browser.wait_for("#toasts:empty");
   visit("inroads.html");
   BOOST_TEST(improved() == 3);
}

BOOST_AUTO_TEST_CASE(play_goes_on_where_the_browser_stores_nothing) {
   const Browser::Json first = browser.add_tab();
   browser.prepare_pages("Object.defineProperty(window, 'localStorage', {get() "
                         "{ throw new DOMException('', 'SecurityError'); }})");
   visit("inroads.html");
   BOOST_TEST(contains(browser.text("#unsaved"), "does not let"));
   improve(0);
   BOOST_TEST(improved() == 1);
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("#leaving"), "will be lost"));
   browser.close_tab();
   browser.switch_to(first);
}

BOOST_AUTO_TEST_CASE(a_store_of_version_1_opens) {
   store(read_file(source_path("tests/site/version1.store.json")));
   visit("inroads.html");
   BOOST_TEST(title() == "Old Ford");
   BOOST_TEST(improved() == 2);
   visit("maze.html");
   BOOST_TEST(title() == "Level 2");
   BOOST_TEST(browser.text("#jumps") == "1");
   browser.click("#new-game");
   BOOST_TEST(contains(browser.text("[data-name=\"level 1\"]"), "Your best"));
}

BOOST_AUTO_TEST_CASE(a_newer_store_is_left_as_it_is) {
   store(read_file(source_path("tests/site/version1.store.json")));
   store("{'graphplay/version': 2}");
   const Browser::Json before = stored();
   visit("inroads.html");
   improve(0);
   BOOST_TEST(title() == "Millbrook");
   BOOST_TEST(contains(browser.text("#unsaved"), "newer release"));
   BOOST_TEST(stored() == before);
}

BOOST_AUTO_TEST_SUITE_END()
