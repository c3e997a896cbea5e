#include <graphplay/maze/reader.hpp>

#include <graphplay/maze/files/bare_grid.hpp>
#include <graphplay/maze/files/layout.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::maze {
namespace {

constexpr std::size_t side_limit = Maze::max_side;

std::string not_a_cell(const Row& row) {
   if (row.first_word.empty()) {
      return "this row has an empty cell";
   }
   return excerpt(row.first_word) + " is not a cell such as 3, -3, 3R or G" +
          (row.first_word.find(',') == std::string::npos
              ? ""
              : "; put a comma between all of a row's cells or none");
}

std::string too_large_a_maze() {
   return fmt::format("a maze may have at most {} rows and {} columns",
                      side_limit, side_limit);
}

/// Makes room for `needed` cells of the `expected`. A header is believed only
/// up to a multiple of what has been read, and the steps are chosen so that
/// the last one copies just that fraction of the maze.
void reserve_cells(LargeVector<std::int16_t>& numbers, std::size_t needed,
                   std::size_t expected) {
   constexpr std::size_t growth = 32;
   if (needed <= numbers.capacity()) {
      return;
   }
   std::size_t room = expected < needed ? 2 * needed : expected;
   while (room / growth >= needed) {
      room /= growth;
   }
   numbers.reserve(room);
}

} // namespace

class MazeReader::Parser {
public:
   Parser(LineReader& lines, EndPoints end_points)
      : rows_(lines), end_points_(end_points) {}

   bool read(Maze& maze);
   bool at_end();

private:
   void begin();
   void skip_titles();
   bool another_maze_follows();
   Header read_header();
   void read_headed_grid(Maze& maze, const Header& header);
   void read_bare_grid(Maze& maze);
   void append_row(Maze& maze, std::size_t expected_rows);
   void place_end_points(Maze& maze, const Header& header) const;
   Cell goal_from_grid(const Maze& maze) const;
   [[noreturn]] void fail_in_grid(std::size_t line, std::string cause) const;

   RowReader rows_;
   EndPoints end_points_;
   Layout layout_ = Layout::headed;
   std::optional<Row> title_; ///< The last line skipped above this maze.
   std::uint64_t promised_mazes_ = 0;
   std::size_t count_line_ = 0;
   std::size_t mazes_read_ = 0;
   std::size_t maze_line_ = 0; ///< Where this maze starts.
   bool header_may_be_row_ = false;
   std::vector<Cell> goal_marks_;
};

bool MazeReader::Parser::read(Maze& maze) {
   if (mazes_read_ == 0) {
      begin();
   }
   if (!another_maze_follows()) {
      return false;
   }
   maze.rows = 0;
   maze.numbers.clear();
   maze.oversize_numbers.clear();
   goal_marks_.clear();
   maze_line_ = rows_.peek()->line;
   Header header;
   if (layout_ == Layout::bare) {
      read_bare_grid(maze);
   } else {
      header = read_header();
      read_headed_grid(maze, header);
   }
   place_end_points(maze, header);
   ++mazes_read_;
   return true;
}

bool MazeReader::Parser::at_end() {
   const Row* const row = rows_.peek();
   return (row == nullptr || is_terminator(*row)) &&
          mazes_read_ >= promised_mazes_;
}

void MazeReader::Parser::begin() {
   if (rows_.peek() == nullptr) {
      rows_.fail(0, "the file is empty: it holds no maze");
   }
   skip_titles();
   if (rows_.peek() == nullptr) {
      rows_.fail(title_->line, "no maze found: every line holds text; here " +
                                  not_a_cell(*title_));
   }
   if (is_terminator(*rows_.peek())) {
      rows_.fail(rows_.peek()->line, "a count or a size must be at least 1");
   }
   layout_ = detect_layout(rows_);
   if (layout_ == Layout::counted) {
      count_line_ = rows_.peek()->line;
      promised_mazes_ = as_header(*rows_.peek())->rows;
      rows_.pop();
   }
}

void MazeReader::Parser::skip_titles() {
   for (const Row* row = rows_.peek(); row != nullptr && row->words > 0;
        row = rows_.peek()) {
      if (row->width() == 1 && is_keyword(row->first_word, "vertex")) {
         rows_.fail(row->line, "this is an Inroads map or a graph, not a maze; "
                               "give it to inroads-play or graph-search");
      }
      if (!row->starts_with_word && row->width() > 3 * row->words) {
         rows_.fail(row->line, not_a_cell(*row));
      }
      title_ = *row;
      rows_.pop();
   }
}

