// A new road can only add to what a location reaches, so each search starts at
// that road and covers only what it changes. What the searches find is kept in
// a Scorer, which takes roads back and tries those that are not yet played.
//
// At a hub one road can give thousands of homes a store. So stores are never
// recorded home by home, but searched for when someone asks.

#include <graphplay/inroads/scoring.hpp>

#include <graphplay/inroads/scoring/scorer.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <utility>

namespace graphplay::inroads {
namespace {

/// The improved roads alone, as a graph for the searches.
struct ImprovedRoads {
   using Way = Scorer::Arc;

   std::size_t vertex_count() const { return town.vertex_count(); }
   std::span<const Way> out_edges(LocationId id) const {
      return scorer.arcs(id);
   }
   static LocationId target(const Way& way) { return way.to; }
   static CareTime weight(const Way& way) { return way.time; }
   static bool has_valid_weights() { return true; }

   const Town& town;
   const Scorer& scorer;
};

/// The roads of the first `moves` moves, but for those out of `dead_end`.
struct SomeRoads : ImprovedRoads {
   // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): on purpose
   std::span<const Way> out_edges(LocationId id) const {
      if (id == dead_end) {
         return {};
      }
      const std::span<const Way> ways = scorer.arcs(id);
      return {ways.begin(),
              std::ranges::lower_bound(ways, moves, {}, &Way::move)};
   }

   std::size_t moves = 0;
   std::optional<LocationId> dead_end;
};

/// The improved roads, for passing on a saving in the time to medical care. A
/// way weighs as much of the saving as is lost along it: nothing if its far end
/// already went for care that way.
struct SavingLosses : ImprovedRoads {
   CareTime weight(const Way& way) const {
      return way.time + scorer.care(way.from) - scorer.care(way.to);
   }
};

} // namespace

class Network::State {
public:
   explicit State(const Town& of) : town(of), scorer(of) {}

   HomeGains improve(RoadId id) {
      const Road& road = town.road(id);
      const bool is_busy = is_by_hub(road.from) || is_by_hub(road.to);
      steps_.push_back({log_.size(), points});
      gains_asked_.clear();
      if (is_busy) { // There are too many pairs to meet one by one.
         points.stores += scorer.gain_by_kind(id).stores;
      }
      for (const auto& [near, far] :
           {std::pair(road.from, road.to), std::pair(road.to, road.from)}) {
         spread_library(near, far);
         spread_medical_care(near, far, care_time(road.time));
      }
      scorer.join(id);
      roads.push_back(id);
      if (!is_busy) {
         for_each_new_store(roads.size() - 1, [this](LocationId) {
            points.stores += store_points;
         });
      }
      return {this, roads.size() - 1, is_busy};
   }

   void take_back() {
      scorer.take_back();
      roads.pop_back();
      log_.resize(steps_.back().log_size);
      points = steps_.back().points_before;
      steps_.pop_back();
      gains_asked_.clear();
   }

   const std::vector<HomePoints>& gains_of(std::size_t move) {
      if (const auto asked = gains_asked_.find(move);
          asked != gains_asked_.end()) {
         return asked->second;
      }
      const std::size_t end =
         move + 1 < steps_.size() ? steps_[move + 1].log_size : log_.size();
      std::vector<HomePoints> parts;
      for (std::size_t entry = steps_.at(move).log_size; entry < end; ++entry) {
         const auto [home, library, medical] = log_[entry];
         parts.push_back({home, {library, 0, medical}});
      }
      for_each_new_store(move, [&](LocationId home) {
         parts.push_back({home, {0, store_points, 0}});
      });
      std::ranges::sort(parts, {}, &HomePoints::home);
      std::vector<HomePoints>& gains = gains_asked_[move];
      for (const auto& [home, part] : parts) {
         if (gains.empty() || gains.back().home != home) {
            gains.push_back({home, {}});
         }
         gains.back().points = gains.back().points + part;
      }
      return gains;
   }

