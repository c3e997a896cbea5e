#include "tests/support/run.hpp"

#include <graphplay/reference/cross_check.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <limits>
#include <set>
#include <stdexcept>
#include <string>

namespace graphplay::reference {
namespace {

using testing::contains;
using Rows = std::vector<std::vector<std::pair<Vertex, int>>>;

constexpr std::uint64_t call_seeds = 4;

Rows rows_of(const GraphInput& input) {
   Rows rows(input.vertex_count);
   for (const Arc<int>& arc : input.arcs) {
      rows[arc.from].emplace_back(arc.to, arc.weight);
      if (input.directedness == Directedness::undirected) {
         rows[arc.to].emplace_back(arc.from, arc.weight);
      }
   }
   return rows;
}

/// Takes a vertex up again whenever its distance falls.
template <class Length>
std::vector<std::optional<Length>> relaxed_lengths(const GraphInput& input,
                                                   bool lowers = true) {
   const Rows rows = rows_of(input);
   std::vector<std::optional<Length>> lengths(input.vertex_count);
   lengths[input.source] = 0;
   for (std::set<std::pair<Length, Vertex>> queue{{0, input.source}};
        !queue.empty();) {
      const auto [length, vertex] = queue.extract(queue.begin()).value();
      for (const auto& [next, weight] : rows[vertex]) {
         if (!lengths[next] || (lowers && length + weight < *lengths[next])) {
            lengths[next] = length + weight;
            queue.emplace(length + weight, next);
         }
      }
   }
   return lengths;
}

std::vector<double> bellman_ford(const GraphInput& input) {
   const Rows rows = rows_of(input);
   std::vector lengths(rows.size(), std::numeric_limits<double>::infinity());
   lengths[input.source] = 0;
   for (std::vector<double> before; before != lengths;) {
      before = lengths;
      for (Vertex vertex = 0; vertex < rows.size(); ++vertex) {
         for (const auto& [next, weight] : rows[vertex]) {
            lengths[next] = std::min(lengths[next], lengths[vertex] + weight);
         }
      }
   }
   return lengths;
}

std::vector<Vertex> recursive_order(const GraphInput& input) {
   const Rows rows = rows_of(input);
   std::vector<Vertex> order;
   std::vector<bool> visited(rows.size());
   const auto visit = [&](const auto& self, Vertex vertex) -> void {
      visited[vertex] = true;
      order.push_back(vertex);
      for (const auto& [next, weight] : rows[vertex]) {
         if (!visited[next]) {
            self(self, next);
         }
      }
   };
   visit(visit, input.source);
   return order;
}

/// With a stack, and with the neighbours in a scrambled order.
std::vector<Vertex> stacked_order(const GraphInput& input) {
   Rows rows = rows_of(input);
   std::vector<Vertex> order;
   std::set<Vertex> visited;
   for (std::vector stack{input.source}; !stack.empty();) {
      const Vertex vertex = stack.back();
      stack.pop_back();
      if (visited.insert(vertex).second) {
         order.push_back(vertex);
         std::ranges::sort(rows[vertex], {}, [&](const auto& edge) {
            return (edge.first + vertex) * 2654435761U;
         });
         for (const auto& [next, weight] : rows[vertex]) {
            stack.push_back(next);
         }
      }
   }
   return order;
}

template <class Solve>
std::string complaint(Search search, Solve solve, CheckOptions options = {}) {
   try {
      cross_check(search, solve, options);
   } catch (const Disagreement& error) {
      return error.what();
   }
   return "";
}

BOOST_AUTO_TEST_CASE(right_searches_pass_however_they_are_written) {
   const auto by_heap = [](const GraphInput& input) {
      return relaxed_lengths<std::int64_t>(input);
   };
   for (std::uint64_t seed = 1; seed <= call_seeds; ++seed) {
      const CheckOptions options{
         .seed = seed, .cases = 60, .graphs = {.undirected = seed % 2 == 0}};
      for (const Search search : {Search::bfs, Search::dijkstra}) {
         BOOST_TEST(complaint(search, by_heap, options) == "");
         BOOST_TEST(complaint(search, bellman_ford, options) == "");
      }
      BOOST_TEST(complaint(Search::dfs, recursive_order, options) == "");
      BOOST_TEST(complaint(Search::dfs, stacked_order, options) == "");
   }
}

BOOST_AUTO_TEST_CASE(a_heap_of_narrow_keys_is_caught_by_the_first_inputs) {
   const auto narrow_keys = [](const GraphInput& input) {
      const Rows rows = rows_of(input);
      std::vector<std::optional<std::int64_t>> lengths(rows.size());
      std::vector<bool> settled(rows.size());
      lengths[input.source] = 0;
      for (std::set<std::pair<int, Vertex>> queue{{0, input.source}};
           !queue.empty();) {
         const Vertex vertex = queue.extract(queue.begin()).value().second;
         if (settled[vertex]) {
            continue;
         }
         settled[vertex] = true;
         for (const auto& [next, weight] : rows[vertex]) {
            if (const auto through = *lengths[vertex] + weight;
                !lengths[next] || through < *lengths[next]) {
               lengths[next] = through;
               queue.emplace(static_cast<int>(through), next);
            }
         }
      }
      return lengths;
   };
   BOOST_TEST(contains(complaint(Search::dijkstra, narrow_keys, {.cases = 24}),
                       "wrong answer"));
}

BOOST_AUTO_TEST_CASE(a_wrong_search_is_shrunk_explained_and_named) {
   BOOST_TEST(complaint(Search::dijkstra,
                        [](const GraphInput& input) {
                           return relaxed_lengths<std::int64_t>(input, false);
                        }) ==
              "Failed case 2: wrong answer.\n"
              "Input (3 vertices, 3 edges):\n"
              "   3 3 0\n   0 2 3\n   0 1 1\n   1 2 1\n"
              "You printed:\n   0 1 3\n"
              "A right answer:\n   0 1 2\n"
              "Why: the path 0 → 1 → 2 gives vertex 2 the distance 2; you "
              "printed 3\n"
              "Likely mistake: it behaves like a Dijkstra that never "
              "lowers a distance\n"
              "Seed: 1");
}

BOOST_AUTO_TEST_CASE(an_exception_is_shrunk_too) {
   const std::string text = complaint(Search::bfs, [](const GraphInput& input) {
      if (input.vertex_count > 20) {
         throw std::length_error("no room");
      }
      return bellman_ford(input);
   });
   BOOST_TEST(contains(text, "(21 vertices, 0 edges"), text);
   BOOST_TEST(contains(text, "it threw: no room"), text);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_not_named_if_one_output_differs_from_its) {
   const std::string text =
      complaint(Search::dijkstra, [](const GraphInput& input) {
         return relaxed_lengths<std::int64_t>(input, input.vertex_count > 8);
      });
   BOOST_TEST(contains(text, "wrong answer"), text);
   BOOST_TEST(!contains(text, "behaves like"), text);
}

BOOST_AUTO_TEST_CASE(what_is_excluded_never_comes_even_while_shrinking) {
   bool came = false;
   const auto solve = [&](const GraphInput& input) {
      std::set<std::pair<Vertex, Vertex>> ends;
      for (const Arc<int>& arc : input.arcs) {
         came = came || arc.from == arc.to || arc.weight == 0 ||
                !ends.insert(std::minmax(arc.from, arc.to)).second;
      }
      std::vector<double> lengths = bellman_ford(input);
      came = came || std::ranges::max(lengths) >= 1e9;
      lengths[0] += input.vertex_count > 30 ? 1 : 0;
      return lengths;
   };
   const GraphTraits plain{true, false, false, false, false, false};
   BOOST_TEST(complaint(Search::dijkstra, solve, {.graphs = plain}) != "");
   BOOST_TEST(!came);
}

} // namespace
} // namespace graphplay::reference
