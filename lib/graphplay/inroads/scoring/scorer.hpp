#ifndef GRAPHPLAY_INROADS_SCORING_SCORER_HPP
#define GRAPHPLAY_INROADS_SCORING_SCORER_HPP

// The improved roads and what follows from them, for the game and the planner
// alike: components (a union-find that can be undone), the number of homes and
// stores beside each location, and times to medical care. From these it counts
// what a road would add. The game finds the points of a road that is played by
// the three searches, which would be too slow for the planner.

#include <graphplay/inroads/town.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace graphplay::inroads {

/// A time to medical care, no greater than `too_far`.
using CareTime = std::uint32_t;
/// The least time that earns nothing.
constexpr CareTime too_far = medical_dividend + 1;
static_assert(medical_points(too_far) == 0);

constexpr CareTime care_time(Time time) {
   return static_cast<CareTime>(std::min<Time>(time, too_far));
}

/// medical_points() of each CareTime, to spare a division.
inline constexpr auto care_points = [] {
   std::array<std::int32_t, too_far + 1> points{};
   for (CareTime time = min_road_time; time <= too_far; ++time) {
      points[time] = static_cast<std::int32_t>(medical_points(time));
   }
   return points;
}();

/// A set of improved roads and its points per turn.
class Scorer {
public:
   /// One direction of an improved road.
   struct Arc {
      LocationId from;
      LocationId to;
      CareTime time;
      std::uint32_t move; ///< How many roads were improved before it.
   };

   /// No road is improved yet. `town` must outlive the scorer.
   explicit Scorer(const Town& town);

   /// Requires an unimproved road.
   void improve(RoadId road);
   /// The same for a caller that keeps the points itself, and has passed each
   /// time that the road shortens to lower_care().
   void join(RoadId road);
   /// Returns the points gained.
   Score lower_care(LocationId id, CareTime time);
   /// Takes back the latest road.
   void take_back();

   /// What improving an unimproved road would add to points().
   Score gain(RoadId road);
   Points gain_by_kind(RoadId road);
   /// Whether an unimproved road could be the first of several that carry a
   /// service from its source to a home.
   bool extends_service(RoadId road) const;
   /// Some best plan makes only useful moves until its last gain. A road that
   /// gains nothing can always wait until just before the gain that needs it,
   /// and such roads can then be built outward from the service.
   bool is_useful(RoadId road, Score road_gain) const {
      return road_gain > 0 || extends_service(road);
   }

   Score points() const { return points_; }
   bool is_improved(RoadId road) const { return improved_[road] != 0; }
   /// The improved roads that end here, earliest first.
   std::span<const Arc> arcs(LocationId id) const {
      return {arcs_.data() + places_[id].first_arc, places_[id].arc_count};
   }
   bool is_touched(LocationId id) const { return places_[id].arc_count > 0; }
   /// Whether a location has too many improved roads to look at for each move.
   bool is_hub(LocationId id) const {
      return places_[id].arc_count > hub_roads;
   }
   bool are_neighbours(LocationId one, LocationId other) const;
   std::uint32_t stores_beside(LocationId id) const {
      return places_[id].stores_beside;
   }
   bool reaches_library(LocationId id) const {
      return root_of(id) == root_of(town_->library());
   }
   CareTime care(LocationId id) const { return places_[id].care; }

private:
   static constexpr std::uint32_t hub_roads = 32;

   struct Place {
      Kind kind = Kind::home;
      std::uint16_t care = too_far;
      std::uint32_t first_arc = 0;
      std::uint32_t arc_count = 0;
      std::uint32_t homes_beside = 0;
      std::uint32_t stores_beside = 0;
      LocationId parent = 0;
      std::uint32_t size = 1;  ///< Of the component, kept at its root.
      std::uint32_t homes = 0; ///< Likewise.

      /// How many neighbours would make a home and a store with `other`.
      std::uint32_t partners_for(const Place& other) const {
         return (other.kind == Kind::home ? stores_beside : 0) +
                (other.kind == Kind::store ? homes_beside : 0);
      }
   };
   struct OldCare {
      LocationId place;
      std::uint16_t care;
   };
   struct Move {
      RoadId road;
      LocationId absorbed; ///< The root that went under `root`, if another.
      LocationId root;
      std::size_t trail_size; ///< Before the move.
      Score points;           ///< Likewise.
   };

   LocationId root_of(LocationId id) const {
      while (places_[id].parent != id) {
         id = places_[id].parent;
      }
      return id;
   }
   bool is_pair(LocationId one, LocationId other) const;
   Points library_and_store_gain(const Road& road) const;
   std::uint32_t new_pairs_beyond(LocationId from, LocationId to) const;
   bool within_two_roads(LocationId one, LocationId other) const;
   Score spread_care(const Road& road);
   void restore_care();
   void add_arc(const Arc& arc);
   void remove_arc(LocationId from, LocationId to);

   const Town* town_;
   std::vector<Place> places_;
   std::vector<std::uint8_t> improved_;
   /// A touched location has room here for all its roads, up to `arcs_end_`.
   std::vector<Arc> arcs_;
   std::uint32_t arcs_end_ = 0;
   /// A time only falls, from `too_far`, so this grows in step with the moves.
   std::vector<OldCare> trail_;
   std::size_t trail_of_moves_ = 0; ///< How much of it belongs to `moves_`.
   std::vector<Move> moves_;
   Score points_ = 0;
};

} // namespace graphplay::inroads

#endif
