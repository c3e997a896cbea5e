#ifndef GRAPHPLAY_TESTS_SEARCH_CROSS_CHECK_HPP
#define GRAPHPLAY_TESTS_SEARCH_CROSS_CHECK_HPP

#include "random_graphs.hpp"

#include <graphplay/reference/compare.hpp>
#include <graphplay/reference/cross_check.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <boost/test/unit_test.hpp>

namespace graphplay::testing {

/// BGL's graph, made from the sample and not from the graph under test.
template <class Weight>
auto reference_for(const Sample<Weight>& sample) {
   using Length = reference::Wide<Weight>;
   std::vector<Arc<Length>> arcs;
   arcs.reserve(sample.arcs.size());
   for (const auto& arc : sample.arcs) {
      arcs.push_back({arc.from, arc.to, static_cast<Length>(arc.weight)});
   }
   return reference::Graph<Length>(sample.size, arcs);
}

template <class Tree>
bool same_trees(const Tree& one, const Tree& other) {
   return std::ranges::equal(one.order(), other.order()) &&
          one.found() == other.found() &&
          std::ranges::all_of(one.order(), [&](const auto& vertex) {
             return one.parent(vertex) == other.parent(vertex);
          });
}

/// Calls `check(sample, dice)` for every directed graph of up to
/// `most_vertices`, with weights from 0 to 3 and now and then a second arc
/// beside one.
template <class Check>
void for_every_small_sample(Vertex most_vertices, bool with_loops,
                            Check check) {
   Dice dice(1);
   for (Vertex size = 1; size <= most_vertices; ++size) {
      std::vector<Arc<int>> possible;
      for (Vertex pair = 0; pair < size * size; ++pair) {
         if (with_loops || pair / size != pair % size) {
            possible.push_back({pair / size, pair % size});
         }
      }
      for (unsigned edges = 0; edges < 1U << possible.size(); ++edges) {
         Sample<int> sample{size, {}};
         for (std::size_t arc = 0; arc < possible.size(); ++arc) {
            for (unsigned count = (edges >> arc & 1)
                                  << (dice.below(8) == 0 ? 1 : 0);
                 count > 0; --count) {
               sample.arcs.push_back(possible[arc]);
               sample.arcs.back().weight = static_cast<int>(dice.below(4));
            }
         }
         try {
            check(sample, dice);
         } catch (const std::exception& error) {
            BOOST_FAIL(size << " vertices, edges " << edges << ": "
                            << error.what());
         }
      }
   }
}

/// Runs a search three times: to the end, to the nearest of some targets within
/// a limit, and to the end again. Throws if BGL disagrees.
template <class Tree, class Length>
void cross_check_runs(
   Algorithm kind, const reference::Graph<Length>& bgl, Dice& dice,
   const std::function<const Tree&(const reference::Question<Length>&)>& run) {
   const auto some_vertices = [&] {
      std::vector<Vertex> vertices(1 + dice.below(2) * dice.below(4));
      std::ranges::generate(vertices,
                            [&] { return dice.below(bgl.vertex_count()); });
      return vertices;
   };
   reference::Question<Length> question{kind, some_vertices()};
   const auto claims = reference::claims_of<Length>(run(question));
   compare(bgl, question, claims);

   question.targets = some_vertices();
   question.limit =
      claims[claims.size() - 1 - dice.below(claims.size()) / 2].length;
   const Tree& tree = run(question);
   verify(bgl, question, tree);
   std::size_t reached = 0;
   for (Vertex vertex = 0; vertex < bgl.vertex_count(); ++vertex) {
      reached += tree.reached(vertex) ? 1 : 0;
   }
   BOOST_REQUIRE_EQUAL(reached, tree.size());

   question = {kind, some_vertices()};
   verify(bgl, question, run(question));
}

/// That, for each of the three searches. All their runs have options of the
/// same types, so that each search is compiled once.
template <class G, class Length, class... Options>
void cross_check(const G& graph, const reference::Graph<Length>& bgl,
                 Dice& dice, Options... options) {
   const auto check = [&]<class Search>(Algorithm kind, Search search) {
      cross_check_runs<typename Search::Tree, Length>(
         kind, bgl, dice,
         [&](const reference::Question<Length>& question) -> auto& {
            return search.run(question.sources, Target{question.targets},
                              Limit{question.limit.value_or(
                                 std::numeric_limits<Length>::max())},
                              options...);
         });
   };
   check(Algorithm::bfs, Bfs(graph));
   check(Algorithm::dfs, Dfs(graph));
   check(Algorithm::dijkstra, Dijkstra(graph));
}

/// Calls `check(sample, dice)` for each seed below `count`.
template <class Weight, class Check>
void for_random_samples(unsigned count, Vertex most_vertices, Check check) {
   for (unsigned seed = 0; seed < count; ++seed) {
      Dice dice(seed);
      try {
         check(random_sample<Weight>(dice, most_vertices), dice);
      } catch (const std::exception& error) {
         BOOST_FAIL("seed " << seed << ": " << error.what());
      }
   }
}

/// Calls it for the graphs of reference::cross_check(), which shrinks one on
/// which it throws.
template <class Check>
void for_shrinking_samples(Check check) {
   reference::cross_check(
      Algorithm::dijkstra,
      [&](const reference::GraphInput& input) {
         Dice dice(0);
         check(Sample<int>{static_cast<Vertex>(input.vertex_count), input.arcs},
               dice);
         const auto tree = dijkstra(
            CompactGraph(input.vertex_count, input.arcs), input.source);
         std::vector<std::optional<int>> distances;
         distances.reserve(input.vertex_count);
         while (distances.size() < input.vertex_count) {
            distances.push_back(tree.distance(distances.size()));
         }
         return distances;
      },
      {.cases = 60, .graphs = {.big_sums = false}});
}

/// Those, every graph of up to 3 vertices, every one of 4 without loops, and
/// `count` random ones.
template <class Check>
void for_many_samples(unsigned count, Vertex most_vertices, Check check) {
   for_shrinking_samples(check);
   for_every_small_sample(3, true, check);
   for_every_small_sample(4, false, check);
   for_random_samples<int>(count, most_vertices, check);
}

} // namespace graphplay::testing

#endif
