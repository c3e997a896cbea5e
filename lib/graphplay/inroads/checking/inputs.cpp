// The games on which a scorer is checked.

#include <graphplay/inroads/checking/mistakes.hpp>
#include <graphplay/inroads/checking/town_case.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace graphplay::inroads::checking {
namespace {

/// A game that improves the roads in order, all but the last `spared`.
TownSketch played(std::string letters, std::vector<Road> roads,
                  std::size_t spared = 0) {
   TownSketch sketch{std::move(letters), std::move(roads)};
   for (const Road& road : sketch.roads) {
      sketch.moves.emplace_back(road.from, road.to);
   }
   sketch.moves.resize(std::min(sketch.roads.size() - spared, default_turns));
   return sketch;
}

std::vector<TownSketch> trap_towns() {
   return {
      // One of each, with a road left unimproved.
      played("RLSM", {{0, 1, 3}, {0, 2, 4}, {0, 3, 5}, {2, 3, 1}}, 1),
      // A store three roads away, and a clinic four.
      played("RRLSM", {{0, 1, 2}, {1, 2, 3}, {2, 3, 4}, {3, 4, 7}}),
      // Roads written towards the home, and routes through every kind.
      played("RMSL", {{1, 0, 8}, {2, 1, 2}, {3, 2, 1}}),
      // Two clinics, the nearer by more roads.
      played("RMLMS", {{0, 1, 9}, {0, 2, 1}, {2, 3, 2}, {2, 4, 1}}),
      // A direct road that is slower.
      played("RMLS", {{0, 1, 9}, {0, 2, 1}, {2, 1, 2}, {0, 3, 1}}),
      // Two stores, each by two routes.
      played("RSSLM", {{0, 1, 1}, {0, 2, 1}, {1, 2, 1}, {0, 3, 1}, {3, 4, 1}}),
      // A store that a deep search first meets too far away, from either side.
      played("RLMS", {{0, 1, 1}, {1, 2, 1}, {0, 2, 1}, {2, 3, 1}}),
      played("RMLS", {{0, 1, 1}, {1, 2, 1}, {0, 2, 1}, {1, 3, 1}}),
      // A clinic just near enough to score, and one too far.
      played("RRMLS", {{0, 2, 420}, {1, 0, 1}, {1, 3, 1}, {3, 4, 1}}),
      // Pieces that score nothing, and then join.
      played("RRLMS", {{0, 1, 2}, {2, 3, 2}, {3, 4, 2}, {1, 2, 2}}),
      // Neither store nor clinic.
      played("RRL", {{0, 2, 1}}),
   };
}

TownSketch random_town(Random& random, const TownTask& task, int count) {
   const std::string_view mix = task.several_clinics ? "RRRSSM" : "RRRSS";
   std::vector<char> letters{'L', 'R', 'M'};
   while (static_cast<int>(letters.size()) < count) {
      letters.push_back(mix[random.below(mix.size())]);
   }
   letters[2] = random.one_in(8) ? 'S' : 'M';
   reference::shuffle_list(letters, random);

   constexpr std::array slowest_roads{3, 9, 9, 20, 60, 300};
   const int slowest = slowest_roads[random.below(slowest_roads.size())];
   std::vector<Road> roads;
   std::set<std::pair<int, int>> joined;
   // Roads are short hops and come in order, so that early moves meet.
   for (int from = 1; from < count; ++from) {
      for (int left = random.between(1, 3); left > 0; --left) {
         const int to = from - random.between(1, std::min(from, 5));
         if (joined.emplace(from, to).second) {
            roads.push_back({static_cast<LocationId>(from),
                             static_cast<LocationId>(to),
                             static_cast<Time>(random.between(1, slowest))});
         }
      }
   }
   TownSketch sketch =
      played({letters.begin(), letters.end()}, roads,
             random.one_in(2) ? random.below(roads.size() / 2 + 1) : 0);
   reference::shuffle_list(sketch.roads, random);
   reference::shuffle_list(sketch.moves, random);
   for (Road& road : sketch.roads) {
      if (random.one_in(2)) {
         std::swap(road.from, road.to);
      }
   }
   return sketch;
}

} // namespace

reference::Exercise town_exercise(const TownTask& task) {
   reference::Exercise exercise{.mistakes = town_mistakes()};
   for (TownSketch& sketch : trap_towns()) {
      if (auto trap = TownCase::make(task, std::move(sketch))) {
         exercise.traps.push_back(std::move(trap));
      }
   }
   exercise.random_case = [task](Random& random, double growth) {
      const int count = reference::grown_size(growth, 4, 10, 30);
      return TownCase::make(task, random_town(random, task, count));
   };
   exercise.large_cases = {
      {"a large town, which overflows a small array", [task](Random& random) {
          reference::CasePointer town;
          while (!town) {
             town = TownCase::make(task, random_town(random, task, 300));
          }
          return town;
       }}};
   return exercise;
}

} // namespace graphplay::inroads::checking
