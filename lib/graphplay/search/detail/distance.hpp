#ifndef GRAPHPLAY_SEARCH_DETAIL_DISTANCE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DISTANCE_HPP

// Dijkstra's arithmetic, which neither wraps nor accepts a bad weight.

#include <graphplay/graph/view.hpp>
#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/tree/records.hpp>

#include <compare>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace graphplay::detail {

/// Sums of whole weights have the weights' type, but at least int's range.
/// Sums of floats are doubles. Other types stay as they are.
template <class Weight>
using SumOf = std::common_type_t<
   Weight, std::conditional_t<
              std::is_class_v<Weight>, Weight,
              std::conditional_t<std::is_integral_v<Weight>, int, double>>>;

/// Whether a graph, with these options, has weights.
template <class G, class... Options>
concept HasLengths =
   (is_option<Options, Weights> || ...) ||
   !std::is_void_v<decltype(length_of(std::declval<const ViewedGraph<G>&>(),
                                      std::declval<EdgeOf<ViewedGraph<G>>>()))>;

template <class G, class... Options>
using DistanceOf = ValueOf<
   DistanceType,
   SumOf<decltype(std::declval<Query<ViewedGraph<G>, Options...>&>().weight(
      Vertex{}, Vertex{}, std::declval<EdgeOf<ViewedGraph<G>>>()))>,
   Options...>;

/// The number in a duration, so that it gets a number's checks and queue.
/// Anything else as it is.
template <class Cost>
auto plain(const Cost& cost) {
   if constexpr (Duration<Cost>) {
      return cost.count();
   } else {
      return cost;
   }
}
template <class Cost>
using PlainOf = decltype(plain(std::declval<Cost>()));

template <class Distance>
bool is_too_far([[maybe_unused]] const Distance& distance) {
   if constexpr (Number<PlainOf<Distance>>) {
      return distance == too_far<Distance>;
   } else {
      return false;
   }
}

[[noreturn]] inline void throw_invalid_weight() {
   throw std::domain_error(
      "Dijkstra needs weights that are not negative, infinite or NaN");
}

[[noreturn]] inline void throw_distance_overflow() {
   throw std::overflow_error("a distance is too large for its type");
}

/// The sum of two costs that are not negative. For numbers and durations, it is
/// too_far if it is that much.
template <class Distance, class Weight>
Distance capped_sum(const Distance& distance, const Weight& weight) {
   if constexpr (std::is_integral_v<Distance>) {
      static_assert(std::is_integral_v<Weight>,
                    "fractional weights need a floating-point distance type");
      return saturating_sum(distance, weight);
   } else if constexpr (Number<Distance>) {
      return std::min(distance + static_cast<Distance>(weight),
                      too_far<Distance>);
   } else if constexpr (Duration<Distance>) {
      return Distance(
         capped_sum(distance.count(), plain(in_units_of<Distance>(weight))));
   } else {
      Distance sum = distance + weight;
      if (sum < distance) [[unlikely]] {
         throw_distance_overflow();
      }
      return sum;
   }
}

/// Whether Dijkstra can use `weight`: not negative, infinite or NaN.
template <class Weight>
bool is_usable(const Weight& weight) {
   if constexpr (Number<PlainOf<Weight>>) {
      return is_valid_weight(plain(weight));
   } else if constexpr (std::three_way_comparable<Weight>) {
      return std::is_gteq(weight <=> Weight{}); // False if it holds a NaN.
   } else {
      return !(weight < Weight{});
   }
}

/// `weight`, if it is usable. Otherwise throws std::domain_error.
template <class Weight>
Weight checked_weight(Weight weight) {
   if (!is_usable(weight)) [[unlikely]] {
      throw_invalid_weight();
   }
   return weight;
}

/// capped_sum() of a checked_weight().
template <class Distance, class Weight>
Distance checked_sum(const Distance& distance, const Weight& weight) {
   return detail::capped_sum(distance, detail::checked_weight(weight));
}

/// A*'s key. An admissible estimate stays so when it is raised to 0, rounded
/// down or capped, so only NaN is an error.
template <class Distance, class Number>
GRAPHPLAY_ALWAYS_INLINE inline Distance with_estimate(Distance distance,
                                                      Number estimate) {
   if (!(estimate > 0)) {
      return estimate <= 0 ? distance
                           : throw std::domain_error("an estimate is NaN");
   }
   constexpr Distance most = std::is_integral_v<Distance>
                                ? too_far<Distance> - 1
                                : too_far<Distance> / 2;
   if constexpr (std::is_integral_v<Distance> && std::is_integral_v<Number>) {
      return std::min(capped_sum(distance, estimate), most);
   } else if (static_cast<double>(estimate) < static_cast<double>(most)) {
      return std::max(
         distance,
         std::min(capped_sum(distance, static_cast<Distance>(estimate)), most));
   } else {
      return std::max(distance, most);
   }
}

/// Whether more than rounding makes one sum of weights less than another.
template <class Distance>
bool is_clearly_shorter(Distance shorter, Distance longer) {
   if constexpr (std::is_integral_v<Distance>) {
      return shorter < longer;
   } else {
      constexpr double rounding = 1e-13;
      return shorter < longer * static_cast<Distance>(1 - rounding);
   }
}

} // namespace graphplay::detail

#endif
