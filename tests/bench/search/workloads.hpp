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
///    roads          the `p tw` lines of `roads_file`
///    grid:N         N by N, with a fifth of its edges missing
///    uniform:S:D    2^S vertices, with D times as many arcs
///    rmat:S:D       the same, with the Graph 500's skew
///    hubs:N:D       N vertices, each joined to D others in proportion to their
///                   edges, and then numbered at random
///    small:N:M      a thousand graphs of N vertices and M arcs
///
/// With "undirected-" in front, each arc has its reverse too.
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

/// For undirected graphs, as in the GAP Benchmark Suite.
inline constexpr WeightRange byte_weights{"1-255", WeightType::int32, 1, 255};

void draw_weights(Input& input, const WeightRange& range, Random& random);

/// A vertex with edges of its own.
Vertex draw_vertex(const Input& input, Random& random);

} // namespace bench

#endif
