#ifndef GRAPHPLAY_REFERENCE_CROSS_CHECK_HPP
#define GRAPHPLAY_REFERENCE_CROSS_CHECK_HPP

// Tests a search of your own against the Boost Graph Library:
//
//     BOOST_AUTO_TEST_CASE(my_dijkstra_agrees_with_bgl) {
//        using namespace graphplay::reference;
//        cross_check(Search::dijkstra, [](const GraphInput& input) {
//           return my_distances(input.vertex_count, input.arcs, input.source);
//        });
//     }

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/reference/disagreement.hpp>
#include <graphplay/reference/reference.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace graphplay::reference {

using Search = Algorithm;

/// A graph to search. Its vertices are numbered from 0.
struct GraphInput {
   std::size_t vertex_count = 1;
   /// An undirected edge comes once. Weights are 1 except for Dijkstra, and
   /// each fits an int, though their sums may not.
   std::vector<Arc<int>> arcs;
   Vertex source = 0;
   Directedness directedness = Directedness::directed;
   /// Only where a path is asked for.
   Vertex target = no_vertex;
};

/// What the graphs may have.
struct GraphTraits {
   bool undirected = false; ///< All are undirected, or none.
   bool unreachable = true; ///< Vertices that the source cannot reach.
   bool loops = true;
   bool parallel_edges = true;
   bool zero_weights = true;
   bool big_sums = true; ///< Paths of length 10^9 and more.
};

struct CheckOptions {
   std::uint64_t seed = 1;
   std::size_t cases = 200;
   GraphTraits graphs;
   /// Ends with graphs of 100,000 vertices and more. Nothing guards the caller
   /// from a search that overflows the stack or takes hours on those.
   bool large = false;
};

namespace detail {

void cross_check(
   Algorithm search,
   const std::function<std::vector<double>(const GraphInput&)>& solve,
   const CheckOptions& options);

template <class Number>
double as_answer(const Number& number) {
   return static_cast<double>(number);
}

template <class Number>
double as_answer(const std::optional<Number>& number) {
   return number ? static_cast<double>(*number) : -1;
}

} // namespace detail

/// Calls `solve(input)` on many graphs, one at a time. It returns a range of
/// numbers: for BFS and Dijkstra each vertex's depth or distance, with -1,
/// infinity or an empty optional if it is unreachable; for DFS the vertices
/// reached, in any order that some DFS could first visit them.
///
/// If an answer is wrong, or `solve` throws a std::exception, this shrinks the
/// graph and throws Disagreement with the graph, the reason and the seed.
template <class Solve>
void cross_check(Algorithm search, Solve solve,
                 const CheckOptions& options = {}) {
   detail::cross_check(
      search,
      [&](const GraphInput& input) {
         std::vector<double> numbers;
         for (const auto& number : solve(input)) {
            numbers.push_back(detail::as_answer(number));
         }
         return numbers;
      },
      options);
}

} // namespace graphplay::reference

#endif
