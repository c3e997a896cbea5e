// Single steps, events and edges.

#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/compact_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/undirected_dfs.hpp>

#include <map>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

/// The events that a search tells in bulk too.
struct VertexDiary {
   void discover_vertex(Vertex vertex) { lines.push_back({'d', vertex, 0}); }
   void tree_edge(Vertex from, Vertex to) { lines.push_back({'t', from, to}); }
   std::vector<std::array<Vertex, 3>> lines;
};
struct FinishDiary : VertexDiary {
   void finish_vertex(Vertex vertex) { lines.push_back({'f', vertex, 0}); }
};

struct Classes {
   void tree_edge(Vertex, Vertex, EdgeId edge) { text[edge] += 't'; }
   void back_edge(Vertex, Vertex, EdgeId edge) { text[edge] += 'b'; }
   void forward_edge(Vertex from, Vertex to, EdgeId edge) {
      text[edge] += 'o';
      forward.emplace_back(from, to);
   }
   void cross_edge(Vertex from, Vertex to, EdgeId edge) {
      text[edge] += 'o';
      cross.emplace_back(from, to);
   }
   std::map<std::size_t, std::string> text;
   std::vector<std::pair<Vertex, Vertex>> forward, cross;
};

struct BglClasses : boost::default_dfs_visitor {
   // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
   void tree_edge(auto edge, const auto& graph) { (*text)[graph[edge]] = "t"; }
   void back_edge(auto edge, const auto& graph) { (*text)[graph[edge]] = "b"; }
   void forward_or_cross_edge(auto edge, const auto& graph) {
      (*text)[graph[edge]] = "o";
   }
   // NOLINTEND(bugprone-derived-method-shadowing-base-method)
   std::map<std::size_t, std::string>* text;
};

template <class Direction>
auto numbered_bgl_graph(const Sample<int>& sample) {
   boost::adjacency_list<boost::vecS, boost::vecS, Direction,
                         boost::no_property, std::size_t>
      graph(sample.size);
   for (std::size_t index = 0; const auto& arc : sample.arcs) {
      add_edge(arc.from, arc.to, index++, graph);
   }
   return graph;
}

struct Street {
   double length = 0;
   bool is_open = true;
};

} // namespace

BOOST_AUTO_TEST_CASE(single_steps_agree_with_bgl_and_with_a_whole_run) {
   for_many_samples(100, 300, [](const auto& sample, Dice& dice) {
      const CompactGraph graph(sample.size, sample.arcs);
      const auto bgl = reference_for(sample);
      const Path sources{dice.below(sample.size), dice.below(sample.size)};
      const Vertex goal = dice.below(sample.size);
      const auto check = [&](Algorithm kind, auto search) {
         Path seen;
         for (const Vertex vertex : search.start(sources)) {
            BOOST_REQUIRE(search.tree().reached(vertex));
            seen.push_back(vertex);
         }
         BOOST_REQUIRE(!search.next());
         const auto stepped = search.tree();
         BOOST_REQUIRE(std::ranges::equal(seen, stepped.order()));
         verify(bgl, {kind, sources, {goal}}, stepped);
         BOOST_REQUIRE(same_trees(stepped, search.run(sources)));
      };
      check(Algorithm::bfs, Bfs(graph, Target{goal}));
      check(Algorithm::dfs, Dfs(graph, Target{goal}));
      check(Algorithm::dijkstra, Dijkstra(graph, Target{goal}));
   });
}

BOOST_AUTO_TEST_CASE(the_bulk_steps_tell_the_textbook_loops_events) {
   for_random_samples<int>(60, 700, [](const auto& sample, Dice& dice) {
      const Limit limit{dice.below(2) == 0 ? 1000 : dice.below(6)};
      const auto check = [](auto search, auto& diary) {
         search.run({0, 0});
         const auto in_bulk = std::exchange(diary.lines, {});
         for (search.start(0); search.next();) {
         }
         BOOST_REQUIRE(in_bulk == std::exchange(diary.lines, {}));
         // A filter beside a visitor calls for the textbook's loop.
         search.run(0, EdgeFilter{[](Vertex, Vertex) { return true; }});
         BOOST_REQUIRE(in_bulk == std::exchange(diary.lines, {}));
      };
      const auto check_on = [&](const auto& graph) {
         FinishDiary diary;
         VertexDiary& short_diary = diary;
         check(Bfs(graph, Visitor{short_diary}, limit), diary);
         check(Dfs(graph, Visitor{diary}, limit), diary);
      };
      const CompactGraph graph(sample.size, sample.arcs);
      check_on(graph);
      check_on(AdjacencyList<int>::copy_of(graph));
   });
}

