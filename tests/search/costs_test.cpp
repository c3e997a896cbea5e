// Dijkstra's weights and their checks, and A*.

#include "cross_check.hpp"

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/router.hpp>

#include <chrono>
#include <numbers>

using namespace graphplay;
using namespace graphplay::testing;
using Path = std::vector<Vertex>;

namespace {

/// An open square, with four moves or eight.
template <class Weight>
struct OpenGrid {
   static constexpr int side = 1000;
   using Move = std::pair<Vertex, Weight>;

   static std::size_t vertex_count() { return std::size_t{side} * side; }
   std::vector<Move> out_edges(Vertex cell) const {
      std::vector<Move> moves;
      for (int way = 0; way < 9; ++way) {
         const int x = static_cast<int>(cell % side) + way % 3 - 1;
         const int y = static_cast<int>(cell / side) + way / 3 - 1;
         if (std::min(x, y) >= 0 && std::max(x, y) < side && way != 4 &&
             (way % 2 == 1 || diagonal < 2 * straight)) {
            moves.emplace_back(y * side + x,
                               way % 2 == 1 ? straight : diagonal);
         }
      }
      return moves;
   }
   static Vertex target(Move move) { return move.first; }
   static Weight weight(Move move) { return move.second; }
   static bool has_valid_weights() { return true; }

   /// Requires that A* from the corner visits only the cells of its path.
   void check_path_to(int goal_x, int goal_y) const {
      const auto exact = [&](Vertex cell) {
         const int across = std::abs(static_cast<int>(cell % side) - goal_x);
         const int down = std::abs(static_cast<int>(cell / side) - goal_y);
         return straight * std::max(across, down) +
                (diagonal - straight) * std::min(across, down);
      };
      const int goal = goal_y * side + goal_x;
      const auto tree = dijkstra(*this, 0, Target{goal}, Estimate{exact});
      BOOST_TEST(tree.size() == tree.path_to(goal).value().size());
      BOOST_TEST(std::abs(tree.distance(goal).value() - exact(0)) < 1e-8);
   }

   Weight straight;
   Weight diagonal;
};

/// The cheaper, or else the one with fewer changes.
struct Fare {
   int price = 0;
   int changes = 0;
   std::string currency = "a name too long to be kept inside the string";

   Fare operator+(const Fare& other) const {
      return {price + other.price, changes + other.changes};
   }
   bool operator<(const Fare& other) const {
      return std::tie(price, changes) < std::tie(other.price, other.changes);
   }
};

} // namespace

BOOST_AUTO_TEST_CASE(weights_given_once_are_checked_once_for_each_change) {
   AdjacencyList<int> graph(100);
   for (Vertex vertex = 1; vertex < 100; ++vertex) {
      graph.add_edge(vertex - 1, vertex);
   }
   int asked = 0;
   Dijkstra search(graph, Weights{[&](EdgeId edge) {
                      ++asked;
                      return graph.weight(edge);
                   }});
   for (int run = 0; run < 3; ++run) {
      search.run(0, Target{1});
   }
   BOOST_TEST(asked == 99 + 3);
   graph.set_weight(*graph.out_edges(50).begin(), -1);
   BOOST_CHECK_THROW(search.run(0, Target{1}), std::domain_error);
   BOOST_CHECK_THROW(Dijkstra(graph).start(0), std::domain_error);
}

BOOST_AUTO_TEST_CASE(a_star_is_exact_for_any_admissible_estimate) {
   const auto check = [](const auto& sample, Dice& dice) {
      const CompactGraph graph(sample.size, sample.arcs);
      const Vertex goal = dice.below(sample.size);
      auto turned = sample;
      for (auto& arc : turned.arcs) {
         std::swap(arc.from, arc.to);
      }
      const auto rest =
         reference_for(turned).answer(Algorithm::dijkstra, Path{goal}).lengths;
      std::vector<std::uint64_t> guesses;
      guesses.reserve(rest.size());
      for (const auto& length : rest) {
         guesses.push_back(length.value_or(1'000'000) * dice.below(3) / 2);
      }
      Dijkstra search(graph, Estimate{[&](Vertex at) { return guesses[at]; }});
      const auto bgl = reference_for(sample);
      const auto& tree = search.run(0, Target{goal});
      compare_path(bgl, {Algorithm::dijkstra, {0}, {goal}}, tree.path_to(goal));
      BOOST_REQUIRE(tree.distance(goal) == rest[0]);
      const auto all = bgl.answer(Algorithm::dijkstra, Path{0}).lengths;
      search.run(0);
      for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
         BOOST_REQUIRE(tree.distance(vertex) == all[vertex]);
      }
   };
   for_every_small_sample(3, true, check);
   for_every_small_sample(4, false, check);
   for_random_samples<int>(300, 200, check);
}

BOOST_AUTO_TEST_CASE(a_star_follows_one_of_many_equal_paths_to_the_end) {
   for (const auto& [x, y] : {std::pair{999, 999}, {999, 400}, {123, 987}}) {
      OpenGrid<int>{1, 2}.check_path_to(x, y);
      OpenGrid<int>{70, 99}.check_path_to(x, y);
      OpenGrid<double>{0.1, 0.2}.check_path_to(x, y);
      OpenGrid<double>{1, std::numbers::sqrt2}.check_path_to(x, y);
   }
}

BOOST_AUTO_TEST_CASE(a_star_breaks_ties_by_distance_before_number) {
   const CompactGraph<int> graph(5,
                                 {{0, 4, 2}, {0, 1, 1}, {0, 3, 2}, {0, 2, 9}});
   const Estimate to_go{[](Vertex at) { return at == 1 ? 2 : 1; }};
   Dijkstra search(graph, to_go, TiesByNumber{});
   search.start(0).next();
   BOOST_TEST(search.next().value() == 3U);
   BOOST_TEST(search.frontier() == (Path{4, 1, 2}));
}

