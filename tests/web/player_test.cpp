#include "tests/web/page.hpp"

namespace graphplay::testing {
namespace {

const std::string home_key = "\uE011";
const std::string end_key = "\uE010";
const std::string left_key = "\uE012";
const std::string right_key = "\uE014";

/// Its vertices are numbered s, a, b, t.
const std::string detour_graph =
   "digraph { s->a [len=9]; s->b [len=2]; b->a [len=3]; b->s [len=1]; "
   "s->t [len=5]; a->t [len=1] }";

std::string control(const std::string& action) {
   return "[data-does=" + action + ']';
}

struct Player : Page {
   /// Opens the page that `command` writes, and returns the steps that it
   /// prints. It may read g.dot, which holds `dot`.
   std::vector<Browser::Json> open(const std::string& command,
                                   const std::string& dot = detour_graph) {
      folder.write("g.dot", dot);
      const RunResult result = run_script(
         command + " --trace --json --draw p.html", {.folder = folder.path()});
      BOOST_TEST_REQUIRE(result.status == 0, result.err);
      browser.open("file://" + folder.path("p.html"));
      hold_pauses();
      std::vector<Browser::Json> steps;
      for (const std::string& line : lines_of(result.out)) {
         steps.push_back(Browser::Json::parse(line));
      }
      return steps;
   }

   /// A pause of a second or more then lasts until end_pauses(), so that what
   /// it shows can be read however slow the machine is.
   void hold_pauses() {
      browser.evaluate(R"(void ((set, clear) => {
         window.held = new Map();
         setTimeout = (action, time) => {
            const id = set(time < 1000 ? action : () => {}, time);
            if (time >= 1000) held.set(id, action);
            return id;
         };
         clearTimeout = (id) => (held.delete(id), clear(id));
      })(setTimeout, clearTimeout))");
   }
   /// Ends those that follow, too.
   void end_pauses() {
      browser.evaluate(
         "held.forEach((action, id) => (held.delete(id), action()))");
   }

   void choose_vertex(int number) {
      browser.click("[data-vertex=\"" + std::to_string(number) + "\"]");
   }
   bool says(const std::string& words) {
      return contains(browser.text(".sentence"), words);
   }

   /// Moves the slider to every step, and compares the page with the trace.
   void check_every_step(const std::vector<Browser::Json>& steps) {
      const Browser::Json seen = browser.evaluate(R"(Array.from(
         {length: document.querySelector(".slider").max}, (_, index) => {
            const slider = document.querySelector(".slider");
            slider.value = index + 1;
            slider.dispatchEvent(new Event("input"));
            const texts = (selector) => [...document.querySelectorAll(selector)]
               .map((element) => element.textContent);
            return {frontier: texts(".frontier b"), sentence: texts(".sentence")[0],
               lit: texts(".code [aria-current=true]").length};
         }))");
      BOOST_TEST_REQUIRE(seen.size() == steps.size());
      for (std::size_t index = 0; index < steps.size(); ++index) {
         BOOST_TEST_INFO_SCOPE(steps[index] << " is shown as " << seen[index]);
         const std::string sentence = seen[index]["sentence"];
         BOOST_TEST(seen[index]["frontier"] == steps[index]["frontier"]);
         BOOST_TEST(seen[index]["lit"] == 1);
         BOOST_TEST((!sentence.empty() && !contains(sentence, "undefined")));
      }
      BOOST_TEST(browser.errors().empty());
   }

   /// Opens the same page afresh.
   void go_to(const std::string& hash) {
      browser.reset();
      browser.open("file://" + folder.path("p.html") + hash);
   }

   TemporaryFolder folder;
};

} // namespace

BOOST_AUTO_TEST_SUITE(pages)
BOOST_FIXTURE_TEST_SUITE(player, Player)

BOOST_AUTO_TEST_CASE(every_step_is_shown_as_the_trace_has_it) {
   for (const std::string algo : {"bfs", "dfs", "dijkstra"}) {
      check_every_step(open("graph-search g.dot --from s --algo=" + algo));
      check_every_step(open("graph-search g.dot --undirected --from s --from b "
                            "--limit 2 --algo=" +
                            algo));
   }
   check_every_step(
      open("graph-search g.dot --format=grid --from S --to G --algo=astar",
           "S#..\n.#.#\n...G\n"));
   BOOST_TEST(browser.count(".vertex.route") == 6);
   check_every_step(open("maze-solve --cost=distance --algo=astar"));
   BOOST_TEST(browser.count(".vertex") == 128);
   BOOST_TEST(browser.count(".vertex.route") == 17);
}