BOOST_AUTO_TEST_CASE(a_search_in_steps_shows_its_frontier_and_can_be_steered) {
   const CompactGraph<int> graph(5,
                                 {{0, 2, 3}, {0, 1, 3}, {2, 3, 1}, {1, 4, 1}});
   Bfs breadth(graph);
   BOOST_CHECK_THROW(breadth.next(), std::logic_error);
   breadth.start(0).next();
   BOOST_TEST(breadth.next().value() == 2U);
   BOOST_TEST(breadth.frontier() == Path{1});
   breadth.skip_edges();
   BOOST_TEST(std::ranges::equal(breadth.next_level(), Path{4}));
   BOOST_TEST(breadth.next_level().empty());

   Dfs depth(graph);
   for (depth.start(0); depth.next() != 3U;) {
   }
   BOOST_TEST(depth.frontier() == (Path{3, 2, 0}));

   depth.skip_edges();
   BOOST_TEST(depth.next().value() == 1U);
   depth.skip_edges();
   BOOST_TEST(!depth.next());
   BOOST_CHECK_THROW(depth.run_on(4), std::logic_error);
   depth.run(1);
   BOOST_TEST(std::ranges::equal(depth.run_on(0).order(), Path{1, 4, 0, 2, 3}));
   Bfs again(graph);
   again.run(4);
   BOOST_CHECK_THROW(again.run_on({3, 99}), std::out_of_range);
   BOOST_TEST(
      std::ranges::equal(again.run_on({1, 4, 3}).order(), Path{4, 1, 3}));

   Dijkstra nearest(graph, TiesByNumber{});
   nearest.start(0).next();
   BOOST_TEST(nearest.next().value() == 1U);
   BOOST_TEST(nearest.next().value() == 2U);
   BOOST_TEST(nearest.frontier() == Path{4});
   BOOST_TEST(nearest.tentative_distance(4).value() == 4);
   BOOST_TEST(!nearest.tree().distance(4));

   Path seen;
   for (const Vertex vertex : Bfs(graph, Limit{1}).start(0)) {
      seen.push_back(vertex);
   }
   BOOST_TEST(seen == (Path{0, 2, 1}));
}

BOOST_AUTO_TEST_CASE(dfs_classes_edges_as_bgl_does) {
   for_many_samples(300, 30, [](const auto& sample, Dice&) {
      Path all(sample.size);
      std::iota(all.begin(), all.end(), 0);
      std::map<std::size_t, std::string> expected;
      Classes ours;
      const auto tree =
         dfs(CompactGraph(sample.size, sample.arcs), all, Visitor{ours});
      boost::depth_first_search(numbered_bgl_graph<boost::directedS>(sample),
                                boost::visitor(BglClasses{{}, &expected}));
      BOOST_REQUIRE(ours.text == expected);
      const auto is_above = [&](const auto& ends) {
         return std::ranges::count(*tree.path_to(ends.second), ends.first) > 0;
      };
      BOOST_REQUIRE(std::ranges::all_of(ours.forward, is_above));
      BOOST_REQUIRE(std::ranges::none_of(ours.cross, is_above));

      ours = {};
      dfs(UndirectedGraph(sample.size, sample.arcs), all, Visitor{ours});
      const auto both_ways = numbered_bgl_graph<boost::undirectedS>(sample);
      std::vector<boost::default_color_type> vertices(sample.size);
      std::vector<boost::default_color_type> edges(sample.arcs.size());
      boost::undirected_dfs(
         both_ways, BglClasses{{}, &expected}, vertices.data(),
         boost::make_iterator_property_map(edges.begin(),
                                           get(boost::edge_bundle, both_ways)));
      BOOST_REQUIRE(ours.text == expected);
   });
}

