#include "tests/game/sample_town.hpp"

#include <graphplay/inroads/game.hpp>
#include <graphplay/inroads/verify.hpp>
#include <graphplay/reference/disagreement.hpp>

#include <boost/test/unit_test.hpp>

#include <random>

namespace {

using namespace graphplay;
using namespace graphplay::inroads;
using namespace graphplay::testing;

/// Sparse or dense, perhaps in pieces, and perhaps with a kind missing.
Town random_town(std::mt19937& random) {
   const std::string kinds =
      std::array{"RRRSSM", "RRS", "RRM", "RSM"}.at(random() % 4);
   const Time longest =
      std::array<Time, 4>{1, 12, 500, max_road_time}.at(random() % 4);
   const auto count = static_cast<LocationId>(2 + random() % 12);
   const auto one_pair_in = 1 + random() % 6;
   TownBuilder town("Random");
   town.add_location("L", 0, 0);
   for (LocationId id = 1; id < count; ++id) {
      town.add_location(kinds[random() % kinds.size()] + std::to_string(id), id,
                        0);
      for (LocationId other = 0; other < id; ++other) {
         if (random() % one_pair_in == 0) {
            town.add_road(id, other, 1 + random() % longest);
         }
      }
   }
   return town.build();
}

bool routes_earn(const Game& game, const HomePoints& home) {
   Score earned = 0;
   for (const Route& route : game.network().routes(home.home)) {
      LocationId place = home.home;
      Time time = 0;
      for (const RoadId id : route.roads) {
         const Road& road = game.town().road(id);
         if (!game.network().is_improved(id) ||
             (road.from != place && road.to != place)) {
            return false;
         }
         place = road.from == place ? road.to : road.from;
         time += road.time;
      }
      const Kind kind = game.town().kind(place);
      const Score due =
         home_points(kind == Kind::library,
                     kind == Kind::store && route.roads.size() <= 2,
                     kind == Kind::medical ? time : never)
            .total();
      if (route.points != due || route.time != time) {
         return false;
      }
      earned += due;
   }
   return earned == home.points.total();
}

void play_and_check(Game& game, RoadId road) {
   const Points promised = game.network().gain(road);
   std::vector<Points> expected(game.town().locations().size());
   for (const auto& [home, points] : game.network().homes()) {
      expected[home] = points;
   }
   if (game.play(road) != MoveResult::played) {
      return;
   }
   const Turn& turn = game.history()[game.moves().size() - 1];
   BOOST_REQUIRE(turn.gain == promised);
   for (const auto& [home, gain] : turn.home_gains) {
      expected[home] = expected[home] + gain;
   }
   for (const HomePoints& home : game.network().homes()) {
      BOOST_REQUIRE(home.points == expected[home.home]);
      BOOST_REQUIRE(routes_earn(game, home));
   }
}

} // namespace

BOOST_AUTO_TEST_SUITE(scoring)

BOOST_AUTO_TEST_CASE(the_worked_example_totals_15_40_80) {
   Game game(town_from(sample_map));
   for (const auto& [road, total] : {std::pair(0, 15), {1, 40}, {2, 80}}) {
      game.play(road);
      BOOST_TEST(game.score() == total);
   }
   BOOST_TEST((game.history().back().points == Points{30, 10, 0}));
}

BOOST_AUTO_TEST_CASE(turns_left_when_roads_run_out_score_the_whole_network) {
   Game game(town_from(sample_map), 6);
   for (const RoadId road : {0, 1, 2, 3}) {
      game.play(road);
   }
   BOOST_TEST(game.is_over());
   BOOST_TEST(game.score() == 80 + 3 * (40 + 420 / 9 + 420 / 21));
   BOOST_TEST(!game.history().back().road);
   game.undo();
   BOOST_TEST(game.score() == 80);
   BOOST_TEST(game.turns_left() == 3U);
}

BOOST_AUTO_TEST_CASE(an_improved_road_or_a_late_move_changes_nothing) {
   Game game(town_from(sample_map), 2);
   game.play(0);
   BOOST_TEST((game.play(0) == MoveResult::already_improved));
   game.play(1);
   BOOST_TEST((game.play(2) == MoveResult::game_over));
   BOOST_TEST(game.score() == 40);
   BOOST_CHECK_THROW(game.play(4), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(redo_retraces_undo_until_another_road_is_played) {
   Game game(town_from(sample_map));
   for (const RoadId road : {0, 1, 2}) {
      game.play(road);
   }
   while (game.undo()) {
   }
   BOOST_TEST(game.score() == 0);
   game.redo();
   game.redo();
   BOOST_TEST(game.score() == 40);
   game.play(3);
   BOOST_TEST(!game.redo());
}

BOOST_AUTO_TEST_CASE(scores_gains_and_routes_agree_with_bgl_on_random_towns) {
   for (unsigned seed = 0; seed < 400; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         std::mt19937 random(seed);
         Game game(random_town(random), 1 + random() % 30);
         const std::size_t roads = game.town().roads().size();
         for (int step = 0; step < 40 && roads > 0; ++step) {
            if (random() % 4 == 0) {
               game.undo();
            } else {
               play_and_check(game, static_cast<RoadId>(random() % roads));
            }
            if (game.can_undo()) {
               BOOST_REQUIRE_NO_THROW(verify_turn(game, game.history().back()));
            }
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(verification_rejects_wrong_points) {
   Game game(town_from(sample_map));
   game.play(0);
   Turn turn = game.history().back();
   ++turn.points.stores;
   BOOST_CHECK_THROW(verify_turn(game, turn), reference::Disagreement);
   auto homes = game.network().homes();
   homes.front().home = *game.town().find_location("R02");
   BOOST_CHECK_THROW(verify_homes(game.town(), game.moves(), homes),
                     reference::Disagreement);
}

BOOST_AUTO_TEST_SUITE_END()
