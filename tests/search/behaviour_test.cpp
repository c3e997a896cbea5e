#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/reference/compare.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <boost/test/unit_test.hpp>

#include <climits>

using namespace graphplay;
using Path = std::vector<Vertex>;

namespace {

template <class Weight = int>
AdjacencyList<Weight> graph_of(std::size_t size,
                               std::initializer_list<Arc<Weight>> arcs) {
   AdjacencyList<Weight> graph(size);
   for (const auto& arc : arcs) {
      graph.add_edge(arc.from, arc.to, arc.weight);
   }
   return graph;
}

/// The direct edge from 0 to 2 is the longer way, and nothing leads to 4.
const auto town = graph_of(5, {{0, 1, 2}, {0, 2, 9}, {1, 2, 3}, {2, 3, 1}});

struct Diary {
   std::string text;
   void examine_edge(Vertex from, Vertex to) { note('e', from * 10 + to); }
   void tree_edge(Vertex from, Vertex to) { note('t', from * 10 + to); }
   void discover_vertex(Vertex vertex) { note('d', vertex); }
   void finish_vertex(Vertex vertex) { note('f', vertex); }
   void note(char event, Vertex number) {
      text += event + std::to_string(number) + ' ';
   }
};

} // namespace

BOOST_AUTO_TEST_CASE(unreachable_is_not_a_number) {
   const auto tree = dijkstra(town, 0);
   BOOST_TEST(tree.path_to(3).value() == (Path{0, 1, 2, 3}));
   BOOST_TEST(tree.path_to(0).value() == Path{0});
   BOOST_TEST((!tree.distance(4) && !tree.path_to(4) && !tree.parent(4)));
   BOOST_TEST(bfs(town, Path{}).size() == 0U);
}

BOOST_AUTO_TEST_CASE(a_search_that_stops_reports_no_unsettled_vertex) {
   const auto tree = dijkstra(town, 0, Target{1});
   BOOST_TEST(tree.found().value() == 1U);
   BOOST_TEST(!tree.distance(2));
   BOOST_TEST(!bfs(town, 0, Target{4}).found());
}

BOOST_AUTO_TEST_CASE(a_visitor_sees_the_textbook_events) {
   Diary breadth;
   Diary depth;
   Diary nearest;
   bfs(town, 0, Visitor{breadth});
   dfs(town, 0, Visitor{depth});
   dijkstra(town, 0, Visitor{nearest});
   BOOST_TEST(breadth.text ==
              "d0 e1 t1 d1 e2 t2 d2 f0 e12 f1 e23 t23 d3 f2 f3 ");
   BOOST_TEST(depth.text ==
              "d0 e1 t1 d1 e12 t12 d2 e23 t23 d3 f3 f2 f1 e2 f0 ");
   BOOST_TEST(nearest.text ==
              "d0 e1 e2 f0 t1 d1 e12 f1 t12 d2 e23 f2 t23 d3 f3 ");
}

BOOST_AUTO_TEST_CASE(a_vertex_that_is_not_in_the_graph_is_an_error) {
   BOOST_CHECK_THROW(bfs(town, 5), std::out_of_range);
   BOOST_CHECK_THROW(dfs(town, -1), std::out_of_range);
   BOOST_CHECK_THROW(dijkstra(town, 1ULL << 32), std::out_of_range);
   BOOST_CHECK_THROW(bfs(town, 0, Target{5}), std::out_of_range);
   BOOST_CHECK_THROW(bfs(town, 0).depth(5), std::out_of_range);
   auto changed = town;
   changed.remove_vertex(1);
   BOOST_CHECK_THROW(bfs(changed, 1), std::out_of_range);
   BOOST_CHECK_THROW(changed.add_edge(0, 1), std::out_of_range);
   BOOST_CHECK_THROW(changed.remove_edge(*town.out_edges(0).begin()),
                     std::out_of_range);
   BOOST_TEST(dijkstra(changed, 0).distance(3).value() == 10);
}

