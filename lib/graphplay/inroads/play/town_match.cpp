#include <graphplay/inroads/play/town_match.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/play/naming.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <utility>

namespace graphplay::inroads {
namespace {

class TownMatch : public play::Match {
public:
   explicit TownMatch(Game game) : game_(std::move(game)) {}

   const Game& game() const { return game_; }

   std::string title() const override { return printable(town().name()); }
   std::unique_ptr<play::Match> fresh() const override {
      return town_match(Game(game_.shared_town(), game_.turns()));
   }

   bool play(play::Move road) override {
      return road < town().roads().size() &&
             game_.play(road) == MoveResult::played;
   }
   bool undo() override { return game_.undo().has_value(); }
   bool redo() override { return game_.redo().has_value(); }

   std::vector<play::Move> moves() const override { return game_.moves(); }
   std::vector<play::Move> undone() const override { return game_.undone(); }
   bool is_over() const override { return game_.is_over(); }
   std::size_t turns_played() const override { return game_.history().size(); }
   std::int64_t score() const override { return game_.score(); }
   std::string progress() const override {
      return fmt::format("turn {} of {}, score {}",
                         game_.history().size() + (is_over() ? 0 : 1),
                         game_.turns(), game_.score());
   }

   std::string saved_text() const override { return saved_game_text(game_); }
   std::string saved_move(play::Move road) const override {
      return saved_move_text(town(), road);
   }

private:
   std::string fingerprint() const override {
      play::Fingerprint print;
      print.add(std::to_string(game_.turns()));
      for (const Location& place : town().locations()) {
         print.add(
            fmt::format("{} {:.3f} {:.3f}", place.name, place.x, place.y));
      }
      for (const Road& road : town().roads()) {
         print.add(fmt::format("{} {} {}", road.from, road.to, road.time));
      }
      return print.text();
   }
   const Town& town() const { return game_.town(); }

   Game game_;
};

} // namespace

std::unique_ptr<play::Match> town_match(Game game) {
   return std::make_unique<TownMatch>(std::move(game));
}

const Game& game_of(const play::Match& match) {
   return dynamic_cast<const TownMatch&>(match).game();
}

} // namespace graphplay::inroads
