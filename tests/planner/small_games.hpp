#ifndef GRAPHPLAY_TESTS_PLANNER_SMALL_GAMES_HPP
#define GRAPHPLAY_TESTS_PLANNER_SMALL_GAMES_HPP

// Random positions, and their answers by exhaustive search on the game's own
// scorer, which shares no code with the planner.

#include <graphplay/inroads/planner.hpp>
#include <graphplay/support/random.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <set>
#include <string>

namespace graphplay::testing {

using namespace inroads;

/// Often has no stores, no medical locations or several components.
inline std::shared_ptr<const Town>
random_town(Random& random, unsigned locations, unsigned roads) {
   constexpr std::array<std::string_view, 6> mixes{
      "RRRRSSM", "RRRS", "RRRM", "RSM", "RRRRRRRRSSSSM", "RS"};
   constexpr std::array<Time, 5> longest_times{1, 4, 16, 100, 600};
   const std::string_view mix = mixes[random.below(mixes.size())];
   const Time longest = longest_times[random.below(longest_times.size())];
   const unsigned library = random.below(locations);
   TownBuilder builder("Random");
   for (unsigned id = 0; id < locations; ++id) {
      const char letter = id == library ? 'L' : mix[random.below(mix.size())];
      builder.add_location(letter + std::to_string(id), id, id);
   }
   std::set<std::pair<unsigned, unsigned>> joined;
   while (joined.size() < std::min(roads, locations * (locations - 1) / 2)) {
      const unsigned from = random.below(locations);
      const unsigned to = random.below(locations);
      if (from != to && joined.insert(std::minmax(from, to)).second) {
         builder.add_road(from, to, 1 + random.below(longest));
      }
   }
   return std::make_shared<Town>(builder.build());
}

inline std::vector<RoadId> random_moves(Random& random, const Town& town,
                                        std::size_t count) {
   std::vector<RoadId> roads(town.roads().size());
   std::iota(roads.begin(), roads.end(), 0);
   for (std::size_t left = roads.size(); left > 1; --left) {
      std::swap(roads[left - 1], roads[random.below(left)]);
   }
   roads.resize(std::min(count, roads.size()));
   return roads;
}

/// At most `open_roads` are left. Half are from mid-game, a few of those in a
/// town of over 64 roads. The turns left may be more than the roads.
inline Position random_position(std::uint64_t seed, unsigned open_roads = 11) {
   Random random(seed);
   const bool is_large = seed % 16 == 1;
   const unsigned played =
      is_large ? 60 : (seed % 2 == 0 ? 0 : 1 + random.below(6U));
   const unsigned locations = is_large ? 55 : 2 + random.below(open_roads + 3);
   const unsigned roads = played + open_roads - random.below(open_roads / 3);
   Position position{random_town(random, locations, roads)};
   position.moves = random_moves(random, *position.town, played);
   position.turns = position.moves.size() + 1 + random.below(open_roads + 3);
   return position;
}

inline Game game_at(const Position& position,
                    const std::vector<RoadId>& more_moves = {}) {
   Game game(position.town, position.turns);
   for (const auto* moves : {&position.moves, &more_moves}) {
      for (const RoadId road : *moves) {
         if (game.play(road) != MoveResult::played) {
            throw std::logic_error("an illegal move");
         }
      }
   }
   return game;
}

/// Tries every set of the open roads, and every order of building it.
class Exhaustive {
public:
   explicit Exhaustive(const Position& position) {
      Network network(*position.town);
      Score banked = 0;
      for (const RoadId road : position.moves) {
         network.improve(road);
         banked += network.points().total();
      }
      for (RoadId road = 0; road < position.town->roads().size(); ++road) {
         if (!network.is_improved(road)) {
            open_.push_back(road);
         }
      }
      points_.resize(std::size_t{1} << open_.size());
      score_sets(network, 0, 0);
      find_best(banked, position.turns - position.moves.size());
   }

   Score optimum = 0;
   /// Entry k is the most that a turn scores with k more roads.
   std::vector<Score> best_turns;

private:
   void score_sets(Network& network, std::size_t set, std::size_t first) {
      points_[set] = network.points().total();
      for (std::size_t next = first; next < open_.size(); ++next) {
         network.improve(open_[next]);
         score_sets(network, set | std::size_t{1} << next, next + 1);
         network.take_back();
      }
   }

   void find_best(Score banked, std::size_t turns) {
      const std::size_t moves = std::min(turns, open_.size());
      best_turns.resize(moves + 1);
      std::vector<Score> scores(points_.size(), banked);
      for (std::size_t set = 0; set < points_.size(); ++set) {
         for (std::size_t rest = set; rest != 0; rest &= rest - 1) {
            const std::size_t before = set ^ (rest & -rest);
            scores[set] = std::max(scores[set], scores[before] + points_[set]);
         }
         const auto size = static_cast<std::size_t>(std::popcount(set));
         if (size <= moves) {
            best_turns[size] = std::max(best_turns[size], points_[set]);
         }
         if (size == moves) {
            const auto idle_turns = static_cast<Score>(turns - moves);
            optimum =
               std::max(optimum, scores[set] + points_[set] * idle_turns);
         }
      }
   }

   std::vector<RoadId> open_;
   std::vector<Score> points_;
};

} // namespace graphplay::testing

#endif
