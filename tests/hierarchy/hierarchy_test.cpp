#include "tests/search/cross_check.hpp"
#include "tests/support/files.hpp"
#include "tests/support/run.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/graph_file.hpp>
#include <graphplay/search/hierarchy.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <climits>
#include <set>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

template <class Weight>
using Prepared = Hierarchy<CompactGraph<Weight>>;

/// Stops a preparation at its nth report.
Preparation stopped_after(unsigned reports) {
   return {.threads = 1,
           .progress = [reports](double) mutable { return reports-- > 0; },
           .core_size = 0};
}

template <class Weight, class Length>
bool agree(std::optional<Weight> ours, std::optional<Length> best) {
   return ours && best
             ? std::abs(static_cast<double>(*ours) - *best) <= 1e-13 * *best
             : !ours && !best;
}

/// Routes, distances and a table between some vertices, or all of a few.
template <class Weight>
void check_answers(const Sample<Weight>& sample,
                   const Prepared<Weight>& prepared, Dice& dice,
                   Vertex count = 8) {
   const auto bgl = reference_for(sample);
   Path ends(std::min(sample.size, count));
   for (Vertex place = 0; place < ends.size(); ++place) {
      // Every other one is likely to be near the one before.
      ends[place] = sample.size <= count ? place
                    : place % 2 == 0
                       ? dice.below(sample.size)
                       : (ends[place - 1] + dice.below(4)) % sample.size;
   }
   Router router(prepared);
   const auto table = router.table(ends, ends);
   for (std::size_t row = 0; row < ends.size(); ++row) {
      const Vertex from = ends[row];
      const auto best = bgl.answer(Algorithm::dijkstra, Path{from}).lengths;
      for (std::size_t column = 0; column < ends.size(); ++column) {
         const Vertex to = ends[column];
         const auto route = router.shortest(from, to);
         const auto distance = router.distance(from, to);
         bool is_right = agree(table[row][column], best[to]) &&
                         agree(distance, best[to]) &&
                         route.has_value() == distance.has_value();
         if (is_right && route) {
            Path path{from};
            Weight sum = 0;
            for (const EdgeId edge : route->edges) {
               is_right = is_right && sample.arcs[edge].from == path.back();
               path.push_back(sample.arcs[edge].to);
               sum += sample.arcs[edge].weight;
            }
            is_right = is_right && path == route->vertices &&
                       path.back() == to && sum == route->length &&
                       sum == distance &&
                       std::set(path.begin(), path.end()).size() == path.size();
         }
         if (!is_right) {
            throw std::runtime_error("wrong from " + std::to_string(from) +
                                     " to " + std::to_string(to));
         }
      }
   }
   BOOST_REQUIRE(router.table(ends, ends) == table);
}

/// With no core, with a table, and with a core that must be searched.
template <class Weight>
void check_every_kind(const Sample<Weight>& sample, Dice& dice) {
   const CompactGraph graph(sample.size, sample.arcs);
   for (const Preparation& settings :
        {Preparation{.threads = 1, .core_size = 0},
         Preparation{.threads = 1,
                     .core_size = 1 + dice.below(1 + sample.size / 2)},
         stopped_after(dice.below(12))}) {
      check_answers(sample, Hierarchy(graph, settings), dice);
   }
}

/// A square of streets, some missing and some one-way.
template <class Weight>
Sample<Weight> streets(Vertex side, unsigned style, Dice& dice) {
   Sample<Weight> sample{side * side, {}};
   for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
      for (const Vertex next : {vertex + 1, vertex + side}) {
         const unsigned kind = next < sample.size ? dice.below(8) : 0;
         const auto weight = random_weight<Weight>(dice, style);
         if (kind > 2 || kind == 1) {
            sample.arcs.push_back({vertex, next, weight});
         }
         if (kind > 1) {
            sample.arcs.push_back({next, vertex, weight});
         }
      }
   }
   return sample;
}

} // namespace