/// Moves to the next maze's first line, or checks that the file may end here.
bool MazeReader::Parser::another_maze_follows() {
   if (mazes_read_ > 0) {
      title_.reset();
   }
   skip_titles();
   const Row* const row = rows_.peek();
   const bool has_count = layout_ == Layout::counted;
   if (row != nullptr && !is_terminator(*row)) {
      if (has_count && mazes_read_ == promised_mazes_) {
         rows_.fail(row->line,
                    fmt::format("the count on line {} promises {}, but the "
                                "file goes on",
                                count_line_, counted(promised_mazes_, "maze")));
      }
      return true;
   }
   if (has_count && mazes_read_ < promised_mazes_) {
      rows_.fail(count_line_,
                 fmt::format("the count promises {}, but the file holds {}",
                             counted(promised_mazes_, "maze"), mazes_read_));
   }
   if (title_) {
      rows_.fail(title_->line,
                 "no maze follows this text; start it with # if it is a note");
   }
   if (row != nullptr) {
      rows_.pop();
      if (const Row* const extra = rows_.peek()) {
         rows_.fail(extra->line, "the file goes on after the 0 that ends it");
      }
   }
   return false;
}

Header MazeReader::Parser::read_header() {
   const Row& row = *rows_.peek();
   const auto header = as_header(row);
   if (!header) {
      rows_.fail(row.line, "expected a maze's size, as 'n', 'rows cols' or "
                           "'rows cols startRow startCol goalRow goalCol'");
   }
   if (mazes_read_ == 0) {
      const Row* const below = rows_.peek(1);
      header_may_be_row_ = layout_ == Layout::headed && below != nullptr &&
                           below->width() == row.width();
   }
   if (header->rows == 0 || header->columns == 0) {
      fail_in_grid(row.line, "a maze needs at least one row and one column");
   }
   if (header->rows > side_limit || header->columns > side_limit) {
      fail_in_grid(row.line, too_large_a_maze());
   }
   if (!header->is_consistent()) {
      fail_in_grid(row.line, "the header's start or goal is off the board; "
                             "they count from 0");
   }
   rows_.pop();
   return *header;
}

void MazeReader::Parser::read_headed_grid(Maze& maze, const Header& header) {
   maze.columns = static_cast<int>(header.columns);
   while (maze.rows < static_cast<int>(header.rows)) {
      if (rows_.peek() == nullptr) {
         fail_in_grid(rows_.last_line(),
                      fmt::format("the file ends after {} of the {} that line "
                                  "{} promises",
                                  maze.rows, counted(header.rows, "row"),
                                  maze_line_));
      }
      append_row(maze, header.rows);
   }
   const Row* const next = rows_.peek();
   if (next != nullptr && next->width() == header.columns && next->words == 0 &&
       !is_terminator(*next) &&
       !as_header(*next).value_or(Header{}).is_consistent()) {
      fail_in_grid(next->line,
                   fmt::format("this is one row more than the {} that line {} "
                               "promises",
                               header.rows, maze_line_));
   }
}

void MazeReader::Parser::read_bare_grid(Maze& maze) {
   const std::size_t width = rows_.peek()->width();
   if (title_ && may_be_damaged_row(*title_, width)) {
      rows_.fail(title_->line, not_a_cell(*title_) +
                                  "; start the line with # if it is a title");
   }
   maze.columns = static_cast<int>(std::min(width, side_limit));
   int first_gap = 0;
   while (const Row* const row = rows_.peek()) {
      if (width > side_limit || maze.rows == Maze::max_side) {
         rows_.fail(row->line, too_large_a_maze());
      }
      if (row->starts_with_word && row->width() != width) {
         rows_.fail(row->line, not_a_cell(*row) +
                                  "; start a note with #, and give each "
                                  "of several mazes its 'rows cols'");
      }
      if (row->follows_gap && first_gap == 0) {
         first_gap = maze.rows;
      }
      append_row(maze, width);
   }
   const std::string_view doubt =
      doubt_about(maze, first_gap, end_points_.goal || !goal_marks_.empty());
   if (!doubt.empty()) {
      rows_.fail(maze_line_,
                 fmt::format("{}; if it is one maze as it stands, put the line "
                             "'{} {}' above it",
                             doubt, maze.rows, maze.columns));
   }
}

