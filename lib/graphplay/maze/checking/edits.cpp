
#include <graphplay/maze/checking/maze_case.hpp>

#include <algorithm>

namespace graphplay::maze::checking {
namespace {

/// `board` without some of its rows and columns.
Maze cropped(const Maze& board, reference::Stretch rows,
             reference::Stretch columns) {
   const auto width = static_cast<std::size_t>(board.columns);
   std::vector<int> numbers;
   for (std::size_t index = 0; index < board.numbers.size(); ++index) {
      if (!rows.contains(index / width) && !columns.contains(index % width)) {
         numbers.push_back(board.numbers[index]);
      }
   }
   return maze_of(static_cast<int>(width - columns.size()), numbers);
}

} // namespace

std::vector<MazeEdit> maze_edits(const Maze& board) {
   constexpr int smallest_side = 2;
   constexpr int side_by_hand = 4;
   constexpr std::uint64_t fresh_mazes = 30;
   std::vector<MazeEdit> edits;
   const auto crop = [&](reference::Stretch rows, reference::Stretch columns) {
      if (static_cast<int>(rows.size()) + smallest_side <= board.rows &&
          static_cast<int>(columns.size()) + smallest_side <= board.columns) {
         edits.emplace_back(
            [=](Maze& edited) { edited = cropped(edited, rows, columns); });
      }
   };
   const int side = std::min(board.rows, board.columns);
   for (const auto stretch :
        reference::stretches(static_cast<std::size_t>(side))) {
      crop(stretch, stretch);
      if (board.rows != board.columns) {
         crop(stretch, {});
         crop({}, stretch);
      }
   }
   // Cropping breaks most routes, so a new, smaller maze is as good a bet.
   for (std::uint64_t seed = 0; side > side_by_hand && seed < fresh_mazes;
        ++seed) {
      edits.emplace_back([seed](Maze& edited) {
         Random random(seed);
         edited = random_maze(random, side_by_hand, side_by_hand);
      });
   }
   for (std::size_t index = 0; board.numbers.size() <= reference::short_list &&
                               index + 1 < board.numbers.size();
        ++index) {
      if (board.numbers[index] < 0) {
         edits.emplace_back([index](Maze& edited) {
            edited.numbers[index] =
               static_cast<std::int16_t>(-edited.numbers[index]);
         });
      }
   }
   return edits;
}

} // namespace graphplay::maze::checking
