#ifndef GRAPHPLAY_TESTS_BENCH_SEARCH_WORKLOADS_HPP
#define GRAPHPLAY_TESTS_BENCH_SEARCH_WORKLOADS_HPP

#include "contender.hpp"

#include <array>
#include <random>
#include <string_view>

namespace bench {

using Random = std::mt19937_64;

/// The graphs of a family, without weights: one large, or many small.
///
/// "roads" reads `p tw` lines from `roads_file`; "grid" is 1500 by 1500 with a
/// fifth of its edges missing; "uniform" and "rmat" are directed, with 2^20
/// vertices and 2^24 arcs; "hubs" has 300,000 vertices, and "million" a
/// million, each joined to five others in proportion to their edges and then
/// numbered at random; "small" is a thousand graphs of 30 vertices.
std::vector<Input> make_family(std::string_view family,
                               const std::string& roads_file, Random& random);

struct WeightRange {
   std::string_view name;
   WeightType type;
   double lightest;
   double heaviest;
};

inline constexpr std::array<WeightRange, 4> weight_ranges{{
   {"1-1000", WeightType::int32, 1, 1000},
   {"0-3", WeightType::int32, 0, 3},
   {"1-10^12", WeightType::int64, 1, 1e12},
   {"0.0-1.0", WeightType::real, 0, 1},
}};

void draw_weights(Input& input, const WeightRange& range, Random& random);

/// A vertex with edges of its own.
Vertex draw_vertex(const Input& input, Random& random);

} // namespace bench

#endif
