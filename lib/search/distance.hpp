#ifndef GRAPHPLAY_SEARCH_DISTANCE_HPP
#define GRAPHPLAY_SEARCH_DISTANCE_HPP

// Dijkstra's arithmetic, which neither wraps nor accepts a bad weight.

#include <graphplay/graph/bgl_view.hpp>
#include <graphplay/search/query.hpp>

#include <limits>
#include <stdexcept>
#include <type_traits>

namespace graphplay {

/// Sums of whole weights have the weights' type, but at least int's range.
/// Sums of floats are doubles.
template <class Weight>
using SumOf = std::common_type_t<
   Weight, std::conditional_t<std::is_integral_v<Weight>, int, double>>;

/// The type of distances in a graph, searched with these options.
template <Searchable G, class... Options>
using DistanceOf = SumOf<decltype(std::declval<Query<Options...>&>().weight(
   std::declval<const ViewedGraph<G>&>(),
   std::declval<EdgeOf<ViewedGraph<G>>>()))>;

/// Farther than any distance.
template <class Distance>
inline constexpr Distance too_far = std::numeric_limits<Distance>::max();

/// The sum of two numbers that are not negative, or too_far if it is that much.
template <class Distance, class Weight>
Distance capped_sum(Distance distance, Weight weight) {
   if constexpr (std::is_integral_v<Distance>) {
      static_assert(std::is_integral_v<Weight>,
                    "fractional weights need a floating-point distance type");
      Distance sum{};
      return __builtin_add_overflow(distance, weight, &sum) ? too_far<Distance>
                                                            : sum;
   } else {
      return std::min(distance + static_cast<Distance>(weight),
                      too_far<Distance>);
   }
}

[[noreturn]] inline void throw_invalid_weight() {
   throw std::domain_error(
      "Dijkstra needs weights that are not negative, infinite or NaN");
}

[[noreturn]] inline void throw_distance_overflow() {
   throw std::overflow_error("a distance is too large for its type");
}

/// `weight`, if Dijkstra can use it. Otherwise throws std::domain_error.
template <class Weight>
Weight checked_weight(Weight weight) {
   if (!is_valid_weight(weight)) [[unlikely]] {
      throw_invalid_weight();
   }
   return weight;
}

} // namespace graphplay

#endif
