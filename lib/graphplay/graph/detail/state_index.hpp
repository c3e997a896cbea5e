#ifndef GRAPHPLAY_GRAPH_DETAIL_STATE_INDEX_HPP
#define GRAPHPLAY_GRAPH_DETAIL_STATE_INDEX_HPP

// Gives numbers to states as they are met, so that the searches can treat them
// like any other vertices.

#include <graphplay/graph/vertex.hpp>
#include <graphplay/support/compiler.hpp>
#include <graphplay/support/large_vector.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <string_view>
#include <tuple>

namespace graphplay::detail {

template <class Type>
concept TupleLike = requires { std::tuple_size<Type>::value; };

/// Spreads every bit over the word. std::hash of a number is often the number.
inline std::uint64_t mixed(std::uint64_t bits) {
   constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
   bits *= golden_ratio;
   return (bits ^ bits >> 32) * golden_ratio;
}

/// Whether hash_of() and == both take a State.
template <class State>
constexpr bool is_hashable() {
   constexpr bool has_hash =
      requires(State& state) { std::hash<State>{}(state); };
   if constexpr (has_hash || !std::equality_comparable<State>) {
      return std::equality_comparable<State>;
   } else if constexpr (std::ranges::range<State>) {
      return is_hashable<std::ranges::range_value_t<State>>();
   } else if constexpr (TupleLike<State>) {
      return []<std::size_t... at>(std::index_sequence<at...>) {
         return (is_hashable<
                    std::remove_cvref_t<std::tuple_element_t<at, State>>>() &&
                 ...);
      }(std::make_index_sequence<std::tuple_size_v<State>>());
   } else {
      return false;
   }
}

/// By std::hash, or else by the parts of a pair, tuple or sequence.
template <class State>
std::uint64_t hash_of(const State& state) {
   if constexpr (requires { std::hash<State>{}(state); }) {
      return mixed(std::hash<State>{}(state));
   } else if constexpr (requires {
                           requires std::ranges::contiguous_range<State>;
                           requires std::integral<
                              std::ranges::range_value_t<State>>;
                        }) {
      const auto* const first = std::ranges::data(state);
      return hash_of(
         std::string_view(reinterpret_cast<const char*>(first),
                          std::ranges::size(state) * sizeof(*first)));
   } else {
      std::uint64_t hash = 1;
      const auto add = [&](const auto&... parts) {
         // Equal unordered containers may list their parts in different orders.
         constexpr bool is_unordered = requires { typename State::hasher; };
         ((hash =
              hash_of(parts) + (is_unordered ? hash : std::rotl(hash, 23) * 5)),
          ...);
      };
      if constexpr (std::ranges::range<State>) {
         std::ranges::for_each(state, add);
      } else {
         std::apply(add, state);
      }
      return hash;
   }
}

/// The states in the order met, and a flat hash table of their numbers. The
/// bits of a slot that the number leaves free hold more of the state's hash, so
/// a look-up seldom reads any other state.
template <class State>
class StateIndex {
public:
   StateIndex() { rebuild(fewest_slots); }
   /// An index like this one, with no states.
   static StateIndex emptied() { return {}; }

   std::size_t size() const { return states_.size(); }
   const State& operator[](Vertex number) const { return states_[number]; }

   std::optional<Vertex> find(const State& state) const {
      const Slot slot = slots_[place_of(state, hash_of(state))];
      return slot == empty ? std::nullopt : std::optional(number_in(slot));
   }

   /// The state's number, which is new if the state is.
   Vertex add(const State& state, std::uint64_t hash) {
      Slot& slot = slots_[place_of(state, hash)];
      if (slot != empty) {
         return number_in(slot);
      }
      const auto number = static_cast<Vertex>(size());
      if (states_.size() == states_.capacity()) [[unlikely]] {
         grow();
      }
      states_.push_back(state);
      slot = slot_for(number, hash);
      if (size() > most_states_) [[unlikely]] {
         rebuild(slots_.size() < roomy_slots ? 2 * slots_.size()
                                             : slots_.size() / 2 * 3);
      }
      return number;
   }
   Vertex add(const State& state) { return add(state, hash_of(state)); }

   /// The hash for add(), whose slot starts to load.
   std::uint64_t look_ahead(const State& state) const {
      const std::uint64_t hash = hash_of(state);
      prefetch(&slots_[home_of(hash)]);
      return hash;
   }

private:
   using Slot = std::uint32_t;
   static constexpr Slot empty = 0;
   static constexpr std::size_t fewest_slots = 64;
   /// A smaller table is kept under half full, to be quick. From here on memory
   /// matters more.
   static constexpr std::size_t roomy_slots = 1 << 20;

