// A turn's points depend only on the set of improved roads, so a game is a
// longest path through sets, one layer of sets for each turn. The sweep builds
// the layers in order and keeps the best way to each set. It leaves out:
//
// - a set that cannot reach `at_least` even if every later turn scores its
//   ceiling;
// - a road that is not useful, in the sense of Scorer::is_useful();
// - the worst sets of a layer that is too wide. Only this can lose the best
//   plan, so the highest bound among them is reported. If that bound is below
//   the best score, the sweep is a proof.
//
// Of plans that tie, it takes the one whose moves come first in the map's
// order. Each layer is kept in that order, so a state's index decides.

#include <graphplay/inroads/planning/sweep/sweep.hpp>

#include <graphplay/inroads/planning/sweep/cursor.hpp>
#include <graphplay/support/workers.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <utility>

namespace graphplay::inroads::planning {

namespace {

constexpr std::size_t most_sets_in_layer = 2'000'000;
constexpr std::size_t most_sets_in_sweep = 32'000'000;
/// About how many roads a thread tries between looks at the clock.
constexpr std::size_t roads_per_batch = 8192;

std::size_t seed_count(const Problem& problem, std::size_t width) {
   constexpr std::size_t spare_seeds = 64;
   return spare_seeds + 2 * problem.moves_left() +
          static_cast<std::size_t>(std::sqrt(width));
}

class Sweep {
public:
   Sweep(const Problem& problem, const Ceilings& ceilings,
         const SweepOptions& options, const Deadline& deadline)
      : problem_(problem), options_(options), deadline_(deadline),
        totals_after_(problem.totals_after(ceilings)),
        keys_(problem.road_keys()),
        cursors_{SweepCursor(problem, seed_count(problem, options.width))},
        states_{{problem.idle_score(), problem.upper_bound(ceilings), 0, {}}},
        best_(states_.front()) {
      result_.records.resize(problem.moves_left() + 1);
   }

   SweepResult run() {
      while (!states_.empty() && tree_.size() < problem_.moves_left()) {
         add_layer();
      }
      if (best_.rank >= options_.at_least) {
         std::vector<RoadId> roads = roads_to(best_depth_, best_.step);
         result_.plan = problem_.plan_from(std::move(roads));
      }
      return std::move(result_);
   }

private:
   /// What one thread has found since it last reported to the layer.
   struct Batch {
      std::vector<RoadSet> children;
      Score cutoff = no_score;
      Score dropped = no_score;
      Score record = 0;
   };

   void add_layer() {
      Layer layer(options_.width, same_set_test());
      layer.drop(result_.dropped);
      const std::size_t batch_size =
         1 + roads_per_batch / (1 + cursors_.front().candidates().size());
      const auto threads = static_cast<unsigned>(std::min<std::size_t>(
         options_.threads, 1 + states_.size() / (2 * batch_size)));
      while (cursors_.size() < threads) {
         cursors_.push_back(cursors_.front());
      }
      next_parent_ = 0;
      run_workers(threads, [&](unsigned worker) {
         fill(layer, cursors_[worker], batch_size);
      });
      if (next_parent_ < states_.size()) {
         abandon();
         return;
      }
      states_ = layer.finish(states_.size());
      result_.dropped = layer.dropped();
      std::vector<LastRoad>& steps = tree_.emplace_back();
      steps.reserve(states_.size());
      for (const RoadSet& state : states_) {
         steps.push_back(state.step);
      }
      update_best();
   }

   /// Any state is a whole plan, once padded.
   void update_best() {
      before_best_ = static_cast<std::size_t>(
         std::ranges::count_if(states_, [this](const RoadSet& state) {
            return state.step.parent < before_best_;
         }));
      for (std::size_t index = 0; index < states_.size(); ++index) {
         const RoadSet& state = states_[index];
         if (state.rank > best_.rank ||
             (state.rank == best_.rank && index < before_best_)) {
            best_ = state;
            best_depth_ = tree_.size();
            before_best_ = index;
         }
      }
   }

   void abandon() {
      for (const RoadSet& state : states_) {
         result_.dropped = std::max(result_.dropped, state.bound);
      }
      states_.clear();
   }

