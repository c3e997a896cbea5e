#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/search/router.hpp>

#include <climits>
#include <set>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

template <class Weight>
void check_routes(const Sample<Weight>& sample, Dice& dice) {
   const CompactGraph graph(sample.size, sample.arcs);
   const auto bgl = reference_for(sample);
   Router router(graph);
   const bool tries_all = sample.size <= 4;
   for (Vertex round = 0; round < std::min(sample.size, 4U); ++round) {
      const Vertex from = tries_all ? round : dice.below(sample.size);
      const auto depths = bgl.answer(Algorithm::bfs, Path{from}).lengths;
      const auto lengths = bgl.answer(Algorithm::dijkstra, Path{from}).lengths;
      for (Vertex turn = 0; turn < std::min(sample.size, 6U); ++turn) {
         const Vertex to = tries_all ? turn : dice.below(sample.size);
         const auto check = [&](const auto& route, const auto& best,
                                auto cost) {
            BOOST_REQUIRE_EQUAL(route.has_value(), best.has_value());
            if (route) {
               Path path{from};
               double sum = 0;
               for (const EdgeId edge : route->edges) {
                  BOOST_REQUIRE_EQUAL(sample.arcs[edge].from, path.back());
                  path.push_back(graph.target(edge));
                  sum += cost(edge);
               }
               BOOST_REQUIRE(path == route->vertices && path.back() == to);
               BOOST_REQUIRE_EQUAL(std::set(path.begin(), path.end()).size(),
                                   path.size());
               BOOST_REQUIRE_EQUAL(sum, route->length);
               BOOST_REQUIRE_LE(std::abs(sum - *best), 1e-13 * sum);
            }
         };
         check(router.fewest_edges(from, to), depths[to],
               [](EdgeId) { return 1; });
         check(router.shortest(from, to), lengths[to],
               [&](EdgeId edge) { return graph.weight(edge); });
         BOOST_REQUIRE(router.table({from}, {to, to})[0][1] == lengths[to]);
      }
   }
}

} // namespace

BOOST_AUTO_TEST_CASE(routes_agree_with_bgl) {
   for_many_samples(400, 30, check_routes<int>);
   for_random_samples<int>(100, 1500, check_routes<int>);
   for_random_samples<double>(100, 100, check_routes<double>);
}

BOOST_AUTO_TEST_CASE(the_first_meeting_is_not_taken_for_the_best) {
   const UndirectedGraph<int> graph(
      5, {{0, 1, 6}, {1, 4, 6}, {0, 2, 4}, {2, 3, 3}, {3, 4, 4}});
   Router router(graph);
   BOOST_TEST(router.shortest(0, 4)->vertices == (Path{0, 2, 3, 4}));
   BOOST_TEST(Router(router).fewest_edges(4, 0)->vertices == (Path{4, 1, 0}));
   BOOST_CHECK_THROW(router.shortest(0, 5), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_router_takes_options_and_follows_a_changing_list) {
   struct Road {
      int length;
      bool is_open;
   };
   AdjacencyList<Road> graph(3);
   const EdgeId direct = graph.add_edge(0, 2, {9, true});
   graph.add_edge(0, 1, {1, true});
   const EdgeId bridge = graph.add_edge(1, 2, {1, false});
   Router router(graph, Weights{&Road::length}, EdgeFilter{&Road::is_open});
   BOOST_TEST((router.shortest(0, 2)->edges.front() == direct));
   graph.set_weight(bridge, {2, true});
   BOOST_TEST(router.distance(0, 2).value() == 3);
   graph.set_weight(bridge, {-2, true});
   BOOST_CHECK_THROW(router.distance(0, 2), std::domain_error);
   BOOST_TEST(router.fewest_edges(0, 2)->length == 1U);

   const std::vector<std::vector<int>> rows{{1}, {2}, {}};
   BOOST_TEST(Router(rows).fewest_edges(0, 2)->edges == (std::vector{1, 2}));
}

BOOST_AUTO_TEST_CASE(overflow_is_an_error_only_on_the_route) {
   constexpr int vast = INT_MAX - 9;
   const CompactGraph<int> graph(
      6, {{0, 1, vast}, {1, 2, vast}, {2, 3, vast}, {0, 4, 5}});
   Router router(graph);
   BOOST_TEST(router.distance(0, 1).value() == vast);
   BOOST_TEST(!router.distance(0, 5));
   BOOST_CHECK_THROW(router.distance(0, 2), std::overflow_error);
   BOOST_CHECK_THROW(router.distance(0, 3), std::overflow_error);
   BOOST_TEST((router.table(0, {1, 5}).at(0) ==
               std::vector<std::optional<int>>{vast, std::nullopt}));
   BOOST_CHECK_THROW(router.table(0, {5, 3}), std::overflow_error);
}

BOOST_AUTO_TEST_CASE(a_router_notices_a_list_that_was_assigned) {
   const auto road_of = [](int length) {
      AdjacencyList<int> graph(2);
      graph.add_edge(0, 1, length);
      return graph;
   };
   auto graph = road_of(5);
   Router router(graph);
   graph = road_of(9);
   BOOST_TEST(router.distance(0, 1).value() == 9);
   const auto other = road_of(7);
   router = Router(other);
   BOOST_TEST(router.distance(0, 1).value() == 7);
}
