#include <graphplay/maze/files/bare_grid.hpp>

#include <algorithm>
#include <cctype>

namespace graphplay::maze {
namespace {

/// An edge list has at most so many columns: from, to and weight.
constexpr int widest_edge_list = 3;

/// Whether every field is a word, as in `A,B,C` or `Column1,Column2`.
bool names_columns(const Row& title) {
   return title.words == title.width() &&
          std::isalpha(static_cast<unsigned char>(title.first_word[0])) != 0;
}

/// Whether the first row or column, of `length` cells `stride` apart, goes
/// 1 2 3 and on. A short run may be chance, unless the rest of the
/// grid's `depth` would make a square.
bool counts_up(const Maze& maze, int length, int stride, int depth) {
   constexpr int shortest_run = 3;
   bool counts = length >= shortest_run + (depth == length + 1 ? 0 : 1);
   for (int index = 0; counts && index < length; ++index) {
      counts = maze.numbers[index * stride] == index + 1;
   }
   return counts;
}

/// As when 2,0 and 1,0 are themselves separated by commas.
bool every_second_column_is_zero(const Maze& maze) {
   bool zero = maze.columns % 2 == 0;
   for (std::size_t index = 1; zero && index < maze.numbers.size();
        index += 2) {
      zero = maze.numbers[index] == 0;
   }
   return zero;
}

/// Whether a 0 in the last column or row could be the goal of one maze, with
/// another below or beside it.
bool has_inner_corner(const Maze& maze) {
   bool found = false;
   for (int row = 1; row + 2 < maze.rows; ++row) {
      found = found || maze.jump({row, maze.columns - 1}) == 0;
   }
   for (int column = 2; column + 3 < maze.columns; ++column) {
      found = found || maze.jump({maze.rows - 1, column}) == 0;
   }
   return found && maze.numbers.back() == 0;
}

/// Whether the rows above the gap are a square, or one of equal blocks.
bool gap_separates_mazes(const Maze& maze, int gap) {
   return gap > 1 && maze.rows - gap > 1 &&
          (gap == maze.columns || maze.rows % gap == 0);
}

std::string_view doubt_about_oblong(const Maze& maze, int first_gap,
                                    bool shows_goal) {
   if (maze.rows == 1) {
      return "this line may hold several rows";
   }
   if (counts_up(maze, maze.columns, 1, maze.rows)) {
      return "the first row may just number the columns";
   }
   if (counts_up(maze, maze.rows, maze.columns, maze.columns)) {
      return "the first column may just number the rows";
   }
   if (gap_separates_mazes(maze, first_gap) || has_inner_corner(maze)) {
      return "this may be several mazes, which each need their 'rows cols'";
   }
   return shows_goal ? ""
                     : "this grid is not square and does not end with a 0, so "
                       "it may be cut short or be several mazes";
}

} // namespace

bool may_be_damaged_row(const Row& title, std::size_t width) {
   const std::size_t numbers = title.width() - title.words + title.near_numbers;
   return !names_columns(title) &&
          (title.width() == width ? 2 * numbers >= width
                                  : numbers >= 2 && (numbers + 1 >= width ||
                                                     numbers == title.width()));
}

std::string_view doubt_about(const Maze& maze, int first_gap, bool names_goal) {
   const bool square = maze.rows == maze.columns;
   const bool shows_goal = names_goal || maze.numbers.back() == 0;
   if (maze.numbers.front() == 0 && maze.numbers.size() > 1) {
      return "a grid that starts with 0 may have numbered rows or columns, or "
             "be a graph, which graph-search reads";
   }
   if (every_second_column_is_zero(maze)) {
      return "these commas may be decimal commas";
   }
   if (maze.rows > 1 && maze.columns <= widest_edge_list &&
       (square ? !shows_goal && std::ranges::count(maze.numbers, 0) == 0
               : !shows_goal || maze.columns < widest_edge_list)) {
      return "this may be an edge list, which graph-search reads";
   }
   return square ? "" : doubt_about_oblong(maze, first_gap, shows_goal);
}

} // namespace graphplay::maze
