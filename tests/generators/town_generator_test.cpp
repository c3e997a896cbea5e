#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <graphplay/inroads/game.hpp>
#include <graphplay/inroads/generation/street_growth.hpp>
#include <graphplay/inroads/generator.hpp>
#include <graphplay/inroads/map_file.hpp>
#include <graphplay/reference/reference.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <complex>
#include <set>

using namespace graphplay;
using namespace graphplay::inroads;
using namespace graphplay::testing;

namespace {

using Point = std::complex<double>;

Point point_of(const Town& town, LocationId id) {
   return {town.location(id).x, town.location(id).y};
}

/// Where `point` is if the road runs from 0 to 1.
Point seen_from(const Town& town, const Road& road, Point point) {
   const Point from = point_of(town, road.from);
   return (point - from) / (point_of(town, road.to) - from);
}

double length_of(const Town& town, const Road& road) {
   return std::abs(point_of(town, road.to) - point_of(town, road.from));
}

bool roads_cross(const Town& town, const Road& one, const Road& other) {
   if (std::set{one.from, one.to, other.from, other.to}.size() < 4) {
      return false;
   }
   const Point from = seen_from(town, one, point_of(town, other.from));
   const Point to = seen_from(town, one, point_of(town, other.to));
   const double share = from.imag() / (from.imag() - to.imag());
   const double along = (from + share * (to - from)).real();
   return share > 0 && share < 1 && along > 0 && along < 1;
}

/// The least distance from a location to a road that does not end there.
double least_clearance(const Town& town) {
   double least = max_coordinate;
   for (const Road& road : town.roads()) {
      for (LocationId id = 0; id < town.vertex_count(); ++id) {
         if (id != road.from && id != road.to) {
            const Point point = seen_from(town, road, point_of(town, id));
            const double away =
               std::abs(point - std::clamp(point.real(), 0.0, 1.0));
            least = std::min(least, away * length_of(town, road));
         }
      }
   }
   return least;
}

double least_spacing(const Town& town) {
   double least = max_coordinate;
   for (LocationId one = 0; one < town.vertex_count(); ++one) {
      for (LocationId other = 0; other < one; ++other) {
         least = std::min(
            least, std::abs(point_of(town, one) - point_of(town, other)));
      }
   }
   return least;
}

std::size_t crossings(const Town& town) {
   std::size_t count = 0;
   for (RoadId one = 0; one < town.roads().size(); ++one) {
      for (RoadId other = 0; other < one; ++other) {
         count += roads_cross(town, town.road(one), town.road(other)) ? 1 : 0;
      }
   }
   return count;
}

bool is_connected(const Town& town) {
   const Vertex library = town.library();
   const auto answer =
      reference::copy_of(town).answer(Algorithm::bfs, std::span(&library, 1));
   return std::ranges::all_of(answer.lengths,
                              [](auto depth) { return depth.has_value(); });
}

void check_looks_like_a_place(const Town& town) {
   BOOST_TEST(is_connected(town));
   BOOST_TEST(crossings(town) == 0U);
   BOOST_TEST(least_spacing(town) >= 130);
   BOOST_TEST(least_clearance(town) > 64.99);
   for (const Kind kind : {Kind::home, Kind::store, Kind::medical}) {
      BOOST_TEST(std::ranges::count(town.locations(), kind, &Location::kind) >
                 0);
   }
   BOOST_TEST(std::ranges::all_of(town.roads(), [&](const Road& road) {
      const double speed =
         length_of(town, road) / static_cast<double>(road.time);
      return speed > 14 && speed < 60;
   }));
}

Town shipped_town(const std::string& name) {
   LineReader lines =
      LineReader::open(source_path("data/towns/" + name + ".map"));
   return read_map(lines);
}

/// Always takes the first road that adds most at once.
Score greedy_score(Game game) {
   while (!game.is_over()) {
      std::pair<Score, RoadId> best{-1, 0};
      for (RoadId road = 0; road < game.town().roads().size(); ++road) {
         const Score gain = game.network().gain(road).total();
         if (!game.network().is_improved(road) && gain > best.first) {
            best = {gain, road};
         }
      }
      game.play(best.second);
   }
   return game.score();
}

Score score_of(Game game, const std::vector<RoadId>& plan) {
   for (const RoadId road : plan) {
      game.play(road);
   }
   return game.score();
}

} // namespace

BOOST_AUTO_TEST_SUITE(town_generator)

BOOST_AUTO_TEST_CASE(the_geometry_checks_notice_a_tangle) {
   TownBuilder builder("Tangle");
   builder.add_location("L", 0, 0);
   builder.add_location("R1", 400, 0);
   builder.add_location("R2", 100, -30);
   builder.add_location("R3", 100, 200);
   builder.add_road(0, 1, 1);
   builder.add_road(2, 3, 1);
   const Town town = builder.build();
   BOOST_TEST(crossings(town) == 1U);
   BOOST_TEST(least_clearance(town) == 30.0,
              boost::test_tools::tolerance(1e-9));
   BOOST_TEST(!is_connected(town));
}

BOOST_AUTO_TEST_CASE(towns_of_any_density_look_like_places) {
   for (std::uint64_t seed = 0; seed < 100; ++seed) {
      BOOST_TEST_CONTEXT("seed " << seed) {
         const std::size_t locations = 5 + seed * seed / 100;
         const std::size_t spare = most_streets(locations) - (locations - 1);
         const std::size_t roads = locations - 1 + spare * (seed % 5) / 4;
         const Town town = generate_town({locations, roads, seed});
         BOOST_TEST(town.locations().size() == locations);
         BOOST_TEST(town.roads().size() == roads);
         check_looks_like_a_place(town);
      }
   }
}

