#ifndef GRAPHPLAY_INROADS_PLANNING_SWEEP_CURSOR_HPP
#define GRAPHPLAY_INROADS_PLANNING_SWEEP_CURSOR_HPP

#include <graphplay/inroads/planning/problem.hpp>
#include <graphplay/inroads/planning/sweep/layer.hpp>

#include <cstdint>
#include <vector>

namespace graphplay::inroads::planning {

/// Entry k holds the step to each state that has k + 1 more roads improved.
using StepTree = std::vector<std::vector<LastRoad>>;

/// One thread's scorer, which moves from state to state by the shortest way
/// through the tree, and the roads that are worth trying where it stands.
///
/// In a large town those are the roads that meet an improved one, and the best
/// of the rest. The gain of a road that meets none never changes.
class SweepCursor {
public:
   /// Lists all the roads if there are no more than `seed_count`.
   SweepCursor(const Problem& problem, std::size_t seed_count);

   /// Stands at state `index` of the tree's last layer.
   void go_to(const StepTree& tree, std::uint32_t index);

   Scorer& scorer() { return scorer_; }
   /// Some may have been improved on the way here.
   const std::vector<RoadId>& candidates() const { return candidates_; }
   /// The most that any other road worth trying gains; no_score if none is.
   Score unlisted_gain() const { return unlisted_gain_; }

private:
   struct Visit {
      std::uint32_t index;
      std::size_t candidate_count;
   };

   void list_seeds(const Problem& problem, std::size_t seed_count);
   void list(RoadId road);
   void list_roads_at(LocationId id);
   void advance(RoadId road, std::uint32_t index);
   void retreat();

   const Town* town_;
   Scorer scorer_;
   std::vector<RoadId> candidates_;
   std::vector<std::uint8_t> listed_;
   bool lists_all_ = false;
   Score unlisted_gain_ = no_score;
   std::vector<Visit> path_;
   std::vector<std::uint32_t> way_down_;
};

} // namespace graphplay::inroads::planning

#endif
