// The search lab.

#include "tests/site/site.hpp"

#include <boost/test/unit_test.hpp>

#include <random>
#include <string>

namespace {

using namespace graphplay::testing;

struct Lab : Site {
   Lab() { visit("lab.html"); }

   /// Puts `text` in the place of all that is there.
   void paste(const std::string& text) {
      browser.evaluate("(graph.focus(), graph.select(), graph.dispatchEvent("
                       "new InputEvent('beforeinput')), graph.value = " +
                       WebDriver::Json(text).dump() +
                       ", graph.dispatchEvent(new InputEvent('input')))");
      wait_until_idle();
   }
   void fill(const std::string& selector, const std::string& text) {
      browser.type_into(selector, text);
      wait_until_idle();
   }
   std::string typed() { return browser.evaluate("graph.value"); }
   /// Clicks so many pixels from the middle of the picture.
   void click_picture(double right, double down) {
      const WebDriver::Json middle = browser.spot_of("#picture");
      browser.click_at({{"x", middle["x"].get<double>() + right},
                        {"y", middle["y"].get<double>() + down}},
                       1);
   }
   /// Loads the link that Copy link gives.
   void follow_own_link() {
      browser.click("#copy");
      visit("lab.html" + browser.evaluate("location.hash").get<std::string>());
   }
};

/// A ring, so that every vertex exists, and some chords. Ties are common.
std::string seeded_arrows(unsigned seed) {
   constexpr unsigned vertices = 12;
   std::mt19937 random(seed);
   std::string text;
   for (unsigned edge = 0; edge < 2 * vertices; ++edge) {
      const auto to = edge < vertices ? edge + 1 : random();
      text += 'v' + std::to_string(edge % vertices) +
              (seed % 2 == 0 ? " -> v" : " -- v") +
              std::to_string(to % vertices) + ' ' +
              std::to_string(1 + random() % 4) + (seed > 2 ? ".5\n" : "\n");
   }
   return text;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(lab, Lab)

BOOST_AUTO_TEST_CASE(routes_and_traces_are_those_of_graph_search) {
   browser.click("[data-algo=bfs]");
   browser.click("[data-algo=dfs]");
   // The table is kept in the page, in place of a download.
   browser.evaluate("URL.createObjectURL = blob => (window.saved = blob, '#'), "
                    "HTMLAnchorElement.prototype.click = () => {}, 0");
   for (unsigned seed = 1; seed <= 4; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         const std::string file = host.path("graph.txt");
         write_file(file, seeded_arrows(seed));
         paste(seeded_arrows(seed));
         fill("#to", "v7");
         const auto traced = [&](const std::string& algorithm) {
            return run({"graph-search", file, "--from=v0", "--to=v7", "--trace",
                        "--algo=" + algorithm})
               .out;
         };
         const std::string tables = traced("all");
         browser.click("#table");
         BOOST_TEST(browser.evaluate("saved.text()") == tables);
         BOOST_TEST_REQUIRE(browser.count("#answers dd") == 3);
         int row = 0;
         for (const std::string algorithm : {"bfs", "dfs", "dijkstra"}) {
            const std::string answer = browser.text(
               "#answers dd:nth-of-type(" + std::to_string(++row) + ')');
            const std::string route = answer.substr(0, answer.find(" · "));
            BOOST_TEST(traced(algorithm).find('\n' + route + '\n') !=
                       std::string::npos);
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(an_error_stands_beside_its_line_with_its_remedy) {
   paste("A -> B 1\nB -> C 2\nC D\n");
   BOOST_TEST(browser.text("#line-fault").starts_with("Line 3: 'C D'"));
   BOOST_TEST(browser.count("#picture.stale") == 1);
   paste("3 2\n1 2\n2 3\n");
   BOOST_TEST(browser.text("#line-fault").find("--") == std::string::npos);
   browser.click("#line-fault button");
   BOOST_TEST(browser.text("#summary") == "3 vertices and 2 edges, directed");
   paste("digraph { a -> b }");
   BOOST_TEST(browser.text("#faults").starts_with("DOT and GraphML cannot"));
}

BOOST_AUTO_TEST_CASE(a_link_shows_the_same_step_and_its_names_stay_text) {
   paste("\"<img src=x>\" -> \"</svg><i id=odd>\" 2\n");
   browser.drag("#v0", 40, 90);
   browser.click("#go");
   browser.click("[data-does=next]");
   browser.click("[data-does=next]");
   const std::string shown = browser.text("#watching");
   const auto picture = [&] {
      return browser.evaluate("document.querySelector('.picture').innerHTML");
   };
   const WebDriver::Json drawn = picture();
   follow_own_link();
   BOOST_TEST(browser.text("#watching") == shown);
   BOOST_TEST(picture() == drawn);
   BOOST_TEST(browser.text(".count").starts_with("Step 2 of"));
   BOOST_TEST(browser.text(".title").find("<img src=x>") != std::string::npos);
   BOOST_TEST(browser.count("img, #odd") == 0);
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_AUTO_TEST_CASE(taps_write_the_text_and_undo_takes_them_back) {
   browser.turn_phone(390, 720);
   paste("");
   click_picture(-80, 0);
   click_picture(80, 0);
   fill("#length", "3");
   browser.click("#v0");
   browser.click("#v1");
   BOOST_TEST(typed() == "A\nB\nA -- B 3\n");
   browser.click("[data-tool=erase]");
   browser.click("#v0");
   BOOST_TEST(typed() == "B\n");
   browser.click("#undo");
   BOOST_TEST(browser.text("#summary") == "2 vertices and 1 edge, undirected");
}

BOOST_AUTO_TEST_CASE(a_painted_wall_is_in_the_text_and_bends_the_route) {
   visit(
      "lab.html#v=1&format=grid&graph=.....%0A.....%0AS...G%0A.....%0A.....");
   BOOST_TEST(browser.text("#answers dd").find("4 edges") != std::string::npos);
   browser.click("#picture path"); // The floor.
   BOOST_TEST(typed() == ".....\n.....\nS.#.G\n.....\n.....\n");
   BOOST_TEST(browser.text("#answers dd").find("6 edges") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_pasted_maze_is_solved_and_played) {
   paste("3\n2 1 1\n1 2 2\n1 1 0\n");
   browser.click("#notes button");
   browser.click("#solve");
   BOOST_TEST(browser.text("#answers dd") == "S E E · 3 jumps, distance 4");
   browser.click_element("#play");
   browser.wait_for("#jumps");
}

BOOST_AUTO_TEST_CASE(practice_deals_a_fresh_graph_and_asks_what_comes_next) {
   for (const std::string search : {"bfs", "dfs", "dijkstra"}) {
      const std::string before = typed();
      browser.click("#practice summary");
      browser.click("[data-practice=" + search + ']');
      BOOST_TEST(typed() != before);
      BOOST_TEST(browser.count(".player .asks") == 1);
   }
}

BOOST_AUTO_TEST_SUITE_END()
