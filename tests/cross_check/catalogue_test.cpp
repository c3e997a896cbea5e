#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/inroads/game.hpp>
#include <graphplay/inroads/map_file.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/reader.hpp>
#include <graphplay/reference/checking/report.hpp>
#include <graphplay/reference/graphs/graph_case.hpp>

#include <boost/test/unit_test.hpp>

#include <map>
#include <sstream>

namespace graphplay::cross_check {
namespace {

using namespace reference;
using namespace inroads::checking;
using namespace maze::checking;

constexpr std::uint64_t seeds = 6;

/// `exercise`, but making each random case once. That saves most of the time.
Exercise remembering(Exercise exercise) {
   exercise.random_case =
      [make = exercise.random_case,
       made = std::map<std::pair<std::uint32_t, double>, CasePointer>()](
         Random& random, double growth) mutable {
         CasePointer& input = made[{random.bits(), growth}];
         return input = input ? input : make(random, growth);
      };
   return exercise;
}

Outcome check_mistake(const Exercise& exercise, Suspect suspect) {
   return check(
      exercise,
      [&](const Case& input, Patience) { return Run{input.imitate(suspect)}; },
      {.cases = 60, .large = false});
}

/// Each mistake must be caught, named and shrunk to `most_work`, in every way
/// of writing it, under the exercise that `choose` gives it. An input that no
/// seed changes must be the one to catch it.
void require_catalogue_caught(
   const std::function<const Exercise&(std::string_view)>& choose,
   std::size_t most_work) {
   const std::vector<std::string_view> mistakes = choose("").mistakes;
   BOOST_TEST(mistakes.size() >= 9U);
   for (std::size_t mistake = 0; mistake < mistakes.size(); ++mistake) {
      const std::string description(mistakes[mistake]);
      for (unsigned way = 0; way < Suspect::ways; ++way) {
         const Outcome outcome =
            check_mistake(choose(description), {mistake, way});
         const Failure* const failure = outcome.failure();
         if (!failure || failure->group >= Group::random ||
             failure->suspect != "behaves like " + description ||
             failure->trial.input->work() > most_work) {
            BOOST_ERROR(description << ", way " << way << ":\n"
                                    << report(outcome));
            break;
         }
      }
   }
}

void require_passes(const Exercise& exercise,
                    const std::function<std::string(const Case&)>& solve,
                    std::uint64_t seed) {
   const Outcome outcome = check(
      exercise, [&](const Case& input, Patience) { return Run{solve(input)}; },
      {.seed = seed, .cases = 40, .large = seed == 1, .deep = false});
   BOOST_TEST(!outcome.failure(), "seed " << seed << ": " << report(outcome));
}

BOOST_AUTO_TEST_CASE(every_mistake_in_a_search_is_caught_shrunk_and_named) {
   for (const Algorithm search :
        {Algorithm::bfs, Algorithm::dfs, Algorithm::dijkstra}) {
      const Exercise directed = remembering(graph_exercise({search}));
      const Exercise undirected =
         graph_exercise({search, {.undirected = true}, 1});
      constexpr std::size_t five_vertices_and_six_edges = 11;
      require_catalogue_caught(
         [&](std::string_view mistake) -> const Exercise& {
            return mistake.ends_with("one way only") ? undirected : directed;
         },
         five_vertices_and_six_edges);
   }
}

BOOST_AUTO_TEST_CASE(a_mistake_that_changes_a_path_is_named) {
   for (const auto& [search, words] :
        {std::pair(Algorithm::bfs, "as from a stack"),
         {Algorithm::bfs, "backwards"},
         {Algorithm::dfs, "first dead end"},
         {Algorithm::dfs, "both ways"},
         {Algorithm::dijkstra, "never lowers"},
         {Algorithm::dijkstra, "32 bits"}}) {
      const Exercise exercise =
         graph_exercise({.search = search, .first_number = 1, .paths = true});
      std::size_t mistake = 0;
      while (exercise.mistakes.at(mistake).find(words) == std::string::npos) {
         ++mistake;
      }
      const std::string text = report(check_mistake(exercise, {mistake}));
      BOOST_TEST(text.find(exercise.mistakes[mistake]) != std::string::npos,
                 words << ": " << text);
   }
}

BOOST_AUTO_TEST_CASE(
   every_mistake_in_a_maze_solver_is_caught_shrunk_and_named) {
   const Exercise any = remembering(maze_exercise({}));
   const Exercise shortest = remembering(maze_exercise({.shortest = true}));
   const maze::Maze small = maze_of(3, std::vector(9, 1));
   const auto two_small_mazes = MazeCase::make({}, {small, small});
   require_catalogue_caught(
      [&](std::string_view mistake) -> const Exercise& {
         return mistake.ends_with("the shortest") ? shortest : any;
      },
      two_small_mazes->work());
}

BOOST_AUTO_TEST_CASE(every_mistake_in_a_scorer_is_caught_shrunk_and_named) {
   const Exercise exercise = remembering(town_exercise({}));
   constexpr std::size_t five_locations_and_four_moves = 20;
   require_catalogue_caught(
      [&](std::string_view) -> const Exercise& { return exercise; },
      five_locations_and_four_moves);
}

BOOST_AUTO_TEST_CASE(our_maze_solver_passes_with_every_algorithm_and_header) {
   for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      const auto algorithm = static_cast<Algorithm>(seed % 4);
      const MazeTask task{.header = static_cast<MazeHeader>(seed % 3),
                          .shortest = algorithm != Algorithm::dfs};
      require_passes(
         maze_exercise(task),
         [&](const Case& input) {
            std::string answers;
            for (const auto& board :
                 maze::read_mazes(LineReader::from_text(input.text()))) {
               const auto route =
                  maze::Solver().solve(board, {algorithm}).route;
               answers += route ? maze::to_text(*route) + '\n' : "No path.\n";
            }
            return answers;
         },
         seed);
   }
}

BOOST_AUTO_TEST_CASE(our_game_passes_though_it_scores_the_turns_without_roads) {
   for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      require_passes(
         town_exercise({}),
         [](const Case& input) {
            LineReader map = LineReader::from_text(input.file());
            inroads::Game game(inroads::read_map(map));
            const inroads::Town& town = game.town();
            std::istringstream moves(input.text());
            for (std::string one, other; moves >> one >> other;) {
               game.play(*town.find_road(*town.find_location(one),
                                         *town.find_location(other)));
            }
            std::string totals;
            for (const inroads::Turn& turn : game.history()) {
               totals += std::to_string(turn.score) + '\n';
            }
            return totals;
         },
         seed);
   }
}

