#include "tests/web/page.hpp"

using namespace graphplay::testing;

namespace {

/// Abbott's maze, in a window or on a phone.
template <class Screen>
struct MazeOn : Screen {
   MazeOn() {
      this->browser.open(game.address());
      this->browser.click("#keep-playing");
   }

   /// Rows and columns count from 1.
   void jump_to(int row, int column) {
      this->browser.click("#cell" + std::to_string((row - 1) * 8 + column - 1));
   }
   std::string jumps() { return this->browser.text("#jumps"); }

   ServedGame game{Words{"maze-play"}};
};

} // namespace

BOOST_AUTO_TEST_SUITE(pages)

BOOST_FIXTURE_TEST_CASE(taps_move_jim_only_to_where_he_can_land,
                        MazeOn<Phone>) {
   BOOST_TEST(browser.count(".landing") == 2);
   BOOST_TEST(browser.count("#cell4.landing, #cell32.landing") == 2);
   jump_to(2, 2);
   BOOST_TEST(jumps() == "0");
   browser.double_click("#cell32");
   BOOST_TEST(jumps() == "1");
   BOOST_TEST(contains(browser.text("#mode"), "Diagonal"));
   BOOST_TEST(browser.count("#cell0.visited, #cell32.visited") == 2);
   BOOST_TEST(browser.shows("#cell63"));
   browser.click("#restart");
   BOOST_TEST(jumps() == "0");
   browser.click("#redo");
   BOOST_TEST(jumps() == "1");
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_FIXTURE_TEST_CASE(keys_solve_a_maze_and_show_the_shortest, MazeOn<Page>) {
   // East and back, and then the sixteen jumps of the shortest route.
   for (const char key : std::string("dasceqzwdsdzqcezdd")) {
      browser.press(std::string(1, key));
   }
   BOOST_TEST(browser.text("#verdict") ==
              "Solved in 18 jumps; the shortest route has 16.");
   browser.click("#show-best");
   BOOST_TEST(browser.text("#route") ==
              "S SE NE NW SW N E S E SW NW SE NE SW E E");
   BOOST_TEST(browser.count("#lines path") == 16);
   browser.click("#new-game");
   BOOST_TEST(
      contains(browser.text("[data-name=abbott]"), "Your best: 18 jumps"));
}

BOOST_FIXTURE_TEST_CASE(arrows_follow_a_hint_after_the_rules_are_clicked,
                        MazeOn<Page>) {
   browser.click("#hint");
   BOOST_TEST(contains(browser.text("#status"), "jump ↓ to (5, 1)"));
   browser.click("aside summary");
   browser.press(down_key);
   BOOST_TEST(jumps() == "1");
}

BOOST_FIXTURE_TEST_CASE(the_largest_new_maze_fits_a_phone, MazeOn<Phone>) {
   browser.click("#new-game");
   browser.evaluate("document.getElementById('size').value = '16'");
   browser.click("#make-maze");
   BOOST_TEST(browser.shows("#cell0"));
   BOOST_TEST(browser.shows("#cell255"));
}

BOOST_FIXTURE_TEST_CASE(hints_climb_the_ladder, MazeOn<Page>) {
   choose("level 1");
   for (int jump = 0; jump < 6; ++jump) {
      browser.click("#hint");
      browser.click(".advised");
   }
   BOOST_TEST(contains(browser.text("#verdict"), "the fewest possible"));
   browser.click("#next");
   BOOST_TEST(browser.text("#puzzle-name") == "Level 2");
   browser.click("#new-game");
   browser.click("#make-maze");
   BOOST_TEST(browser.text("#shortest") == "20");
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_FIXTURE_TEST_CASE(an_unfinished_maze_survives_a_kill, MazeOn<Page>) {
   jump_to(5, 1);
   jump_to(8, 4);
   game.restart();
   browser.open(game.address());
   BOOST_TEST(jumps() == "2");
   BOOST_TEST(browser.count("#menu[open]") == 0);
}

BOOST_AUTO_TEST_SUITE_END()
