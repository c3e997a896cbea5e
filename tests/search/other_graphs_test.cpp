// Ranges of ranges, the caller's own types, reversed views and state spaces.

#include "cross_check.hpp"
#include "tests/support/files.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/reversed.hpp>

#include <fstream>
#include <map>
#include <numbers>

using namespace graphplay;
using namespace graphplay::testing;

namespace {

using Rows = std::vector<std::vector<std::pair<Vertex, int>>>;

Rows rows_of(const Sample<int>& sample) {
   Rows rows(sample.size);
   for (const auto& arc : sample.arcs) {
      rows[arc.from].emplace_back(arc.to, arc.weight);
   }
   return rows;
}

/// Its out_edges() gives a vector, or a span of a buffer that it reuses.
template <class Edges>
struct Buffered {
   using Edge = std::pair<Vertex, int>;
   std::size_t vertex_count() const { return rows.size(); }
   Edges out_edges(Vertex vertex) const { return buffer = rows[vertex]; }
   static Vertex target(Edge edge) { return edge.first; }
   static int weight(Edge edge) { return edge.second; }

   Rows rows;
   mutable std::vector<Edge> buffer;
};

} // namespace

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_on_ranges_of_ranges) {
   for_many_samples(100, 400, [](const auto& sample, Dice& dice) {
      const auto bgl = reference_for(sample);
      cross_check(rows_of(sample), bgl, dice);
      std::vector<std::vector<int>> bare(sample.size);
      for (const auto& arc : sample.arcs) {
         bare[arc.from].push_back(static_cast<int>(arc.to));
      }
      if (detail::looks_like_matrix(bare)) {
         return;
      }
      verify(bgl, {Algorithm::bfs, {0}}, bfs(bare, 0));
      verify(bgl, {Algorithm::dfs, {0}}, dfs(bare, 0));
   });
}

BOOST_AUTO_TEST_CASE(rows_may_be_maps_or_hold_structs) {
   const std::vector<std::map<int, double>> maps{
      {{1, 0.5}, {2, 3}}, {{2, 1}}, {}};
   BOOST_TEST(dijkstra(maps, 0).distance(2).value() == 1.5);
   BOOST_TEST(dijkstra(maps, 0).edges_to(2, maps)->back().second == 1);
   BOOST_TEST(dfs(maps, 0, Visitor{EdgeWatcher{}}).depth(2).value() == 2U);
   struct Flight {
      int to, weight, minutes;
   };
   const std::vector<std::vector<Flight>> flights{{{1, 5, 90}, {1, 7, 60}}, {}};
   BOOST_TEST(dijkstra(flights, 0).distance(1).value() == 5);
   BOOST_TEST(
      dijkstra(flights, 0, Weights{&Flight::minutes}).distance(1).value() ==
      60);
}

BOOST_AUTO_TEST_CASE(an_edge_to_nowhere_is_an_error) {
   for (const long long nowhere : {-1LL, 2LL, 1LL << 32}) {
      const std::vector<std::vector<long long>> rows{{1, nowhere}, {}};
      BOOST_CHECK_THROW(bfs(rows, 0), std::out_of_range);
      BOOST_CHECK_THROW(dfs(rows, 0), std::out_of_range);
      BOOST_CHECK_THROW(
         dijkstra(rows, 0, Weights{[](auto, auto) { return 1; }}),
         std::out_of_range);
   }
}

BOOST_AUTO_TEST_CASE(out_edges_may_be_a_vector_or_a_reused_buffer) {
   for_random_samples<int>(200, 60, [](const auto& sample, Dice& dice) {
      using Edge = std::pair<Vertex, int>;
      const auto bgl = reference_for(sample);
      const Buffered<std::span<const Edge>> reusing{rows_of(sample)};
      cross_check(reusing, bgl, dice);
      const Visitor watch{EdgeWatcher{}};
      verify(bgl, {Algorithm::dfs, {0}}, dfs(reusing, 0, watch));
      verify(bgl, {Algorithm::dfs, {0}},
             dfs(Buffered<std::vector<Edge>>{rows_of(sample)}, 0, watch));
   });
}

BOOST_AUTO_TEST_CASE(a_reversed_view_agrees_with_bgl_and_gives_the_own_edges) {
   for_many_samples(60, 400, [](auto sample, Dice& dice) {
      std::ranges::sort(sample.arcs, {}, &Arc<int>::from);
      const CompactGraph graph(sample.size, sample.arcs);
      const auto list = AdjacencyList<int>::copy_of(graph);
      for (auto& arc : sample.arcs) {
         std::swap(arc.from, arc.to);
      }
      const auto bgl = reference_for(sample);
      const auto back = reversed(graph);
      cross_check(back, bgl, dice);
      verify(bgl, {Algorithm::dijkstra, {0}}, dijkstra(reversed(list), 0));
      const auto tree = dijkstra(
         back, 0, Weights{[&](EdgeId edge) { return graph.weight(edge); }});
      const Vertex last = tree.order().back();
      int sum = 0;
      for (const EdgeId edge : *tree.edges_to(last, back)) {
         sum += graph.weight(edge);
      }
      BOOST_REQUIRE(dijkstra(graph, last).distance(0) == sum);
   });
}

BOOST_AUTO_TEST_CASE(a_reversed_view_of_a_graph_that_has_changed_is_an_error) {
   AdjacencyList<int> graph(2);
   const auto back = reversed(graph);
   graph.add_edge(0, 1);
   BOOST_CHECK_THROW(bfs(back, 1), std::logic_error);
}