BOOST_AUTO_TEST_CASE(small_and_random_graphs_agree_with_bgl) {
   for_many_samples(300, 40, check_every_kind<int>);
   for_random_samples<int>(20, 600, check_every_kind<int>);
   for_random_samples<double>(100, 60, check_every_kind<double>);
}

BOOST_AUTO_TEST_CASE(streets_agree_with_bgl) {
   for (unsigned style = 0; style < 6; ++style) {
      BOOST_TEST_CHECKPOINT("seed and style " << style);
      Dice dice(style);
      const Sample<int> sample = streets<int>(40, style, dice);
      const CompactGraph graph(sample.size, sample.arcs);
      const Hierarchy prepared(graph);
      BOOST_TEST(prepared.has_table());
      check_answers(sample, prepared, dice, 60);
      check_answers(sample, Hierarchy(graph, stopped_after(20)), dice, 30);
   }
}

BOOST_AUTO_TEST_CASE(weights_lost_in_rounding_make_no_loops) {
   for (unsigned seed = 0; seed < 20; ++seed) {
      BOOST_TEST_CHECKPOINT("seed " << seed);
      Dice dice(seed);
      Sample<double> sample = streets<double>(9, 0, dice);
      for (Arc<double>& arc : sample.arcs) {
         arc.weight = dice.below(2) == 0 ? 1e20 : 0.1 * dice.below(9);
      }
      check_every_kind(sample, dice);
   }
}

BOOST_AUTO_TEST_CASE(a_long_route_is_unpacked_whole) {
   Sample<int> line{3000, {}};
   for (Vertex vertex = 1; vertex < line.size; ++vertex) {
      line.arcs.push_back({vertex - 1, vertex, 1});
   }
   Dice dice(1);
   check_every_kind(line, dice);
}

BOOST_AUTO_TEST_CASE(a_router_can_be_given_another_hierarchy) {
   const CompactGraph<int> near(2, {{0, 1, 3}});
   const CompactGraph<int> far(3, {{0, 2, 4}, {2, 1, 5}});
   Router router{Hierarchy(near)};
   BOOST_TEST(router.distance(0, 1).value() == 3);
   router = Router(Hierarchy(far));
   BOOST_TEST(router.distance(0, 1).value() == 9);
}

BOOST_AUTO_TEST_CASE(what_was_moved_from_throws) {
   const CompactGraph<int> graph(2, {{0, 1, 3}});
   Hierarchy prepared(graph);
   Router router(prepared);
   const auto taken = std::pair(std::move(prepared), std::move(router));
   // NOLINTBEGIN(bugprone-use-after-move)
   BOOST_CHECK_THROW(Router{prepared}, std::logic_error);
   BOOST_CHECK_THROW(router.distance(0, 1), std::logic_error);
   // NOLINTEND(bugprone-use-after-move)
}

BOOST_AUTO_TEST_CASE(changed_weights_are_an_error_unless_they_were_frozen) {
   const CompactGraph<int> graph(3, {{0, 1}, {1, 2}, {0, 2}});
   std::vector<int> traffic{4, 3, 9};
   const Weights minutes{[&](EdgeId edge) { return traffic[edge]; }};
   Router router{Hierarchy(graph, minutes)};
   Router frozen(Hierarchy(graph, Frozen{}, minutes));
   traffic[2] = 1; // Not on the prepared route.
   BOOST_CHECK_THROW(router.distance(0, 2), std::logic_error);
   BOOST_CHECK_THROW(router.table(0, 2), std::logic_error);
   BOOST_TEST(frozen.distance(0, 2).value() == 7);
   traffic[2] = 9;
   BOOST_TEST(router.shortest(0, 2)->length == 7);
}

