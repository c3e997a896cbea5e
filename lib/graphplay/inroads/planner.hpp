#ifndef GRAPHPLAY_INROADS_PLANNER_HPP
#define GRAPHPLAY_INROADS_PLANNER_HPP

#include <graphplay/inroads/game.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace graphplay::inroads {

using Seconds = std::chrono::duration<double>;

/// A moment in a game. It is a copy, so another thread may plan from it while
/// the game goes on.
struct Position {
   std::shared_ptr<const Town> town;
   std::size_t turns = default_turns; ///< The length of the whole game.
   std::vector<RoadId> moves;         ///< Distinct, and no more than `turns`.
};

/// Where `game` stands now.
inline Position position_of(const Game& game) {
   return {game.shared_town(), game.turns(), game.moves()};
}

/// Where `game` began.
inline Position start_of(const Game& game) {
   return {game.shared_town(), game.turns(), {}};
}

/// A way to finish a game.
struct Plan {
   std::vector<RoadId> roads; ///< The moves still to make, in order.
   std::vector<Score> points; ///< What each turn still to come scores.
   Score score = 0;           ///< The final score, with the turns behind.
   Score upper_bound = 0;     ///< No way to finish scores more.
   bool optimal = false;      ///< Proved best: `score` equals `upper_bound`.
   Score greedy_score = 0;    ///< From always taking the largest gain.
};

struct PlanOptions {
   static constexpr Seconds default_time_limit{30};

   Seconds time_limit = default_time_limit;
   unsigned threads = 0; ///< 0 is one for each core.
   /// Once this is true, the search ends as if its time were up.
   const std::atomic<bool>* cancel = nullptr;
   /// Told the best score and the upper bound so far, on the calling thread.
   std::function<void(Score score, Score upper_bound)> on_progress{};
};

/// The best plan that can be found in the time; it returns sooner once that
/// plan is proved best, and then always with the same plan.
Plan best_plan(const Position& position, const PlanOptions& options = {});

constexpr Seconds summary_time_limit{1.5};

/// The best plan known for the whole of a finished game, for its summary. It
/// never scores less than the player did.
Plan best_known_plan(const Game& game,
                     const PlanOptions& options = {summary_time_limit});

} // namespace graphplay::inroads

#endif
