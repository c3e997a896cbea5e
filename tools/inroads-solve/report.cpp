#include "tools/inroads-solve/report.hpp"

#include <graphplay/support/json.hpp>

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::inroads_solve {

namespace {

using namespace inroads;

/// "9025, optimal"
std::string verdict(const Plan& plan) {
   return plan.optimal ? fmt::format("{}, optimal", plan.score)
                       : fmt::format("{}, not proved best; upper bound {}",
                                     plan.score, plan.upper_bound);
}

Json road_json(const Town& town, RoadId id) {
   const Road& road = town.road(id);
   return Json::array(
      {town.location(road.from).name, town.location(road.to).name});
}

Json plan_object(const Town& town, const Plan& plan) {
   Json roads = Json::array();
   for (const RoadId road : plan.roads) {
      roads.push_back(road_json(town, road));
   }
   return Json::object({{"score", plan.score},
                        {"optimal", plan.optimal},
                        {"upper_bound", plan.upper_bound},
                        {"greedy_score", plan.greedy_score},
                        {"plan", roads},
                        {"points", Json(plan.points)}});
}

std::string review_table(const Town& town, const Review& review) {
   constexpr std::string_view best_heading = "Best move";
   std::size_t width = best_heading.size();
   for (const ReviewedMove& move : review.moves) {
      width = std::max({width, town.road_name(move.played).size(),
                        town.road_name(move.best).size()});
   }
   const auto row = [width](const auto&... cells) {
      return fmt::format("{1:>4}  {2:{0}}  {3:{0}}  {4:>10}  {5:>12}{6}\n",
                         width, cells...);
   };
   std::string table =
      row("Turn", "Move", best_heading, "Given away", "Within reach", "");
   std::size_t turn = 0;
   for (const ReviewedMove& move : review.moves) {
      table +=
         row(++turn, town.road_name(move.played), town.road_name(move.best),
             fmt::format("{}{}", move.proved ? "" : "~", move.given_away),
             move.within_reach, move.costly ? "  <- costly" : "");
   }
   return table;
}

} // namespace

std::string plan_text(const Town& town, const Plan& plan) {
   std::string text;
   for (const RoadId road : plan.roads) {
      text += move_text(town, road) + '\n';
   }
   return text + fmt::format("# score {}\n", verdict(plan));
}

std::string plan_json(const Town& town, const Plan& plan) {
   return json_line(plan_object(town, plan));
}

std::string review_text(const Game& game, const Review& review) {
   std::string text;
   if (!review.moves.empty()) {
      text = review_table(game.town(), review) + '\n';
   }
   if (!std::ranges::all_of(review.moves, &ReviewedMove::proved)) {
      text += "A figure marked ~ compares the best plans found, not proved.\n";
   }
   if (review.moves.size() < game.moves().size()) {
      text +=
         fmt::format("The review stopped after {} of {}.\n",
                     review.moves.size(), counted(game.moves().size(), "move"));
   }
   text += game.is_over()
              ? fmt::format("Your score: {}\n", game.score())
              : fmt::format("Your score: {} so far, with {} left\n",
                            game.score(), counted(game.turns_left(), "turn"));
   return text + fmt::format("Best score: {}\n", verdict(review.best));
}

std::string review_json(const Game& game, const Review& review) {
   std::string text;
   std::size_t turn = 0;
   for (const ReviewedMove& move : review.moves) {
      text += json_line({{"turn", ++turn},
                         {"road", road_json(game.town(), move.played)},
                         {"best_road", road_json(game.town(), move.best)},
                         {"given_away", move.given_away},
                         {"within_reach", move.within_reach},
                         {"proved", move.proved},
                         {"costly", move.costly}});
   }
   Json best = plan_object(game.town(), review.best);
   best["player_score"] = game.score();
   return text + json_line(best);
}

} // namespace graphplay::inroads_solve
