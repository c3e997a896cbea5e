// A hash table merges the orders that reach one set. Whenever twice the width
// has gathered, the worse half goes, and the cutoff rises.

#include <graphplay/inroads/planning/sweep/layer.hpp>

#include <graphplay/support/compiler.hpp>

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace graphplay::inroads::planning {

Layer::Layer(std::size_t width, SameSet same_set)
   : width_(width), same_set_(std::move(same_set)) {
   rebuild_slots();
}

void Layer::offer(std::span<const RoadSet> states) {
   constexpr std::size_t lookahead = 8;
   for (std::size_t index = 0; index < states.size(); ++index) {
      if (index + lookahead < states.size()) {
         prefetch(&slots_[slot_of(states[index + lookahead].key)]);
      }
      if (states[index].rank < cutoff_) {
         drop(states[index].bound);
      } else {
         insert(states[index]);
      }
   }
}

void Layer::drop(Score bound) {
   dropped_ = std::max(dropped_, bound);
}

std::vector<RoadSet> Layer::finish(std::size_t parent_count) {
   slots_ = {};
   keep_best();
   std::vector<std::uint32_t> place(parent_count + 1);
   for (const RoadSet& state : states_) {
      ++place[state.step.parent + 1];
   }
   std::partial_sum(place.begin(), place.end(), place.begin());
   std::vector<RoadSet> ordered(states_.size());
   for (const RoadSet& state : states_) {
      ordered[place[state.step.parent]++] = state;
   }
   // Each parent's entry in `place` is now the end of its children.
   auto first = ordered.begin();
   for (const std::uint32_t end : place) {
      const auto last = ordered.begin() + end;
      std::ranges::sort(std::exchange(first, last), last, {}, &RoadSet::step);
   }
   return ordered;
}

void Layer::insert(const RoadSet& state) {
   std::size_t slot = slot_of(state.key);
   for (; slots_[slot] != vacant; slot = (slot + 1) & (slots_.size() - 1)) {
      RoadSet& held = states_[slots_[slot]];
      if (held.key != state.key) {
         continue;
      }
      // Two sets that share a key by chance count as one kept and one dropped.
      // A bound that has been dropped already needs no such care.
      const Score bound = std::max(held.bound, state.bound);
      if (same_set_ && bound > dropped_ && !same_set_(held.step, state.step)) {
         drop(bound);
      }
      if (is_ahead(state, held)) {
         held = state;
      }
      return;
   }
   slots_[slot] = static_cast<std::uint32_t>(states_.size());
   states_.push_back(state);
   if (states_.size() == 2 * width_) {
      keep_best();
      rebuild_slots();
   } else if (2 * states_.size() > slots_.size()) {
      rebuild_slots();
   }
}

std::size_t Layer::slot_of(std::uint64_t key) const {
   constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
   constexpr int half = 32;
   key *= golden_ratio;
   return (key ^ (key >> half)) * golden_ratio >> shift_;
}

void Layer::keep_best() {
   if (states_.size() <= width_) {
      return;
   }
   const auto last = states_.begin() + static_cast<std::ptrdiff_t>(width_ - 1);
   std::nth_element(states_.begin(), last, states_.end(),
                    [](const RoadSet& one, const RoadSet& other) {
                       return is_ahead(one, other);
                    });
   cutoff_ = last->rank;
   std::for_each(last + 1, states_.end(),
                 [this](const RoadSet& state) { drop(state.bound); });
   states_.resize(width_);
}

void Layer::rebuild_slots() {
   constexpr std::size_t fewest_slots = 64;
   const std::size_t size =
      std::bit_ceil(std::max(fewest_slots, 3 * states_.size()));
   slots_.assign(size, vacant);
   shift_ = std::countl_zero(std::uint64_t{size - 1});
   for (std::uint32_t index = 0; index < states_.size(); ++index) {
      std::size_t slot = slot_of(states_[index].key);
      while (slots_[slot] != vacant) {
         slot = (slot + 1) & (size - 1);
      }
      slots_[slot] = index;
   }
}

} // namespace graphplay::inroads::planning
