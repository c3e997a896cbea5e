#include <graphplay/inroads/scoring/scorer.hpp>

#include <graphplay/support/compiler.hpp>

#include <utility>

namespace graphplay::inroads {

static_assert(store_reach == 2, "stores are counted among neighbours");

Scorer::Scorer(const Town& town)
   : town_(&town), places_(town.vertex_count()),
     improved_(town.roads().size()) {
   for (LocationId id = 0; id < places_.size(); ++id) {
      Place& place = places_[id];
      place.kind = town.kind(id);
      place.care = place.kind == Kind::medical ? 0 : too_far;
      place.parent = id;
      place.homes = place.kind == Kind::home ? 1 : 0;
   }
}

GRAPHPLAY_INLINE_ALL_CALLS void Scorer::improve(RoadId road) {
   const Road& ends = town_->road(road);
   const Score gained =
      library_and_store_gain(ends).total() + spread_care(ends);
   join(road);
   points_ += gained;
}

void Scorer::join(RoadId road) {
   const Road& ends = town_->road(road);
   const auto move = static_cast<std::uint32_t>(moves_.size());
   LocationId absorbed = root_of(ends.from);
   LocationId root = root_of(ends.to);
   if (places_[absorbed].size > places_[root].size) {
      std::swap(absorbed, root);
   }
   moves_.push_back({road, absorbed, root, trail_of_moves_, points_});
   trail_of_moves_ = trail_.size();
   if (absorbed != root) {
      places_[absorbed].parent = root;
      places_[root].size += places_[absorbed].size;
      places_[root].homes += places_[absorbed].homes;
   }
   add_arc({ends.from, ends.to, care_time(ends.time), move});
   add_arc({ends.to, ends.from, care_time(ends.time), move});
   improved_[road] = 1;
}

void Scorer::take_back() {
   const Move& move = moves_.back();
   const Road& ends = town_->road(move.road);
   improved_[move.road] = 0;
   remove_arc(ends.to, ends.from);
   remove_arc(ends.from, ends.to);
   if (move.absorbed != move.root) {
      places_[move.absorbed].parent = move.absorbed;
      places_[move.root].size -= places_[move.absorbed].size;
      places_[move.root].homes -= places_[move.absorbed].homes;
   }
   trail_of_moves_ = move.trail_size;
   restore_care();
   points_ = move.points;
   moves_.pop_back();
}

Score Scorer::gain(RoadId road) {
   const Road& ends = town_->road(road);
   const Score medical = spread_care(ends);
   restore_care();
   return medical + library_and_store_gain(ends).total();
}

Points Scorer::gain_by_kind(RoadId road) {
   Points gained = library_and_store_gain(town_->road(road));
   gained.medical = gain(road) - gained.total();
   return gained;
}

bool Scorer::extends_service(RoadId road) const {
   const Road& ends = town_->road(road);
   const Place& from = places_[ends.from];
   const Place& to = places_[ends.to];
   return from.kind == Kind::store || to.kind == Kind::store ||
          std::min(from.care, to.care) + ends.time <
             std::max(from.care, to.care) ||
          reaches_library(ends.from) != reaches_library(ends.to);
}

bool Scorer::are_neighbours(LocationId one, LocationId other) const {
   if (places_[one].arc_count > places_[other].arc_count) {
      std::swap(one, other);
   }
   return std::ranges::any_of(
      arcs(one), [other](const Arc& arc) { return arc.to == other; });
}

/// Whether one is a home and the other a store.
inline bool Scorer::is_pair(LocationId one, LocationId other) const {
   constexpr auto bit = [](Kind kind) { return 1 << static_cast<int>(kind); };
   return (bit(places_[one].kind) | bit(places_[other].kind)) ==
          (bit(Kind::home) | bit(Kind::store));
}

inline Points Scorer::library_and_store_gain(const Road& road) const {
   const LocationId from_root = root_of(road.from);
   const LocationId to_root = root_of(road.to);
   const bool ends_pair = is_pair(road.from, road.to);
   if (from_root == to_root) {
      const bool is_new = ends_pair && !within_two_roads(road.from, road.to);
      return {0, store_points *
                    ((is_new ? 1 : 0) + new_pairs_beyond(road.from, road.to) +
                     new_pairs_beyond(road.to, road.from))};
   }
   const LocationId library = root_of(town_->library());
   const std::uint32_t readers =
      (from_root == library ? places_[to_root].homes : 0) +
      (to_root == library ? places_[from_root].homes : 0);

   // Between two components every pair that the road brings in reach is new.
   const Place& from = places_[road.from];
   const Place& to = places_[road.to];
   return {library_points * readers,
           store_points * (from.partners_for(to) + to.partners_for(from) +
                           (ends_pair ? 1 : 0))};
}

/// How many neighbours of `far` pair with `near` and are not yet in its reach.
std::uint32_t Scorer::new_pairs_beyond(LocationId from, LocationId to) const {
   const std::uint32_t partners = places_[to].partners_for(places_[from]);
   const auto is_quieter = [&](const Arc& arc) {
      return places_[arc.to].arc_count < places_[to].arc_count;
   };
   if (partners == 0) {
      return 0;
   }
   if (!is_hub(to) || is_hub(from) ||
       !std::ranges::all_of(arcs(from), is_quieter)) {
      return static_cast<std::uint32_t>(
         std::ranges::count_if(arcs(to), [&](const Arc& arc) {
            return is_pair(from, arc.to) && !within_two_roads(from, arc.to);
         }));
   }
   // A hub has too many neighbours to try, so the old pairs are taken away.
   std::vector<LocationId> in_reach;
   for (const Arc& first : arcs(from)) {
      in_reach.push_back(first.to);
      for (const Arc& second : arcs(first.to)) {
         in_reach.push_back(second.to);
      }
   }
   std::ranges::sort(in_reach);
   const auto old_pairs = std::count_if(
      in_reach.begin(), std::unique(in_reach.begin(), in_reach.end()),
      [&](LocationId id) {
         return is_pair(from, id) && are_neighbours(to, id);
      });
   return partners - static_cast<std::uint32_t>(old_pairs);
}

bool Scorer::within_two_roads(LocationId one, LocationId other) const {
   if (places_[one].arc_count > places_[other].arc_count) {
      std::swap(one, other);
   }
   return std::ranges::any_of(arcs(one), [&](const Arc& arc) {
      return arc.to == other || are_neighbours(arc.to, other);
   });
}

/// Lowers the times that `road` shortens, and returns the points gained. The
/// trail of old times doubles as the queue of places to go on from.
Score Scorer::spread_care(const Road& road) {
   const CareTime from = care(road.from);
   const CareTime to = care(road.to);
   const Time shortened = std::min(from, to) + road.time;
   if (shortened >= std::max(from, to)) {
      return 0;
   }
   std::size_t next = trail_.size();
   Score gained =
      lower_care(from < to ? road.to : road.from, care_time(shortened));
   for (; next < trail_.size(); ++next) {
      const LocationId place = trail_[next].place;
      const CareTime here = care(place);
      for (const Arc& arc : arcs(place)) {
         if (here + arc.time < care(arc.to)) {
            gained += lower_care(arc.to, here + arc.time);
         }
      }
   }
   return gained;
}

Score Scorer::lower_care(LocationId id, CareTime time) {
   Place& place = places_[id];
   const auto old = std::exchange(place.care, static_cast<std::uint16_t>(time));
   trail_.push_back({id, old});
   return place.kind == Kind::home ? care_points[time] - care_points[old] : 0;
}

void Scorer::restore_care() {
   for (; trail_.size() > trail_of_moves_; trail_.pop_back()) {
      places_[trail_.back().place].care = trail_.back().care;
   }
}

inline void Scorer::add_arc(const Arc& arc) {
   Place& place = places_[arc.from];
   if (place.arc_count == 0) {
      place.first_arc = arcs_end_;
      arcs_end_ +=
         static_cast<std::uint32_t>(town_->out_edges(arc.from).size());
      if (arcs_.size() < arcs_end_) {
         arcs_.resize(arcs_end_);
      }
   }
   arcs_[place.first_arc + place.arc_count++] = arc;
   place.homes_beside += places_[arc.to].kind == Kind::home ? 1 : 0;
   place.stores_beside += places_[arc.to].kind == Kind::store ? 1 : 0;
}

inline void Scorer::remove_arc(LocationId from, LocationId to) {
   Place& place = places_[from];
   arcs_end_ = --place.arc_count == 0 ? place.first_arc : arcs_end_;
   place.homes_beside -= places_[to].kind == Kind::home ? 1 : 0;
   place.stores_beside -= places_[to].kind == Kind::store ? 1 : 0;
}

} // namespace graphplay::inroads
