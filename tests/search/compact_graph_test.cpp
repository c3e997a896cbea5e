#include "cross_check.hpp"

#include <graphplay/graph/compact_graph.hpp>

#include <bit>
#include <climits>
#include <set>

using namespace graphplay;
using namespace graphplay::testing;

BOOST_AUTO_TEST_CASE(each_vertex_keeps_its_edges_in_the_order_given) {
   for_random_samples<int>(300, 200, [](auto sample, Dice& dice) {
      std::vector<std::vector<Arc<int>>> rows(sample.size);
      for (const auto& arc : sample.arcs) {
         rows[arc.from].push_back(arc);
      }
      std::vector<Arc<int>> by_source;
      for (const auto& row : rows) {
         by_source.insert(by_source.end(), row.begin(), row.end());
      }
      const CompactGraph graph(sample.size,
                               dice.below(2) == 0 ? by_source : sample.arcs);
      std::vector<Arc<int>> kept;
      for_each_edge(graph, [&](Vertex from, EdgeId edge) {
         kept.push_back({from, graph.target(edge), graph.weight(edge)});
      });
      BOOST_REQUIRE(kept == by_source);
   });
}

BOOST_AUTO_TEST_CASE(many_arcs_in_no_order_are_sorted_just_the_same) {
   Dice dice(1);
   for (const auto kind : {Directedness::directed, Directedness::undirected}) {
      const Vertex size = kind == Directedness::directed ? 65'536 : 70'001;
      std::vector<Arc<int>> arcs;
      std::vector<std::vector<std::pair<std::size_t, Vertex>>> rows(size);
      for (int count = 0; count < 300'000; ++count) {
         const Vertex from = count % 5 == 0 ? size - 1 : dice.below(size);
         const Vertex to = dice.below(size);
         rows[from].emplace_back(arcs.size(), to);
         if (kind == Directedness::undirected) {
            rows[to].emplace_back(arcs.size(), from);
         }
         arcs.push_back({from, to, count - 1});
      }
      const CompactGraph graph(size, arcs, kind);
      decltype(rows) kept(size);
      int wrong_weights = 0;
      for_each_edge(graph, [&](Vertex from, EdgeId edge) {
         kept[from].emplace_back(edge.index(), graph.target(edge));
         wrong_weights += graph.weight(edge) == arcs[edge].weight ? 0 : 1;
      });
      BOOST_TEST((kept == rows));
      BOOST_TEST(wrong_weights == 0);
      BOOST_TEST(!graph.has_valid_weights());
      for (const Arc<int> stray : {Arc<int>{size, 0}, {0, size}}) {
         arcs.back() = stray;
         BOOST_CHECK_THROW(CompactGraph(size, arcs, kind), std::out_of_range);
      }
   }
}

BOOST_AUTO_TEST_CASE(an_arc_to_or_from_nowhere_is_refused) {
   for (const auto kind : {Directedness::directed, Directedness::undirected}) {
      for (const Arc<int> arc : {Arc<int>{2, 0}, {0, 2}, {no_vertex, 0}}) {
         BOOST_CHECK_THROW(CompactGraph<int>(2, {{1, 0}, arc}, kind),
                           std::out_of_range);
      }
   }
}

BOOST_AUTO_TEST_CASE(a_quads_spare_places_take_nothing_from_the_next_row) {
   const CompactGraph<int> vast(3, {{0, 1, 5}, {2, 0, INT_MAX}, {2, 1, 0}});
   BOOST_TEST(dijkstra(vast, 0).distance(1).value() == 5);
   const CompactGraph<int> negative(3, {{0, 1, 5}, {2, 0, -9}});
   BOOST_TEST(dijkstra(negative, 0).distance(0).value() == 0);
   BOOST_CHECK_THROW(dijkstra(negative, 2), std::domain_error);
}

BOOST_AUTO_TEST_CASE(an_edge_knows_its_place_in_the_input) {
   for_random_samples<int>(200, 60, [](auto sample, Dice& dice) {
      if (dice.below(2) == 0) {
         std::ranges::sort(sample.arcs, {}, &Arc<int>::from);
      }
      const auto kind = static_cast<Directedness>(dice.below(2));
      const CompactGraph graph(sample.size, sample.arcs, kind);
      std::vector<int> uses(sample.arcs.size());
      for_each_edge(graph, [&](Vertex from, EdgeId edge) {
         const Arc<int> kept{from, graph.target(edge), graph.weight(edge)};
         const Arc<int> turned{kept.to, from, kept.weight};
         BOOST_REQUIRE(sample.arcs[edge] == kept ||
                       (graph.is_undirected() && sample.arcs[edge] == turned));
         ++uses[edge.index()];
      });
      BOOST_REQUIRE(uses ==
                    std::vector(uses.size(), graph.is_undirected() ? 2 : 1));
   });
}

BOOST_AUTO_TEST_CASE(in_edges_come_when_they_pay_and_change_no_result) {
   int built = 0;
   for_random_samples<int>(80, 2000, [&](const auto& sample, Dice& dice) {
      const auto kind = static_cast<Directedness>(dice.below(2));
      const CompactGraph never(sample.size, sample.arcs, kind, InEdges::never);
      const CompactGraph lazy(sample.size, sample.arcs, kind);
      const auto has_them = [&] {
         return lazy.lazy_in_edges() && lazy.lazy_in_edges()->get();
      };
      for (int run = 0; run < 8; ++run) {
         BOOST_REQUIRE(run > 1 || !has_them());
         const Vertex source = dice.below(sample.size);
         BOOST_REQUIRE(same_trees(bfs(never, source), bfs(lazy, source)));
      }
      built += has_them() ? 1 : 0;
   });
   BOOST_TEST(built > 10);
}

BOOST_AUTO_TEST_CASE(bfs_is_right_where_bottom_up_steps_do_not_pay) {
   // Layers, each joined fully to the next.
   constexpr Vertex width = 250;
   constexpr Vertex layers = 11;
   constexpr Vertex last = width * layers;
   Sample<int> sample{last, {}};
   for (Vertex from = 0; from + width < last; ++from) {
      for (Vertex place = 0; place < width; ++place) {
         sample.arcs.push_back({from, (from / width + 1) * width + place});
      }
   }
   const CompactGraph graph(sample.size, sample.arcs, Directedness::directed,
                            InEdges::at_once);
   BOOST_TEST(bfs(graph, 0).depth(last - 1).value() == layers - 1);
   BOOST_TEST(
      same_trees(bfs(graph, 0), bfs(CompactGraph(last, sample.arcs), 0)));
   Dice dice(0);
   cross_check(graph, reference_for(sample), dice);
}

BOOST_AUTO_TEST_CASE(weights_may_be_bool) {
   const CompactGraph<bool> graph(3, {{0, 1, true}, {1, 2, false}});
   BOOST_TEST(dijkstra(graph, 0).distance(2).value() == 1);
}