BOOST_AUTO_TEST_CASE(keys_and_buttons_step_back_and_play) {
   open("graph-search g.dot --from s --to t");
   for (int step = 0; step < 8; ++step) {
      browser.press(right_key);
   }
   browser.press(left_key);
   BOOST_TEST(says("is less than 9, so the distance of a is lowered"));
   BOOST_TEST(browser.evaluate("document.querySelector('[data-vertex=\"1\"] "
                               ".value').textContent") == "5");
   browser.click(control("back"));
   BOOST_TEST(says("Take b"));
   browser.press(end_key);
   BOOST_TEST(says("distance 5, the least possible: s → t"));
   browser.press(home_key);
   for (const std::string key : {"+", "+", "+", " "}) {
      browser.press(key);
   }
   browser.wait_for_text(".count", "Step 12 of 12");
   BOOST_TEST(browser.text(control("play")) == "Play");
}

BOOST_AUTO_TEST_CASE(a_student_is_told_why_a_vertex_is_or_is_not_next) {
   open("graph-search g.dot --from s");
   browser.click(control("quiz"));
   BOOST_TEST(contains(browser.text(".frontier"), "sorted by name"));
   choose_vertex(0);
   BOOST_TEST(says("No. s has been visited already"));
   choose_vertex(1);
   BOOST_TEST(says("No. a is at 9, and the heap holds a vertex at 2"));
   choose_vertex(2);
   BOOST_TEST(says("Yes. b is the nearest in the heap, at 2"));
   end_pauses();
   BOOST_TEST(browser.count(".asks") == 1);
   choose_vertex(3);
   BOOST_TEST(says("t ties for first at 5, but a tie goes to"));
   BOOST_TEST(contains(browser.text(".count"), "0 of 2 right"));
   browser.evaluate("location.hash = '3'");
   browser.wait_for(".search:not(.asks)");
   BOOST_TEST(contains(browser.text(".count"), "Step 3 of"));
   BOOST_TEST(contains(browser.text(".frontier"), "sorted by name"));

   open("graph-search g.dot --from s --algo=dfs");
   browser.press("q");
   choose_vertex(2);
   BOOST_TEST(says("b is new, but an earlier edge from s"));
   choose_vertex(1);
   BOOST_TEST(says("Yes. a is the first new vertex"));
   BOOST_TEST(contains(browser.text(".count"), "Step 3 of"));
}

BOOST_AUTO_TEST_CASE(three_searches_stand_side_by_side_and_fit_a_phone) {
   open("graph-search g.dot --from s --algo=all");
   const std::string fits = "document.documentElement.scrollWidth <= ";
   BOOST_TEST(
      browser.evaluate("new Set([...document.querySelectorAll('.picture')].map("
                       "(e) => e.getBoundingClientRect().x)).size") == 3);
   BOOST_TEST(browser.evaluate(fits + "1280") == true);
   browser.resize(360, 640, true);
   BOOST_TEST(browser.evaluate(fits + "360") == true);
   browser.click(control("quiz"));
   choose_vertex(1);
   BOOST_TEST(says("Yes. a has waited longest"));
   BOOST_TEST(browser.count(".search:not([hidden])") == 1);
}

BOOST_AUTO_TEST_CASE(the_quiz_keeps_a_true_count_from_round_to_round) {
   const auto count = [&] { return browser.text(".count"); };
   open("graph-search g.dot --from s --algo=all");
   browser.click("[data-tab=dfs]");
   browser.press("q");
   browser.double_click(".search:not([hidden]) [data-vertex=\"1\"]");
   browser.click("[data-tab=dfs]");
   BOOST_TEST(contains(count(), "1 of 1 right"), count());
   browser.press(end_key);
   BOOST_TEST(contains(browser.text(".search:not([hidden]) .verdict"),
                       "round is over: 1 of 3 right, 2 skipped"));
   browser.click(control("play"));
   BOOST_TEST(contains(count(), "0 of 0 right"), count());

   browser.click("[data-tab=dijkstra]");
   browser.click(".search:not([hidden]) .frontier [data-entry=\"2\"]");
   BOOST_TEST(contains(count(), "1 of 1 right"), count());
}

