#include <graphplay/maze/play/maze_match.hpp>

#include <graphplay/play/naming.hpp>
#include "viz/maze/pictures.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/maze/files/saved_game.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graphplay::cli {
namespace {

constexpr int max_page_side = 100;

std::vector<Move> as_moves(const maze::Route& route) {
   std::vector<Move> moves(route.size());
   std::ranges::transform(route, moves.begin(), [](maze::Direction direction) {
      return static_cast<Move>(direction);
   });
   return moves;
}

class MazeMatch : public Match {
public:
   explicit MazeMatch(maze::Game game) : game_(std::move(game)) {}

   const maze::Game& game() const { return game_; }

   std::string title() const override { return printable(game_.title()); }
   std::string puzzle() const override {
      const maze::Maze& maze = game_.maze();
      Fingerprint print;
      print.add(fmt::format("{} {} {}", maze.columns, maze.index_of(maze.start),
                            maze.index_of(maze.goal)));
      for (const std::int16_t number : maze.numbers) {
         print.add(std::to_string(number));
      }
      return print.text();
   }
   std::unique_ptr<Match> fresh() const override {
      return maze_match(game_.restarted());
   }
   bool fits_page() const override {
      return std::max(game_.maze().rows, game_.maze().columns) <= max_page_side;
   }

   bool play(Move move) override {
      return move < maze::direction_names.size() &&
             game_.play(static_cast<maze::Direction>(move));
   }
   bool undo() override { return game_.undo(); }
   bool redo() override { return game_.redo(); }

   std::vector<Move> moves() const override { return as_moves(game_.moves()); }
   std::vector<Move> undone() const override {
      return as_moves(game_.undone());
   }
   bool is_over() const override { return game_.is_solved(); }
   std::int64_t score() const override {
      return static_cast<std::int64_t>(game_.moves().size());
   }
   std::string progress() const override {
      return counted(game_.moves().size(), "jump") + " made";
   }

   std::string saved_text() const override { return saved_game_text(game_); }
   std::string saved_move(Move move) const override {
      return saved_move_text(static_cast<maze::Direction>(move));
   }
   std::string picture() const override {
      const std::array runs{viz::MazeRun{.solution = {.route = game_.moves()}}};
      return to_dot(game_.moves().empty()
                       ? viz::puzzle_picture(game_.maze(), {})
                       : viz::route_picture(game_.maze(), runs, {}));
   }

   std::size_t turns_played() const override { return game_.moves().size(); }
   std::string turn_json(std::size_t index) const override {
      const maze::Position to = game_.trail()[index + 1];
      return json_line({{"move", name_of(game_.moves()[index])},
                        {"cell", {to.cell.row + 1, to.cell.column + 1}},
                        {"mode", name_of(to.mode)},
                        {"jumps", index + 1},
                        {"solved", to.cell == game_.maze().goal}});
   }

private:
   maze::Game game_;
};

} // namespace

std::unique_ptr<Match> maze_match(maze::Game game) {
   return std::make_unique<MazeMatch>(std::move(game));
}

const maze::Game& maze_game_of(const Match& match) {
   return dynamic_cast<const MazeMatch&>(match).game();
}

} // namespace graphplay::cli
