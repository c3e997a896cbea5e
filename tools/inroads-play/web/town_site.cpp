#include "tools/inroads-play/web/town_site.hpp"

#include <graphplay/inroads/play/hindsight.hpp>
#include <graphplay/inroads/play/town_match.hpp>
#include <graphplay/inroads/play/json_views.hpp>
#include "viz/inroads/picture.hpp"

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/hint.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace graphplay::cli {
namespace {

Json board_json(const Match& match, viz::Orientation orientation) {
   return to_svg(viz::town_board(game_of(match).town(), orientation));
}

Json town_with_board(const Match& match) {
   Json board = board_json(match, viz::Orientation::usual);
   Json town = town_json(game_of(match).town());
   town["board"] = std::move(board);
   return town;
}

Json hints_json(const Match& match) {
   Json list = Json::array();
   for (const inroads::Hint& hint :
        inroads::hints(position_of(game_of(match)))) {
      list.push_back(Json{{"road", hint.road},
                          {"score", hint.final_score},
                          {"reason", hint.reason}});
   }
   return list;
}

Json comparison_json(const Match& match) {
   const inroads::Game& game = game_of(match);
   if (!game.is_over()) {
      throw std::runtime_error("the game is not over yet");
   }
   const inroads::Plan best = inroads::best_known_plan(game);
   Json points = Json::array();
   for (const inroads::Turn& turn : game.history()) {
      points.push_back(turn.points.total());
   }
   std::string commands;
   for (const inroads::RoadId road : best.roads) {
      commands += move_text(game.town(), road) + '\n';
   }
   return {{"verdict", fmt::format("You scored {}. {}", game.score(),
                                   verdict_on(game, best))},
           {"moves", best.roads},
           {"points", points},
           {"best_points", best.points},
           {"commands", commands + fmt::format("# score {}\n", best.score)}};
}

Json review_json(const Match& match) {
   const Regrets regrets = regrets_of(game_of(match));
   Json moves = Json::array();
   for (const Regret& regret : regrets.moves) {
      moves.push_back(Json{
         {"turn", regret.turn}, {"best", regret.best}, {"text", regret.text}});
   }
   return {{"summary", regrets.summary}, {"moves", moves}};
}

} // namespace

Site town_site() {
   return {.page = "inroads",
           .puzzle = town_with_board,
           .position =
              [](const Match& match) { return position_json(game_of(match)); },
           .questions = {{"turned",
                          [](const Match& match) {
                             return board_json(match, viz::Orientation::turned);
                          }},
                         {"hint", hints_json},
                         {"best", comparison_json},
                         {"review", review_json}}};
}

} // namespace graphplay::cli
