#ifndef GRAPHPLAY_INROADS_RULES_HPP
#define GRAPHPLAY_INROADS_RULES_HPP

// The rules of Inroads. Each turn the player improves one road. Then, over
// improved roads only, each home scores for the library, for stores and for
// medical care. The points are added again at the end of every turn.

#include <graphplay/support/compiler.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

namespace graphplay::inroads {

using Score = std::int64_t;
/// The travel time of a road or of a route.
using Time = std::uint64_t;

constexpr std::size_t default_turns = 20;
constexpr std::size_t max_turns = 100'000;
constexpr Time min_road_time = 1;
constexpr Time max_road_time = 1'000'000'000;
/// The time to a place that cannot be reached.
constexpr Time never = std::numeric_limits<Time>::max();

/// For a home that reaches the library.
constexpr Score library_points = 15;
/// For each store at most `store_reach` roads from a home.
constexpr Score store_points = 10;
constexpr unsigned store_reach = 2;
/// Divided by the time to a home's nearest medical location.
constexpr Time medical_dividend = 420;

/// For a home whose nearest medical location takes `time`: at least 1, or
/// `never`.
constexpr Score medical_points(Time time) {
   return static_cast<Score>(medical_dividend / time);
}

enum class Kind : std::uint8_t { home, store, medical, library };

/// The kind that a location's first letter gives it, in either case.
constexpr std::optional<Kind> kind_of(std::string_view name) {
   constexpr std::string_view letters = "RrSsMmLl";
   const std::size_t place =
      name.empty() ? std::string_view::npos : letters.find(name.front());
   if (place == std::string_view::npos) {
      return std::nullopt;
   }
   return static_cast<Kind>(place / 2);
}

/// One turn's points by kind, for a home or for the whole town.
struct Points {
   Score library = 0;
   Score stores = 0;
   Score medical = 0;

   constexpr Score total() const { return library + stores + medical; }
   constexpr Points operator+(const Points& other) const {
      return {library + other.library, stores + other.stores,
              medical + other.medical};
   }
   constexpr Points operator-(const Points& other) const {
      return {library - other.library, stores - other.stores,
              medical - other.medical};
   }
   bool operator==(const Points&) const = default;
};

/// What a home scores each turn for what it can reach.
constexpr Points home_points(bool reaches_library, std::size_t stores_in_reach,
                             Time medical_time) {
   return {reaches_library ? library_points : 0,
           store_points * static_cast<Score>(stores_in_reach),
           medical_points(medical_time)};
}

} // namespace graphplay::inroads

#endif
