#include "tools/inroads-play/prompt/advice.hpp"

#include <graphplay/inroads/hint.hpp>

#include <fmt/core.h>

namespace graphplay::cli {

Lines hint_report(const inroads::Game& game, const Page& page) {
   if (game.is_over()) {
      return {"The game is over, so there is no road to suggest."};
   }
   Lines lines;
   for (const inroads::Hint& hint : inroads::hints(position_of(game))) {
      lines.push_back(fmt::format(
         "{} (road {}) leads to a final score of {}.",
         page.style.paint(viz::Ink::strong, game.town().road_name(hint.road)),
         hint.road + 1, hint.final_score));
      append(lines, page.paragraph("  ", hint.reason));
   }
   return lines;
}

std::string comparison_with_best(const inroads::Game& game) {
   const inroads::Plan best = inroads::best_known_plan(game);
   if (game.score() == best.score) {
      return best.optimal
                ? "That is the best possible score (proved). Well played!"
                : "That is the best known score (not proved best). Well "
                  "played!";
   }
   return fmt::format("The best {} score is {} ({}); you reached {}% of it.",
                      best.optimal ? "possible" : "known", best.score,
                      best.optimal ? "proved" : "not proved best",
                      100 * game.score() / best.score);
}

} // namespace graphplay::cli
