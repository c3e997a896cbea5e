// Orders, cycles, components and colourings.

#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/strong_components.hpp>
#include <graphplay/search/two_colouring.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/bipartite.hpp>
#include <boost/graph/connected_components.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>

#include <set>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

template <class Direction>
auto bgl_graph(const Sample<int>& sample) {
   boost::adjacency_list<boost::vecS, boost::vecS, Direction> graph(
      sample.size);
   for (const auto& arc : sample.arcs) {
      add_edge(arc.from, arc.to, graph);
   }
   return graph;
}

/// Several batches of sources, and a hub with several batches of edges. Its
/// edges lead forwards in a hidden order, but for `backward` short ones.
Sample<int> large_sample(unsigned backward) {
   Dice dice(backward);
   Sample<int> sample{9000};
   const auto join = [&](Vertex from, Vertex to) {
      sample.arcs.push_back({from * 4999 % 9000, to * 4999 % 9000});
   };
   for (Vertex to = 1; to < sample.size; ++to) {
      for (Vertex count = dice.below(4); count > 0; --count) {
         join(to - 1 - dice.below(std::min(to, 9U)), to);
      }
      if (to % 5 == 0) {
         join(0, to);
      }
   }
   while (backward-- > 0) {
      const Vertex to = 4000 + dice.below(4900);
      join(to + dice.below(50), to);
   }
   return sample;
}

/// Also the sample made acyclic, bipartite and sparse, as few random ones are.
template <class Check>
void for_varied_samples(Check check) {
   check(large_sample(0));
   check(large_sample(100));
   for_many_samples(150, 600, [&](const auto& sample, Dice& dice) {
      check(sample);
      if (sample.size > 4) {
         auto thinned = sample;
         std::erase_if(thinned.arcs, [](const auto& arc) {
            return arc.from * 7 % 601 >= arc.to * 7 % 601 ||
                   arc.from % 2 == arc.to % 2;
         });
         check(thinned);
         thinned.arcs.push_back({sample.size - 1, dice.below(sample.size)});
         check(thinned);
         thinned.arcs.resize(
            std::min<std::size_t>(thinned.arcs.size(), sample.size / 2));
         check(thinned);
      }
   });
}

void require_same_parts(const Partition<>& ours, const Path& theirs,
                        std::size_t count) {
   BOOST_REQUIRE_EQUAL(ours.count(), count);
   std::set<std::pair<std::size_t, Vertex>> pairs;
   for (Vertex vertex = 0; vertex < theirs.size(); ++vertex) {
      pairs.emplace(ours.of(vertex), theirs[vertex]);
   }
   BOOST_REQUIRE_EQUAL(pairs.size(), count);
}

/// Each of its steps must use up an edge of its own.
void require_cycle(const Path& cycle, Sample<int> sample, bool undirected) {
   BOOST_REQUIRE(!cycle.empty());
   BOOST_REQUIRE_EQUAL(std::set(cycle.begin(), cycle.end()).size(),
                       cycle.size());
   for (std::size_t step = 0; step < cycle.size(); ++step) {
      const Vertex from = cycle[step];
      const Vertex to = cycle[(step + 1) % cycle.size()];
      const auto used = std::ranges::find_if(sample.arcs, [&](const auto& arc) {
         return (arc.from == from && arc.to == to) ||
                (undirected && arc.from == to && arc.to == from);
      });
      BOOST_REQUIRE(used != sample.arcs.end());
      sample.arcs.erase(used);
   }
}

} // namespace

BOOST_AUTO_TEST_CASE(there_is_an_order_or_a_cycle_as_bgl_says) {
   for_varied_samples([](const Sample<int>& sample) {
      const CompactGraph graph(sample.size, sample.arcs);
      const auto order = topological_order(graph);
      const auto cycle = find_cycle(graph);
      try {
         Path places;
         const auto bgl = bgl_graph<boost::directedS>(sample);
         boost::topological_sort(bgl, std::back_inserter(places));
         BOOST_REQUIRE(order && !cycle);
         BOOST_REQUIRE(order == topological_order(bgl));
         BOOST_REQUIRE_EQUAL(order->size(), sample.size);
         BOOST_REQUIRE(std::set(order->begin(), order->end()) ==
                       std::set(places.begin(), places.end()));
         for (Vertex place = 0; place < sample.size; ++place) {
            places[(*order)[place]] = place;
         }
         BOOST_REQUIRE(std::ranges::all_of(sample.arcs, [&](const auto& arc) {
            return places[arc.from] < places[arc.to];
         }));
      } catch (const boost::not_a_dag&) {
         BOOST_REQUIRE(!order && cycle);
         require_cycle(*cycle, sample, false);
      }
   });
}

