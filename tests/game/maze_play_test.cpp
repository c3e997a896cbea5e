#include "tests/game/player.hpp"
#include "tests/game/sample_town.hpp"

#include <graphplay/maze/files/saved_game.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/reader.hpp>
#include <graphplay/maze/solver.hpp>
#include <graphplay/support/random.hpp>

#include <boost/test/unit_test.hpp>

#include <array>

namespace {

using namespace graphplay;
using namespace graphplay::testing;

const std::string abbott_route = "S SE NE NW SW N E S E SW NW SE NE SW E E";

struct MazePlay {
   /// Pipes in `commands`, with `|` between them.
   RunResult play(const std::string& commands,
                  std::vector<std::string> arguments = {}) const {
      arguments.insert(arguments.begin(), "maze-play");
      return run(arguments,
                 {.input = unfolded(commands), .folder = folder.path()});
   }

   TemporaryFolder folder;
};

maze::Game saved_maze(const std::string& text) {
   LineReader lines = LineReader::from_text(text);
   return maze::read_saved_game(lines);
}

maze::Maze random_maze(Random& random) {
   std::string text = "5\n";
   for (int cell = 1; cell < 25; ++cell) {
      text += random.one_in(5) ? "-" : "";
      text +=
         std::to_string(random.between(1, 3)) + (cell % 5 == 0 ? '\n' : ' ');
   }
   return maze::parse_maze(text + "0\n");
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(maze_play, MazePlay)

BOOST_AUTO_TEST_CASE(each_jump_is_a_line_of_json) {
   BOOST_TEST(
      play("s|help|8,4|undo|hint|redo", {"--json"}).out ==
      R"({"move":"S","cell":[5,1],"mode":"diagonal","jumps":1,"solved":false}
{"move":"SE","cell":[8,4],"mode":"diagonal","jumps":2,"solved":false}
{"move":"SE","cell":[8,4],"mode":"diagonal","jumps":2,"solved":false}
)");
}

BOOST_AUTO_TEST_CASE(it_plays_what_the_solver_prints) {
   for (const std::string solver : {"maze-solve", "maze-solve --cells"}) {
      const RunResult result = run_script(solver + " | maze-play");
      BOOST_TEST(result.status == 0);
      BOOST_TEST(
         contains(result.out, "Solved in 16 jumps, the fewest possible"));
   }
}

BOOST_AUTO_TEST_CASE(a_mistake_is_explained_and_costs_no_jump) {
   const std::vector<std::pair<std::string, std::string>> cases{
      {"N", "a jump of 4 N leaves the board; he can go E (1, 5), S (5, 1)"},
      {"se", "Jim's jumps are straight now"},
      {"2,2", "Jim cannot land on (2, 2) from (1, 1)"},
      {"1,1", "Jim cannot land on (1, 1)"},
      {"hnit", "did you mean 'hint'"},
      {"new 3 hard", "a size from 4 to 16"},
      {"new level 12", "there is no maze called"}};
   for (const auto& [line, cause] : cases) {
      const RunResult result = play(line + "|S");
      BOOST_TEST(result.status == 2, line);
      BOOST_TEST(contains(result.err, cause), result.err);
      BOOST_TEST(contains(result.out, "Jump 1: S to (5, 1)"), line);
   }
   BOOST_TEST(contains(play("S S SE").out, "Stopped after 1 jump,"));
   BOOST_TEST(contains(play("3|1 1 1").err, "this is a maze, not jumps"));
}

BOOST_AUTO_TEST_CASE(the_end_sets_the_jumps_against_the_shortest_route) {
   const std::string out = play("E W " + abbott_route + "|best").out;
   BOOST_TEST(contains(out, "Solved in 18 jumps; the shortest route has 16."));
   BOOST_TEST(contains(out, "Shortest, in 16: " + abbott_route));
}

BOOST_AUTO_TEST_CASE(advice_agrees_with_the_solver_along_random_walks) {
   Random random(16);
   maze::Solver solver;
   for (int trial = 0; trial < 200; ++trial) {
      BOOST_TEST_CONTEXT("trial " << trial) {
         maze::Game game(random_maze(random), "Random");
         const auto solved = solver.solve(game.maze()).route;
         BOOST_REQUIRE(game.shortest().has_value() == solved.has_value());
         BOOST_TEST((!solved || game.shortest()->size() == solved->size()));
         std::size_t hopeful = 0;
         while (game.moves().size() < 12 && !game.landings().empty()) {
            const auto landings = game.landings();
            game.play(landings[random.below(landings.size())].direction);
            if (const auto way = game.way_on()) {
               hopeful = game.moves().size();
               maze::Route whole = game.moves();
               whole.insert(whole.end(), way->begin(), way->end());
               BOOST_TEST((positions_along(game.maze(), whole).back().cell ==
                           game.maze().goal));
            }
         }
         BOOST_TEST((!solved || game.hopeful_moves() == hopeful));
         BOOST_TEST(
            (saved_maze(saved_game_text(game)).trail() == game.trail()));
      }
   }
}

BOOST_AUTO_TEST_CASE(a_new_maze_follows_from_its_size_difficulty_and_seed) {
   play("new 5 hard 7|save a.jim|new 5x5 Hard 7|save b.jim|new 5 hard 8|save "
        "c.jim");
   BOOST_TEST(folder.read("a.jim") == folder.read("b.jim"));
   const maze::Game game = saved_maze(folder.read("a.jim"));
   BOOST_TEST(game.shortest()->size() == 15U);
   BOOST_TEST(
      (game.maze().numbers != saved_maze(folder.read("c.jim")).maze().numbers));
}

BOOST_AUTO_TEST_CASE(the_daily_maze_is_that_of_the_date) {
   play("save daily.jim", {"--daily"});
   const maze::Game daily = saved_maze(folder.read("daily.jim"));
   std::string seed = daily.title().substr(std::string("Daily ").size());
   std::erase(seed, '-');
   BOOST_TEST(seed.size() == 8U);
   const RunResult made =
      run({"maze-generate", "--jumps=20", "--seed=" + seed});
   BOOST_TEST((maze::parse_maze(made.out).numbers == daily.maze().numbers));
}

BOOST_AUTO_TEST_CASE(next_goes_through_the_mazes_of_a_file) {
   folder.write("class.txt", "2\n\n2\n1 1\n1 0\n\n3\n2 1 1\n1 2 2\n1 1 0\n");
   const RunResult result = play("E S|next|S E E|next", {"class.txt"});
   BOOST_TEST(contains(result.out, "class 2    Jumps 0    Shortest 3"));
   BOOST_TEST(occurrences(result.out, "Solved in") == 2U);
   BOOST_TEST(contains(result.err, "nothing follows"));
}

BOOST_AUTO_TEST_CASE(a_picture_has_the_title_of_its_maze) {
   play("draw before.dot|S|draw after.dot");
   BOOST_TEST(contains(folder.read("before.dot"), "Abbott's maze"));
   BOOST_TEST(contains(folder.read("after.dot"), "Abbott's maze"));
}

BOOST_AUTO_TEST_CASE(a_saved_maze_of_version_1_opens_whole) {
   const std::string text = read_file(source_path("tests/game/version1.jim"));
   const maze::Game game = saved_maze(text);
   BOOST_TEST(game.title() == "Tiny \"Jim\"");
   BOOST_TEST(to_text(game.moves()) == "E SE");
   BOOST_TEST(to_text(game.undone()) == "NW");
   BOOST_TEST(to_text(game.maze().goal) == "(3, 4)");
   BOOST_TEST(written_number(game.maze(), {2, 0}) == 100'000U);
   const std::vector<std::array<std::string, 3>> damage{
      {"version 1", "version 2", ":2: this was saved by a newer version"},
      {"goal 3 4", "goal 4 4", ":6: this saved maze is damaged"},
      {"row 1 -1 2 1", "row 1 -1 2", ":7: this saved maze is damaged"},
      {"jump E", "jump W", "Jim cannot jump 'W' from (1, 1)"}};
   for (const auto& [from, to, cause] : damage) {
      folder.write("bad.jim",
                   std::string(text).replace(text.find(from), from.size(), to));
      const RunResult result = play("", {"--resume", "bad.jim"});
      BOOST_TEST(result.status == 2);
      BOOST_TEST(contains(result.err, cause), result.err);
   }
}

BOOST_AUTO_TEST_CASE(a_typed_maze_fits_the_window_and_survives_a_kill) {
   {
      Player killed(folder, "maze-play");
      BOOST_TEST(lines_of(killed.opening).size() <= 24U);
      BOOST_TEST(contains(killed.opening, "Level 10"));
      BOOST_TEST(contains(killed.opening, "Enter to play on in Level 1."));
      killed.type("12\n");
      const std::string shown = killed.type("s\n");
      BOOST_TEST(lines_of(shown.substr(shown.find("Abbott"))).size() <= 24U);
      for (const char* part : {"·4·", "[-3]", "(4)", "x Diagonal"}) {
         BOOST_TEST(contains(shown, part), part << " is not in " << shown);
      }
   }
   BOOST_TEST(contains(Player(folder, "maze-play").opening, "Jumps 1 "));
}

BOOST_AUTO_TEST_CASE(any_maze_of_a_file_of_any_name_survives_a_kill) {
   folder.write(" .txt", "2\n2\n1 1\n1 0\n3\n2 1 1\n1 2 2\n1 1 0\n");
   {
      Player killed(folder, "maze-play ' .txt'");
      killed.type("next\n");
      killed.type("s\n");
   }
   BOOST_TEST(contains(Player(folder, "maze-play ' .txt'").opening,
                       "Maze 2    Jumps 1 "));
}

BOOST_AUTO_TEST_CASE(sixteen_columns_fit_the_window_and_more_are_marked) {
   for (const int size : {16, 40}) {
      std::string text = std::to_string(size) + '\n';
      for (int cell = 1; cell < size * size; ++cell) {
         text += cell % size == 0 ? "-12\n" : "-12 ";
      }
      folder.write("wide.txt", text + "0\n");
      const std::string shown = Player(folder, "maze-play wide.txt").opening;
      BOOST_TEST(contains(shown, "-12 -12   G") == (size == 16), shown);
      BOOST_TEST((contains(shown, " >\r") && contains(shown, "\nv")) ==
                    (size > 16),
                 shown);
      for (const std::string& line : lines_of(shown)) {
         BOOST_TEST(line.size() <= 81U, line);
      }
   }
}

BOOST_AUTO_TEST_SUITE_END()
