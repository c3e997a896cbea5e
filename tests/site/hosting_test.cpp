// Wherever the site is put, and in whichever browser it is opened.

#include "tests/site/site.hpp"

#include <boost/test/unit_test.hpp>

#include <string>

namespace {

using namespace graphplay::testing;

void click_and_wait(WebDriver& browser, const std::string& selector) {
   browser.click_element(selector);
   browser.wait_for("body[aria-busy=false]");
}

void open_afresh(WebDriver& browser, const std::string& address) {
   browser.go_to("about:blank");
   browser.go_to(address);
   browser.wait_for("body:not([aria-busy=true])");
}

/// They are enlarged there, which browsers are apt to do differently.
bool small_map_keeps_texts_in_place(WebDriver& browser) {
   const std::string offsets =
      "[...document.querySelectorAll('.time text, .location text')].map(t => {"
      "const [a, b] = [t, t.parentNode.querySelector(':not(title)')]"
      ".map(e => e.getBoundingClientRect()); return Math.hypot("
      "a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom"
      ") / 2; })";
   browser.evaluate("document.getElementById('view').style.width = '400px'");
   browser.wait_for("#board.small");
   return browser.evaluate("Math.max(..." + offsets + ") < 4");
}

/// From the front page in `folder`: a hint, a move and a reload in each game.
void play_both_games(WebDriver& browser, const std::string& folder) {
   open_afresh(browser, folder + "index.html");
   browser.click_element(".inroads .main");
   browser.wait_for("[data-game][aria-busy=false]");
   click_and_wait(browser, "#hint");
   click_and_wait(browser, "#advice button");
   BOOST_TEST(browser.count(".line.improved") == 1);
   browser.reload();
   browser.wait_for(".line.improved");
   click_and_wait(browser, "#downloads summary");
   browser.evaluate("HTMLAnchorElement.prototype.click = function () { "
                    "document.body.dataset.saved = this.download; }, 0");
   click_and_wait(browser, "#download-png");
   BOOST_TEST(browser.evaluate("document.body.dataset.saved") ==
              "millbrook.png");
   BOOST_TEST(browser.count(".toast") == 0);
   BOOST_TEST(small_map_keeps_texts_in_place(browser));
   browser.click_element("#home");
   browser.wait_for(".maze .main");

   open_afresh(browser, folder + "maze.html#v=1&puzzle=easy+6x6+7");
   BOOST_TEST(browser.text("#puzzle-name") == "Easy 6x6 7");
   click_and_wait(browser, "#hint");
   click_and_wait(browser, ".advised");
   open_afresh(browser, folder + "maze.html");
   BOOST_TEST(browser.text("#jumps") == "1");
   BOOST_TEST(browser.count(".toast") == 0);
}

/// Types an edge, watches a step, and reloads; then practises.
void use_lab(WebDriver& browser, const std::string& folder) {
   open_afresh(browser, folder + "lab.html#v=1&to=C&graph=A+->+B+1%0A");
   browser.type_into("#graph", "B -> C 2");
   browser.wait_for("body[aria-busy=false] #w1");
   BOOST_TEST(browser.text("#answers dd") ==
              "A -> B -> C · 2 edges, distance 3");
   click_and_wait(browser, "#n1");
   BOOST_TEST(browser.count("#v1.selected") == 1);
   click_and_wait(browser, "#go");
   click_and_wait(browser, "[data-does=next]");
   click_and_wait(browser, "#copy");
   browser.reload();
   browser.wait_for(".player");
   BOOST_TEST(browser.text(".count").starts_with("Step 1 of"));
   click_and_wait(browser, "#practice summary");
   click_and_wait(browser, "[data-practice=dfs]");
   BOOST_TEST(browser.count(".player .asks") == 1);
}

void wait_for_offline_copy(WebDriver& browser) {
   browser.evaluate("new Promise(go => { const look = () => "
                    "navigator.serviceWorker.controller ? go(0) : "
                    "setTimeout(look, 10); look(); })");
}

void follow_main_paths(WebDriver& browser) {
   SiteHost host;
   play_both_games(browser, host.on_disk(""));
   use_lab(browser, host.on_disk(""));
   open_afresh(browser, host.address(""));
   wait_for_offline_copy(browser);
   host.stop();
   play_both_games(browser, host.address(""));
   use_lab(browser, host.address(""));
}

struct BrowserCloser {
   ~BrowserCloser() { shared_browser.reset(); }
};

} // namespace

BOOST_TEST_GLOBAL_FIXTURE(BrowserCloser);

BOOST_AUTO_TEST_SUITE(hosting)

BOOST_FIXTURE_TEST_CASE(chromium_plays_from_disk_and_offline, Page) {
   follow_main_paths(browser);
}

BOOST_AUTO_TEST_CASE(firefox_plays_from_disk_and_offline) {
   WebDriver firefox({"geckodriver", "--port=0", "--websocket-port=0"},
                     "Listening on 127.0.0.1:",
                     {{"moz:firefoxOptions", {{"args", {"-headless"}}}}});
   follow_main_paths(firefox);
}

BOOST_AUTO_TEST_CASE(webkit_plays_from_disk_and_offline) {
   // Its driver cannot choose a port, and its browser needs a screen.
   const std::string start = R"sh(
      port=$(python3 -c 'import socket; s = socket.socket()
s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
      echo "port $port"
      export WEBKIT_DISABLE_COMPOSITING_MODE=1
      exec xvfb-run --auto-servernum WebKitWebDriver --port="$port")sh";
   WebDriver webkit({"bash", "-c", start}, "port ", WebDriver::Json::object());
   follow_main_paths(webkit);
}

BOOST_FIXTURE_TEST_CASE(each_page_is_small_and_loads_nothing_else, Site) {
   for (const std::string page : {"index", "inroads", "maze", "lab"}) {
      const std::string file = page + ".html";
      BOOST_TEST_REQUIRE(std::filesystem::exists(host.path(file)), file);
      BOOST_TEST(run({"gzip", "-c", host.path(file)}).out.size() < 700'000);
      visit("");
      if (page != "index") {
         browser.click_element("[href=\"" + file + "\"]");
         browser.wait_for("[href=\"index.html\"]");
      }
      BOOST_TEST(
         browser.evaluate("performance.getEntriesByType('resource')").dump() ==
         "[]");
   }
   BOOST_TEST(browser.errors().dump() == "[]");
}

BOOST_FIXTURE_TEST_CASE(a_new_release_replaces_the_offline_copy, Site) {
   const auto change = [&](const std::string& file, const std::string& from,
                           const std::string& to) {
      std::string text = read_file(host.path(file));
      write_file(host.path(file),
                 text.replace(text.find(from), from.size(), to));
      // The host tells the time of a change in whole seconds.
      std::filesystem::last_write_time(
         host.path(file), std::filesystem::last_write_time(host.path(file)) +
                             std::chrono::seconds(2));
   };
   visit("");
   wait_for_offline_copy(browser);
   change("index.html", "Search lab</h2>", "New lab</h2>");
   change("maze.html", "How to play", "New rules");
   change("offline.js", "\"fingerprint\": \"", "\"fingerprint\": \"new");
   visit("");
   BOOST_TEST(browser.text(".lab h2") == "New lab");
   browser.evaluate("new Promise(go => { const look = async () => "
                    "/^[^,]* new\\w*$/.test(await caches.keys()) ? go(0) : "
                    "setTimeout(look, 10); look(); })");
   host.stop();
   visit("maze.html");
   BOOST_TEST(browser.text("#rules h2") == "New rules");
}

BOOST_AUTO_TEST_SUITE_END()
