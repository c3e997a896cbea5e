#include "tests/support/files.hpp"

#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/reference/reference.hpp>
#include <graphplay/search/router.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <random>
#include <sstream>

using namespace graphplay;
using namespace graphplay::testing;

namespace {

using GridRouter = Router<GridGraph>;
constexpr std::array both_moves{Moves::four, Moves::eight};

/// The rules of a move, written apart from GridGraph::out_edges().
std::optional<double> move_weight(const GridGraph& grid, Vertex from, int x,
                                  int y) {
   const auto is_open = [&](int at_x, int at_y) {
      return at_x >= 0 && at_y >= 0 && at_x < grid.width() &&
             at_y < grid.height() && grid.is_open(grid.vertex(at_x, at_y));
   };
   const int across = std::abs(x - grid.x_of(from));
   const int down = std::abs(y - grid.y_of(from));
   if (std::max(across, down) != 1 || !grid.is_open(from) || !is_open(x, y) ||
       !is_open(x, grid.y_of(from)) || !is_open(grid.x_of(from), y) ||
       (across == down && grid.moves() == Moves::four)) {
      return std::nullopt;
   }
   return std::hypot(across, down) * grid.cost(grid.vertex(x, y));
}

reference::Graph<double> bgl_copy(const GridGraph& grid) {
   std::vector<Arc<double>> arcs;
   for (Vertex from = 0; from < grid.vertex_count(); ++from) {
      for (int way = 0; way < 9; ++way) {
         const int x = grid.x_of(from) + way % 3 - 1;
         const int y = grid.y_of(from) + way / 3 - 1;
         if (const auto weight = move_weight(grid, from, x, y)) {
            arcs.push_back({from, grid.vertex(x, y), *weight});
         }
      }
   }
   return {grid.vertex_count(), std::move(arcs)};
}

bool agree(std::optional<double> ours, std::optional<double> best) {
   return ours && best ? std::abs(*ours - *best) < 1e-9 : !ours && !best;
}

/// Whether the route is made of moves that weigh `best` in all.
bool is_right(const GridGraph& grid, const GridRouter::Found<double>& route,
              Vertex from, Vertex to, std::optional<double> best) {
   if (!route) {
      return !best;
   }
   double sum = 0;
   for (std::size_t step = 0; step < route->edges.size(); ++step) {
      const Vertex next = route->vertices.at(step + 1);
      const auto weight = move_weight(grid, route->vertices[step],
                                      grid.x_of(next), grid.y_of(next));
      if (!agree(weight, grid.weight(route->edges[step])) ||
          grid.target(route->edges[step]) != next) {
         return false;
      }
      sum += *weight;
   }
   return route->vertices.front() == from && route->vertices.back() == to &&
          agree(sum, best) && agree(route->length, best);
}

/// Checks the routes from `from` to every `stride`th cell.
void check_routes(const GridGraph& grid, const reference::Graph<double>& copy,
                  GridRouter& router, Vertex from, Vertex stride = 1) {
   const auto best = copy.answer(Algorithm::dijkstra, {&from, 1}).lengths;
   for (Vertex to = from % stride; to < best.size(); to += stride) {
      if (!is_right(grid, router.shortest(from, to), from, to, best[to])) {
         BOOST_FAIL("wrong route from " << from << " to " << to);
      }
   }
}

} // namespace

BOOST_AUTO_TEST_CASE(every_route_on_every_small_grid_agrees_with_bgl) {
   for (const Moves moves : both_moves) {
      for (const auto& [width, height] : {std::pair{3, 3}, {5, 2}, {2, 5}}) {
         GridGraph grid(width, height, moves);
         GridRouter router(grid);
         for (unsigned walls = 0; walls < 1U << width * height; ++walls) {
            BOOST_TEST_INFO_SCOPE(width << " by " << height << ", " << walls);
            for (Vertex cell = 0; cell < grid.vertex_count(); ++cell) {
               (walls >> cell & 1) != 0 ? grid.close(cell) : grid.open(cell);
            }
            const auto copy = bgl_copy(grid);
            for (Vertex from = 0; from < grid.vertex_count(); ++from) {
               check_routes(grid, copy, router, from);
            }
         }
         BOOST_TEST(!router.distance(0, 1));
      }
   }
}

BOOST_AUTO_TEST_CASE(routes_on_random_grids_agree_with_bgl_across_changes) {
   for (unsigned seed = 0; seed < 24; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      std::mt19937 random(seed);
      // Either side may span words of bits and tiles.
      constexpr std::array sides{17, 64, 33, 70, 1, 63, 130};
      GridGraph grid(sides[seed % 7], sides[seed / 2 % 6],
                     both_moves[seed % 2]);
      GridRouter router(grid);
      const auto any_cell = [&] {
         return static_cast<Vertex>(random() % grid.vertex_count());
      };
      for (auto walls = grid.vertex_count() * (seed % 5) / 12; walls > 0;
           --walls) {
         grid.close(any_cell());
      }
      const Vertex costly = any_cell();
      for (int round = 0; round < 8; ++round) {
         check_routes(grid, bgl_copy(grid), router, any_cell(),
                      static_cast<Vertex>(grid.vertex_count() / 12 + 1));
         // One round has more changes than the grid's log holds.
         for (int change = round == 5 ? 5000 : 4; change > 0; --change) {
            random() % 4 < (round == 5 ? 1U : 2U) ? grid.close(any_cell())
                                                  : grid.open(any_cell());
         }
         grid.set_cost(costly, round == 2 ? 7 : 1);
      }
      BOOST_TEST(!grid.has_costs());
   }
}

