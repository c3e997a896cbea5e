// The games on which a scorer is checked.

#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/map_file.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace graphplay::inroads::checking {
namespace {

using reference::Group;

/// A game that improves the roads in order, all but the last `spared`.
TownSketch played(std::string_view letters, std::vector<Road> roads,
                  std::size_t spared = 0) {
   TownSketch sketch{plain_names(letters), std::move(roads)};
   for (const Road& road : sketch.roads) {
      sketch.moves.emplace_back(road.from, road.to);
   }
   sketch.moves.resize(std::min(sketch.roads.size() - spared, default_turns));
   return sketch;
}

/// `sketch` with one of its moves made again before move `place`, from the
/// same end or the other.
TownSketch repeating(TownSketch sketch, std::size_t move, std::size_t place,
                     bool turned) {
   const auto [from, to] = sketch.moves[move];
   sketch.moves.insert(sketch.moves.begin() +
                          static_cast<std::ptrdiff_t>(place),
                       turned ? std::pair(to, from) : std::pair(from, to));
   return sketch;
}

TownSketch named(TownSketch sketch, std::vector<std::string> names) {
   sketch.names = std::move(names);
   return sketch;
}

/// Games that take every turn.
std::vector<TownSketch> full_games() {
   std::vector<Road> star;
   std::vector<Road> chain;
   for (LocationId end = 1; end <= default_turns + 1; ++end) {
      star.push_back({0, end, end});
      chain.push_back({end - 1, end, 1});
   }
   const std::string homes(default_turns - 3, 'R');
   return {// A home that is a whole game's roads from a clinic.
           played("RS" + homes + "LMR", chain),
           // More moves than turns.
           repeating(played("LRSMR" + homes, star), 2, 5, false)};
}

std::vector<TownSketch> basic_towns() {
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
      // A store two roads away, though the quickest route to it has three.
      played("RLMS", {{0, 1, 1}, {1, 2, 1}, {2, 3, 1}, {0, 2, 9}}),
      // Pieces that score nothing, and then join.
      played("RRLMS", {{0, 1, 2}, {2, 3, 2}, {3, 4, 2}, {1, 2, 2}}),
   };
}

std::vector<TownSketch> corner_towns() {
   const TownSketch simple = played("RLSM", {{0, 1, 3}, {0, 2, 4}, {0, 3, 5}});
   return {
      // A clinic just near enough to score, and one too far.
      played("RRMLS", {{0, 2, 420}, {1, 0, 1}, {1, 3, 1}, {3, 4, 1}}),
      // Roads too slow to score by themselves still reach the rest.
      played("RMLS", {{0, 1, 421}, {0, 2, 500}, {0, 3, 1'000'000}}),
      played("RSLM", {{0, 1, 1'000'000}, {1, 2, 1'000'000}, {2, 3, 1}}),
      // Neither store nor clinic.
      played("RRL", {{0, 2, 1}}),
      // Repeated moves, which take none of the turns.
      repeating(simple, 0, 1, false),
      repeating(simple, 0, 2, true),
      // Only a name's first letter counts.
      named(simple, {"Rosewood", "Library", "Shop", "Medic"}),
      named(played("RLSMRS",
                   {{0, 2, 3}, {2, 3, 4}, {4, 3, 5}, {5, 4, 1}, {0, 1, 2}}),
            {"RSML", "LRSM", "SMLR", "MLRS", "R", "SMLR2"}),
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

   constexpr std::array slowest_roads{3, 9, 9, 20, 60, 300, 600};
   const int slowest = slowest_roads[random.below(slowest_roads.size())];
   // Slower long hops make routes of many roads, and times that are lowered.
   const bool hops_are_slow = random.one_in(2);
   std::vector<Road> roads;
   std::set<std::pair<int, int>> joined;
   // Roads are short hops and come in order, so that early moves meet.
   for (int from = 1; from < count; ++from) {
      for (int left = random.between(1, 4); left > 0; --left) {
         const int hop = random.between(1, std::min(from, 5));
         const int time =
            random.between(1, hops_are_slow ? 3 * hop * hop : slowest);
         if (joined.emplace(from, hop).second) {
            roads.push_back({static_cast<LocationId>(from),
                             static_cast<LocationId>(from - hop),
                             static_cast<Time>(time)});
         }
      }
   }
   TownSketch sketch =
      played({letters.data(), letters.size()}, roads,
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

reference::CasePointer read_game(const TownTask& task, LineReader& map,
                                 LineReader* moves) {
   const Town town = read_map(map);
   TownSketch sketch{.roads = town.roads()};
   for (const Location& location : town.locations()) {
      if (location.name.find_first_of(" \t") != std::string::npos) {
         throw InputError(map.name(), 0,
                          "a move is two names on a line, so a name must be "
                          "one word, unlike " +
                             excerpt(location.name));
      }
      sketch.names.push_back(location.name);
   }
   std::set<RoadId> improved;
   while (const auto line =
             moves != nullptr ? moves->next_filled() : std::nullopt) {
      const std::vector<RoadId> roads = roads_named(town, *line);
      if (roads.size() != 1) {
         moves->fail(excerpt(*line) + " does not name one road of the town");
      }
      if (improved.size() == std::min(default_turns, town.roads().size())) {
         moves->fail("this move comes after the end of the game");
      }
      improved.insert(roads[0]);
      Road road = town.road(roads[0]);
      if (line->substr(0, line->find_first_of(" \t")) ==
          sketch.names[road.to]) {
         std::swap(road.from, road.to);
      }
      sketch.moves.emplace_back(road.from, road.to);
   }
   if (sketch.moves.empty()) {
      throw InputError(map.name(), 0,
                       "put this town's moves beside it, in a file whose name "
                       "adds .moves");
   }
   return std::make_shared<TownCase>(task, std::move(sketch));
}

} // namespace

reference::Exercise town_exercise(const TownTask& task) {
   reference::Exercise exercise{.mistakes = town_mistakes()};
   for (const Group group : {Group::basic, Group::corner}) {
      for (TownSketch& sketch :
           group == Group::basic ? basic_towns() : corner_towns()) {
         exercise.add(group, TownCase::make(task, std::move(sketch)));
      }
   }
   for (TownSketch& sketch : full_games()) {
      exercise.add(Group::random, TownCase::make(task, std::move(sketch)));
   }
   exercise.random_case = [task](Random& random, double growth) {
      const int count = reference::grown_size(growth, 4, 10, 30);
      return TownCase::make(task, random_town(random, task, count));
   };
   exercise.read_case = [task](LineReader map, LineReader* moves) {
      return read_game(task, map, moves);
   };
   exercise.add_costly(Group::large, "a large town", [task](Random& random) {
      return TownCase::make(task, random_town(random, task, 300));
   });
   return exercise;
}

} // namespace graphplay::inroads::checking
