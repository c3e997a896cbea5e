#ifndef GRAPHPLAY_SEARCH_DETAIL_DISTANCE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DISTANCE_HPP

// Dijkstra's arithmetic, which neither wraps nor accepts a bad weight.

#include <graphplay/graph/view.hpp>
#include <graphplay/search/detail/options/query.hpp>
#include <graphplay/search/detail/tree/records.hpp>

#include <limits>
#include <stdexcept>
#include <type_traits>

namespace graphplay::detail {

/// Sums of whole weights have the weights' type, but at least int's range.
/// Sums of floats are doubles.
template <class Weight>
using SumOf = std::common_type_t<
   Weight, std::conditional_t<std::is_integral_v<Weight>, int, double>>;

template <class G, class... Options>
using DistanceOf = ValueOf<
   DistanceType,
   SumOf<decltype(std::declval<Query<ViewedGraph<G>, Options...>&>().weight(
      Vertex{}, Vertex{}, std::declval<EdgeOf<ViewedGraph<G>>>()))>,
   Options...>;

/// The sum of two numbers that are not negative, or too_far if it is that much.
template <class Distance, class Weight>
Distance capped_sum(Distance distance, Weight weight) {
   if constexpr (std::is_integral_v<Distance>) {
      static_assert(std::is_integral_v<Weight>,
                    "fractional weights need a floating-point distance type");
      return saturating_sum(distance, weight);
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

/// Throws std::domain_error if any edge that the query admits has a bad weight.
template <Graph G, class Q>
void check_all_weights(const G& graph, Q& query) {
   if constexpr (!Q::template has<Weights> && WeightCheckingGraph<G>) {
      if (graph.has_valid_weights()) {
         return;
      }
   }
   for_each_edge(graph, [&](Vertex from, const auto& edge) {
      const Vertex to = checked_vertex(graph, graph.target(edge));
      if (query.admits(from, to, edge)) {
         checked_weight(query.weight(from, to, edge));
      }
   });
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
      return shorter < longer * (1 - rounding);
   }
}

} // namespace graphplay::detail

#endif