BOOST_AUTO_TEST_CASE(overflow_is_an_error_only_on_the_route) {
   for_random_samples<int>(200, 14, [](Sample<int> sample, Dice& dice) {
      for (Arc<int>& arc : sample.arcs) {
         arc.weight = INT_MAX / static_cast<int>(1 + dice.below(4));
      }
      const CompactGraph graph(sample.size, sample.arcs);
      const auto bgl = reference_for(sample);
      Router router(Hierarchy(
         graph, dice.below(3) == 0 ? stopped_after(dice.below(9))
                                   : Preparation{.core_size = dice.below(6)}));
      for (Vertex from = 0; from < sample.size; ++from) {
         const auto best = bgl.answer(Algorithm::dijkstra, Path{from}).lengths;
         for (Vertex to = 0; to < sample.size; ++to) {
            if (best[to] >= std::uint64_t{INT_MAX}) {
               BOOST_REQUIRE_THROW(router.shortest(from, to),
                                   std::overflow_error);
               BOOST_REQUIRE_THROW(router.table(from, to), std::overflow_error);
            } else {
               BOOST_REQUIRE(agree(router.distance(from, to), best[to]));
               BOOST_REQUIRE(agree(router.table(from, to)[0][0], best[to]));
            }
         }
      }
   });
}

BOOST_AUTO_TEST_CASE(any_number_of_threads_gives_the_same_routes) {
   Dice dice(1);
   const Sample<int> sample = streets<int>(60, 1, dice); // Full of ties.
   const CompactGraph graph(sample.size, sample.arcs);
   const auto routes_with = [&](unsigned threads) {
      const Hierarchy prepared(graph, {.threads = threads});
      std::vector<Path> routes(200);
      run_workers(threads, [&](unsigned worker) {
         Router router(prepared);
         for (Vertex turn = worker; turn < routes.size(); turn += threads) {
            const auto route =
               router.shortest(turn * 7, sample.size - 1 - turn * 13);
            routes[turn] = route ? route->vertices : Path();
         }
      });
      return std::tuple(prepared.shortcut_count(), prepared.core_size(),
                        routes);
   };
   BOOST_TEST((routes_with(1) == routes_with(5)));
}

BOOST_AUTO_TEST_CASE(progress_rises_to_one_and_a_stop_is_final) {
   Dice dice(1);
   const Sample<int> sample = streets<int>(35, 2, dice);
   const CompactGraph graph(sample.size, sample.arcs);
   for (const double last : {0.0, 0.3, 0.7, 0.85, 1.0}) {
      std::vector<double> reports;
      const Hierarchy prepared(graph, {.progress = [&](double fraction) {
                                  reports.push_back(fraction);
                                  return fraction < last;
                               }});
      BOOST_TEST(std::ranges::is_sorted(reports));
      BOOST_TEST(std::ranges::count_if(reports, [&](double fraction) {
                    return fraction >= last;
                 }) == 1);
      BOOST_TEST(prepared.has_table() == (last == 1));
      check_answers(sample, prepared, dice);
   }
}

BOOST_AUTO_TEST_CASE(a_graph_with_hubs_keeps_a_core) {
   Dice dice(1);
   Sample<int> sample{3000, {{0, 1, 1}}};
   for (Vertex turn = 0; turn < sample.size * 5; ++turn) {
      const Vertex hub = sample.arcs[dice.below(sample.arcs.size())].to;
      sample.arcs.push_back({turn / 5, hub, random_weight<int>(dice, 2)});
      sample.arcs.push_back({hub, turn / 5, random_weight<int>(dice, 2)});
   }
   const CompactGraph graph(sample.size, sample.arcs);
   const Hierarchy prepared(graph);
   BOOST_TEST(!prepared.has_table());
   BOOST_TEST(prepared.core_size() > sample.size / 10);
   BOOST_TEST(prepared.shortcut_count() <= 8 * sample.arcs.size());
   check_answers(sample, prepared, dice, 30);
}

