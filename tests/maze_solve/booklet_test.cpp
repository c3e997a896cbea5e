#include "tests/support/files.hpp"
#include "tests/support/run.hpp"
#include "viz/maze/booklet.hpp"

#include <graphplay/maze/reader.hpp>
#include <graphplay/maze/solver.hpp>

#include <boost/test/unit_test.hpp>

#include <string>
#include <vector>

using namespace graphplay;
using namespace graphplay::testing;

namespace {

std::vector<std::string> booklet_of(const std::vector<std::string>& texts) {
   std::vector<viz::SolvedMaze> mazes;
   for (const std::string& text : texts) {
      const maze::Maze maze = maze::parse_maze(text);
      mazes.push_back({maze, maze::Solver().solve(maze).route});
   }
   return viz::to_dot(viz::booklet_pages(mazes, "Winter", viz::Paper::a4));
}

std::string graded_maze(const std::string& name) {
   return read_file(source_path("data/mazes/" + name + ".txt"));
}

std::size_t arrows_on(const std::string& page) {
   return occurrences(page, "pos=\"e,");
}

} // namespace

BOOST_AUTO_TEST_CASE(every_puzzle_comes_once_and_before_all_the_keys) {
   std::vector<std::string> texts(7, graded_maze("01-4x4"));
   texts.insert(texts.end(), {graded_maze("10-12x12"), "2\n9 9\n9 0"});
   const auto pages = booklet_of(texts);
   std::string puzzles;
   std::size_t page = 1;
   for (; !contains(pages.at(page), "\"Keys"); ++page) {
      puzzles += pages[page];
   }
   BOOST_TEST(contains(pages[0], "Winter"));
   BOOST_TEST(contains(pages[0], "switch between"));
   BOOST_TEST(contains(pages[0], "from page " + std::to_string(page + 1)));
   std::string keys;
   for (; page < pages.size(); ++page) {
      keys += pages[page];
   }
   for (std::size_t number = 1; number <= texts.size(); ++number) {
      const std::string name = "\"Maze " + std::to_string(number);
      BOOST_TEST(occurrences(puzzles, name) == 1U);
      BOOST_TEST(occurrences(keys, name) == 1U);
   }
   BOOST_TEST(arrows_on(puzzles) == 0U);
   BOOST_TEST(contains(keys, "Maze 9: no solution"));
}

BOOST_AUTO_TEST_CASE(a_short_key_has_arrows_and_a_long_one_numbers_the_cells) {
   BOOST_TEST(arrows_on(booklet_of({graded_maze("04-6x6")}).back()) == 15U);
   const std::string key = booklet_of({graded_maze("hardest-8x8")}).back();
   BOOST_TEST(arrows_on(key) == 0U);
   for (int jump = 9; jump <= 97; ++jump) {
      BOOST_TEST(occurrences(key, "label=\"" + std::to_string(jump) + '"') ==
                 1U);
   }
}