BOOST_AUTO_TEST_CASE(results_and_events_tell_which_parallel_edge_was_taken) {
   struct Taken {
      void tree_edge(Vertex, Vertex to, EdgeId edge) {
         into[to] = edge.index();
      }
      std::map<Vertex, std::size_t> into;
   };
   for_random_samples<int>(400, 12, [](const auto& sample, Dice& dice) {
      const CompactGraph graph(sample.size, sample.arcs);
      const auto check = [&](auto search, auto... options) {
         Taken taken;
         search.run(0, Visitor{taken}, options...);
         const auto& tree = search.run(0, options...);
         for (const auto& [vertex, index] : taken.into) {
            const std::vector<EdgeId> edges = *tree.edges_to(vertex, graph);
            BOOST_REQUIRE_EQUAL(edges.size() + 1, tree.path_to(vertex)->size());
            BOOST_REQUIRE_EQUAL(edges.back().index(), index);
         }
      };
      const EdgeFilter some{[odd = dice.below(2)](EdgeId edge) {
         return edge.index() % 2 == odd;
      }};
      check(Bfs(graph));
      check(Bfs(graph), some);
      check(Dfs(graph));
      check(Dfs(graph), some);
      check(Dijkstra(graph));
      check(Dijkstra(graph), some);
      check(Dijkstra(graph),
            Weights{[](EdgeId edge) { return edge.index() % 5; }});
   });
}

BOOST_AUTO_TEST_CASE(dijkstra_tells_of_each_distance_lowered) {
   struct Lowered {
      void edge_relaxed(Vertex from, Vertex to, int distance) {
         seen.push_back({from, to, distance});
      }
      std::vector<Arc<int>> seen;
   } lowered;
   const CompactGraph<int> graph(3,
                                 {{0, 2, 9}, {0, 1, 2}, {1, 2, 3}, {1, 2, 3}});
   dijkstra(graph, 0, Visitor{lowered});
   BOOST_TEST(
      (lowered.seen == std::vector<Arc<int>>{{0, 2, 9}, {0, 1, 2}, {1, 2, 5}}));
}

BOOST_AUTO_TEST_CASE(an_edge_may_carry_a_struct) {
   const CompactGraph<Street> fixed(
      2, {{0, 1, {4}}, {0, 1, {1, false}}, {0, 1, {3}}});
   const Weights length{&Street::length};
   BOOST_TEST(dijkstra(fixed, 0, length).distance(1).value() == 1);
   const auto tree = dijkstra(fixed, 0, length, EdgeFilter{&Street::is_open});
   BOOST_TEST(tree.edges_to(1, fixed)->front().index() == 2U);

   AdjacencyList<Street> changing(2);
   const EdgeId road = changing.add_edge(0, 1, {4});
   Dijkstra search(changing,
                   Weights{[](const Street& it) { return 2 * it.length; }});
   BOOST_TEST(search.run(0).distance(1).value() == 8);
   const auto held = *changing.out_edges(0).begin();
   changing.set_weight(road, {5});
   BOOST_TEST(search.run(0).distance(1).value() == 10);
   BOOST_TEST(changing.weight(held).length == 5);
}

BOOST_AUTO_TEST_CASE(a_vertex_left_unexpanded_adopts_no_orphans) {
   std::vector<Arc<int>> arcs{{0, 300}, {300, 301}, {301, 302}};
   for (Vertex one = 2; one < 202; ++one) {
      arcs.push_back({1, one});
      for (Vertex other = 2; other < 202; ++other) {
         arcs.push_back({one, other});
      }
   }
   const CompactGraph graph(303, arcs, Directedness::directed,
                            InEdges::at_once);
   Bfs limited(graph, Limit{2});
   limited.run(0);
   BOOST_TEST(!limited.run_on(1).reached(302));

   Bfs skipping(graph);
   skipping.start({301, 1}).next();
   skipping.skip_edges();
   while (!skipping.next_level().empty()) {
   }
   BOOST_TEST(skipping.tree().size() == 202U);
}
