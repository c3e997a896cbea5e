#include <graphplay/maze/play/maze_match.hpp>

#include <graphplay/maze/files/saved_game.hpp>
#include <graphplay/play/naming.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay::maze {
namespace {

std::vector<play::Move> as_moves(const Route& route) {
   std::vector<play::Move> moves(route.size());
   std::ranges::transform(route, moves.begin(), [](Direction direction) {
      return static_cast<play::Move>(direction);
   });
   return moves;
}

class MazeMatch : public play::Match {
public:
   explicit MazeMatch(Game game) : game_(std::move(game)) {}

   const Game& game() const { return game_; }

   std::string title() const override { return printable(game_.title()); }
   std::unique_ptr<play::Match> fresh() const override {
      return maze_match(game_.restarted());
   }

   bool play(play::Move move) override {
      return move < direction_names.size() &&
             game_.play(static_cast<Direction>(move));
   }
   bool undo() override { return game_.undo(); }
   bool redo() override { return game_.redo(); }

   std::vector<play::Move> moves() const override {
      return as_moves(game_.moves());
   }
   std::vector<play::Move> undone() const override {
      return as_moves(game_.undone());
   }
   bool is_over() const override { return game_.is_solved(); }
   std::size_t turns_played() const override { return game_.moves().size(); }
   std::int64_t score() const override {
      return static_cast<std::int64_t>(game_.moves().size());
   }
   std::string progress() const override {
      return counted(game_.moves().size(), "jump") + " made";
   }

   std::string saved_text() const override { return saved_game_text(game_); }
   std::string saved_move(play::Move move) const override {
      return saved_move_text(static_cast<Direction>(move));
   }

private:
   std::string fingerprint() const override {
      const Maze& maze = game_.maze();
      play::Fingerprint print;
      print.add(fmt::format("{} {} {}", maze.columns, maze.index_of(maze.start),
                            maze.index_of(maze.goal)));
      for (const std::int16_t number : maze.numbers) {
         print.add(std::to_string(number));
      }
      return print.text();
   }

   Game game_;
};

} // namespace

std::unique_ptr<play::Match> maze_match(Game game) {
   return std::make_unique<MazeMatch>(std::move(game));
}

const Game& game_of(const play::Match& match) {
   return dynamic_cast<const MazeMatch&>(match).game();
}

} // namespace graphplay::maze