BOOST_AUTO_TEST_CASE(a_short_search_with_a_filter_reads_only_what_it_touches) {
   struct Line {
      static std::size_t vertex_count() { return 1000; }
      std::array<Vertex, 1> out_edges(Vertex from) const {
         ++rows_read;
         return {(from + 1) % 1000};
      }
      static Vertex target(Vertex to) { return to; }
      static int weight(Vertex to) { return to == 500 ? -1 : 1; }
      mutable int rows_read = 0;
   } line;
   Dijkstra search(line);
   const auto run_without = [&](Vertex closed) {
      const EdgeFilter open{[=](Vertex, Vertex to) { return to != closed; }};
      return search.run(0, Target{3}, open).distance(3).value();
   };
   BOOST_TEST(run_without(500) == 3);
   line.rows_read = 0;
   BOOST_TEST(run_without(500) == 3);
   BOOST_TEST(line.rows_read == 3 + 1); // And the row with the bad edge.
   BOOST_CHECK_THROW(run_without(600), std::domain_error);
}

BOOST_AUTO_TEST_CASE(a_cost_may_be_a_duration) {
   using namespace std::chrono;
   AdjacencyList<seconds> trips(4);
   trips.add_edge(0, 1, 9min);
   trips.add_edge(0, 1, 2min);
   trips.add_edge(1, 2, 30s);
   Dijkstra search(trips,
                   Estimate{[](Vertex at) { return at == 0 ? 1min : 0min; }});
   BOOST_TEST((search.run(0, Limit{1h}).distance(2) == 150s));
   BOOST_TEST(search.tree().edges_to(2, trips)->front().index() == 1U);
   BOOST_TEST(search.run(0, Limit{0h}).size() == 1U);
   const EdgeId endless = trips.add_edge(2, 3, seconds::max() - 1s);
   BOOST_CHECK_THROW(search.run(0), std::overflow_error);
   trips.set_weight(endless, -1s);
   BOOST_CHECK_THROW(search.run(0, Limit{0h}), std::domain_error);
}

BOOST_AUTO_TEST_CASE(a_duration_in_other_units_does_not_wrap_round) {
   using namespace std::chrono;
   const CompactGraph<seconds> trips(
      4, {{0, 1, 7s}, {1, 2, 5'000'000'000s}, {1, 3, seconds::max()}});
   const DistanceType<duration<int>> narrow;
   const DistanceType<milliseconds> fine;
   BOOST_CHECK_THROW(dijkstra(trips, 0, Target{2}, narrow),
                     std::overflow_error);
   BOOST_CHECK_THROW(Router(trips, narrow).distance(0, 2), std::overflow_error);
   BOOST_CHECK_THROW(dijkstra(trips, 0, fine), std::overflow_error);
   const auto tree =
      dijkstra(trips, 0, Target{2}, fine, Limit{hours::max()},
               Estimate{[](Vertex at) { return at == 3 ? hours::max() : 0h; }});
   BOOST_TEST((tree.distance(2) == 5'000'000'007s));
}

BOOST_AUTO_TEST_CASE(a_cost_may_be_any_ordered_type_that_adds) {
   constexpr int per_price = 1000;
   for_random_samples<int>(60, 300, [](auto sample, Dice& dice) {
      std::vector<Arc<Fare>> trains;
      for (Arc<int>& arc : sample.arcs) {
         const Fare fare{arc.weight % 5, static_cast<int>(dice.below(3))};
         trains.push_back({arc.from, arc.to, fare});
         arc.weight = fare.price * per_price + fare.changes;
      }
      const auto expected =
         reference_for(sample).answer(Algorithm::dijkstra, Path{0}).lengths;
      const CompactGraph<Fare> graph(sample.size, trains);
      Dijkstra search(graph);
      search.run(sample.size - 1, Limit{Fare{4}},
                 Estimate{[](Vertex) { return Fare{}; }});
      const auto& tree = search.run(0);
      for (Vertex vertex = 0; vertex < sample.size; ++vertex) {
         const auto fare = tree.distance(vertex);
         BOOST_REQUIRE(
            fare ? std::cmp_equal(fare->price * per_price + fare->changes,
                                  expected[vertex].value())
                 : !expected[vertex]);
      }
   });
   const CompactGraph<Fare> refund(2, {{0, 1, Fare{0, -1}}});
   BOOST_CHECK_THROW(Dijkstra(refund).run(0), std::domain_error);
}

BOOST_AUTO_TEST_CASE(dijkstras_queue_starts_afresh_after_memory_ran_out) {
   constexpr Vertex size = 500;
   detail::GrowingTree<detail::Records<int, true>, detail::ByNumber> tree({});
   tree.reset(CompactGraph<int>(size, {}), false);
   detail::QueuedVertices<int, false, false> queued;
   auto& queue = queued.by_distance;
   for (Vertex vertex = 0; vertex < size; ++vertex) {
      queue.push({static_cast<int>(vertex), vertex});
      tree.set_path(vertex, {0}, static_cast<int>(vertex));
   }
   const auto fails_in_a_move = [&](Vertex) {
      return queue.is_spoilt() ? throw std::bad_alloc() : false;
   };
   BOOST_CHECK_THROW(queue.pop(fails_in_a_move), std::bad_alloc);
   queued.clear(tree);
   BOOST_TEST(queue.pop([](Vertex) { return true; }).vertex == no_vertex);
   for (Vertex vertex = 0; vertex < size; ++vertex) {
      BOOST_REQUIRE(!tree.records().has_path(vertex));
   }
}