BOOST_AUTO_TEST_CASE(a_mistake_passes_where_its_inputs_are_left_out) {
   const auto passes = [](const Exercise& exercise, std::string_view words) {
      const auto mistake = std::ranges::find_if(
         exercise.mistakes, [&](auto text) { return text.ends_with(words); });
      BOOST_REQUIRE(mistake != exercise.mistakes.end());
      const auto index = mistake - exercise.mistakes.begin();
      return !check_mistake(exercise, {static_cast<std::size_t>(index)})
                 .failure();
   };
   BOOST_TEST(passes(maze_exercise({.red = false}), "ignores red numbers"));
   BOOST_TEST(passes(maze_exercise({.red_start = false}), "start is red"));
   BOOST_TEST(passes(maze_exercise({.diagonal_goal = false}), "straight mode"));
   BOOST_TEST(passes(maze_exercise({.dead_ends = false}), "0 for the goal"));
   BOOST_TEST(passes(maze_exercise({.several = false}), "in a file"));
   BOOST_TEST(passes(town_exercise({.several_clinics = false}), "the nearest"));
   BOOST_TEST(passes(town_exercise({.long_roads = false}), "is too far"));
   BOOST_TEST(passes(town_exercise({.repeats = false}), "take a turn"));
}

BOOST_AUTO_TEST_CASE(without_medium_cases_no_graph_has_over_twelve_vertices) {
   std::size_t most = 0;
   check(graph_exercise({}),
         [&](const Case& input, Patience) {
            most = std::max(
               most,
               dynamic_cast<const GraphCase&>(input).input().vertex_count);
            return Run{input.expected()};
         },
         {.medium = false});
   BOOST_TEST((most > 10 && most <= 12), most);
}

BOOST_AUTO_TEST_CASE(the_result_is_the_same_on_any_number_of_threads) {
   const auto report_on = [](unsigned threads) {
      return report(check(graph_exercise({Algorithm::dijkstra}),
                          [](const Case& input, Patience) {
                             return Run{input.work() > 25 ? "0"
                                                          : input.expected()};
                          },
                          {.threads = threads}));
   };
   BOOST_TEST(report_on(1).starts_with("Failed"));
   BOOST_TEST(report_on(1) == report_on(3));
}

} // namespace
} // namespace graphplay::cross_check
