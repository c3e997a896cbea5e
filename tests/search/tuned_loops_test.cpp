// Each tuned loop against the textbook's, to which a visitor of edges holds a
// search.

#include "cross_check.hpp"

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/maze/detail/branch_records.hpp>
#include <graphplay/maze/detail/path_records.hpp>

using namespace graphplay;
using namespace graphplay::detail;
using namespace graphplay::testing;
using maze::BranchRecords;
using maze::PathRecords;

namespace {

/// Up to four random edges from each vertex.
struct FourWays {
   FourWays(Dice& dice, Vertex size) : quads(size) {
      const Vertex sparseness = 2 + dice.below(4);
      for (Vertex vertex = 0; vertex < size; ++vertex) {
         for (Vertex& end : quads[vertex]) {
            end = dice.below(sparseness) == 0 ? vertex : dice.below(size);
         }
      }
   }
   std::size_t vertex_count() const { return quads.size(); }
   std::span<const Vertex> out_edges(Vertex vertex) const {
      return quads[vertex];
   }
   static Vertex target(Vertex edge) { return edge; }
   const Quad& quad(Vertex vertex) const { return quads[vertex]; }

   std::vector<Quad> quads;
};

const Visitor textbook{EdgeWatcher{}};

using Entries = std::tuple<DijkstraEntry<std::uint64_t>,
                           AStarEntry<std::uint64_t>, AStarEntry<double>>;

/// Each of its edges is passed or not, by chance.
struct SomeEdges {
   bool operator()(EdgeId edge) const { return edge.index() * 7 % 11 > 1; }
};

/// Calls `check(graph, sources, target, limit)` for graphs that are sparse or
/// dense, with hubs or without.
template <class Weight, class Check>
void for_large_graphs(Check check) {
   for_random_samples<Weight>(24, 20'000, [&](const auto& sample, Dice& dice) {
      check(CompactGraph(sample.size, sample.arcs),
            std::vector{Vertex{0}, dice.below(sample.size)},
            Target{dice.below(sample.size)},
            Limit{dice.below(2) == 0 ? 1e300 : 3 + dice.below(2000)});
   });
}

template <class Tree, class G>
void require_same(const Tree& tuned, const Tree& plain, const G& graph) {
   BOOST_REQUIRE(same_trees(tuned, plain));
   const Vertex last = plain.order().back();
   BOOST_REQUIRE(tuned.edges_to(last, graph) == plain.edges_to(last, graph));
}

} // namespace

BOOST_AUTO_TEST_CASE(tuned_bfs_and_dfs_grow_the_textbook_tree) {
   for_large_graphs<int>([](const auto& graph, auto sources, auto... options) {
      const auto check = [&](auto search, auto... filter) {
         const auto plain = search.run(sources, textbook, filter...);
         require_same(search.run(sources, filter...), plain, graph);
      };
      check(Bfs(graph, options...));
      check(Bfs(graph, options...), EdgeFilter{SomeEdges{}});
      check(Dfs(graph, options...));
      check(Dfs(graph, options...), EdgeFilter{SomeEdges{}});
   });
}

BOOST_AUTO_TEST_CASE(only_crowded_levels_depart_from_the_textbook_order) {
   int departures = 0;
   for_large_graphs<int>([&](const auto& graph, const auto& sources,
                             const auto&...) {
      const auto plain = bfs(graph, sources, textbook);
      Bfs search(graph);
      const auto first = search.run(sources);
      for (int run = 0; run < 8; ++run) { // It builds the in-edges on the way.
         BOOST_REQUIRE(same_trees(search.run(sources), first));
      }
      BOOST_REQUIRE(first.size() == plain.size());
      BOOST_REQUIRE(std::ranges::all_of(first.order(), [&](Vertex vertex) {
         const auto parent = first.parent(vertex);
         return first.depth(vertex) == plain.depth(vertex) &&
                (!parent ||
                 (*plain.depth(*parent) + 1 == plain.depth(vertex) &&
                  std::ranges::count(graph.targets(*parent), vertex) > 0));
      }));
      const bool is_same = same_trees(first, plain);
      BOOST_REQUIRE(is_same || is_dense(graph.rows()));
      departures += is_same ? 0 : 1;
   });
   BOOST_TEST(departures > 2);
}