BOOST_AUTO_TEST_CASE(the_address_holds_the_step_and_the_tab) {
   open("graph-search g.dot --from s --algo=all");
   go_to("#4");
   browser.press(right_key);
   browser.press("2");
   browser.press(right_key);
   BOOST_TEST(browser.evaluate("location.hash") == "#6,dfs");
   go_to("#7,dijkstra");
   BOOST_TEST(browser.text(".title") == "Dijkstra from s");
   BOOST_TEST(contains(browser.text(".count"), "Step 7 of"));
}

BOOST_AUTO_TEST_CASE(a_step_does_not_write_over_a_new_address) {
   open("graph-search g.dot --from s");
   browser.evaluate("location.hash = '7', document.querySelector('" +
                    control("next") + "').click()");
   browser.wait_for_text(".count", "Step 7 of 12");
}

BOOST_AUTO_TEST_CASE(
   on_a_projector_a_maze_is_legible_and_nothing_is_cut_unmarked) {
   browser.resize(1280, 720);
   open("maze-solve --algo=all");
   browser.press(end_key);
   BOOST_TEST(
      browser.evaluate(
         "(text => text.getAttribute('font-size') * text.getScreenCTM().a)"
         "(document.querySelector('.value tspan'))") >= 14);
   BOOST_TEST(browser.evaluate(
                 "[...document.querySelectorAll('.told, .body')]"
                 ".every((box) => box.scrollHeight <= box.clientHeight)") ==
              true);
   const std::string stack = browser.text(".search + .search .frontier h3");
   BOOST_TEST(contains(stack, " more"), stack);
   BOOST_TEST(contains(browser.text(".legend"), "route found"));
}

BOOST_AUTO_TEST_CASE(an_arrow_between_right_to_left_names_points_as_the_edge) {
   open("graph-search g.dot --from \u05D0",
        "digraph { \u05D0 -> \u05D1 [len=95] }");
   go_to("#3");
   BOOST_TEST(browser.evaluate(R"((() => {
      const text = document.querySelector(".sentence").firstChild;
      const left = (letter) => {
         const range = new Range();
         range.setStart(text, text.data.indexOf(letter));
         range.setEnd(text, range.startOffset + 1);
         return range.getBoundingClientRect().left;
      };
      return left("\u05D0") < left("→") && left("→") < left("\u05D1");
   })())") == true);
}

BOOST_AUTO_TEST_CASE(a_large_grid_plays_in_waves_to_its_route) {
   std::string rows;
   for (int row = 0; row < 40; ++row) {
      rows += std::string(40, '.') + '\n';
   }
   folder.write("g.txt", rows);
   run_script(
      "graph-search g.txt --format=grid --from 0,0 --to 39,30 --draw p.html",
      {.folder = folder.path()});
   go_to("#100");
   BOOST_TEST(says("cells visited so far"));
   BOOST_TEST(browser.count(".raster [d^=M]") == 2);
   browser.press(end_key);
   BOOST_TEST(says("Found, in 69 moves"));
   BOOST_TEST(browser.errors().empty());
}

BOOST_AUTO_TEST_CASE(a_page_can_mount_the_player_again_and_hear_of_its_steps) {
   open("graph-search g.dot --from s");
   browser.evaluate(R"(void mountPlayer(document.querySelector("main"),
      JSON.parse(document.getElementById("story").textContent), {step: 2},
      (state) => window.heard = state))");
   browser.press(right_key);
   BOOST_TEST(browser.evaluate("heard.step") == 3);
   BOOST_TEST(browser.count(".player") == 1);
   BOOST_TEST(browser.evaluate("location.hash") == "");
}

BOOST_AUTO_TEST_CASE(names_stay_text) {
   const std::string name = "</script><img/src=x><!--{story}&lt;";
   check_every_step(open("graph-search g.dot --from '" + name + "'",
                         "digraph { \"" + name + R"(" -> "a\" id=\"v0" })"));
   BOOST_TEST(browser.count("img") == 0);
   BOOST_TEST(browser.text(".values b") == name);
   BOOST_TEST(contains(browser.text(".title"), "</script><img/src=x>"));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE_END()

} // namespace graphplay::testing