BOOST_AUTO_TEST_CASE(a_source_may_have_an_edge_to_every_vertex) {
   constexpr Vertex source = 70'000;
   std::vector<Arc<int>> arcs;
   for (Vertex vertex = 0; vertex < source; ++vertex) {
      arcs.push_back({vertex, (vertex + 1) % source, 9});
      arcs.push_back({(vertex + 1) % source, vertex, 9});
      arcs.push_back({source, vertex, 1});
   }
   const CompactGraph graph(source + 1, arcs);
   const Hierarchy prepared(graph);
   BOOST_TEST(prepared.has_table());
   Router router(prepared);
   for (Vertex vertex = source - 500; vertex < source; ++vertex) {
      BOOST_REQUIRE(
         (router.shortest(source, vertex)->vertices == Path{source, vertex}));
   }
}

BOOST_AUTO_TEST_CASE(one_way_streets_get_a_table) {
   constexpr Vertex side = 40;
   Dice dice(1);
   Sample<int> sample{side * side, {}};
   for (Vertex street = 0; street < side; ++street) {
      for (Vertex block = 1; block < side; ++block) {
         const Vertex from = street % 2 == 0 ? block - 1 : block;
         const Vertex to = 2 * block - 1 - from;
         sample.arcs.emplace_back(street * side + from, street * side + to,
                                  80 + dice.below(40));
         sample.arcs.emplace_back(to * side + street, from * side + street,
                                  80 + dice.below(40));
      }
   }
   const CompactGraph graph(sample.size, sample.arcs);
   const Hierarchy prepared(graph);
   BOOST_TEST(prepared.has_table());
   check_answers(sample, prepared, dice, 30);
}

BOOST_AUTO_TEST_CASE(a_map_of_lanes_and_turns_gets_a_table) {
   Dice dice(1);
   const auto lanes = streets<int>(20, 2, dice).arcs;
   Sample<int> sample{static_cast<Vertex>(lanes.size()), {}};
   for (Vertex from = 0; from < sample.size; ++from) {
      for (Vertex to = 0; to < sample.size; ++to) {
         if (lanes[from].to == lanes[to].from &&
             lanes[from].from != lanes[to].to) {
            sample.arcs.emplace_back(from, to, 80 + dice.below(40));
         }
      }
   }
   const CompactGraph graph(sample.size, sample.arcs);
   const Hierarchy prepared(graph, {.core_size = 150});
   BOOST_TEST(prepared.has_table());
   check_answers(sample, prepared, dice, 30);
}

BOOST_AUTO_TEST_CASE(a_cache_serves_only_the_graph_that_it_was_made_from) {
   const TemporaryFolder folder;
   Dice dice(1);
   Sample<int> sample = streets<int>(12, 2, dice);
   const auto is_loaded = [&](std::optional<std::size_t> core_size = {}) {
      const CompactGraph graph(sample.size, sample.arcs);
      bool has_worked = false;
      const auto note = [&](double fraction) {
         has_worked = has_worked || fraction < 1;
         return true;
      };
      const Hierarchy prepared(graph, {.progress = note,
                                       .core_size = core_size,
                                       .cache = folder.path("kept")});
      BOOST_TEST(prepared.has_table());
      check_answers(sample, prepared, dice);
      return !has_worked;
   };
   BOOST_TEST((!is_loaded() && is_loaded()));
   ++sample.arcs[7].weight;
   BOOST_TEST((!is_loaded() && is_loaded()));
   ++sample.size;
   BOOST_TEST((!is_loaded(20) && !is_loaded() && is_loaded()));

   const std::string whole = folder.read("kept");
   for (std::size_t place = 0; place < whole.size(); place += 1 + place / 4) {
      BOOST_TEST_INFO_SCOPE("byte " << place);
      std::string damaged = whole;
      damaged[place] = static_cast<char>(damaged[place] ^ 0x40);
      for (const std::string& text : {damaged, whole.substr(0, place)}) {
         folder.write("kept", text);
         BOOST_REQUIRE(!is_loaded() && folder.read("kept") == whole);
      }
   }
   // The key must change with each release.
   BOOST_TEST(detail::cache_release >= RELEASE_NUMBER);
}

