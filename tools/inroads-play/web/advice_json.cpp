#include "tools/inroads-play/web/advice_json.hpp"

#include <graphplay/inroads/hint.hpp>

#include <fmt/core.h>

namespace graphplay::cli {
namespace {

std::string verdict_on(inroads::Score score, const inroads::Plan& best) {
   if (score == best.score) {
      return best.optimal
                ? fmt::format("A perfect game: no plan beats your {}.", score)
                : fmt::format("You scored {}, and no better plan was found.",
                              score);
   }
   return fmt::format("You scored {}, {}% of the best {}, {}{}.", score,
                      100 * score / best.score,
                      best.optimal ? "possible" : "plan found", best.score,
                      best.optimal ? " (proved)" : " (not proved best)");
}

} // namespace

Json hints_json(const inroads::Game& game) {
   Json list = Json::array();
   for (const inroads::Hint& hint : inroads::hints(position_of(game))) {
      list.push(Json::object({{"road", hint.road},
                              {"score", hint.final_score},
                              {"reason", hint.reason}}));
   }
   return list;
}

Json comparison_json(const inroads::Game& game) {
   const inroads::Plan best = inroads::best_known_plan(game);
   Json points = Json::array();
   for (const inroads::Turn& turn : game.history()) {
      points.push(turn.points.total());
   }
   return Json::object({{"verdict", verdict_on(game.score(), best)},
                        {"moves", Json::array(best.roads)},
                        {"points", points},
                        {"best_points", Json::array(best.points)}});
}

} // namespace graphplay::cli
