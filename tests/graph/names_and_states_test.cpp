// Maps of neighbours, lists declared undirected, and states without a hash.

#include "tests/search/random_graphs.hpp"

#include <graphplay/graph/reversed.hpp>
#include <graphplay/graph/undirected.hpp>
#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/dijkstra.hpp>
#include <graphplay/search/strong_components.hpp>

#include <boost/test/unit_test.hpp>

#include <map>
#include <set>
#include <unordered_map>

using namespace graphplay;
using namespace graphplay::testing;
using Names = std::vector<std::string>;

BOOST_AUTO_TEST_CASE(a_map_gives_the_answers_of_the_same_numbered_graph) {
   for (unsigned seed = 0; seed < 200; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      Dice dice(seed);
      const auto sample = random_sample<int>(dice, 40);
      const CompactGraph graph(sample.size, sample.arcs);
      const auto name = [](Vertex vertex) { return std::to_string(vertex); };
      std::unordered_map<std::string, std::vector<std::pair<std::string, int>>>
         map;
      for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
         map[name(vertex)] = {};
      }
      for (const Arc<int>& arc : sample.arcs) {
         map[name(arc.from)].emplace_back(name(arc.to), arc.weight);
      }
      const auto distances = std::pair(dijkstra(graph, 0), dijkstra(map, "0"));
      const auto groups =
         std::pair(strong_components(graph), strong_components(map));
      for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
         BOOST_REQUIRE(distances.first.distance(vertex) ==
                       distances.second.distance(name(vertex)));
         BOOST_REQUIRE_EQUAL(groups.first.of(vertex) == groups.first.of(0),
                             groups.second.of(name(vertex)) ==
                                groups.second.of("0"));
      }
      BOOST_REQUIRE_EQUAL(groups.first.count(), groups.second.count());
      BOOST_REQUIRE_EQUAL(components(graph).count(), components(map).count());
      BOOST_REQUIRE_EQUAL(!find_cycle(graph), !find_cycle(map));
   }
}

BOOST_AUTO_TEST_CASE(a_neighbour_that_is_no_key_is_a_vertex_without_edges) {
   std::map<std::string, std::set<std::string>> before{{"shirt", {"tie"}},
                                                       {"tie", {"jacket"}}};
   BOOST_TEST(*topological_order(before) == (Names{"shirt", "tie", "jacket"}));
   BOOST_TEST(*bfs(reversed(before), "jacket").path_to("shirt") ==
              (Names{"jacket", "tie", "shirt"}));
   Bfs search(before);
   BOOST_TEST(search.run("shirt", Target{"jacket"}).size() == 3U);
   BOOST_CHECK_THROW(search.run("shirt", Target{"hat"}), std::out_of_range);
   before["tie"] = {"shirt"};
   BOOST_CHECK_THROW(search.run("jacket"), std::out_of_range);
   BOOST_TEST(*find_cycle(before) == (Names{"shirt", "tie"}));
}

BOOST_AUTO_TEST_CASE(a_map_tells_its_names_apart_in_its_own_way) {
   struct ByLastDigit {
      bool operator()(int one, int other) const {
         return one % 10 < other % 10;
      }
   };
   const std::map<int, std::map<int, int>, ByLastDigit> roads{{1, {{12, 5}}},
                                                              {2, {{3, 2}}}};
   BOOST_TEST(dijkstra(roads, 21).distance(33).value() == 7);

   struct Point {
      int x;
      bool operator==(const Point&) const = default;
   };
   struct PointHash {
      std::size_t operator()(Point point) const { return point.x > 0 ? 1 : 0; }
   };
   const std::unordered_map<Point, std::vector<Point>, PointHash> steps{
      {{1}, {{2}}}, {{2}, {{3}}}};
   BOOST_TEST(bfs(steps, Point{1}).depth({3}).value() == 2U);
}

BOOST_AUTO_TEST_CASE(lists_can_be_declared_undirected) {
   std::vector<std::vector<int>> rows{{1}, {0, 2}, {1}};
   BOOST_TEST(!find_cycle(undirected(rows)));
   rows[0].push_back(2);
   BOOST_CHECK_THROW(find_cycle(undirected(rows)), std::invalid_argument);
   rows[2].push_back(0);
   BOOST_TEST(find_cycle(undirected(rows))->size() == 3U);

   const std::map<std::string, std::set<std::string>> friends{{"a", {"b"}},
                                                              {"b", {"a"}}};
   BOOST_TEST((find_cycle(friends) && !find_cycle(undirected(friends))));
}

namespace {

/// It has no == and no hash.
struct Jugs {
   int first, second;
   std::strong_ordering operator<=>(const Jugs& other) const {
      return std::pair(first, second) <=> std::pair(other.first, other.second);
   }
};

struct ByCost {
   int cost, place;
   bool operator==(const ByCost&) const = default;
   std::weak_ordering operator<=>(const ByCost& other) const {
      return cost <=> other.cost;
   }
};

} // namespace

BOOST_AUTO_TEST_CASE(a_state_needs_only_an_order) {
   const auto pours = [](Jugs jugs) {
      const auto [three, five] = jugs;
      const int right = std::min(three, 5 - five);
      const int left = std::min(five, 3 - three);
      return std::vector<Jugs>{{3, five},
                               {three, 5},
                               {0, five},
                               {three, 0},
                               {three - right, five + right},
                               {three + left, five - left}};
   };
   const auto tree = bfs(pours, Jugs{0, 0});
   BOOST_TEST(tree.size() == 16U);
   BOOST_TEST(tree.depth({3, 4}).value() == 6U);
}

BOOST_AUTO_TEST_CASE(states_are_never_merged_quietly) {
   const auto moves = [](ByCost) {
      return std::array{ByCost{1, 1}, ByCost{1, 2}};
   };
   BOOST_CHECK_THROW(bfs(moves, ByCost{0, 0}), std::logic_error);
   const auto halves = [](int number) { return std::array{number / 2}; };
   BOOST_CHECK_THROW(bfs(halves, {1, 2}).depth((1LL << 32) + 1),
                     std::out_of_range);
   const auto leaps = [](std::pair<int, int>) {
      return std::array{std::pair(1LL << 32, 0)};
   };
   BOOST_CHECK_THROW(bfs(leaps, std::pair(0, 0)), std::out_of_range);
}
