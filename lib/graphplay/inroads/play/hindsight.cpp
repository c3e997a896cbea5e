#include <graphplay/inroads/play/hindsight.hpp>

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay::inroads {

std::string verdict_on(const Game& game, const Plan& best) {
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

Regrets regrets_of(const Game& game) {
   constexpr Seconds patience{4};
   const Review review = review_game(game, {patience});
   Regrets regrets;
   for (std::size_t turn = 1; turn <= review.moves.size(); ++turn) {
      const ReviewedMove& move = review.moves[turn - 1];
      if (move.given_away > 0) {
         regrets.moves.push_back(
            {turn, move.best,
             fmt::format("{} gave away {}{}; {} was {}.",
                         game.town().road_name(move.played),
                         move.proved ? "" : "about ", move.given_away,
                         game.town().road_name(move.best),
                         move.proved ? "best" : "better")});
      }
   }
   std::ranges::sort(regrets.moves, {}, [&](const Regret& regret) {
      return std::pair(-review.moves[regret.turn - 1].given_away, regret.turn);
   });
   regrets.summary = fmt::format(
      "{} of your {}{} gave points away.",
      regrets.moves.empty() ? "None" : std::to_string(regrets.moves.size()),
      review.moves.size() < game.moves().size() ? "first " : "",
      counted(review.moves.size(), "move"));
   return regrets;
}

} // namespace graphplay::inroads
