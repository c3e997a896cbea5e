// Simulated annealing on the order of moves. A change moves one road to another
// turn, swaps it for an unused road, or puts in a whole spur of unused roads in
// place of the last moves. A beam drops a long way to a rich place before it
// scores; a spur can reach it in one step.

#include <graphplay/inroads/planning/heuristics.hpp>

#include <graphplay/support/random.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace graphplay::inroads::planning {

namespace {

/// About how many roads are scored between looks at the clock.
constexpr std::size_t roads_per_cooling_step = 4096;
constexpr int changes_per_reordering = 3;
constexpr int changes_per_spur = 6;
constexpr std::size_t longest_spur = 10;

class Annealer {
public:
   Annealer(const Problem& problem, const Plan& plan, std::uint64_t seed)
      : town_(problem.town()), random_(seed), scorer_(problem.scorer()),
        roads_(plan.roads), trial_(roads_), points_(plan.points),
        trial_points_(points_), score_(plan.score), best_roads_(roads_),
        best_score_(score_), used_(town_.roads().size()) {
      for (RoadId road = 0; road < used_.size(); ++road) {
         used_[road] = scorer_.is_improved(road);
      }
      mark_used(roads_, true);
   }

   /// Cools evenly from what one road earns in a turn.
   std::vector<RoadId> run(const Deadline& deadline) {
      const double hottest =
         static_cast<double>(points_.back() - scorer_.points()) /
         static_cast<double>(roads_.size());
      const Seconds length = deadline.remaining();
      while (!deadline.passed()) {
         const double temperature = hottest * (deadline.remaining() / length);
         for (std::size_t work = 0; work < roads_per_cooling_step;
              work += roads_.size()) {
            if (random_.one_in(changes_per_spur)) {
               try_spur(temperature);
            } else {
               try_change(temperature);
            }
         }
      }
      return std::move(best_roads_);
   }

private:
   void try_change(double temperature) {
      std::size_t from = any_turn();
      std::size_t to = any_turn();
      RoadId road = roads_[from];
      const bool is_swap = !random_.one_in(changes_per_reordering);
      if (is_swap) {
         // Late turns are the cheapest to experiment with.
         from = std::max(from, any_turn());
         to = std::max(to, any_turn());
         road = any_road();
         if (used_[road]) {
            return;
         }
      }
      const RoadId removed = roads_[from];
      trial_ = roads_;
      trial_.erase(trial_.begin() + static_cast<std::ptrdiff_t>(from));
      trial_.insert(trial_.begin() + static_cast<std::ptrdiff_t>(to), road);

      const std::size_t first = std::min(from, to);
      const std::size_t end = is_swap ? roads_.size() : std::max(from, to);
      if (try_trial(first, end, temperature)) {
         used_[removed] = false;
         used_[road] = true;
      }
   }

   void try_spur(double temperature) {
      const std::vector<RoadId> spur = any_spur();
      if (spur.size() < 2) {
         return;
      }
      const std::size_t kept = roads_.size() - spur.size();
      const std::size_t first = random_.below(kept + 1);
      const std::vector<RoadId> removed(
         roads_.begin() + static_cast<std::ptrdiff_t>(kept), roads_.end());
      trial_ = roads_;
      trial_.resize(kept);
      trial_.insert(trial_.begin() + static_cast<std::ptrdiff_t>(first),
                    spur.begin(), spur.end());
      if (try_trial(first, roads_.size(), temperature)) {
         mark_used(removed, false);
         mark_used(spur, true);
      }
   }

   /// Unused roads that lead on from a service, each meeting the one before.
   std::vector<RoadId> any_spur() {
      std::vector<RoadId> spur;
      RoadId road = any_road();
      if (used_[road] || !scorer_.extends_service(road)) {
         return spur;
      }
      const std::size_t length =
         1 + random_.below(std::min(longest_spur, roads_.size()));
      spur.push_back(road);
      for (std::size_t tries = 0;
           tries < 2 * longest_spur && spur.size() < length; ++tries) {
         road = any_road_meeting(spur.back());
         if (!used_[road] && std::ranges::count(spur, road) == 0) {
            spur.push_back(road);
         }
      }
      return spur;
   }

   void mark_used(const std::vector<RoadId>& roads, bool is_used) {
      for (const RoadId road : roads) {
         used_[road] = is_used;
      }
   }

   std::size_t any_turn() { return random_.below(roads_.size()); }

   /// As often as not, a road that meets one in the plan.
   RoadId any_road() {
      if (random_.one_in(2)) {
         return static_cast<RoadId>(random_.below(used_.size()));
      }
      return any_road_meeting(roads_[any_turn()]);
   }

   RoadId any_road_meeting(RoadId id) {
      const Road& road = town_.road(id);
      const auto links =
         town_.out_edges(random_.one_in(2) ? road.from : road.to);
      return links[random_.below(links.size())].road;
   }

   /// Makes the scorer hold the plan's first `count` roads.
   void stand_after(std::size_t count) {
      for (; depth_ > count; --depth_) {
         scorer_.take_back();
      }
      for (; depth_ < count; ++depth_) {
         scorer_.improve(roads_[depth_]);
      }
   }

   /// The change in score, given that only these turns' sets differ.
   Score score_trial(std::size_t first, std::size_t end) {
      stand_after(first);
      Score change = 0;
      for (; depth_ < end; ++depth_) {
         scorer_.improve(trial_[depth_]);
         trial_points_[depth_] = scorer_.points();
         change += trial_points_[depth_] - points_[depth_];
      }
      return change;
   }

   bool accepts(Score change, double temperature) {
      const double chance = (random_.bits() + 1.0) / (UINT32_MAX + 1.0);
      return change >= 0 ||
             static_cast<double>(change) > temperature * std::log(chance);
   }

   /// Scores the trial, and says whether it has become the plan.
   bool try_trial(std::size_t first, std::size_t end, double temperature) {
      const Score change = score_trial(first, end);
      if (!accepts(change, temperature)) {
         stand_after(first);
         return false;
      }
      std::swap(roads_, trial_);
      for (std::size_t turn = first; turn < end; ++turn) {
         points_[turn] = trial_points_[turn];
      }
      score_ += change;
      if (score_ > best_score_) {
         best_score_ = score_;
         best_roads_ = roads_;
      }
      return true;
   }

   const Town& town_;
   Random random_;
   Scorer scorer_;
   /// How many of the plan's roads the scorer holds.
   std::size_t depth_ = 0;
   std::vector<RoadId> roads_;
   std::vector<RoadId> trial_;
   std::vector<Score> points_;
   std::vector<Score> trial_points_;
   Score score_;
   std::vector<RoadId> best_roads_;
   Score best_score_;
   std::vector<bool> used_;
};

} // namespace

Plan anneal(const Problem& problem, const Plan& plan, std::uint64_t seed,
            const Deadline& deadline) {
   if (plan.roads.empty()) {
      return plan;
   }
   return problem.plan_from(Annealer(problem, plan, seed).run(deadline));
}

} // namespace graphplay::inroads::planning