BOOST_AUTO_TEST_CASE(a_cache_takes_no_other_file_and_no_unfinished_work) {
   const TemporaryFolder folder;
   const CompactGraph<int> graph(3, {{0, 1, 4}, {1, 2, 3}});
   for (const std::string text :
        {"x", "0 1 4\n1 2 3\n# a graph, and not a cache\n"}) {
      BOOST_CHECK_THROW(
         Hierarchy(graph, {.cache = folder.write("notes", text)}),
         std::runtime_error);
      BOOST_TEST(folder.read("notes") == text);
   }
   for (const std::string& path : {folder.path(), folder.path("no/folder")}) {
      BOOST_CHECK_THROW(Hierarchy(graph, {.cache = path}), std::runtime_error);
   }
   Preparation stopped = stopped_after(0);
   stopped.cache = folder.path("kept");
   BOOST_TEST(!Hierarchy(graph, stopped).has_table());
   BOOST_TEST(
      Hierarchy(graph, {.core_size = 0, .cache = stopped.cache}).has_table());
}

BOOST_AUTO_TEST_CASE(a_hierarchy_takes_any_graph_and_options) {
   struct Road {
      int length;
      bool is_open;
   };
   AdjacencyList<Road> list(3);
   const EdgeId direct = list.add_edge(0, 2, {9, true});
   list.add_edge(0, 1, {1, true});
   const EdgeId bridge = list.add_edge(1, 2, {1, false});
   Router router(
      Hierarchy(list, Weights{&Road::length}, EdgeFilter{&Road::is_open}));
   BOOST_TEST((Router(router).shortest(0, 2)->edges.at(0) == direct));
   BOOST_CHECK_THROW(router.distance(0, 3), std::out_of_range);
   list.set_weight(bridge, {-1, true});
   BOOST_CHECK_EXCEPTION(
      router.distance(0, 2), std::logic_error,
      [](const auto& error) { return contains(error.what(), "changed"); });
   BOOST_CHECK_THROW(Hierarchy(list, Weights{&Road::length}),
                     std::domain_error);

   boost::adjacency_list<boost::listS, boost::listS, boost::undirectedS,
                         boost::no_property,
                         boost::property<boost::edge_weight_t, int>>
      theirs;
   const auto home = add_vertex(theirs);
   const auto inn = add_vertex(theirs);
   const auto lane = add_edge(home, inn, 4, theirs).first;
   const auto route = Router(Hierarchy(theirs)).shortest(inn, home);
   BOOST_TEST((route->vertices == std::vector{inn, home} &&
               route->edges.at(0) == lane));

   const CompactGraph<int> nothing;
   BOOST_TEST(Router(Hierarchy(nothing)).table(Path(), Path()).empty());
}

BOOST_AUTO_TEST_CASE(the_corpus_roads_agree_with_bgl, *needs_corpus()) {
   for (const std::string name :
        {"rome99.gr", "bremen_time.txt.xz", "NY.gr.xz"}) {
      BOOST_TEST_CHECKPOINT(name);
      auto lines = LineReader::from_text(
         run({"xz", "-dcf", corpus_path("graphs/" + name)}).out);
      const GraphFile file = read_graph(lines);
      Dice dice(1);
      Sample<int> sample{static_cast<Vertex>(file.names.size()), {}};
      for (const auto& [from, to, time] : std::get<0>(file.arcs)) {
         const int weight = file.has_weights ? static_cast<int>(time)
                                             : random_weight<int>(dice, 2);
         sample.arcs.push_back({from, to, weight});
         if (file.directedness == Directedness::undirected) {
            sample.arcs.push_back({to, from, weight});
         }
      }
      const CompactGraph graph(sample.size, sample.arcs);
      const Hierarchy prepared(graph);
      BOOST_TEST(prepared.has_table());
      check_answers(sample, prepared, dice, 24);
   }
}
