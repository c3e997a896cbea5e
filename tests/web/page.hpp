#ifndef GRAPHPLAY_TESTS_WEB_PAGE_HPP
#define GRAPHPLAY_TESTS_WEB_PAGE_HPP

// What the tests of the pages share. They are all in the suite `pages`, which
// page_test.cpp skips if there is no browser.

#include "tests/support/run.hpp"
#include "tests/web/browser.hpp"

#include <boost/test/unit_test.hpp>

#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace graphplay::testing {

using Words = std::vector<std::string>;

// WebDriver's codes for keys.
inline const std::string enter_key = "\uE007";
inline const std::string tab_key = "\uE004";
inline const std::string escape_key = "\uE00C";
inline const std::string page_down_key = "\uE00F";
inline const std::string up_key = "\uE013";
inline const std::string down_key = "\uE015";

/// Skips tests, and says so, when a `check` for `program` fails.
inline boost::unit_test::decorator::precondition
needs_program(const std::string& program, const std::string& check) {
   return boost::unit_test::precondition(
      [program, check](boost::unit_test::test_unit_id) {
         const bool present = run_script(check).status == 0;
         if (!present) {
            std::cout << "Skipped a test: " << program << " is not installed\n";
         }
         return present;
      });
}

/// Chromium is slow to start, so the tests share one.
inline std::optional<Browser> shared_browser;

struct Page {
   Page() {
      browser.reset();
      browser.resize(1280, 800);
   }

   /// A road's time is always on the road, so that is where to click.
   void improve(int road) { browser.click("#time" + std::to_string(road)); }
   std::string score() { return browser.text("#score"); }
   /// Opens New game, and takes the first choice whose name starts so.
   void choose(const std::string& name) {
      browser.click("#new-game");
      browser.click("[data-name^=\"" + name + "\"]");
   }

   /// The height on the screen of an SVG text's font.
   double font_pixels(const std::string& selector) {
      return browser.evaluate(
         "(t => parseFloat(getComputedStyle(t).fontSize) * "
         "t.getBoundingClientRect().width / t.getBBox().width)"
         "(document.querySelector('" +
         selector + "'))");
   }
   /// Whether the whole board, and the whole page, are on the screen.
   bool needs_no_scrolling() {
      return browser.evaluate(
         "[document.documentElement, document.getElementById('board')].every("
         "e => e.scrollWidth == e.clientWidth && "
         "e.scrollHeight == e.clientHeight)");
   }
   bool overlap(const std::string& first, const std::string& second) {
      return browser.evaluate(
         "(([a, b]) => a.left < b.right && b.left < a.right && a.top < "
         "b.bottom "
         "&& b.top < a.bottom)(['" +
         first + "', '" + second +
         "'].map(s => document.querySelector(s).getBoundingClientRect()))");
   }

   Browser& browser =
      shared_browser ? *shared_browser : shared_browser.emplace();
};

struct Phone : Page {
   Phone() { browser.resize(390, 720, true); }
};

struct ExamplePage : Page {
   ExamplePage() { browser.open(game.address()); }

   ServedGame game{example_map};
};

} // namespace graphplay::testing

#endif
