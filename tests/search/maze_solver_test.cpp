#include "random_graphs.hpp"

#include <graphplay/maze/detail/arrival_graph.hpp>
#include <graphplay/maze/verify.hpp>
#include <graphplay/reference/disagreement.hpp>

#include <boost/test/unit_test.hpp>

using namespace graphplay;
using namespace graphplay::maze;
using graphplay::testing::Dice;

namespace {

Maze random_maze(Dice& dice, int rows, int columns, int longest_jump) {
   Maze maze{.rows = rows, .columns = columns};
   for (int cell = 0; cell < rows * columns; ++cell) {
      const auto jump = static_cast<int>(dice.below(longest_jump + 1));
      maze.numbers.push_back(
         static_cast<std::int16_t>(dice.below(5) == 0 ? -jump : jump));
   }
   for (Cell* end : {&maze.start, &maze.goal}) {
      *end = {static_cast<int>(dice.below(rows)),
              static_cast<int>(dice.below(columns))};
   }
   return maze;
}

/// By the rules alone: the distance jumped, or -1 for a route that is not
/// legal.
long replay(const Maze& maze, const maze::Route& route) {
   Cell cell = maze.start;
   bool diagonal = false;
   long distance = 0;
   for (const Direction direction : route) {
      const int jump = maze.jump(cell);
      cell = moved(cell, direction, jump);
      if (jump == 0 || !maze.contains(cell) ||
          diagonal != (name_of(direction).size() == 2)) {
         return -1;
      }
      diagonal = diagonal != maze.is_red(cell);
      distance += jump;
   }
   return cell == maze.goal ? distance : -1;
}

/// Returns how many of the ways of solving found a route.
int check_every_way(Solver& solver, const Maze& maze) {
   int solved = 0;
   for (const auto algorithm : {Algorithm::bfs, Algorithm::dfs,
                                Algorithm::dijkstra, Algorithm::astar}) {
      for (const auto cost : {Cost::jumps, Cost::distance}) {
         const Solution lean = solver.solve(maze, {algorithm, cost});
         verify(maze, {algorithm, cost}, lean);
         BOOST_REQUIRE(!lean.route ||
                       replay(maze, *lean.route) == long(lean.distance));
         const Solution listed =
            solver.solve(maze, {algorithm, cost, GraphForm::list, true});
         BOOST_REQUIRE(listed.route == lean.route);
         BOOST_REQUIRE_EQUAL(listed.order.size(), lean.visited);
         solved += lean.route ? 1 : 0;
      }
   }
   return solved;
}

} // namespace

BOOST_AUTO_TEST_CASE(maze_routes_are_legal_and_as_short_as_bgls) {
   Solver solver;
   int solved = 0;
   for (unsigned seed = 0; seed < 200; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         Dice dice(seed);
         const unsigned side = seed % 50 == 0 ? 120 : 12;
         const auto rows = static_cast<int>(1 + dice.below(side));
         const auto columns = static_cast<int>(1 + dice.below(side));
         solved += check_every_way(solver, random_maze(dice, rows, columns, 4));
      }
   }
   BOOST_TEST(solved > 500);
}

BOOST_AUTO_TEST_CASE(the_longest_jumps_stay_on_the_longest_board) {
   Solver solver;
   for (const bool tall : {false, true}) {
      Maze maze{.rows = tall ? Maze::max_side : 1,
                .columns = tall ? 1 : Maze::max_side};
      maze.numbers.assign(Maze::max_side, Maze::oversize);
      maze.numbers.front() = Maze::max_side - 1;
      maze.numbers.back() = Maze::max_side - 2;
      maze.goal = tall ? Cell{1, 0} : Cell{0, 1};
      BOOST_TEST(check_every_way(solver, maze) == 8);
   }
}

BOOST_AUTO_TEST_CASE(a_mazes_quads_hold_just_its_edges) {
   const auto check = [](const auto& graph) {
      for (Vertex vertex = 0; vertex < graph.vertex_count(); ++vertex) {
         Quad expected{vertex, vertex, vertex, vertex};
         for (const Jump jump : graph.out_edges(vertex)) {
            expected[std::size_t(jump.direction) % 4] = graph.target(jump);
         }
         BOOST_REQUIRE(graph.quad(vertex) == expected);
      }
   };
   for (unsigned seed = 0; seed < 50; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         Dice dice(seed);
         const Maze maze = random_maze(dice, 7, 9, 10);
         check(StateGraph(maze));
         check(ArrivalGraph(StateGraph(maze)));
      }
   }
}

BOOST_AUTO_TEST_CASE(a_jump_onto_red_crosses_to_the_other_half) {
   const Maze maze{.rows = 2, .columns = 3, .numbers = {-1, -1, 1, 1, 1, 1}};
   const StateGraph graph(maze);
   std::vector<Vertex> targets;
   for (const Vertex state : {0U, 7U, 10U}) {
      for (const Jump jump : graph.out_edges(state)) {
         targets.push_back(graph.target(jump));
      }
   }
   BOOST_TEST(targets == (std::vector<Vertex>{7, 3, 11, 9, 8, 0}));
}

BOOST_AUTO_TEST_CASE(a_wrong_maze_answer_disagrees_with_bgl) {
   using enum Direction;
   const Maze maze{
      .rows = 2, .columns = 2, .numbers = {1, 1, 1, 0}, .goal = {1, 1}};
   verify(maze, {}, {maze::Route{e, s}});
   for (const Solution& wrong : {Solution{},
                                 {maze::Route{e}},
                                 {maze::Route{se}},
                                 {maze::Route{e, w, e, s}}}) {
      BOOST_CHECK_THROW(verify(maze, {}, wrong), reference::Disagreement);
   }
}
