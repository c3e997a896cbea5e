#ifndef GRAPHPLAY_INROADS_PLANNING_BOARD_HPP
#define GRAPHPLAY_INROADS_PLANNING_BOARD_HPP

#include <graphplay/inroads/planning/problem.hpp>

#include <array>
#include <bit>
#include <climits>
#include <cstdint>
#include <optional>
#include <vector>

namespace graphplay::inroads::planning {

/// A set of a board's locations or roads, one bit each.
using Bits = std::uint64_t;
constexpr unsigned board_size = 64;

template <class Value>
using PerBit = std::array<Value, board_size>;

constexpr Bits bit(unsigned index) {
   return Bits{1} << index;
}
constexpr bool has(Bits set, unsigned index) {
   return (set & bit(index)) != 0;
}
/// Requires a member.
constexpr unsigned lowest(Bits set) {
   return static_cast<unsigned>(std::countr_zero(set));
}

/// Lets a `for` loop run over a set's members.
class Members {
public:
   explicit Members(Bits set) : set_(set) {}

   Members begin() const { return *this; }
   static Members end() { return Members(0); }
   unsigned operator*() const { return lowest(set_); }
   void operator++() { set_ &= set_ - 1; }
   bool operator==(const Members&) const = default;

private:
   Bits set_;
};

/// The member of a set with the highest merit. Requires a member.
unsigned best_member(Bits set, auto merit) {
   unsigned best = lowest(set);
   int best_merit = INT_MIN;
   for (const unsigned member : Members(set)) {
      if (const int value = merit(member); value > best_merit) {
         best_merit = value;
         best = member;
      }
   }
   return best;
}

/// The locations that `from` reaches without leaving `within`.
inline Bits reach(const PerBit<Bits>& neighbours, Bits from, Bits within) {
   Bits reached = from & within;
   for (Bits waiting = reached; waiting != 0;) {
      const Bits found = neighbours[lowest(waiting)] & within & ~reached;
      waiting = (waiting & (waiting - 1)) | found;
      reached |= found;
   }
   return reached;
}

/// A small town in bit sets, without the locations that have no road.
struct Board {
   struct Ends {
      unsigned from;
      unsigned to;
   };

   unsigned location_count = 0;
   Bits all = 0;
   Bits homes = 0;
   Bits stores = 0;
   Bits medicals = 0;
   Bits library = 0;
   PerBit<Bits> neighbours{};
   PerBit<PerBit<std::uint16_t>> time{};
   PerBit<PerBit<std::uint8_t>> road{};
   std::vector<Ends> ends;

   Bits improved = 0; ///< The roads improved before the search began.
   Bits touched = 0;  ///< Their ends.
   /// The locations that those roads join to each one, itself included.
   PerBit<Bits> group{};
};

/// Nothing if the town has too many roads or locations.
std::optional<Board> board_of(const Problem& problem);

} // namespace graphplay::inroads::planning

#endif