   void fill(Layer& layer, SweepCursor& cursor, std::size_t batch_size) {
      Batch batch;
      while (!deadline_.passed()) {
         const std::size_t first = next_parent_.fetch_add(batch_size);
         const std::size_t last = std::min(first + batch_size, states_.size());
         if (first >= last) {
            return;
         }
         for (std::size_t parent = first; parent < last; ++parent) {
            expand(static_cast<std::uint32_t>(parent), cursor, batch);
         }
         const std::lock_guard lock(mutex_);
         layer.offer(batch.children);
         layer.drop(batch.dropped);
         Score& record = result_.records[tree_.size() + 1];
         record = std::max(record, batch.record);
         batch.children.clear();
         batch.cutoff = layer.cutoff();
      }
   }

   void expand(std::uint32_t index, SweepCursor& cursor, Batch& batch) const {
      const RoadSet& parent = states_[index];
      if (parent.rank == parent.bound) {
         return; // Nothing more can be gained.
      }
      cursor.go_to(tree_, index);
      Scorer& scorer = cursor.scorer();
      const Score points = scorer.points();
      const auto turns =
         static_cast<Score>(problem_.turns_left() - tree_.size());
      const Score bound_without_gain =
         parent.rank - points * (turns - 1) + totals_after_[tree_.size() + 1];
      const Score least_gain = options_.at_least - bound_without_gain;

      if (cursor.unlisted_gain() >= std::max<Score>(least_gain, 0)) {
         batch.dropped = std::max(batch.dropped,
                                  bound_without_gain + cursor.unlisted_gain());
      }
      for (const RoadId road : cursor.candidates()) {
         if (scorer.is_improved(road)) {
            continue;
         }
         const Score gain = scorer.gain(road);
         if (gain < least_gain) {
            continue;
         }
         batch.record = std::max(batch.record, points + gain);
         const RoadSet child{parent.rank + gain * turns,
                             bound_without_gain + gain,
                             parent.key ^ keys_[road],
                             {index, road}};
         if (child.rank < batch.cutoff) {
            batch.dropped = std::max(batch.dropped, child.bound);
         } else if (scorer.is_useful(road, gain)) {
            batch.children.push_back(child);
         }
      }
   }

   /// The moves to the state that `step` reaches, `depth` moves on.
   std::vector<RoadId> roads_to(std::size_t depth, LastRoad step) const {
      std::vector<RoadId> roads(depth);
      while (depth > 0) {
         roads[--depth] = step.road;
         step = depth > 0 ? tree_[depth - 1][step.parent] : LastRoad{};
      }
      return roads;
   }

   Layer::SameSet same_set_test() const {
      if (problem_.keys_are_exact()) {
         return {};
      }
      return [this](LastRoad one, LastRoad other) {
         const auto set_at = [this](LastRoad step) {
            std::vector<RoadId> roads = roads_to(tree_.size() + 1, step);
            std::sort(roads.begin(), roads.end());
            return roads;
         };
         return set_at(one) == set_at(other);
      };
   }

   const Problem& problem_;
   const SweepOptions& options_;
   const Deadline& deadline_;
   std::vector<Score> totals_after_;
   std::vector<std::uint64_t> keys_;
   std::vector<SweepCursor> cursors_;
   StepTree tree_;
   std::vector<RoadSet> states_; ///< Those of the tree's last layer.
   RoadSet best_;
   std::size_t best_depth_ = 0;
   /// How many of `states_` come before the best in the map's order.
   std::size_t before_best_ = 0;
   SweepResult result_;
   std::atomic<std::size_t> next_parent_ = 0;
   std::mutex mutex_;
};

} // namespace

std::size_t widest_sweep(const Problem& problem) {
   return std::min(most_sets_in_layer,
                   most_sets_in_sweep / (problem.moves_left() + 1));
}

SweepResult sweep(const Problem& problem, const Ceilings& ceilings,
                  const SweepOptions& options, const Deadline& deadline) {
   return Sweep(problem, ceilings, options, deadline).run();
}

} // namespace graphplay::inroads::planning
