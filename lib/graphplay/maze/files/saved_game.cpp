#include <graphplay/maze/files/saved_game.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/course_file.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay::maze {
namespace {

/// Two numbers that count from 1, up to those of `most`.
Cell read_saved_pair(StatementReader& reader, std::string_view keyword,
                     Cell most) {
   const std::vector<std::string> values = reader.values(keyword, 2);
   const Cell pair{reader.whole<int>(keyword, values[0]),
                   reader.whole<int>(keyword, values[1])};
   if (pair.row < 1 || pair.row > most.row || pair.column < 1 ||
       pair.column > most.column) {
      reader.damaged(fmt::format("'{}' needs a row from 1 to {} and a column "
                                 "from 1 to {}",
                                 keyword, most.row, most.column));
   }
   return pair;
}

Maze read_saved_grid(StatementReader& reader) {
   const Cell size =
      read_saved_pair(reader, "size", {Game::max_side, Game::max_side});
   const Cell start = read_saved_pair(reader, "start", size);
   const Cell goal = read_saved_pair(reader, "goal", size);
   Maze maze{.rows = size.row,
             .columns = size.column,
             .start = {start.row - 1, start.column - 1},
             .goal = {goal.row - 1, goal.column - 1}};
   for (int row = 0; row < maze.rows; ++row) {
      int column = 0;
      for (const std::string& value :
           reader.values("row", static_cast<std::size_t>(maze.columns))) {
         const bool red = value.starts_with('-');
         const auto length =
            reader.whole<std::uint64_t>("row", value.substr(red ? 1 : 0));
         const auto number =
            static_cast<int>(std::min<std::uint64_t>(length, Maze::oversize));
         if (number == Maze::oversize) {
            maze.oversize_numbers[{row, column}] = length;
         }
         maze.numbers.push_back(
            static_cast<std::int16_t>(red ? -number : number));
         ++column;
      }
   }
   return maze;
}

void read_saved_jump(StatementReader& reader, Game& game) {
   const std::string name = reader.values("jump", 1).front();
   for (const Landing& landing : game.landings()) {
      if (fold_case(name_of(landing.direction)) == fold_case(name)) {
         game.play(landing.direction);
         return;
      }
   }
   reader.damaged(fmt::format("Jim cannot jump {} from {}", excerpt(name),
                              to_text(game.jim().cell)));
}

} // namespace

std::string saved_move_text(Direction direction) {
   return fmt::format("jump {}\n", name_of(direction));
}

std::string saved_game_text(const Game& game) {
   const Maze& maze = game.maze();
   std::string text = fmt::format(
      "{}title {}\nsize {} {}\nstart {} {}\ngoal {} {}\n",
      saved_maze_format.opening(), quote(printable(game.title())), maze.rows,
      maze.columns, maze.start.row + 1, maze.start.column + 1,
      maze.goal.row + 1, maze.goal.column + 1);
   for (Cell cell; cell.row < maze.rows; ++cell.row) {
      text += "row";
      for (cell.column = 0; cell.column < maze.columns; ++cell.column) {
         text += maze.is_red(cell) ? " -" : " ";
         text += std::to_string(written_number(maze, cell));
      }
      text += '\n';
   }
   text += fmt::format("moves {}\n", game.moves().size());
   for (const Direction direction : game.moves()) {
      text += saved_move_text(direction);
   }
   return text + "end\n";
}

Game read_saved_game(LineReader& lines) {
   StatementReader reader(lines, saved_maze_format);
   std::string title = reader.values("title", 1).front();
   if (title.empty()) {
      reader.damaged("its maze has no title");
   }
   Game game(read_saved_grid(reader), std::move(title));
   reader.replay_moves([&] { read_saved_jump(reader, game); },
                       [&] { return game.undo(); });
   return game;
}

} // namespace graphplay::maze
