// The mazes on which a solver is checked.

#include <graphplay/maze/checking/maze_case.hpp>

#include <algorithm>

namespace graphplay::maze::checking {
namespace {

using reference::Group;
using MazeFile = std::vector<Maze>;

void add_small_mazes(reference::Exercise& exercise, const MazeTask& task) {
   const auto plain = maze_of(3, {2, 1, 1, 1, 2, 2, 1, 1, 0});
   const auto needs_red = maze_of(3, {1, 1, 1, -2, -1, 2, 2, 2, 0});
   const auto unsolvable = maze_of(3, {1, 2, 1, 1, 2, 2, 1, 2, 0});
   const auto turns_back =
      maze_of(4, {2, 2, 2, 1, 2, 2, 1, 1, 1, 2, 3, 2, 2, 2, 2, 0});
   const std::vector<MazeFile> basic{
      {plain},
      {needs_red},
      // Red twice: to diagonal jumps and back.
      {maze_of(2, {1, -1, -1, 0})},
      {maze_of(3, {2, 2, -1, 1, 1, 2, -1, 2, 0})},
      // Diagonal jumps from white numbers, and each way.
      {maze_of(3, {1, 2, -2, 1, -2, 1, -2, 2, 0})},
      {maze_of(3, {2, 1, -2, 1, 2, 2, -1, -1, 0})},
      // Routes that go north and west, and land on the edge.
      {turns_back},
      {maze_of(4, {2, 1, 1, 2, 1, 2, 3, 3, 2, 2, 2, 3, 3, 1, 3, 0})},
      // Many routes, most of them long.
      {maze_of(3, {1, 1, 2, 1, 1, 1, 1, 1, 0})},
      {maze_of(4, {1, 2, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0})},
      {maze_of(4, {1, 3, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0})},
   };
   const std::vector<MazeFile> corner{
      // A red start.
      {maze_of(3, {-1, -1, 2, 1, 2, -2, 2, 1, 0})},
      // A goal that is reached only diagonally.
      {maze_of(3, {1, 2, 2, 1, 1, -2, -1, 2, 0})},
      // A cell that is needed in both modes.
      {maze_of(3, {2, 1, 1, 1, 1, -1, 1, 2, 0})},
      // The start is one such: Jim comes back to it diagonally.
      {maze_of(4, {3, 4, -1, 1, 4, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0})},
      // No route, unless jumps wrap round the board.
      {unsolvable},
      // A zero that is not the goal.
      {maze_of(2, {1, 1, 0, 0})},
      // Oblongs.
      {maze_of(3, {2, 1, 1, 1, 1, 0})},
      {maze_of(2, {2, 1, 1, 1, 1, 0})},
      // Several in a file, so that one can leave something behind.
      {plain, plain, turns_back},
      {turns_back, unsolvable, needs_red},
   };
   for (const MazeFile& mazes : basic) {
      exercise.add(Group::basic, MazeCase::make(task, mazes));
   }
   for (const MazeFile& mazes : corner) {
      exercise.add(Group::corner, MazeCase::make(task, mazes));
   }
}

/// Most random mazes are solved in a few jumps, so this takes the best of some.
Maze long_maze(Random& random, const MazeTask& task, int side) {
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

/// `board` with its cells `scale` apart and its jumps as much longer. It is
/// large, but has no more to search.
Maze magnified(const Maze& board, int scale) {
   const int columns = (board.columns - 1) * scale + 1;
   std::vector<int> numbers;
   for (int row = 0; row <= (board.rows - 1) * scale; ++row) {
      for (int column = 0; column < columns; ++column) {
         const Cell cell{row / scale, column / scale};
         const bool is_kept = row % scale == 0 && column % scale == 0;
         numbers.push_back(board.numbers[board.index_of(cell)] *
                           (is_kept ? scale : 1));
      }
   }
   return maze_of(columns, numbers);
}

/// One winding corridor of 1s, between numbers that are too large to jump.
Maze corridor_maze(int side) {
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

Maze random_maze(Random& random, int rows, int columns) {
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
   add_small_mazes(exercise, task);
   exercise.random_case = [task](Random& random, double growth) {
      // The largest has fewer states than Python's recursion has calls.
      const int side = reference::grown_size(growth, 3, 7, 20);
      MazeFile mazes{long_maze(random, task, side)};
      for (int more = random.one_in(6) ? 2 : 0; more > 0; --more) {
         mazes.push_back(long_maze(random, task, random.between(2, side)));
      }
      return MazeCase::make(task, std::move(mazes));
   };
   exercise.read_case = [task](LineReader lines, LineReader*) {
      return MazeCase::read(task, std::move(lines));
   };
   // These find a rare fault far sooner than those that follow the seed could.
   if (task.header == MazeHeader::course && task.several) {
      for (const int side : {4, 6, 9}) {
         exercise.add_costly(Group::random, "a file of many mazes",
                             [=](Random& random) {
                                MazeFile mazes(40);
                                std::ranges::generate(mazes, [&] {
                                   return long_maze(random, task, side);
                                });
                                return MazeCase::make(task, std::move(mazes));
                             });
      }
   }
   exercise.add(Group::random, MazeCase::make(task, {corridor_maze(21)}),
                "a maze with one winding route");
   exercise.add_costly(
      Group::large, "a large maze with long jumps", [=](Random& random) {
         const auto made =
            MazeCase::make(task, {magnified(long_maze(random, task, 11), 20)});
         return made && made->best()[0].route ? made : nullptr;
      });
   exercise.add_costly(Group::deep, "a large random maze", [=](Random& random) {
      return MazeCase::make(task, {long_maze(random, task, 120)});
   });
   exercise.add_costly(
      Group::deep, "a maze with a very long route",
      [=](Random&) { return MazeCase::make(task, {corridor_maze(201)}); });
   return exercise;
}

} // namespace graphplay::maze::checking
