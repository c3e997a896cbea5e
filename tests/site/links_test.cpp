// The lab's stored links, and links of all three pages with random damage.
// GRAPHPLAY_LINKS says how many of those to try.

#include "tests/site/site.hpp"

#include <boost/test/unit_test.hpp>

#include <random>

namespace {

using namespace graphplay::testing;

const Words field_names{"graph",  "name", "format", "direction", "columns",
                        "weight", "from", "to",     "algo",      "cost",
                        "solve",  "step", "tab",    "quiz",      "%40A",
                        "puzzle", "text", "z",      "__proto__"};
const Words odd_values{"",
                       "0",
                       "-1",
                       "1.5",
                       "4294967296",
                       "1e308%2C-1e308",
                       "nan%2Cinf",
                       "A",
                       "maze",
                       "grid",
                       "counted",
                       "astar",
                       "bfs%2Cbfs%2Cdfs",
                       "daily+9999-99-99",
                       "constructor",
                       "%00",
                       "%FF%E2",
                       "%0A",
                       "%22%3E%3Cimg+src%3Dx%3E"};

/// `link` with an odd field added, or odd text in the place of some of its own.
std::string damaged(std::string link, std::mt19937& random) {
   const auto any = [&](const Words& words) {
      return words[random() % words.size()];
   };
   if (random() % 2 == 0) {
      link += '&' + any(field_names) + '=';
      return link + any(odd_values);
   }
   const std::size_t first = link.find('&');
   const std::size_t place = first + 1 + random() % (link.size() - first);
   const std::size_t length = random() % 4;
   return link.replace(place, length, any(odd_values));
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(links, Site)

BOOST_AUTO_TEST_CASE(lab_links_of_version_1_open) {
   const auto links = read_table(source_path("tests/site/version1.lab.tsv"));
   BOOST_TEST(links.size() == 4);
   for (const auto& row : links) {
      visit(row.at("link"));
      const std::string shown = browser.evaluate("document.body.innerText");
      BOOST_TEST(contains(shown, row.at("shows")), shown);
   }
}

BOOST_AUTO_TEST_CASE(a_damaged_link_breaks_no_page_and_stays_text) {
   Words links;
   for (const std::string name : {"links", "lab"}) {
      for (const auto& row :
           read_table(source_path("tests/site/version1." + name + ".tsv"))) {
         links.push_back(row.at("link"));
      }
   }
   const char* const asked = std::getenv("GRAPHPLAY_LINKS");
   const unsigned long count = asked != nullptr ? std::stoul(asked) : 24;
   for (unsigned seed = 0; seed < count; ++seed) {
      std::mt19937 random(seed);
      std::string link = damaged(links[seed % links.size()], random);
      link = seed % 3 == 0 ? damaged(link, random) : link;
      BOOST_TEST_CONTEXT("seed " << seed << ": " << link) {
         visit(link);
         BOOST_TEST(browser.errors().dump() == "[]");
         BOOST_TEST(browser.count("img[src=x]") == 0);
         // What a browser says when a script or the core goes wrong.
         const std::string slip = browser.evaluate(
            "document.body.innerText.match(/.*(undefined|\\[object|NaN|is not "
            "a function|unreachable|out of bounds|Error|std::).*/)?.[0] ?? ''");
         BOOST_TEST(slip == "");
      }
   }
}

BOOST_AUTO_TEST_SUITE_END()