BOOST_AUTO_TEST_CASE(a_bad_weight_is_an_error_even_past_the_target) {
   for (const double bad : {-9.0, double{NAN}, double{INFINITY}}) {
      const auto graph =
         graph_of<double>(3, {{0, 1, 1}, {0, 2, 5}, {2, 1, bad}});
      BOOST_CHECK_THROW(dijkstra(graph, 0), std::domain_error);
      BOOST_CHECK_THROW(dijkstra(graph, 0, Target{1}), std::domain_error);
   }
   BOOST_CHECK_THROW(bfs(town, 0, Limit{-1}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(overflow_is_an_error_only_where_it_is_the_answer) {
   auto graph = graph_of(3, {{0, 1, INT_MAX - 9}, {1, 2, 20}});
   BOOST_CHECK_THROW(dijkstra(graph, 0), std::overflow_error);
   BOOST_TEST(dijkstra(graph, 0, Target{1}).size() == 2U);
   const auto wide = Dijkstra<decltype(graph), long long>(graph).run(0);
   BOOST_TEST(wide.distance(2).value() == INT_MAX + 11LL);
   graph.add_edge(0, 2, INT_MAX - 1);
   BOOST_TEST(dijkstra(graph, 0).distance(2).value() == INT_MAX - 1);
   BOOST_CHECK_THROW(
      dijkstra(graph_of<double>(3, {{0, 1, 1e308}, {1, 2, 1e308}}), 0),
      std::overflow_error);
}

BOOST_AUTO_TEST_CASE(weights_may_come_from_the_caller) {
   const auto tree = dijkstra(town, 0, Weights{[](EdgeId) { return 0.25; }});
   BOOST_TEST(tree.distance(3).value() == 0.5);
}

BOOST_AUTO_TEST_CASE(calls_written_the_obvious_way_work) {
   enum Place { home, inn, mill, quay };
   Path walked;
   for (const Vertex vertex :
        *dijkstra(town, home, Target{quay}).path_to(quay)) {
      walked.push_back(vertex);
   }
   BOOST_TEST(walked == (Path{home, inn, mill, quay}));
   const auto by_ends = [](Vertex from, Vertex to) {
      return (to - from) * (to - from);
   };
   BOOST_TEST(dijkstra(town, home, Weights{by_ends}).distance(quay).value() ==
              3U);
   const auto as_the_crow_flies = [](Vertex vertex) {
      return 0.9 * (3 - vertex);
   };
   BOOST_TEST(dijkstra(town, home, Estimate{as_the_crow_flies})
                 .distance(quay)
                 .value() == 6);
   BOOST_CHECK_THROW(AdjacencyList<int>(2).add_edge(0, 1, 1LL << 40),
                     std::out_of_range);
}

BOOST_AUTO_TEST_CASE(an_estimate_spares_work_and_need_not_be_consistent) {
   const auto fork = graph_of(4, {{0, 1, 1}, {0, 2, 2}, {1, 2, 0}, {2, 3, 5}});
   std::vector<int> to_go{0, 4, 0, 0};
   const auto estimate = [&](Vertex vertex) { return to_go[vertex]; };
   const auto tree = dijkstra(fork, 0, Target{3}, Estimate{estimate});
   BOOST_TEST(tree.distance(3).value() == 6);
   BOOST_TEST(tree.path_to(3).value() == (Path{0, 1, 2, 3}));
   BOOST_TEST(tree.size() == 4U);
   to_go = {1, 9, 0, 0};
   const auto detour = graph_of(4, {{0, 1, 1}, {0, 2, 2}, {2, 3, 5}});
   BOOST_TEST(dijkstra(detour, 0, Target{3}, Estimate{estimate}).order() ==
              (Path{0, 2, 3}));
}

BOOST_AUTO_TEST_CASE(a_search_object_survives_errors_and_a_growing_graph) {
   auto graph = town;
   Dijkstra search(graph);
   const EdgeId bad = graph.add_edge(1, 4, -1);
   BOOST_CHECK_THROW(search.run(0), std::domain_error);
   graph.remove_edge(bad);
   for (Vertex last = 3; last < 200;) {
      const Vertex next = graph.add_vertex();
      graph.add_edge(std::exchange(last, next), next, 1);
   }
   BOOST_TEST(search.run(1).distance(200).value() == 200);
   const auto copy = search.run(0);
   search.run(4);
   BOOST_TEST(copy.distance(200).value() == 202);
}

BOOST_AUTO_TEST_CASE(the_comparison_with_bgl_can_fail) {
   using namespace reference;
   using Claims = std::vector<Claim<std::uint64_t>>;
   const auto bgl = copy_of(town);
   const Question<std::uint64_t> all{Algorithm::dijkstra, {0}};
   const Claims right{{0, {}, 0}, {1, 0, 2}, {2, 1, 5}, {3, 2, 6}};
   compare(bgl, all, right);
   const auto refuses = [&](const std::string& words, auto check) {
      BOOST_CHECK_EXCEPTION(check(), Disagreement, [&](const auto& error) {
         return std::string(error.what()).find(words) != std::string::npos;
      });
   };
   const auto refuses_last = [&](const std::string& words,
                                 Claim<std::uint64_t> claim) {
      refuses(words, [&] {
         compare(bgl, all, {right[0], right[1], right[2], claim});
      });
   };
   refuses_last("at 7 and BGL at 6", {3, 2, 7});
   refuses_last("no edge from 1 to 3", {3, 1, 6});
   refuses_last("BGL does not", {4, 2, 6});
   refuses_last("twice", right[2]);
   refuses("is not of length 5",
           [&] { compare(bgl, all, {right[0], right[1], {2, 0, 5}}); });
   refuses("and we do not", [&] { compare(bgl, all, {right[0], right[1]}); });
   refuses("out of order", [&] {
      compare(copy_of(graph_of(3, {{0, 1}, {0, 2}})), {Algorithm::dfs, {0}},
              {{0, {}, 0}, {2, 0, 1}, {1, 0, 1}});
   });

   const Question<std::uint64_t> route{Algorithm::dijkstra, {0}, {3}};
   compare_path(bgl, route, {Path{0, 1, 2, 3}});
   refuses("length 10 and BGL's has 6",
           [&] { compare_path(bgl, route, {Path{0, 2, 3}}); });
   refuses("no edge from 0 to 3",
           [&] { compare_path(bgl, route, {Path{0, 3}}); });
   refuses("and we do not", [&] { compare_path(bgl, route, {}); });
}

BOOST_AUTO_TEST_CASE(a_dead_end_may_be_estimated_at_infinity) {
   const auto graph = graph_of(4, {{0, 1, 1}, {0, 2, 2}, {2, 3, 5}});
   const auto solves = [&](auto vast) {
      const Estimate estimate{[=](Vertex at) { return at == 1 ? vast : -1; }};
      const auto tree = dijkstra(graph, 0, Target{3}, estimate);
      return tree.distance(3) == 7 && !tree.reached(1) &&
             dijkstra(graph, 0, estimate).distance(1) == 1;
   };
   BOOST_TEST(solves(INT_MAX));
   BOOST_TEST(solves(HUGE_VAL));
   BOOST_CHECK_THROW(solves(NAN), std::domain_error);
}

BOOST_AUTO_TEST_CASE(paths_compare_as_plain_optionals_do) {
   const std::vector<std::vector<int>> graph{{1}, {}, {}};
   const auto tree = bfs(graph, 0);
   const std::optional<std::vector<Vertex>> none;
   const std::optional some = std::vector<Vertex>{0, 1};
   for (const Vertex vertex : {1U, 2U}) {
      const bool is_reached = vertex == 1;
      auto path = tree.path_to(vertex);
      BOOST_TEST((path == tree.path_to(1)) == is_reached);
      BOOST_TEST((path != tree.path_to(2)) == is_reached);
      BOOST_TEST((path == none) == !is_reached);
      BOOST_TEST((none != path) == is_reached);
      BOOST_TEST((some == path) == is_reached);
      BOOST_TEST((path == *some) == is_reached);
      BOOST_TEST((path != std::nullopt) == is_reached);
      path = none;
      BOOST_TEST(!path);
   }
}

BOOST_AUTO_TEST_CASE(a_search_stops_at_the_nearest_of_several_targets) {
   BOOST_TEST(dijkstra(town, 0, Target{3, 2U, 4}).found().value() == 2U);
   BOOST_TEST(bfs(town, 0, Target{{3, 2}}).found().value() == 2U);
   BOOST_TEST(!dfs(town, 0, Target{Path{}}).found());
   BOOST_CHECK_THROW(dfs(town, 0, Target{Path{1, 5}}), std::out_of_range);

   // A state that is a range is one target.
   const auto longer = [](const std::string& word) {
      return std::array{word + 'a', word + 'b'};
   };
   BOOST_TEST(bfs(longer, "", Target{std::string("ab")}).found().value() ==
              "ab");
   BOOST_TEST(bfs(longer, "", Target{"abb", "ba"}).found().value() == "ba");
}

BOOST_AUTO_TEST_CASE(distances_may_have_a_wider_type_beside_other_options) {
   const auto graph = graph_of(3, {{0, 1, INT_MAX}, {1, 2, INT_MAX}});
   Dijkstra search(graph, DistanceType<long long>{}, Limit{2LL * INT_MAX});
   BOOST_TEST(search.run(0).distance(2).value() == 2LL * INT_MAX);
}

// NOLINTBEGIN(bugprone-use-after-move, clang-analyzer-cplusplus.Move)
BOOST_AUTO_TEST_CASE(what_has_been_moved_from_gives_no_answer) {
   auto tree = dijkstra(town, 0);
   const auto kept = std::move(tree);
   BOOST_TEST(kept.distance(3).value() == 6);
   BOOST_TEST(tree.size() == 0U);
   BOOST_CHECK_THROW(tree.distance(3), std::out_of_range);

   Dijkstra search(town);
   search.start(0).next();
   auto other = std::move(search);
   BOOST_TEST(other.next().value() == 1U);
   BOOST_CHECK_THROW(search.next(), std::logic_error);
   BOOST_CHECK_THROW(search.run(0), std::logic_error);
}
// NOLINTEND(bugprone-use-after-move, clang-analyzer-cplusplus.Move)

BOOST_AUTO_TEST_CASE(a_target_too_large_for_a_vertex_is_an_error) {
   struct Wide {
      static int vertex_count() { return 2; }
      static std::array<long long, 1> out_edges(Vertex) {
         return {(1LL << 32) + 1};
      }
      static long long target(long long edge) { return edge; }
   };
   BOOST_CHECK_THROW(bfs(Wide{}, 0), std::out_of_range);
   BOOST_CHECK_THROW(dfs(Wide{}, 0), std::out_of_range);
}