void MazeReader::Parser::append_row(Maze& maze, std::size_t expected_rows) {
   const Row& row = *rows_.peek();
   const auto columns = static_cast<std::size_t>(maze.columns);
   if (row.words > 0) {
      rows_.fail(row.line, not_a_cell(row));
   }
   if (row.width() != columns) {
      fail_in_grid(row.line,
                   fmt::format("row {} has {}, but the maze that starts on "
                               "line {} has {}",
                               maze.rows + 1, counted(row.width(), "cell"),
                               maze_line_, counted(columns, "column")));
   }
   const std::size_t filled = maze.numbers.size();
   reserve_cells(maze.numbers, filled + columns, expected_rows * columns);
   maze.numbers.resize(filled + columns);
   std::ranges::copy(row.numbers, &maze.numbers[filled]);
   for (const auto& [column, magnitude] : row.oversize) {
      maze.oversize_numbers[{maze.rows, static_cast<int>(column)}] = magnitude;
   }
   for (const std::size_t column : row.goal_columns) {
      goal_marks_.push_back({maze.rows, static_cast<int>(column)});
   }
   ++maze.rows;
   rows_.pop();
}

void MazeReader::Parser::place_end_points(Maze& maze,
                                          const Header& header) const {
   const auto goal = end_points_.goal ? end_points_.goal : header.goal;
   maze.start = end_points_.start.value_or(header.start.value_or(Cell{}));
   maze.goal = goal ? *goal : goal_from_grid(maze);
   if (!maze.contains(maze.start) || !maze.contains(maze.goal)) {
      const bool start_fits = maze.contains(maze.start);
      rows_.fail(maze_line_,
                 fmt::format("the {} {} is outside this maze of {} and {}",
                             start_fits ? "goal" : "start",
                             to_text(start_fits ? maze.goal : maze.start),
                             counted(maze.rows, "row"),
                             counted(maze.columns, "column")));
   }
}

Cell MazeReader::Parser::goal_from_grid(const Maze& maze) const {
   if (goal_marks_.size() > 1) {
      rows_.fail(maze_line_,
                 fmt::format("both {} and {} are marked as the goal; choose "
                             "one with --goal=R,C",
                             to_text(goal_marks_[0]), to_text(goal_marks_[1])));
   }
   if (!goal_marks_.empty()) {
      return goal_marks_.front();
   }
   const auto& numbers = maze.numbers;
   const auto zeros = numbers.back() == 0 ? 0 : std::ranges::count(numbers, 0);
   if (zeros == 0) {
      return {maze.rows - 1, maze.columns - 1};
   }
   if (zeros > 1) {
      rows_.fail(maze_line_,
                 fmt::format("any of this maze's {} zeros may be the goal; "
                             "write it as G or give --goal=R,C",
                             zeros));
   }
   const auto index =
      static_cast<int>(std::ranges::find(numbers, 0) - numbers.begin());
   return {index / maze.columns, index % maze.columns};
}

/// Fails for a header that does not suit its grid, which may not be one.
void MazeReader::Parser::fail_in_grid(std::size_t line,
                                      std::string cause) const {
   if (header_may_be_row_ && mazes_read_ <= 1) {
      cause += "; if the file is a bare grid, put its 'rows cols' above it";
   }
   rows_.fail(line, cause);
}

MazeReader::MazeReader(LineReader& lines, EndPoints end_points)
   : parser_(std::make_unique<Parser>(lines, end_points)) {}

MazeReader::~MazeReader() = default;

bool MazeReader::read(Maze& maze) {
   return parser_->read(maze);
}

bool MazeReader::at_end() {
   return parser_->at_end();
}

std::vector<Maze> read_mazes(LineReader lines, EndPoints end_points) {
   MazeReader reader(lines, end_points);
   std::vector<Maze> mazes;
   for (Maze maze; reader.read(maze); maze = {}) {
      mazes.push_back(std::move(maze));
   }
   return mazes;
}

Maze parse_maze(std::string text) {
   return std::move(read_mazes(LineReader::from_text(std::move(text))).front());
}

} // namespace graphplay::maze
