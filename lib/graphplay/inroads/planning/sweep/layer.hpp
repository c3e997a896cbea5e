#ifndef GRAPHPLAY_INROADS_PLANNING_SWEEP_LAYER_HPP
#define GRAPHPLAY_INROADS_PLANNING_SWEEP_LAYER_HPP

#include <graphplay/inroads/town.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace graphplay::inroads::planning {

/// Less than any score.
constexpr Score no_score = -1;

/// How a set of roads was reached from one in the layer before.
struct LastRoad {
   std::uint32_t parent = 0;
   RoadId road = 0;

   auto operator<=>(const LastRoad&) const = default;
};

/// A set of roads, with the best order known for building it.
struct RoadSet {
   Score rank = 0;        ///< The final score if no later road added anything.
   Score bound = 0;       ///< No plan through this state scores more.
   std::uint64_t key = 0; ///< The same for the same set.
   LastRoad step;
};

/// The order of merit. It is total, so results do not depend on arrival.
inline bool is_ahead(const RoadSet& one, const RoadSet& other) {
   if (one.rank != other.rank) {
      return one.rank > other.rank;
   }
   return one.key != other.key ? one.key < other.key : one.step < other.step;
}

/// Collects the best `width` distinct sets among the states offered.
class Layer {
public:
   /// Says whether two states with one key are truly the same set.
   using SameSet = std::function<bool(LastRoad, LastRoad)>;

   /// `same_set` may be empty if no two sets share a key.
   Layer(std::size_t width, SameSet same_set);

   void offer(std::span<const RoadSet> states);
   /// A state ranked below this has no chance of being kept.
   Score cutoff() const { return cutoff_; }
   /// Records that a state with this bound was given up.
   void drop(Score bound);
   /// The highest bound given up, or no_score.
   Score dropped() const { return dropped_; }
   /// The states kept, ordered by their steps. Leaves the layer spent.
   std::vector<RoadSet> finish(std::size_t parent_count);

private:
   static constexpr std::uint32_t vacant = UINT32_MAX;

   void insert(const RoadSet& state);
   std::size_t slot_of(std::uint64_t key) const;
   void keep_best();
   void rebuild_slots();

   std::size_t width_;
   SameSet same_set_;
   std::vector<RoadSet> states_;
   std::vector<std::uint32_t> slots_; ///< Open addressing, into `states_`.
   int shift_ = 0;
   Score cutoff_ = no_score;
   Score dropped_ = no_score;
};

} // namespace graphplay::inroads::planning

#endif