BOOST_AUTO_TEST_CASE(the_stated_most_roads_always_fit) {
   for (std::size_t locations = 5; locations < 150; ++locations) {
      const std::size_t roads = most_streets(locations);
      BOOST_TEST(generate_town({locations, roads, locations}).roads().size() ==
                 roads);
   }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_bytes_everywhere) {
   const std::string command = "inroads-generate --locations 2000 --seed ";
   BOOST_TEST(run_script(command + "7 | cksum").out == "2300022647 96851\n");
   BOOST_TEST(run_script(command + "8").out != run_script(command + "7").out);
}

BOOST_AUTO_TEST_CASE(an_impossible_number_of_roads_is_refused_with_the_range) {
   for (const char* roads : {"28", "70"}) {
      const RunResult result =
         run({"inroads-generate", "--locations=30", "--roads", roads});
      BOOST_TEST(result.status == 2);
      BOOST_TEST(result.out.empty());
      BOOST_TEST(contains(result.err, "ask for 29 to 69"));
   }
   BOOST_CHECK_THROW(generate_town({.locations = 4}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(the_map_and_its_picture_are_written) {
   const TemporaryFolder folder;
   run({"inroads-generate", "--output=town.map", "--draw=town.dot"},
       {.folder = folder.path()});
   LineReader lines = LineReader::open(folder.path("town.map"));
   BOOST_TEST(read_map(lines).roads().size() == 38U);
   BOOST_TEST(contains(folder.read("town.dot"), "R17"));
}

BOOST_AUTO_TEST_CASE(a_puzzles_proved_best_plan_is_well_ahead_of_greedy_play) {
   for (const TownRequest& request :
        {TownRequest{.seed = 2}, TownRequest{12, {}, 1}, TownRequest{20, {}, 3},
         TownRequest{30, 29, 4}}) {
      BOOST_TEST_CONTEXT("seed " << request.seed) {
         const auto [town, best] = generate_puzzle(request).value();
         BOOST_TEST(town.locations().size() == request.locations);
         check_looks_like_a_place(town);
         BOOST_TEST(score_of(Game(town), best.roads) == best.score);
         BOOST_TEST(greedy_score(Game(town)) == best.greedy_score);
         BOOST_TEST(100 * best.score >= 114 * best.greedy_score);

         const Plan solved = best_plan(start_of(Game(town)), {Seconds(600)});
         BOOST_TEST((solved.optimal && best.optimal));
         BOOST_TEST(solved.score == best.score);
      }
   }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_puzzle_everywhere) {
   const RunResult result = run_script("for seed in 1 3; do inroads-generate "
                                       "--puzzle --seed $seed | cksum; done");
   BOOST_TEST(result.out == "1992197457 1053\n3632921974 1047\n");
   BOOST_TEST(contains(result.err, "scores 7775, and the best plan 9392"));
}

BOOST_AUTO_TEST_CASE(a_size_that_cannot_be_a_puzzle_is_refused_with_the_range) {
   for (const auto& [size, range] :
        {std::pair("--locations=11", "from 12 to 64 locations"),
         {"--locations=65", "from 12 to 64 locations"},
         {"--roads=55", "ask for 26 to 54"},
         {"--roads=25", "ask for 26 to 54"}}) {
      const RunResult result = run({"inroads-generate", "--puzzle", size});
      BOOST_TEST(result.status == 2);
      BOOST_TEST(result.out.empty());
      BOOST_TEST(contains(result.err, range));
   }
}

BOOST_AUTO_TEST_CASE(a_count_writes_the_towns_of_that_many_seeds) {
   const TemporaryFolder folder;
   run({"inroads-generate", "--count=2", "--seed=8", "--output=town.map",
        "--draw=town.dot"},
       {.folder = folder.path()});
   BOOST_TEST(folder.read("town-1.map") ==
              map_text(generate_town({.seed = 8})));
   BOOST_TEST(folder.read("town-2.map") ==
              map_text(generate_town({.seed = 9})));
   BOOST_TEST(contains(folder.read("town-2.dot"), "Town 9"));

   const RunResult piped = run({"inroads-generate", "--count=2"});
   BOOST_TEST(piped.status == 2);
   BOOST_TEST(contains(piped.err, "--count needs --output"));
}

BOOST_AUTO_TEST_CASE(the_shipped_towns_look_like_places) {
   for (const char* name : {"gull_cove", "millbrook", "ravensgate"}) {
      BOOST_TEST_CONTEXT(name) {
         check_looks_like_a_place(shipped_town(name));
      }
   }
}

BOOST_AUTO_TEST_CASE(the_shipped_towns_reward_planning_ahead) {
   const auto check = [](const char* name, Score greedy, Score planned,
                         const std::vector<RoadId>& plan) {
      BOOST_TEST(greedy_score(Game(shipped_town(name))) == greedy);
      BOOST_TEST(score_of(Game(shipped_town(name)), plan) == planned);
   };
   check("gull_cove", 6891, 8106, {17, 4, 16, 19, 18, 0,  15, 10, 1,  7,
                                   9,  8, 12, 13, 20, 11, 22, 21, 14, 6});
   check("millbrook", 7949, 9220, {1,  32, 18, 4,  0,  3,  8,  5,  7,  14,
                                   37, 27, 21, 31, 26, 28, 30, 35, 25, 19});
   check("ravensgate", 6885, 8740, {32, 19, 18, 43, 42, 41, 39, 11, 2,  45,
                                    20, 25, 6,  50, 38, 35, 33, 44, 53, 26});
}

BOOST_AUTO_TEST_SUITE_END()