BOOST_AUTO_TEST_CASE(searches_agree_with_bgl_on_states) {
   for_many_samples(50, 900, [](const auto& sample, Dice& dice) {
      const Rows rows = rows_of(sample);
      const auto successors = [&](const std::string& state) {
         std::vector<std::pair<std::string, int>> next;
         for (const auto& [to, weight] : rows[std::stoul(state)]) {
            next.emplace_back(std::to_string(to), weight);
         }
         return next;
      };
      const auto bgl = reference_for(sample);
      const auto check = [&](Algorithm kind, auto search) {
         for (const auto& goals : {std::vector{dice.below(sample.size)}, {}}) {
            const Vertex source = dice.below(sample.size);
            const auto& tree = search.run(
               std::to_string(source),
               Target{goals.empty() ? "none" : std::to_string(goals[0])});
            std::vector<reference::Claim<std::uint64_t>> claims;
            for (const std::string& state : tree.order()) {
               auto& claim = claims.emplace_back();
               claim.vertex = std::stoul(state);
               if (const auto parent = tree.parent(state)) {
                  claim.parent = std::stoul(*parent);
               }
               if constexpr (requires { tree.depth(state); }) {
                  claim.length = *tree.depth(state);
               } else {
                  claim.length = *tree.distance(state);
               }
            }
            compare(bgl, {kind, {source}, goals}, claims);
            BOOST_REQUIRE(!tree.reached("never met"));
         }
      };
      check(Algorithm::bfs, Bfs(successors));
      check(Algorithm::dfs, Dfs(successors));
      check(Algorithm::dijkstra, Dijkstra(successors));
   });
}

BOOST_AUTO_TEST_CASE(a_state_space_may_be_endless_and_outlives_its_search) {
   const auto moves = [](long long number) {
      return std::array{number + 1, 2 * number};
   };
   const auto tree = bfs(moves, 1, Target{100});
   BOOST_TEST(tree.path_to(100).value() ==
              (std::vector<long long>{1, 2, 3, 6, 12, 24, 25, 50, 100}));
   Dfs search(moves);
   long long last = 0;
   for (const long long number : search.start(5)) {
      last = number;
      if (number == 5000) {
         break;
      }
   }
   const auto copy = search.tree();
   search.run({-7, -9}, Limit{1});
   BOOST_TEST(copy.depth(last).value() == 4995U);
   BOOST_TEST(search.tree().size() == 6U);
}

BOOST_AUTO_TEST_CASE(a_states_weights_are_checked_as_they_are_met) {
   using Cell = std::pair<int, int>;
   const auto moves = [](Cell cell) {
      return std::vector<std::pair<Cell, int>>{
         {{cell.first + 1, 0}, cell.first < 3 ? 2 : -1}};
   };
   const auto tree = dijkstra(moves, Cell{0, 0}, Target{Cell{3, 0}});
   BOOST_TEST(tree.distance({3, 0}).value() == 6);
   BOOST_TEST(tree.edges_to({3, 0}, moves)->size() == 3U);
   BOOST_CHECK_THROW(dijkstra(moves, Cell{0, 0}), std::domain_error);
}

BOOST_AUTO_TEST_CASE(a_star_gives_a_grids_published_lengths, *needs_corpus()) {
   std::ifstream map(corpus_path("grids/maze512-32-9.map"));
   std::vector<std::string> rows;
   for (std::string word; map >> word;) {
      if (word.size() == 512) {
         rows.push_back(word);
      }
   }
   using Cell = std::pair<int, int>;
   const auto is_free = [&](int x, int y) {
      return std::min(x, y) >= 0 && std::max(x, y) < 512 && rows[y][x] == '.';
   };
   const auto moves = [&](Cell cell) {
      const auto [x, y] = cell;
      std::vector<std::pair<Cell, double>> next;
      for (int way = 0; way < 9; ++way) {
         const int dx = way % 3 - 1;
         const int dy = way / 3 - 1;
         if (is_free(x + dx, y + dy) && is_free(x + dx, y) &&
             is_free(x, y + dy)) {
            next.push_back({{x + dx, y + dy}, std::hypot(dx, dy)});
         }
      }
      return next;
   };
   std::ifstream scenarios(corpus_path("grids/maze512-32-9.map.scen"));
   std::string word;
   scenarios >> word >> word;
   int count = 0;
   Cell start;
   Cell goal;
   for (double length = 0;
        scenarios >> word >> word >> word >> word >> start.first >>
        start.second >> goal.first >> goal.second >> length;
        ++count) {
      if (count % 25 == 0) {
         const Estimate octile{[&](Cell cell) {
            const int dx = std::abs(cell.first - goal.first);
            const int dy = std::abs(cell.second - goal.second);
            return std::max(dx, dy) +
                   (std::numbers::sqrt2 - 1) * std::min(dx, dy);
         }};
         BOOST_TEST(dijkstra(moves, start, Target{goal}, octile)
                          .distance(goal)
                          .value() == length,
                    boost::test_tools::tolerance(1e-6));
      }
   }
   BOOST_TEST(count > 100);
}

BOOST_AUTO_TEST_CASE(a_successor_that_does_not_fit_is_an_error) {
   const auto moves = [](int number) {
      return std::array{number + (1LL << 32)};
   };
   BOOST_CHECK_THROW(bfs(moves, 0), std::out_of_range);
}
