// An Inroads scorer as a textbook has it, with a switch for each mistake.

#include <graphplay/inroads/checking/town_case.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace graphplay::inroads::checking {
namespace {

enum class TownSlip : std::uint8_t {
   turn_points,
   all_roads,
   one_way,
   three_roads,
   one_road,
   one_store,
   store_per_route,
   deep_marks,
   never_lowers,
   fewest_roads,
   every_clinic,
   rounds,
   least_point,
   repeat_takes_turn,
};

/// In TownSlip's order.
constexpr std::string_view town_catalogue[]{
   "a scorer that prints each turn's points, not the running total",
   "a scorer that counts roads that are not improved",
   "a scorer that follows a road one way only",
   "a scorer that counts stores three roads away",
   "a scorer that counts only the stores next to a home",
   "a scorer that counts one store at most",
   "a scorer that counts a store once for each route to it",
   "a scorer that looks for stores by a DFS that enters each place once",
   "a scorer whose Dijkstra never lowers a distance",
   "a scorer that goes to a medical location by fewest roads, not least time",
   "a scorer that adds up every medical location, not just the nearest",
   "a scorer that does not round medical points down",
   "a scorer that gives a point for a medical location that is too far",
   "a scorer that lets a road that is already improved take a turn"};

class MistakenScorer {
public:
   using Place = LocationId;

   MistakenScorer(reference::Suspect suspect, const Town& town)
      : slip_(static_cast<TownSlip>(suspect.mistake)), way_(suspect.way),
        town_(town), rows_(town.vertex_count()) {}

   TownSlip slip() const { return slip_; }

   /// The ways keep a location's roads as improved, or as in the map.
   void improve(Place from, Place to) {
      const RoadId id = town_.find_road(from, to).value();
      const Road& road = town_.road(id);
      if (way_ % 2 == 1) {
         from = road.from;
         to = road.to;
      }
      rows_[from].push_back({to, id});
      if (slip_ != TownSlip::one_way) {
         rows_[to].push_back({from, id});
      }
      if (way_ % 2 == 1) {
         std::ranges::sort(rows_[from], {}, &Link::road);
         std::ranges::sort(rows_[to], {}, &Link::road);
      }
   }

   Score points() const {
      Score sum = 0;
      for (Place home = 0; home < rows_.size(); ++home) {
         if (town_.kind(home) == Kind::home) {
            const auto times = times_from(home);
            sum += times.contains(town_.library()) ? library_points : 0;
            sum += store_points * stores_near(home) + medical(times);
         }
      }
      return sum;
   }

private:
   /// For each place reached: the key that it was visited by, and its time.
   using Times = std::map<Place, std::pair<Time, Time>>;

   Times times_from(Place home) const {
      // Two of the ways break ties by name, and two by the map's order.
      using Entry = std::tuple<Time, std::string_view, Place>;
      Times times{{home, {0, 0}}};
      std::set<Entry> queue{{0, "", home}};
      for (Time found = 0; !queue.empty();) {
         const Place place = std::get<2>(queue.extract(queue.begin()).value());
         const bool by_roads = slip_ == TownSlip::fewest_roads;
         for (const Link link : rows_[place]) {
            const Time time = times[place].second + town_.weight(link);
            if (!times.contains(link.to) ||
                (time < times[link.to].second && !by_roads &&
                 slip_ != TownSlip::never_lowers)) {
               times[link.to] = {by_roads ? ++found : time, time};
               const std::string_view name = town_.location(link.to).name;
               queue.emplace(times[link.to].first, way_ >= 2 ? name : "",
                             link.to);
            }
         }
      }
      return times;
   }

   Score medical(const Times& times) const {
      std::set<std::pair<Time, Time>> clinics;
      Score all = 0;
      for (const auto& [place, found] : times) {
         if (town_.kind(place) == Kind::medical) {
            clinics.emplace(way_ >= 2 ? found.second : found.first,
                            found.second);
            all += medical_points(found.second);
         }
      }
      if (clinics.empty() || slip_ == TownSlip::every_clinic) {
         return all;
      }
      const Time time = clinics.begin()->second;
      // Halves up, always up, halves to even as Python rounds.
      const std::array added{time / 2, time - 1,
                             (time - 1 + medical_dividend / time % 2) / 2};
      const auto points = static_cast<Score>(
         (medical_dividend +
          (slip_ == TownSlip::rounds ? added[way_ % added.size()] : 0)) /
         time);
      return points == 0 && slip_ == TownSlip::least_point ? 1 : points;
   }

   Score stores_near(Place home) const {
      const unsigned reach = store_reach +
                             (slip_ == TownSlip::three_roads ? 1 : 0) -
                             (slip_ == TownSlip::one_road ? 1 : 0);
      std::multiset<Place> met;
      walk(home, reach, met);
      Score stores = 0;
      for (const Place place : std::set(met.begin(), met.end())) {
         if (town_.kind(place) == Kind::store) {
            stores += slip_ == TownSlip::store_per_route
                         ? static_cast<Score>(met.count(place))
                         : 1;
         }
      }
      return stores > 1 && slip_ == TownSlip::one_store ? 1 : stores;
   }

   void walk(Place place, unsigned roads_left,
             std::multiset<Place>& met) const {
      met.insert(place);
      for (const Link link : rows_[place]) {
         if (roads_left > 0 &&
             !(slip_ == TownSlip::deep_marks && met.contains(link.to))) {
            walk(link.to, roads_left - 1, met);
         }
      }
   }

   TownSlip slip_;
   unsigned way_;
   const Town& town_;
   std::vector<std::vector<Link>> rows_;
};

} // namespace

std::vector<std::string_view> town_mistakes() {
   return {std::begin(town_catalogue), std::end(town_catalogue)};
}

std::vector<Score> mistaken_totals(reference::Suspect suspect, const Town& town,
                                   const TownSketch& sketch,
                                   std::span<const std::size_t> turns) {
   MistakenScorer scorer(suspect, town);
   const bool uses_all = scorer.slip() == TownSlip::all_roads;
   for (std::size_t road = 0; uses_all && road < sketch.roads.size(); ++road) {
      scorer.improve(sketch.roads[road].from, sketch.roads[road].to);
   }
   std::vector<Score> totals;
   std::set<RoadId> improved;
   auto move = sketch.moves.begin();
   for (std::size_t played = 0; const std::size_t turn : turns) {
      const bool is_new = std::exchange(played, turn) != turn;
      for (; move != sketch.moves.end() && improved.size() < turn; ++move) {
         if (improved.insert(*town.find_road(move->first, move->second))
                .second &&
             !uses_all) {
            scorer.improve(move->first, move->second);
         }
      }
      const Score before = totals.empty() ? 0 : totals.back();
      if (!is_new && scorer.slip() != TownSlip::repeat_takes_turn) {
         totals.push_back(before);
      } else {
         totals.push_back(
            (scorer.slip() == TownSlip::turn_points ? 0 : before) +
            scorer.points());
      }
   }
   return totals;
}

} // namespace graphplay::inroads::checking
