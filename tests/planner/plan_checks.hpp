#ifndef GRAPHPLAY_TESTS_PLANNER_PLAN_CHECKS_HPP
#define GRAPHPLAY_TESTS_PLANNER_PLAN_CHECKS_HPP

// What the tests of plans share with those of hints and reviews.

#include "tests/planner/small_games.hpp"

#include <boost/test/unit_test.hpp>

#include <functional>

namespace graphplay::testing {

/// Long enough that no test depends on the machine's speed.
inline const PlanOptions unhurried{Seconds(600), 1};

inline void for_each_seed(unsigned count,
                          const std::function<void(unsigned)>& check) {
   for (unsigned seed = 0; seed < count; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      check(seed);
   }
}

/// Plays the plan in the real game, which must end with the promised figures.
inline void check_plan(const Position& position, const Plan& plan) {
   const Game game = game_at(position, plan.roads);
   BOOST_REQUIRE(game.is_over());
   BOOST_REQUIRE_EQUAL(game.score(), plan.score);
   std::vector<Score> points;
   for (std::size_t turn = position.moves.size(); turn < game.turns(); ++turn) {
      points.push_back(game.history()[turn].points.total());
   }
   BOOST_REQUIRE(points == plan.points);
   BOOST_REQUIRE_EQUAL(plan.optimal, plan.score == plan.upper_bound);
}

/// Each is a road of this time between a home and a medical location.
inline void add_decoys(TownBuilder& builder, unsigned count, Time time) {
   for (unsigned decoy = 0; decoy < count; ++decoy) {
      const auto home = builder.add_location("R" + std::to_string(decoy), 0, 0);
      const auto care = builder.add_location("M" + std::to_string(decoy), 0, 0);
      builder.add_road(home, care, time);
   }
}

/// Rd - L gains most at once, but M - S opens the way to two homes.
inline Position trap(std::size_t turns, unsigned decoys = 0) {
   TownBuilder builder("Trap");
   for (const char* name : {"L", "Ra", "Rb", "Rc", "Rd", "S", "M"}) {
      builder.add_location(name, 0, 0);
   }
   const auto road = [&](const char* from, const char* to, Time time) {
      builder.add_road(builder.location_named(from), builder.location_named(to),
                       time);
   };
   road("Ra", "M", 42);
   road("M", "S", 1);
   road("S", "Rb", 1);
   road("S", "Rc", 2);
   road("Rd", "L", 1);
   add_decoys(builder, decoys, 28);
   return {std::make_shared<Town>(builder.build()), turns};
}

} // namespace graphplay::testing

#endif
