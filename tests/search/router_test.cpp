#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/search/router.hpp>

#include <chrono>
#include <climits>
#include <set>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

/// `sample` has the arcs that `router` may use, with their weights. An edge's
/// index is its place in `arcs`.
template <class AnyRouter, class Weight>
void check_answers(AnyRouter& router, const Sample<Weight>& sample,
                   const std::vector<Arc<Weight>>& arcs, Dice& dice) {
   const auto bgl = reference_for(sample);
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
                  BOOST_REQUIRE_EQUAL(arcs[edge].from, path.back());
                  path.push_back(arcs[edge].to);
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
               [&](EdgeId edge) { return arcs[edge].weight; });
         BOOST_REQUIRE(router.table({from}, {to, to})[0][1] == lengths[to]);
      }
   }
}

template <class Weight>
void check_routes(const Sample<Weight>& sample, Dice& dice) {
   const CompactGraph graph(sample.size, sample.arcs);
   Router router(graph);
   check_answers(router, sample, sample.arcs, dice);
}

const CompactGraph<int> triangle(3, {{0, 1, 4}, {1, 2, 3}, {0, 2, 9}});

} // namespace

BOOST_AUTO_TEST_CASE(a_router_reads_its_options_afresh) {
   for_random_samples<int>(200, 60, [](const auto& sample, Dice& dice) {
      const CompactGraph graph(sample.size, sample.arcs);
      // A closed arc has a weight that nothing may use.
      std::vector<Arc<int>> arcs = sample.arcs;
      Router router(
         graph, Weights{[&](EdgeId edge) { return arcs[edge].weight; }},
         EdgeFilter{[&](EdgeId edge) { return arcs[edge].weight >= 0; }});
      for (int round = 0; round < 3; ++round) {
         Sample<int> open{sample.size, {}};
         for (Arc<int>& arc : arcs) {
            arc.weight = dice.below(4) == 0 ? -1 : random_weight<int>(dice, 3);
            if (arc.weight >= 0) {
               open.arcs.push_back(arc);
            }
         }
         auto copy = router;
         check_answers(round == 1 ? copy : router, open, arcs, dice);
      }
   });
}

BOOST_AUTO_TEST_CASE(an_option_gets_an_edges_ends_in_the_graphs_order) {
   bool is_closed = false;
   Router router(triangle, EdgeFilter{[&](Vertex from, Vertex to) {
                    return from < to && !(is_closed && from == 1);
                 }});
   BOOST_TEST(router.distance(0, 2).value() == 7);
   is_closed = true;
   BOOST_TEST(router.distance(0, 2).value() == 9);
}

BOOST_AUTO_TEST_CASE(a_router_follows_a_graph_that_does_not_count_changes) {
   std::vector<std::vector<std::pair<int, int>>> rows{{{1, 4}}, {{2, 3}}, {}};
   Router router(rows);
   Router frozen(rows, Frozen{});
   rows[1][0].second = 5;
   BOOST_TEST(router.distance(0, 2).value() == 9);
   rows.push_back({{2, 1}});
   rows[0].emplace_back(3, 1);
   BOOST_TEST(router.shortest(0, 2)->vertices == (Path{0, 3, 2}));
   rows[3][0].first = 7;
   BOOST_CHECK_THROW(router.distance(0, 1), std::out_of_range);
   rows[3].clear();
   BOOST_TEST(router.distance(0, 2).value() == 9);
   BOOST_TEST(frozen.distance(0, 2).value() == 7);
}

BOOST_AUTO_TEST_CASE(a_router_adds_up_the_costs_that_dijkstra_does) {
   using std::chrono::minutes;
   Router timed(triangle, Weights{[](EdgeId edge) {
                   return minutes(triangle.weight(edge));
                }});
   BOOST_TEST((timed.shortest(0, 2)->length == minutes(7)));

   struct Fare {
      int price = 0;
      int changes = 0;
      Fare operator+(Fare other) const {
         return {price + other.price, changes + other.changes};
      }
      bool operator<(Fare other) const {
         return std::pair(price, changes) <
                std::pair(other.price, other.changes);
      }
   };
   const std::map<std::string, std::map<std::string, Fare>> flights{
      {"a", {{"b", {4, 1}}, {"c", {9, 1}}}}, {"b", {{"c", {5, 1}}}}};
   Router cheapest(flights);
   BOOST_TEST(cheapest.shortest("a", "c")->length.changes == 1);
   BOOST_TEST(!cheapest.distance("c", "a"));
}

BOOST_AUTO_TEST_CASE(a_router_follows_a_compact_graph_that_is_replaced) {
   auto graph = triangle;
   Router router(graph);
   graph = CompactGraph<int>(3, {{0, 2, 1}});
   BOOST_TEST(router.distance(0, 2).value() == 1);
   const auto taken = std::move(graph);
   BOOST_CHECK_THROW(router.distance(0, 2), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_router_that_was_moved_from_throws_until_it_is_assigned) {
   Router router(triangle);
   auto taken = std::move(router);
   // NOLINTNEXTLINE(bugprone-use-after-move)
   BOOST_CHECK_THROW(router.distance(0, 2), std::logic_error);
   BOOST_TEST(taken.distance(0, 2).value() == 7);
   router = taken;
   BOOST_TEST(router.distance(0, 2).value() == 7);
}

BOOST_AUTO_TEST_CASE(a_temporary_answer_lasts_through_a_loop_over_it) {
   Router router(triangle);
   std::vector<int> seen;
   for (const Vertex vertex : router.shortest(0, 2)->vertices) {
      seen.push_back(router.shortest(vertex, 2)->length);
   }
   for (const EdgeId edge : (*router.shortest(0, 2)).edges) {
      seen.push_back(triangle.weight(edge));
   }
   for (const auto distance : router.table(0, {1, 2})[0]) {
      seen.push_back(*distance);
   }
   BOOST_TEST(seen == (std::vector{7, 3, 0, 4, 3, 4, 7}));
   auto kept = router.shortest(0, 2)->vertices;
   std::ranges::sort(kept, std::greater());
   kept.erase(kept.begin());
   BOOST_TEST(kept == (Path{1, 0}));
   BOOST_CHECK_THROW(seen.push_back(router.shortest(2, 0)->length),
                     std::bad_optional_access);
}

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
