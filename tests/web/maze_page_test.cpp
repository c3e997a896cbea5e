#include "tests/web/page.hpp"

using namespace graphplay::testing;

namespace {

/// Abbott's maze, in a window or on a phone.
template <class Screen>
struct MazeOn : Screen {
   MazeOn() {
      this->browser.open(game.address());
      this->browser.click("[data-name=abbott]");
   }

   /// Rows and columns count from 1.
   void jump_to(int row, int column) {
      this->browser.click("#cell" + std::to_string((row - 1) * 8 + column - 1));
   }
   std::string jumps() { return this->browser.text("#jumps"); }

   ServedGame game{Words{"maze-play"}};
};

/// Every cell but the goal has the same number.
std::string uniform_maze(int side, int number) {
   std::string text = std::to_string(side) + '\n';
   for (int cell = 1; cell < side * side; ++cell) {
      text += std::to_string(number) + (cell % side == 0 ? '\n' : ' ');
   }
   return text + "0\n";
}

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
   Words keys;
   for (const char key : std::string("dasceqzwdsdzqcezdd")) {
      keys.emplace_back(1, key);
   }
   browser.press(keys);
   BOOST_TEST(browser.text("#verdict") ==
              "Solved in 18 jumps; the shortest route has 16.");
   browser.click("#show-best");
   BOOST_TEST(browser.text("#route") ==
              "S SE NE NW SW N E S E SW NW SE NE SW E E");
   BOOST_TEST(browser.count("#lines polygon") == 16);
   // The start and every jump but the last, though some cells have two.
   BOOST_TEST(browser.count("#marks .step") == 16);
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

BOOST_FIXTURE_TEST_CASE(the_largest_new_maze_is_legible_on_a_phone, Phone) {
   const TemporaryFolder folder;
   const ServedGame game(
      Words{"maze-play", folder.write("maze.txt", uniform_maze(16, 3))});
   browser.open(game.address());
   browser.click("#cell3");
   for (const int width : {390, 720}) {
      browser.turn_phone(width, 390 + 720 - width);
      BOOST_TEST(needs_no_scrolling());
      BOOST_TEST(font_pixels("#cell1 text") >= 13.5);
      BOOST_TEST(font_pixels("#marks .step") >= 9.5);
   }
}

BOOST_FIXTURE_TEST_CASE(a_large_maze_points_to_landings_out_of_view, Page) {
   const TemporaryFolder folder;
   const ServedGame game(
      Words{"maze-play", folder.write("maze.txt", uniform_maze(100, 60))});
   browser.open(game.address());
   BOOST_TEST(browser.count("#pointers button:not([hidden])") == 2);
   browser.click("#pointers [title*=\"row 61\"]");
   BOOST_TEST(browser.shows("#cell6000"));
   BOOST_TEST(browser.shows("#cell6105"));
   BOOST_TEST(browser.shows("#pointers .jim"));
   BOOST_TEST(browser.shows(".ruler.columns span"));
   browser.drag("#cell6000", 0, 100);
   BOOST_TEST(browser.text("#jumps") == "0");
   browser.click("#cell6000");
   BOOST_TEST(browser.text("#jumps") == "1");

   const double before = font_pixels("#cell6000 text");
   browser.press("+");
   BOOST_TEST(font_pixels("#cell6000 text") > 1.3 * before);
   BOOST_TEST(browser.shows("#cell6000"));
   browser.press(page_down_key);
   BOOST_TEST(browser.shows("#pointers .jim"));
}

BOOST_FIXTURE_TEST_CASE(hints_climb_the_ladder, MazeOn<Page>) {
   choose("level 1");
   for (int jump = 0; jump < 6; ++jump) {
      browser.press("h");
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

BOOST_FIXTURE_TEST_CASE(the_offer_of_another_maze_covers_nothing,
                        MazeOn<Phone>) {
   jump_to(5, 1);
   game.server().home().write("other.txt", uniform_maze(8, 1));
   game.restart({"maze-play", "other.txt"});
   browser.open(game.address());
   BOOST_TEST(browser.shows("#offer .action"));
   BOOST_TEST(!overlap("#offer", "#board"));
}

BOOST_AUTO_TEST_SUITE_END()