BOOST_AUTO_TEST_CASE(components_and_colourings_agree_with_bgl) {
   for_varied_samples([](const Sample<int>& sample) {
      const CompactGraph graph(sample.size, sample.arcs);
      const auto both_ways = bgl_graph<boost::undirectedS>(sample);
      Path theirs(sample.size);
      const std::size_t count =
         boost::connected_components(both_ways, theirs.data());
      require_same_parts(components(graph), theirs, count);
      require_same_parts(components(both_ways), theirs, count);

      // A forest has one edge fewer than vertices in each component.
      const auto cycle = find_cycle(UndirectedGraph(sample.size, sample.arcs));
      BOOST_REQUIRE_EQUAL(!cycle, sample.arcs.size() + count == sample.size);
      BOOST_REQUIRE_EQUAL(!cycle, !find_cycle(both_ways));
      if (cycle) {
         require_cycle(*cycle, sample, true);
      }

      const auto colours = two_colouring(graph);
      BOOST_REQUIRE_EQUAL(colours.has_value(), boost::is_bipartite(both_ways));
      BOOST_REQUIRE(!colours ||
                    std::ranges::all_of(sample.arcs, [&](const auto& arc) {
                       return colours->of(arc.from) + colours->of(arc.to) == 1;
                    }));
   });
}

BOOST_AUTO_TEST_CASE(strong_components_agree_with_bgl) {
   for_varied_samples([](const Sample<int>& sample) {
      const auto bgl = bgl_graph<boost::directedS>(sample);
      Path theirs(sample.size);
      const std::size_t count = boost::strong_components(
         bgl, boost::make_iterator_property_map(theirs.begin(),
                                                get(boost::vertex_index, bgl)));
      const auto ours =
         strong_components(CompactGraph(sample.size, sample.arcs));
      require_same_parts(ours, theirs, count);
      require_same_parts(strong_components(bgl), theirs, count);
      BOOST_REQUIRE(std::ranges::all_of(sample.arcs, [&](const auto& arc) {
         return ours.of(arc.from) >= ours.of(arc.to);
      }));
   });
}

BOOST_AUTO_TEST_CASE(an_edge_to_an_unknown_vertex_is_an_error) {
   const std::vector<std::vector<int>> rows{{1}, {0, 7}};
   BOOST_CHECK_THROW(topological_order(rows), std::out_of_range);
   BOOST_CHECK_THROW(strong_components(rows), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(removed_and_hidden_vertices_are_left_out) {
   AdjacencyList<int> list(3);
   list.add_edge(2, 0);
   list.remove_vertex(1);
   BOOST_TEST(topological_order(list).value() == (Path{2, 0}));
   BOOST_TEST(components(list).parts().at(0) == (Path{0, 2}));
   BOOST_CHECK_THROW(strong_components(list).of(1), std::out_of_range);

   struct IsNotOne {
      bool operator()(std::size_t vertex) const { return vertex != 1; }
   };
   const auto ring = bgl_graph<boost::directedS>({3, {{0, 1}, {1, 2}, {2, 0}}});
   const boost::filtered_graph broken(ring, boost::keep_all(), IsNotOne());
   BOOST_TEST(topological_order(broken).value() == (Path{2, 0}));
   BOOST_TEST(components(CompactGraph<int>()).count() == 0U);
}

BOOST_AUTO_TEST_CASE(
   a_graph_with_list_vertices_is_answered_in_its_descriptors) {
   boost::adjacency_list<boost::listS, boost::listS> graph;
   const auto last = add_vertex(graph);
   const auto first = add_vertex(graph);
   add_edge(first, last, graph);
   BOOST_TEST((topological_order(graph).value() == std::vector{first, last}));
   BOOST_TEST(two_colouring(graph).value().of(first) == 1U);
   add_edge(last, first, graph);
   BOOST_TEST((find_cycle(graph).value() == std::vector{last, first}));
   BOOST_TEST(strong_components(graph).count() == 1U);
   BOOST_TEST(components(graph).parts()[0][1] == first);
}