BOOST_AUTO_TEST_CASE(every_search_of_a_grid_with_costs_agrees_with_bgl) {
   for (unsigned seed = 0; seed < 10; ++seed) {
      BOOST_TEST_INFO_SCOPE("seed " << seed);
      std::mt19937 random(seed);
      GridGraph grid(9 + seed * 3, 12 - seed, both_moves[seed % 2]);
      const auto cells = static_cast<Vertex>(grid.vertex_count());
      for (Vertex cell = 1; cell < cells; ++cell) {
         grid.set_cost(cell, 1 + random() % (seed < 5 ? 4 : 255));
         if (random() % 6 == 0) {
            grid.close(cell);
         }
      }
      GridRouter router(grid);
      const auto copy = bgl_copy(grid);
      const std::array<Vertex, 1> source{0};
      check_routes(grid, copy, router, 0);
      const auto distances = copy.answer(Algorithm::dijkstra, source).lengths;
      const auto depths = copy.answer(Algorithm::bfs, source).lengths;
      for (Vertex cell = 0; cell < cells; cell += 7) {
         BOOST_TEST(agree(router.table(0, cell)[0][0], distances[cell]));
         const auto route = router.fewest_edges(0, cell);
         BOOST_TEST(
            agree(route ? std::optional<double>(route->length) : std::nullopt,
                  depths[cell]));
      }
   }
}

BOOST_AUTO_TEST_CASE(
   a_router_follows_a_grid_that_is_replaced_and_can_be_moved) {
   GridGraph grid(3, 1, Moves::four);
   GridRouter router(grid);
   BOOST_TEST(*router.distance(0, 2) == 2);
   grid = GridGraph(2, 2, Moves::eight);
   BOOST_TEST(*router.distance(0, 3) == std::sqrt(2));
   GridRouter copy = router;
   GridRouter moved = std::move(router);
   grid.close(1);
   // NOLINTNEXTLINE(bugprone-use-after-move)
   for (GridRouter* each : {&router, &copy, &moved}) {
      BOOST_TEST(*each->distance(0, 3) == 2);
   }
   BOOST_TEST(*Router(grid, EdgeFilter{[](Vertex, Vertex) { return true; }})
                  .distance(0, 3) == 2);
}

BOOST_AUTO_TEST_CASE(an_open_grid_is_crossed_in_one_jump) {
   const GridGraph grid(300, 200, Moves::eight);
   GridRouter router(grid);
   BOOST_TEST(router.shortest(0, grid.vertex(299, 199))->vertices.size() ==
              300);
   BOOST_TEST(router.visited() == 2U);
}

BOOST_AUTO_TEST_CASE(what_is_not_in_a_grid_is_refused) {
   GridGraph grid(4, 3, Moves::eight);
   BOOST_CHECK_THROW(grid.vertex(4, 0), std::out_of_range);
   BOOST_CHECK_THROW(grid.vertex(0, -1), std::out_of_range);
   BOOST_CHECK_THROW(grid.close(12), std::out_of_range);
   BOOST_CHECK_THROW(grid.set_cost(0, 0), std::out_of_range);
   BOOST_CHECK_THROW(grid.set_cost(0, 256), std::out_of_range);
   BOOST_CHECK_THROW(GridRouter(grid).distance(0, 12), std::out_of_range);
   BOOST_CHECK_THROW(GridGraph(-1, 1, Moves::four), std::length_error);
   BOOST_CHECK_THROW(GridGraph(1 << 16, 1 << 16, Moves::four),
                     std::length_error);
}

BOOST_AUTO_TEST_CASE(routes_have_the_published_lengths, *needs_corpus()) {
   for (const std::string name :
        {"arena2", "den602d", "8room_000", "maze512-32-9", "random512-10-0"}) {
      std::istringstream map(read_file(corpus_path("grids/" + name + ".map")));
      std::string word;
      int x = 0;
      int y = 0;
      map >> word >> word >> word >> y >> word >> x >> word;
      GridGraph grid(x, y, Moves::eight);
      char letter = 0;
      for (Vertex cell = 0; map >> letter; ++cell) {
         letter == '.' ? grid.open(cell) : grid.close(cell);
      }
      GridRouter router(grid);
      std::istringstream scenarios(
         read_file(corpus_path("grids/" + name + ".map.scen")));
      scenarios >> word >> word;
      int to_x = 0;
      int to_y = 0;
      for (double length = 0; scenarios >> word >> word >> word >> word >> x >>
                              y >> to_x >> to_y >> length;) {
         BOOST_TEST(*router.distance(grid.vertex(x, y),
                                     grid.vertex(to_x, to_y)) == length,
                    boost::test_tools::tolerance(1e-5));
      }
   }
}