   Points points_of(LocationId home) {
      return home_points(scorer.reaches_library(home), stores_in_reach(home),
                         scorer.care(home));
   }

   std::vector<Route> routes(LocationId home) {
      std::vector<Route> found;
      if (scorer.reaches_library(home)) {
         const auto& tree = bfs_.run(home, Target{town.library()});
         found.push_back(route(*tree.path_to(town.library()), library_points));
      }
      const auto& nearby = bfs_.run(home, Limit{store_reach});
      for (const LocationId place : nearby.order()) {
         if (town.kind(place) == Kind::store) {
            found.push_back(route(*nearby.path_to(place), store_points));
         }
      }
      if (const Score earned = medical_points(scorer.care(home)); earned > 0) {
         const auto& tree =
            dijkstra_.run(home, StopWhen{[&](LocationId place) {
                             return town.kind(place) == Kind::medical;
                          }});
         found.push_back(route(*tree.path_to(*tree.found()), earned));
      }
      return found;
   }

   const Town& town;
   Scorer scorer;
   std::vector<RoadId> roads;
   Points points;

private:
   /// Points that a move gave a home, other than for stores.
   struct Gain {
      LocationId home = 0;
      std::uint16_t library = 0;
      std::uint16_t medical = 0;
   };
   struct Checkpoint {
      std::size_t log_size = 0;
      Points points_before;
   };

   /// DFS: all that `far` reaches now reaches the library through `near`.
   void spread_library(LocationId near, LocationId far) {
      if (!scorer.reaches_library(near) || scorer.reaches_library(far)) {
         return;
      }
      for (const LocationId place : dfs_.run(far).order()) {
         if (town.kind(place) == Kind::home) {
            points.library += library_points;
            log_.push_back({place, library_points, 0});
         }
      }
   }

   /// Dijkstra from all medical locations, resumed at `far`, which saves
   /// time by the new road. It ends where none of that saving is left.
   void spread_medical_care(LocationId near, LocationId far, CareTime time) {
      if (scorer.care(near) + time >= scorer.care(far)) {
         return;
      }
      const CareTime saving = scorer.care(far) - (scorer.care(near) + time);
      const auto& tree = saving_search_.run(far, Limit{saving - 1});
      for (const LocationId place : tree.order()) {
         const auto lost = static_cast<CareTime>(*tree.distance(place));
         const Score gain =
            scorer.lower_care(place, scorer.care(place) - (saving - lost));
         if (gain > 0) {
            points.medical += gain;
            log_.push_back({place, 0, static_cast<std::uint16_t>(gain)});
         }
      }
   }

   /// BFS: calls `gain` with a home for each store that a move brought into its
   /// reach. Each end of the road is paired with the places that are in its
   /// reach with that road but not without it.
   template <class Gainer>
   void for_each_new_store(std::size_t move, const Gainer& gain) {
      static_assert(store_reach <= 2, "a route must start or stop at an end");
      const auto pair_up = [&](LocationId home, LocationId store) {
         if (town.kind(home) == Kind::home && town.kind(store) == Kind::store) {
            gain(home);
         }
      };
      const Road& road = town.road(roads[move]);
      for (const LocationId end : {road.from, road.to}) {
         const auto& before = nearby(bfs_before_, end, move);
         for (const LocationId place :
              nearby(bfs_after_, end, move + 1).order()) {
            if (!before.reached(place)) {
               pair_up(end, place);
               if (place != road.from && place != road.to) {
                  pair_up(place, end);
               }
            }
         }
      }
   }

   /// BFS, which does not go on from a hub, since its stores are counted.
   std::size_t stores_in_reach(LocationId home) {
      const std::optional<LocationId> hub = hub_beside(home);
      std::size_t stores = hub ? scorer.stores_beside(*hub) : 0;
      for (const LocationId place :
           nearby(bfs_after_, home, roads.size(), hub).order()) {
         if (town.kind(place) == Kind::store &&
             !(hub && scorer.are_neighbours(*hub, place))) {
            ++stores;
         }
      }
      return stores;
   }

