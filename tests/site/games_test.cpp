// The site's games beside the programs', and their files and links.

#include "tests/site/site.hpp"

#include <boost/test/unit_test.hpp>

#include <string>

namespace {

using namespace graphplay::testing;
using Json = Browser::Json;

struct GameSite : Site {
   std::string download(const std::string& kind, const std::string& name) {
      browser.click("#downloads summary");
      browser.click("#download-" + kind);
      return read_file(browser.downloaded(name));
   }
   void open_file(const std::string& path) {
      browser.type_into("#chosen-file", path);
      wait_until_idle();
   }
   /// The link that Share gives, from the page's name on.
   std::string shared_link() {
      browser.click("#share");
      const std::string link =
         browser.evaluate("document.getElementById('link').value");
      browser.click("#close-sharing");
      return link.substr(host.address("").size());
   }
};

Json post_to(const ServedGame& program, const std::string& action,
             const std::string& form) {
   const std::string version =
      Json::parse(program.get("/api/state").body)["version"];
   return Json::parse(
      program.post("/api/" + action, form + "&version=" + version).body);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(games, GameSite)

BOOST_AUTO_TEST_CASE(towns_and_scores_are_the_programs) {
   const ServedGame program(Words{"inroads-play"});
   for (const std::string name : {"daily", "puzzle+4711", "ravensgate"}) {
      Json state = post_to(program, "new", "choice=" + name);
      visit("inroads.html#v=1&puzzle=" + name);
      for (std::size_t turn = 0; turn < 12; ++turn) {
         const std::string road =
            std::to_string(turn * 7 % state["gains"].size());
         state = post_to(program, "play", "move=" + road);
         browser.evaluate("document.getElementById('time" + road +
                          "').onclick()");
         wait_until_idle();
         BOOST_TEST(score() == state["score"].dump(),
                    name << ", turn " << turn);
      }
      BOOST_TEST(download("game", state["stem"].get<std::string>() + ".game") ==
                 program.get("/download/game").body);
   }
}

BOOST_AUTO_TEST_CASE(mazes_and_their_hints_are_the_programs) {
   const ServedGame program(Words{"maze-play"});
   for (const std::string name : {"daily", "easy+5+1", "hard+7+4711"}) {
      const Json state = post_to(program, "new", "choice=" + name);
      visit("maze.html#v=1&puzzle=" + name);
      for (int jump = 0; jump < 3; ++jump) {
         post_to(program, "play",
                 "move=" + post_to(program, "hint", "")["move"].dump());
         browser.click("#hint");
         browser.click(".advised");
      }
      BOOST_TEST(download("game", state["stem"].get<std::string>() + ".jim") ==
                 program.get("/download/game").body);
   }
}

BOOST_AUTO_TEST_CASE(saves_pass_between_the_site_and_the_programs) {
   visit("inroads.html");
   open_file(source_path("tests/game/version1.game"));
   BOOST_TEST(title() == "Old Ford");
   improve(1);
   const TemporaryFolder folder;
   const std::string saved =
      folder.write("a.game", download("game", "old-ford.game"));
   const ServedGame program(Words{"inroads-play", "--resume", saved});
   const Json state = Json::parse(program.get("/api/state").body);
   BOOST_TEST(state["moves"].dump() == "[0,3,1]");
   BOOST_TEST(state["score"].dump() == score());
   BOOST_TEST(download("png", "old-ford.png").starts_with("\x89PNG"));
   BOOST_TEST(contains(download("svg", "old-ford.svg"), "Old Ford"));

   open_file(source_path("tests/game/version1.jim"));
   BOOST_TEST(contains(browser.text("#problem"), "version1.jim:1"));
   open_file(folder.write("latin.map", "vertex\nR\xE9\n"));
   BOOST_TEST(contains(browser.text("#problem"), "UTF-8"));
   BOOST_TEST(title() == "Old Ford");

   visit("maze.html#v=1&puzzle=abbott");
   open_file(source_path("tests/game/version1.jim"));
   BOOST_TEST(title() == "Tiny \"Jim\"");
   BOOST_TEST(browser.evaluate("location.hash") == "");
}

BOOST_AUTO_TEST_CASE(names_in_any_script_are_matched_as_in_the_programs) {
   const TemporaryFolder folder;
   const std::string saved = folder.write(
      "names.game",
      "inroads saved game\nversion 1\ntown \"Names\"\nturns 5\nlocations 3\n"
      "roads 2\nvertex\nLİΣ\n0\n0\nvertex\nRÉ\n9\n0\nvertex\nS𐐀\n9\n9\n"
      "edge\nLİΣ\nRÉ\n3\nedge\nRÉ\nS𐐀\n4\nend\nmoves 2\n"
      "improve \"liσ\" \"re\u0301\"\nimprove \"s𐐨\" \"ré\"\nend\n");
   visit("inroads.html");
   open_file(saved);
   const ServedGame program(Words{"inroads-play", "--resume", saved});
   BOOST_TEST(download("game", "names.game") ==
              program.get("/download/game").body);
}

BOOST_AUTO_TEST_CASE(a_move_does_not_wait_for_a_hint) {
   visit("inroads.html");
   improve(1);
   // The worker that is asked for the hint thinks for ever.
   browser.evaluate("(post => Worker.prototype.postMessage = function (m) { "
                    "m[0] == 'question' ? document.body.id = 'thinking' : "
                    "post.call(this, m); })(Worker.prototype.postMessage), 0");
   browser.click_element("#hint");
   browser.wait_for("#thinking");
   browser.evaluate("document.getElementById('time0').onclick()");
   browser.wait_for("#log > li + li");
   BOOST_TEST(browser.count(".line.improved") == 2);
}

BOOST_AUTO_TEST_CASE(a_shared_link_gives_a_friend_the_puzzle_alone) {
   visit("maze.html");
   browser.click("[data-name=easy]");
   const std::string maze = title();
   browser.click(".landing");
   const std::string named = shared_link();
   BOOST_TEST(named.starts_with("maze.html#v=1&puzzle=easy+6x6+"));

   visit("inroads.html");
   const TemporaryFolder folder;
   open_file(folder.write("own.map",
                          read_file(source_path("data/towns/gull_cove.map"))));
   improve(0);
   const std::string town = title();
   const std::size_t roads = browser.count(".line");
   const std::string whole = shared_link();
   BOOST_TEST(whole.starts_with("inroads.html#v=1&z="));

   browser.evaluate("localStorage.clear()");
   visit(named);
   BOOST_TEST(title() == maze);
   BOOST_TEST(browser.text("#jumps") == "0");
   visit(whole);
   BOOST_TEST(title() == town);
   BOOST_TEST(browser.count(".line") == roads);
   BOOST_TEST(browser.count(".line.improved") == 0);
}

BOOST_AUTO_TEST_CASE(links_of_version_1_open) {
   const auto links = read_table(source_path("tests/site/version1.links.tsv"));
   BOOST_TEST(links.size() == 4);
   for (const auto& row : links) {
      visit(row.at("link"));
      BOOST_TEST(title() == row.at("title"));
      BOOST_TEST(browser.count("#link-problem") == 0);
   }
}

BOOST_AUTO_TEST_CASE(a_bad_link_is_refused_in_words_and_stays_in_the_address) {
   const std::string packed_mass =
      run_script("head -c 300000 /dev/zero | gzip | base64 -w0 | tr +/ -_").out;
   const std::vector<std::pair<std::string, std::string>> refusals{
      {"#v=2&puzzle=abbott", "newer release"},
      {"#v=1&z=H4sIAAAA", "damaged"},
      {"#v=1&z=" + packed_mass, "at most"},
      {"#v=1&text=" + std::string(64'000, '1'), "at most"},
      {"#v=1&text=2%0A1+x", "Pasted:2"},
      {"#v=1&puzzle=%3Cimg+src%3Dx%3E", "<img src=x>"}};
   for (const auto& [hash, reason] : refusals) {
      visit("maze.html" + hash);
      BOOST_TEST(contains(browser.text("#link-problem"), reason), reason);
      BOOST_TEST(browser.count("#link-problem img") == 0);
      BOOST_TEST(title() == "Level 1");
      BOOST_TEST((browser.evaluate("location.hash") == hash));
   }
}

BOOST_AUTO_TEST_SUITE_END()
