// What the inputs expose, and what the checker says of a program, in process.

#include "tests/support/run.hpp"

#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/maze/checking/maze_case.hpp>
#include <graphplay/reference/checking/judging_runs.hpp>
#include <graphplay/reference/checking/report.hpp>
#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/reference/graphs/shapes.hpp>
#include <graphplay/reference/marks/marks.hpp>
#include <graphplay/text/messages.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <deque>
#include <limits>
#include <set>

namespace graphplay::reference {
namespace {

using testing::contains;

/// Distances, found by visiting a vertex again whenever its own falls.
struct Relaxation {
   explicit Relaxation(const GraphInput& input)
      : rows(input.vertex_count),
        distances(input.vertex_count,
                  std::numeric_limits<std::int64_t>::max()) {
      for (const Arc<int>& arc : input.arcs) {
         rows[arc.from].push_back(arc);
      }
      distances[input.source] = 0;
   }

   void visit(Vertex vertex, const std::function<void(Vertex)>& lowered) {
      for (const Arc<int>& arc : rows[vertex]) {
         ++edges_read;
         if (distances[vertex] + arc.weight < distances[arc.to]) {
            distances[arc.to] = distances[vertex] + arc.weight;
            lowered(arc.to);
         }
      }
   }

   std::vector<std::vector<Arc<int>>> rows;
   std::vector<std::int64_t> distances;
   std::size_t edges_read = 0;
};

std::size_t edges_read_by_spfa(const GraphInput& input, bool slf, bool lll) {
   Relaxation search(input);
   const auto& distances = search.distances;
   std::vector<bool> waits(input.vertex_count);
   std::vector<std::int64_t> counted(input.vertex_count);
   std::int64_t sum = 0;
   for (std::deque<Vertex> queue{input.source}; !queue.empty();) {
      const Vertex vertex = queue.front();
      const bool is_put_off =
         lll && distances[vertex] * std::ssize(queue) > sum;
      queue.pop_front();
      if (is_put_off) {
         queue.push_back(vertex);
         continue;
      }
      waits[vertex] = false;
      sum -= std::exchange(counted[vertex], 0);
      search.visit(vertex, [&](Vertex next) {
         sum += distances[next] - std::exchange(counted[next], distances[next]);
         if (!waits[next]) {
            waits[next] = true;
            const bool is_first =
               slf && !queue.empty() && distances[next] < distances[queue[0]];
            queue.insert(is_first ? queue.begin() : queue.end(), next);
         }
      });
   }
   return search.edges_read;
}

BOOST_AUTO_TEST_CASE(
   the_worst_cases_are_quadratic_for_queues_and_stale_entries) {
   constexpr Vertex size = 200;
   Random random(1);
   const GraphInput chain = shapes::chain_and_hub(random, size);
   for (const bool slf : {false, true}) {
      for (const bool lll : {false, true}) {
         BOOST_TEST(edges_read_by_spfa(chain, slf, lll) > size * size / 2);
      }
   }
   const GraphInput hub = shapes::lowered_hub(random, size, true);
   Relaxation search(hub);
   for (std::set<std::pair<std::int64_t, Vertex>> heap{{0, hub.source}};
        !heap.empty();) {
      search.visit(heap.extract(heap.begin()).value().second, [&](Vertex next) {
         heap.emplace(search.distances[next], next);
      });
   }
   BOOST_TEST(search.edges_read > size * size);
}

/// A Dijkstra whose heap takes i / 2 for the parent of i, or else compares
/// distances that change under it.
Run with_bad_heap(const Case& given, bool is_live) {
   const GraphInput& input = dynamic_cast<const GraphCase&>(given).input();
   Relaxation search(input);
   using Entry = std::pair<std::int64_t, Vertex>;
   const auto is_after = [&](Entry one, Entry other) {
      return is_live
                ? search.distances[one.second] > search.distances[other.second]
                : one > other;
   };
   std::vector<bool> settled(input.vertex_count);
   for (std::vector<Entry> heap{{0, input.source}}; !heap.empty();) {
      const Vertex vertex = heap[0].second;
      std::pop_heap(heap.begin(), heap.end(), is_after);
      heap.pop_back();
      if (!settled[vertex]) {
         settled[vertex] = true;
         search.visit(vertex, [&](Vertex next) {
            heap.emplace_back(search.distances[next], next);
            for (std::size_t at = heap.size() - 1; at > 0;) {
               const std::size_t parent = (is_live ? at - 1 : at) / 2;
               if (!is_after(heap[parent], heap[at])) {
                  break;
               }
               std::swap(heap[parent], heap[at]);
               at = parent;
            }
         });
      }
   }
   Run run;
   for (const std::int64_t distance : search.distances) {
      const bool is_reached =
         distance < std::numeric_limits<std::int64_t>::max();
      run.output += std::to_string(is_reached ? distance : -1) + ' ';
   }
   return run;
}

BOOST_AUTO_TEST_CASE(
   a_bad_heap_fails_without_the_seeds_help_and_shrinks_small) {
   const Exercise exercise = graph_exercise({Algorithm::dijkstra});
   const auto fixed = static_cast<std::size_t>(
      std::ranges::count_if(exercise.fixed_cases, [](const FixedCase& listed) {
         return listed.group <= Group::random;
      }));
   for (const bool is_live : {false, true}) {
      const Outcome outcome = check(exercise,
                                    [&](const Case& input, Patience) {
                                       return with_bad_heap(input, is_live);
                                    },
                                    {.cases = fixed, .large = false});
      BOOST_REQUIRE(outcome.failure());
      BOOST_TEST(outcome.failure()->trial.input->work() < 30U, report(outcome));
   }
}

BOOST_AUTO_TEST_CASE(any_right_path_passes_and_a_wrong_one_is_explained) {
   const GraphInput square{.vertex_count = 5,
                           .arcs = {{0, 1, 1},
                                    {0, 2, 1},
                                    {1, 3, 1},
                                    {2, 3, 1},
                                    {1, 2, 0},
                                    {2, 1, 0},
                                    {0, 3, 5}},
                           .target = 3};
   const auto reason = [&](Algorithm search, std::string_view output) {
      return GraphCase::make({.search = search, .paths = true}, square)
         ->judge(output)
         .reason;
   };
   using enum Algorithm;
   BOOST_TEST(reason(dijkstra, "0 1 3") + reason(dijkstra, "[0, 1, 2, 3]") +
                 reason(bfs, "0 3") + reason(dfs, "0 2 1 3") ==
              "");
   BOOST_TEST(contains(reason(dijkstra, "0 3"), "yours has length 5"));
   BOOST_TEST(
      contains(reason(bfs, "0 1 3"), "has length 1; yours has length 2"));
   BOOST_TEST(contains(reason(dfs, "3 0"), "yours leads from 3 to 0"));
   BOOST_TEST(contains(reason(dfs, "0 4 3"), "0 → 4, which is not an edge"));
   BOOST_TEST(contains(reason(dijkstra, "0 1 2 1 3"), "vertex 1 twice"));
   BOOST_TEST(contains(reason(bfs, "-1"), "you printed no path"));
}

BOOST_AUTO_TEST_CASE(only_a_distance_that_is_cut_to_32_bits_is_called_so) {
   const CasePointer path =
      GraphCase::make({Algorithm::dijkstra},
                      {3, {{0, 1, 2'000'000'000}, {1, 2, 2'000'000'000}}});
   BOOST_TEST(contains(path->judge("0 2e9 -294967296").reason, "32 bits"));
   BOOST_TEST(!contains(path->judge("0 2e9 6481940012").reason, "32"));
}

BOOST_AUTO_TEST_CASE(a_repeated_move_may_print_the_same_total_or_nothing) {
   using namespace inroads::checking;
   const auto game = TownCase::make({}, {{"Rose", "Library", "Shop"},
                                         {{0, 1, 1}, {0, 2, 1}},
                                         {{0, 1}, {1, 0}, {0, 2}}});
   BOOST_TEST(game->judge("15 15 40").reason + game->judge("15 40").reason ==
              "");
   BOOST_TEST(contains(game->judge("15 30 55").reason, "takes no turn"));
}

BOOST_AUTO_TEST_CASE(a_kept_input_is_read_back_as_it_was) {
   for (const Exercise& exercise :
        {graph_exercise({Algorithm::dijkstra, {}, 1, true}),
         maze::checking::maze_exercise({}),
         inroads::checking::town_exercise({})}) {
      for (const FixedCase& listed : exercise.fixed_cases) {
         if (listed.group < Group::random) {
            const CasePointer input = listed.make();
            LineReader text = LineReader::from_text(input->text());
            const CasePointer again =
               exercise.read_case(LineReader::from_text(input->file()), &text);
            BOOST_TEST(again->shown() + again->expected() ==
                       input->shown() + input->expected());
         }
      }
   }
}

BOOST_AUTO_TEST_CASE(an_overflow_on_a_deep_input_costs_that_group_alone) {
   Exercise exercise;
   exercise.add(Group::deep, GraphCase::make({}, {3, {{0, 1}, {1, 2}}}));
   exercise.add(Group::basic, GraphCase::make({}, {}));
   Result result{.submission = "<a & \"b\">", .points = GroupPoints{7}};
   result.outcome = check(
      exercise,
      [](const Case& input, Patience) {
         return Run{input.expected(), "",
                    reported_fault("StackOverflowError", input.work() > 1)};
      },
      {.cases = 2, .tries_every_group = true});
   BOOST_TEST(contains(report(result.outcome), "this alone failed"));
   BOOST_TEST(
      marks_table(result).ends_with("stack overflow\nScore: 7 of 7.\n"));
   const std::string xml = junit_xml({&result, 1});
   BOOST_TEST(contains(xml, "<testsuite name=\"&lt;a &amp; &quot;b&quot;&gt;\" "
                            "tests=\"2\" failures=\"1\" errors=\"0\">"),
              xml);
}

BOOST_AUTO_TEST_CASE(a_sanitizers_report_is_told_from_other_messages) {
   BOOST_TEST(
      reported_fault("==1==ERROR: LeakSanitizer: detected memory leaks\n"
                     "SUMMARY: AddressSanitizer: 4 byte(s) leaked\n",
                     true)
         .reason == "AddressSanitizer: 4 byte(s) leaked");
   BOOST_TEST(reported_fault("panic: runtime error: index", true).reason == "");
}

BOOST_AUTO_TEST_CASE(a_slower_program_or_machine_gets_a_longer_limit) {
   const auto limit_at = [](double seconds) {
      Pace pace(std::nullopt);
      pace.record(3'000, {Seconds(seconds), Seconds(seconds)});
      return pace.limit(400'000, Patience::full).count();
   };
   BOOST_TEST(limit_at(0.001) < 3);
   BOOST_TEST(limit_at(0.02) > 8);
   BOOST_TEST(limit_at(1) > 20);
}

} // namespace
} // namespace graphplay::reference