   /// What was in reach of a place after so many moves.
   const DepthTree& nearby(Bfs<SomeRoads>& search, LocationId place,
                           std::size_t moves,
                           std::optional<LocationId> dead_end = {}) {
      some_roads_.moves = moves;
      some_roads_.dead_end = dead_end;
      return search.run(place, Limit{store_reach});
   }

   /// The busiest neighbour, if that is a hub.
   std::optional<LocationId> hub_beside(LocationId id) const {
      std::optional<LocationId> hub;
      for (const Scorer::Arc& arc : scorer.arcs(id)) {
         if (scorer.is_hub(arc.to) &&
             (!hub || scorer.arcs(arc.to).size() > scorer.arcs(*hub).size())) {
            hub = arc.to;
         }
      }
      return hub;
   }

   bool is_by_hub(LocationId id) const {
      return scorer.is_hub(id) || hub_beside(id);
   }

   Route route(std::vector<LocationId> path, Score earned) const {
      Route result{std::move(path), {}, 0, earned};
      for (std::size_t next = 1; next < result.locations.size(); ++next) {
         result.roads.push_back(*town.find_road(result.locations[next - 1],
                                                result.locations[next]));
         result.time += town.road(result.roads.back()).time;
      }
      return result;
   }

   std::vector<Gain> log_;
   std::vector<Checkpoint> steps_;
   std::map<std::size_t, std::vector<HomePoints>> gains_asked_;
   ImprovedRoads graph_{town, scorer};
   SomeRoads some_roads_{graph_};
   SavingLosses losses_{graph_};
   Dfs<ImprovedRoads> dfs_{graph_};
   Bfs<ImprovedRoads> bfs_{graph_};
   Dijkstra<ImprovedRoads> dijkstra_{graph_};
   Bfs<SomeRoads> bfs_before_{some_roads_};
   Bfs<SomeRoads> bfs_after_{some_roads_};
   Dijkstra<SavingLosses> saving_search_{losses_};
};

std::span<const HomePoints> Network::HomeGains::list() const {
   if (state_ == nullptr) {
      return {};
   }
   return state_->gains_of(move_);
}

Network::Network(const Town& town) : state_(std::make_unique<State>(town)) {}
Network::Network(Network&&) noexcept = default;
Network& Network::operator=(Network&&) noexcept = default;
Network::~Network() = default;

Network::HomeGains Network::improve(RoadId road) {
   return state_->improve(road);
}

void Network::take_back() {
   state_->take_back();
}

const std::vector<RoadId>& Network::roads() const {
   return state_->roads;
}

bool Network::is_improved(RoadId road) const {
   return state_->scorer.is_improved(road);
}

Points Network::points() const {
   return state_->points;
}

std::vector<HomePoints> Network::homes() const {
   std::vector<HomePoints> homes;
   const Town& town = state_->town;
   for (const RoadId id : roads()) {
      for (const LocationId end : {town.road(id).from, town.road(id).to}) {
         const bool is_first_visit =
            roads()[state_->scorer.arcs(end)[0].move] == id;
         if (town.kind(end) == Kind::home && is_first_visit) {
            homes.push_back({end, state_->points_of(end)});
         }
      }
   }
   std::erase_if(
      homes, [](const HomePoints& home) { return home.points.total() == 0; });
   std::ranges::sort(homes, {}, &HomePoints::home);
   return homes;
}

Points Network::gain(RoadId road) const {
   return is_improved(road) ? Points{} : state_->scorer.gain_by_kind(road);
}

std::vector<Route> Network::routes(LocationId home) const {
   return state_->town.kind(home) == Kind::home ? state_->routes(home)
                                                : std::vector<Route>{};
}

} // namespace graphplay::inroads
