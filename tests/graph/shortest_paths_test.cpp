#include "tests/search/random_graphs.hpp"

#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/search/shortest_paths.hpp>

#include <boost/test/unit_test.hpp>

#include <chrono>
#include <list>
#include <map>
#include <set>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

/// By its last vertex and its length: every path that repeats no vertex.
using AllPaths = std::map<Vertex, std::map<int, std::set<Path>>>;

void try_every_path(const Sample<int>& sample, Path& path, int length,
                    AllPaths& paths) {
   paths[path.back()][length].insert(path);
   for (const Arc<int>& arc : sample.arcs) {
      if (arc.from == path.back() && std::ranges::count(path, arc.to) == 0) {
         path.push_back(arc.to);
         try_every_path(sample, path, length + arc.weight, paths);
         path.pop_back();
      }
   }
}

template <class Found>
void check_paths_to(const Found& all, Vertex last, const AllPaths& paths) {
   const auto expected =
      paths.contains(last) ? paths.at(last).begin()->second : std::set<Path>();
   std::multiset<Path> listed;
   for (const Path& path : all.paths_to(last)) {
      listed.insert(path);
   }
   BOOST_REQUIRE(std::ranges::equal(listed, expected));
   BOOST_REQUIRE_EQUAL(all.count_to(last), expected.size());
   std::set<Vertex> vertices;
   for (const Path& path : expected) {
      vertices.insert(path.begin(), path.end());
   }
   const Path given = all.vertices_to(last);
   BOOST_REQUIRE(std::ranges::is_permutation(given, vertices));
   BOOST_REQUIRE(std::ranges::is_sorted(
      given, {}, [&](Vertex at) { return *all.distance(at); }));
}

} // namespace

BOOST_AUTO_TEST_CASE(the_paths_are_those_found_by_trying_every_one) {
   for (unsigned seed = 0; seed < 400; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      Dice dice(seed);
      Sample<int> sample{3 + dice.below(5), {}};
      const bool has_weights = seed % 3 != 0;
      std::vector<std::list<Vertex>> rows(sample.size);
      for (Vertex count = dice.below(3 * sample.size); count > 0; --count) {
         const Vertex from = dice.below(sample.size);
         const Vertex to = dice.below(sample.size);
         // No cycle but a loop weighs 0.
         sample.arcs.emplace_back(
            from, to, has_weights ? dice.below(2) + (from > to ? 1 : 0) : 1);
         rows[from].push_back(to);
      }
      const Path sources{0, dice.below(2), 0};
      AllPaths paths;
      for (const Vertex source : sources) {
         Path path{source};
         try_every_path(sample, path, 0, paths);
      }
      const CompactGraph graph(sample.size, sample.arcs);
      const auto all = shortest_paths(graph, sources);
      for (Vertex last = 0; last < sample.size; ++last) {
         check_paths_to(all, last, paths);
         // It is never too great, and seldom consistent.
         const Estimate estimate{[&](Vertex at) {
            return at % 2 == 0 ? dijkstra(graph, at).distance(last).value_or(9)
                               : 0;
         }};
         check_paths_to(shortest_paths(graph, sources, Target{last}, estimate),
                        last, paths);
         if (!has_weights) {
            check_paths_to(shortest_paths(rows, sources, Target{last}), last,
                           paths);
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(a_cycle_of_weight_0_is_an_error_only_on_the_way) {
   const CompactGraph<int> graph(
      5, {{0, 1, 1}, {1, 2, 0}, {2, 1, 0}, {2, 3, 1}, {0, 4, 7}, {3, 4, 9}});
   const auto all = shortest_paths(graph, 0);
   BOOST_CHECK_THROW(all.count_to(3), std::domain_error);
   BOOST_CHECK_THROW(all.paths_to(1), std::domain_error);
   BOOST_CHECK_THROW(all.vertices_to(2), std::domain_error);
   BOOST_TEST(all.distance(3).value() == 2);
   BOOST_TEST(all.count_to(4) == 1U);
   BOOST_CHECK_THROW(all.count_to(5), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_count_never_wraps_and_paths_come_one_at_a_time) {
   const GridGraph grid(40, 40, Moves::four);
   const auto all = shortest_paths(grid, 0);
   BOOST_TEST(all.count_to(grid.vertex(33, 34)) == 14'226'520'737'620'288'370U);
   BOOST_CHECK_THROW(all.count_to(grid.vertex(34, 34)), std::overflow_error);
   BOOST_TEST(all.vertices_to(grid.vertex(39, 39)).size() == 1600U);
   for (const Path& path :
        shortest_paths(grid, 0).paths_to(grid.vertex(39, 39))) {
      BOOST_TEST(path.size() == 79U);
      break;
   }
}

BOOST_AUTO_TEST_CASE(sums_that_differ_only_by_rounding_are_equally_short) {
   const GridGraph grid(41, 21, Moves::eight);
   // Any 20 of the 40 moves may be the diagonals.
   BOOST_TEST(shortest_paths(grid, 0).count_to(grid.vertex(40, 20)) ==
              137'846'528'820U);
   const CompactGraph<float> floats(
      4,
      {{0, 1, 0.1F}, {1, 2, 0.2F}, {0, 2, 0.3F}, {0, 3, 0.3F}, {3, 2, 1e-6F}});
   BOOST_TEST(shortest_paths(floats, 0, Target{2}).count_to(2) == 2U);
}

BOOST_AUTO_TEST_CASE(it_takes_states_names_and_dijkstras_options) {
   const auto stairs = [](int step) { return std::array{step + 1, step + 2}; };
   BOOST_TEST(shortest_paths(stairs, 0, Target{9, 12}).count_to(9) == 5U);
   BOOST_TEST(shortest_paths(stairs, 0, Limit{3}).count_to(9) == 0U);
   int visited = 0;
   const auto all = shortest_paths(
      stairs, 0,
      Weights{[](int from, int to) { return std::chrono::seconds(to - from); }},
      EdgeFilter{[](int, int to) { return to != 3; }},
      StopWhen{[](int step) { return step == 6; }},
      Visitor{[&](int) { ++visited; }});
   BOOST_TEST((all.count_to(6) == 4U && all.count_to(7) == 0U && visited >= 6));

   const std::map<std::string, std::set<std::string>> words{
      {"cat", {"cot", "bat"}}, {"cot", {"bot"}}, {"bat", {"bot"}}};
   BOOST_TEST(shortest_paths(words, "cat").vertices_to("bot").size() == 4U);
}
