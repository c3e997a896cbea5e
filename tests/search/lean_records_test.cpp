#include "cross_check.hpp"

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

} // namespace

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
         const Visitor watch{EdgeWatcher{}};
         const auto path = bfs(graph, sources, watch).path_to(goal);
         BOOST_TEST_CONTEXT("seed " << seed) {
            BOOST_REQUIRE(path.value_or(sources) ==
                          lean_bfs.run(sources, Target{goal})
                             .path_to(goal)
                             .value_or(sources));
            BOOST_REQUIRE(
               dfs(graph, sources, watch).path_to(goal).value_or(sources) ==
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
