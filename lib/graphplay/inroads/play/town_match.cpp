#include <graphplay/inroads/play/town_match.hpp>

#include <graphplay/play/naming.hpp>
#include "viz/inroads/picture.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/inroads/verify.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

namespace graphplay::cli {
namespace {

class TownMatch : public Match {
public:
   explicit TownMatch(inroads::Game game) : game_(std::move(game)) {}

   const inroads::Game& game() const { return game_; }

   std::string title() const override { return printable(town().name()); }
   std::string puzzle() const override {
      Fingerprint print;
      print.add(std::to_string(game_.turns()));
      for (const inroads::Location& place : town().locations()) {
         print.add(
            fmt::format("{} {:.3f} {:.3f}", place.name, place.x, place.y));
      }
      for (const inroads::Road& road : town().roads()) {
         print.add(fmt::format("{} {} {}", road.from, road.to, road.time));
      }
      return print.text();
   }
   std::unique_ptr<Match> fresh() const override {
      return town_match(inroads::Game(game_.shared_town(), game_.turns()));
   }
   bool fits_page() const override {
      return town().locations().size() <= viz::max_drawn_locations &&
             town().roads().size() <= viz::max_drawn_roads;
   }

   bool play(Move road) override {
      return road < town().roads().size() &&
             game_.play(road) == inroads::MoveResult::played;
   }
   bool undo() override { return game_.undo().has_value(); }
   bool redo() override { return game_.redo().has_value(); }

   std::vector<Move> moves() const override { return game_.moves(); }
   std::vector<Move> undone() const override { return game_.undone(); }
   bool is_over() const override { return game_.is_over(); }
   std::int64_t score() const override { return game_.score(); }
   std::string progress() const override {
      return fmt::format("turn {} of {}, score {}",
                         game_.history().size() + (is_over() ? 0 : 1),
                         game_.turns(), game_.score());
   }

   std::string saved_text() const override { return saved_game_text(game_); }
   std::string saved_move(Move road) const override {
      return saved_move_text(town(), road);
   }
   std::string picture() const override {
      return to_dot(viz::town_picture(game_));
   }

   std::size_t turns_played() const override { return game_.history().size(); }
   std::string turn_json(std::size_t index) const override {
      const inroads::Turn& turn = game_.history()[index];
      Json road;
      if (turn.road) {
         road = Json::array({town().location(town().road(*turn.road).from).name,
                             town().location(town().road(*turn.road).to).name});
      }
      return json_line({{"turn", turn.number},
                        {"road", road},
                        {"library", turn.points.library},
                        {"stores", turn.points.stores},
                        {"medical", turn.points.medical},
                        {"points", turn.points.total()},
                        {"score", turn.score}});
   }
   void verify_turn(std::size_t index) const override {
      const inroads::Turn& turn = game_.history()[index];
      if (turn.road || index + 1 == turns_played()) {
         inroads::verify_turn(game_, turn);
      }
   }

private:
   const inroads::Town& town() const { return game_.town(); }

   inroads::Game game_;
};

} // namespace

std::unique_ptr<Match> town_match(inroads::Game game) {
   return std::make_unique<TownMatch>(std::move(game));
}

const inroads::Game& game_of(const Match& match) {
   return dynamic_cast<const TownMatch&>(match).game();
}

} // namespace graphplay::cli
