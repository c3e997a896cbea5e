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

BOOST_AUTO_TEST_CASE(the_likeliest_parent_is_one_of_the_biggest) {
   std::size_t hinted = 0;
   for_random_samples<int>(60, 600, [&](const auto& sample, Dice&) {
      const CompactGraph graph(sample.size, sample.arcs);
      if (!graph.has_in_edges()) {
         return;
      }
      const auto size_of = [&](Vertex vertex) {
         return std::bit_width(graph.targets(vertex).size());
      };
      const ParentHints& hints = graph.parent_hints();
      std::set<Vertex> entered;
      for (const auto& arc : sample.arcs) {
         entered.insert(arc.to);
         const Vertex parent = hints.likeliest[arc.to];
         BOOST_REQUIRE(std::ranges::count(graph.targets(parent), arc.to) > 0);
         BOOST_REQUIRE(size_of(parent) >= size_of(arc.from));
      }
      BOOST_REQUIRE_EQUAL(hints.entered_count, entered.size());
      hinted += entered.size();
   });
   BOOST_TEST(hinted > 1000U);
}

namespace {

/// Counts the in-edges that it is asked for.
struct WatchedGraph : CompactGraph<int> {
   using CompactGraph::CompactGraph;
   // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
   std::span<const Vertex> in_neighbours(Vertex vertex) const {
      const auto row = CompactGraph::in_neighbours(vertex);
      asked += row.size();
      return row;
   }
   mutable std::size_t asked = 0;
};

} // namespace

BOOST_AUTO_TEST_CASE(bfs_gives_up_on_bottom_up_steps_that_do_not_pay) {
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
   const WatchedGraph graph(sample.size, sample.arcs);
   BOOST_TEST(bfs(graph, 0).depth(last - 1).value() == layers - 1);
   BOOST_TEST(graph.asked > 0U);
   BOOST_TEST(graph.asked < 2 * graph.edge_count());
   Dice dice(0);
   cross_check(graph, reference_for(sample), dice);
}

BOOST_AUTO_TEST_CASE(weights_may_be_bool) {
   const CompactGraph<bool> graph(3, {{0, 1, true}, {1, 2, false}});
   BOOST_TEST(dijkstra(graph, 0).distance(2).value() == 1);
}
