// The mazes on which a solver is checked.

#include <graphplay/maze/checking/maze_case.hpp>
#include <graphplay/maze/checking/mistakes.hpp>

#include <algorithm>

namespace graphplay::maze::checking {
namespace {

using MazeFile = std::vector<Maze>;

std::vector<MazeFile> trap_mazes() {
   const auto plain = maze_of(3, {2, 1, 1, 1, 2, 2, 1, 1, 0});
   const auto needs_red = maze_of(3, {1, 1, 1, -2, -1, 2, 2, 2, 0});
   const auto unsolvable = maze_of(3, {1, 2, 1, 1, 2, 2, 1, 2, 0});
   const auto turns_back =
      maze_of(4, {2, 2, 2, 1, 2, 2, 1, 1, 1, 2, 3, 2, 2, 2, 2, 0});
   return {
      {plain},
      {needs_red},
      // Red twice: to diagonal jumps and back.
      {maze_of(2, {1, -1, -1, 0})},
      {maze_of(3, {2, 2, -1, 1, 1, 2, -1, 2, 0})},
      // Diagonal jumps from white numbers, and each way.
      {maze_of(3, {1, 2, -2, 1, -2, 1, -2, 2, 0})},
      {maze_of(3, {2, 1, -2, 1, 2, 2, -1, -1, 0})},
      // A red start.
      {maze_of(3, {-1, -1, 2, 1, 2, -2, 2, 1, 0})},
      // A goal that is reached only diagonally.
      {maze_of(3, {1, 2, 2, 1, 1, -2, -1, 2, 0})},
      // A cell that is needed in both modes.
      {maze_of(3, {2, 1, 1, 1, 1, -1, 1, 2, 0})},
      // Routes that go north and west, and land on the edge.
      {turns_back},
      {maze_of(4, {2, 1, 1, 2, 1, 2, 3, 3, 2, 2, 2, 3, 3, 1, 3, 0})},
      // No route, unless jumps wrap round the board.
      {unsolvable},
      // A zero that is not the goal.
      {maze_of(2, {1, 1, 0, 0})},
      // Many routes, most of them long.
      {maze_of(3, {1, 1, 2, 1, 1, 1, 1, 1, 0})},
      {maze_of(4, {1, 2, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0})},
      {maze_of(4, {1, 3, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0})},
      // Oblongs.
      {maze_of(3, {2, 1, 1, 1, 1, 0})},
      {maze_of(2, {2, 1, 1, 1, 1, 0})},
      // Several in a file, so that one can leave something behind.
      {plain, plain, turns_back},
      {turns_back, unsolvable, needs_red},
   };
}

/// Most random mazes are solved in a few jumps, so this takes the best of some.
maze::Maze long_maze(Random& random, const MazeTask& task, int side) {
   const int tries = random.between(1, 5);
   const bool is_oblong =
      task.header == MazeHeader::rows_cols && task.oblong && random.one_in(2);
   const int columns = is_oblong ? random.between(2, side + 2) : side;
   std::shared_ptr<const MazeCase> longest;
   const auto jumps = [](const MazeCase& made) {
      return made.best()[0].route.value_or(Route{}).size();
   };
   for (int tried = 0; tried < tries || !longest; ++tried) {
      const auto made =
         MazeCase::make(task, {random_maze(random, side, columns)});
      if (made && (!longest || jumps(*made) > jumps(*longest))) {
         longest = made;
      }
   }
   return longest->mazes()[0];
}

/// One winding corridor of 1s, between numbers that are too large to jump.
maze::Maze corridor_maze(int side) {
   std::vector<int> numbers;
   for (int row = 0; row < side; ++row) {
      const int gap = row % 4 == 1 ? side - 1 : 0;
      for (int column = 0; column < side; ++column) {
         numbers.push_back(row % 2 == 0 || column == gap ? 1 : side);
      }
   }
   return maze_of(side, numbers);
}

} // namespace

maze::Maze random_maze(Random& random, int rows, int columns) {
   const int side = std::max(rows, columns);
   const int longest = random.between(side / 2, side - 1);
   const int reds_one_in = random.between(3, 8);
   const bool has_dead_ends = random.one_in(5);
   std::vector<int> numbers(static_cast<std::size_t>(rows * columns));
   for (int& number : numbers) {
      number = random.between(1, longest);
      number *= random.one_in(reds_one_in) ? -1 : 1;
      number *= has_dead_ends && random.one_in(10) ? 0 : 1;
   }
   return maze_of(columns, numbers);
}

reference::Exercise maze_exercise(const MazeTask& task) {
   reference::Exercise exercise{.mistakes = maze_mistakes()};
   for (MazeFile& mazes : trap_mazes()) {
      if (auto trap = MazeCase::make(task, std::move(mazes))) {
         exercise.traps.push_back(std::move(trap));
      }
   }
   exercise.random_case = [task](Random& random, double growth) {
      // The largest has fewer states than Python's recursion has calls.
      const int side = reference::grown_size(growth, 3, 7, 20);
      MazeFile mazes{long_maze(random, task, side)};
      for (int more = random.one_in(6) ? 2 : 0; more > 0; --more) {
         mazes.push_back(long_maze(random, task, random.between(2, side)));
      }
      return MazeCase::make(task, std::move(mazes));
   };
   exercise.large_cases = {
      {"a large random maze, which slows a quadratic loop",
       [task](Random& random) {
          return MazeCase::make(task, {long_maze(random, task, 120)});
       }},
      {"a maze with a very long route, which overflows a recursion and slows "
       "a search that copies its routes",
       [task](Random&) { return MazeCase::make(task, {corridor_maze(201)}); }}};
   return exercise;
}

} // namespace graphplay::maze::checking