BOOST_AUTO_TEST_CASE(bfs_that_keeps_only_the_order_gives_the_textbook_order) {
   for_large_graphs<int>([](const auto& graph, const auto&...) {
      std::vector<int> entries;
      const EdgeFilter second_entry{
         [&](Vertex, Vertex to) { return to >= 300 && ++entries[to] == 2; }};
      std::vector<Vertex> sources(
         std::min<std::size_t>(300, graph.vertex_count()));
      std::iota(sources.begin(), sources.end(), 0);
      Bfs search(graph, second_entry, Keep{OrderOnly{}});
      entries.assign(graph.vertex_count(), 0);
      const auto plain = search.run(sources, textbook);
      entries.assign(graph.vertex_count(), 0);
      BOOST_REQUIRE(
         std::ranges::equal(search.run(sources).order(), plain.order()));
   });
}

BOOST_AUTO_TEST_CASE(dijkstra_by_rows_grows_the_textbook_tree) {
   const auto check = [](const auto& graph, const auto& sources,
                         auto... options) {
      Dijkstra search(graph, options...);
      const auto plain = search.run(sources, textbook);
      const auto& tuned = search.run(sources);
      require_same(tuned, plain, graph);
      BOOST_REQUIRE(std::ranges::all_of(plain.order(), [&](Vertex vertex) {
         return tuned.distance(vertex) == plain.distance(vertex);
      }));
   };
   for_large_graphs<int>(check);
   for_large_graphs<double>(check);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(the_queue_pops_in_order_whatever_is_pushed, Entry,
                              Entries) {
   using Key = decltype(Entry::key);
   for (unsigned seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      CalendarQueue<Entry> queue;
      BinaryHeap<Entry> heap;
      Entry now{};
      for (unsigned round = 0; round < 4000; ++round) {
         // The size of the steps changes as the search goes on.
         const unsigned phase = seed + round / 800;
         for (Vertex count = dice.below(round < 3000 ? 4 : 2); count > 0;
              --count) {
            Entry entry = now;
            entry.key +=
               static_cast<Key>(random_weight<std::uint64_t>(dice, phase % 6)
                                << (phase % 5 * 8));
            if constexpr (Entry::breaks_ties) {
               // A child's distance is no less than its parent's.
               entry.rest = entry.key == now.key
                               ? std::max<Key>(now.rest, 1) - 1
                               : static_cast<Key>(dice.below(50));
            }
            queue.push(entry);
            heap.push(entry);
         }
         const auto entry = queue.pop([](Vertex) { return true; });
         BOOST_TEST_INFO("seed " << seed);
         BOOST_REQUIRE((entry.vertex == no_vertex) == heap.empty());
         if (!heap.empty()) {
            now = heap.pop();
            BOOST_REQUIRE(!now.precedes(entry) && !entry.precedes(now));
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(lean_records_give_the_textbook_path) {
   int found = 0;
   for (unsigned seed = 0; seed < 200; ++seed) {
      Dice dice(seed);
      const Vertex size = 1 + dice.below(seed % 10 == 0 ? 20'000 : 100);
      const FourWays graph(dice, size);
      Bfs lean_bfs(graph, Keep{BranchRecords(graph)});
      Dfs lean_dfs(graph, Keep{PathRecords()});
      for (int round = 0; round < 3; ++round) {
         const std::vector sources{dice.below(size), dice.below(size)};
         const Vertex goal = dice.below(size);
         const auto path = bfs(graph, sources, textbook).path_to(goal);
         BOOST_TEST_CONTEXT("seed " << seed) {
            BOOST_REQUIRE(path.value_or(sources) ==
                          lean_bfs.run(sources, Target{goal})
                             .path_to(goal)
                             .value_or(sources));
            BOOST_REQUIRE(
               dfs(graph, sources, textbook).path_to(goal).value_or(sources) ==
               lean_dfs.run(sources, Target{goal})
                  .path_to(goal)
                  .value_or(sources));
         }
         found += path ? 1 : 0;
      }
   }
   BOOST_TEST(found > 400);
}

BOOST_AUTO_TEST_CASE(lean_records_refuse_a_path_that_they_did_not_keep) {
   Dice dice(0);
   FourWays graph(dice, 3);
   graph.quads[0] = {1, 2, 0, 0};
   const auto tree = Bfs(graph, Keep{BranchRecords(graph)}).run(0, Target{2});
   BOOST_CHECK_THROW(tree.path_to(1), std::logic_error);
}