   std::size_t home_of(std::uint64_t hash) const {
      return (hash >> 32) * slots_.size() >> 32;
   }
   std::size_t after(std::size_t place) const {
      return place + 1 < slots_.size() ? place + 1 : 0;
   }
   Slot slot_for(Vertex number, std::uint64_t hash) const {
      return tag_of(hash) | (number + 1);
   }
   Slot tag_of(std::uint64_t hash) const {
      return static_cast<Slot>(hash) & ~mask_;
   }
   Vertex number_in(Slot slot) const { return (slot & mask_) - 1; }

   /// The state's slot, or the empty one where it belongs.
   std::size_t place_of(const State& state, std::uint64_t hash) const {
      std::size_t place = home_of(hash);
      for (Slot slot; (slot = slots_[place]) != empty; place = after(place)) {
         if ((slot & ~mask_) == tag_of(hash) &&
             states_[number_in(slot)] == state) {
            break;
         }
      }
      return place;
   }

   GRAPHPLAY_NEVER_INLINE void grow() {
      LargeVector<State> larger;
      larger.reserve(fewest_slots + 2 * size());
      std::ranges::move(states_, std::back_inserter(larger));
      states_.swap(larger);
      release_outgrown(larger);
   }

   GRAPHPLAY_NEVER_INLINE void rebuild(std::size_t slot_count) {
      checked_count(slot_count);
      // The old table goes before the new one is touched, to save memory.
      LargeVector<Slot> larger(slot_count);
      slots_.swap(larger);
      release_outgrown(larger);
      std::ranges::fill(slots_, empty);
      mask_ = static_cast<Slot>(std::bit_ceil(slot_count) - 1);
      most_states_ = slot_count / 5 * (slot_count < roomy_slots ? 2 : 4);
      std::array<std::uint64_t, 32> hashes;
      for (std::size_t first = 0; first < size(); first += hashes.size()) {
         const std::size_t count = std::min(hashes.size(), size() - first);
         for (std::size_t index = 0; index < count; ++index) {
            hashes[index] = look_ahead(states_[first + index]);
         }
         for (std::size_t index = 0; index < count; ++index) {
            std::size_t place = home_of(hashes[index]);
            while (slots_[place] != empty) {
               place = after(place);
            }
            slots_[place] =
               slot_for(static_cast<Vertex>(first + index), hashes[index]);
         }
      }
   }

   LargeVector<State> states_;
   LargeVector<Slot> slots_;
   std::size_t most_states_ = 0;
   Slot mask_ = 0; ///< The bits of a slot that hold the number.
};

/// A slower StateIndex, whose Table is a standard map from states to numbers.
template <class Table>
class TableIndex {
   using State = typename Table::key_type;

public:
   TableIndex() = default;
   /// Tells states apart as the map `model` does.
   template <class Map>
   static TableIndex like(const Map& model) {
      if constexpr (requires { model.key_comp(); }) {
         return TableIndex(Table(model.key_comp()));
      } else {
         return TableIndex(Table(0, model.hash_function(), model.key_eq()));
      }
   }
   TableIndex emptied() const { return like(table_); }
   TableIndex(const TableIndex& other) : TableIndex(other.emptied()) {
      for (const State* state : other.states_) {
         add(*state);
      }
   }
   TableIndex(TableIndex&&) noexcept = default;
   TableIndex& operator=(const TableIndex&) = delete;
   ~TableIndex() = default;

   std::size_t size() const { return states_.size(); }
   const State& operator[](Vertex number) const { return *states_[number]; }
   std::optional<Vertex> find(const State& state) const {
      const auto entry = table_.find(state);
      return entry == table_.end() ? std::nullopt
                                   : std::optional(entry->second);
   }
   Vertex add(const State& state, std::uint64_t /*hash*/ = 0) {
      const auto [entry, is_new] =
         table_.try_emplace(state, static_cast<Vertex>(checked_count(size())));
      if (is_new) {
         states_.push_back(&entry->first);
      }
      return entry->second;
   }
   static std::uint64_t look_ahead(const State& /*state*/) { return 0; }

private:
   explicit TableIndex(Table table) : table_(std::move(table)) {}

   Table table_;
   std::vector<const State*> states_;
};

/// The order of states that have no hash. A `<` alone will not do, as it is
/// often a priority, which different states may share.
template <class State>
struct StateOrder {
   bool operator()(const State& one, const State& other) const {
      if constexpr (requires { one <=> other; }) {
         const auto order = one <=> other;
         // A container claims to have == even if its parts do not.
         if constexpr (!std::ranges::range<State> && !TupleLike<State> &&
                       std::equality_comparable<State>) {
            if (std::is_eq(order) && one != other) {
               throw std::logic_error(
                  "a state's <=> must compare all that its == does");
            }
         }
         return std::is_lt(order);
      } else {
         static_assert(is_hashable<State>(),
                       "a state needs <=>, or else == and std::hash");
         return false;
      }
   }
};

template <class State>
using IndexOf =
   std::conditional_t<is_hashable<State>(), StateIndex<State>,
                      TableIndex<std::map<State, Vertex, StateOrder<State>>>>;

} // namespace graphplay::detail

#endif
