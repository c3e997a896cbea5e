// Races the Router of a GridGraph against BGL's A* on a CSR graph that is
// already built.
//
//    grid-bench MAP_FILE...
//
// Each is a Moving AI map, with its scenarios beside it in MAP_FILE.scen. Each
// round makes a new Router, so that its time includes all that it remembers.

#include "bgl_tools.hpp"
#include "search/timing.hpp"

#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/search/router.hpp>

#include <boost/graph/astar_search.hpp>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

namespace bench {
namespace {

using graphplay::GridGraph;
using graphplay::Moves;
using graphplay::Vertex;
using GridRouter = graphplay::Router<GridGraph>;

struct Scenario {
   Vertex from;
   Vertex to;
};

GridGraph read_map(const std::string& path, Moves moves) {
   std::ifstream file(path);
   std::string word;
   int width = 0;
   int height = 0;
   file >> word >> word >> word >> height >> word >> width >> word;
   GridGraph grid(width, height, moves);
   char cell = 0;
   for (Vertex vertex = 0; file >> cell; ++vertex) {
      if (cell != '.') {
         grid.close(vertex);
      }
   }
   return grid;
}

std::vector<Scenario> read_scenarios(const std::string& path,
                                     const GridGraph& grid) {
   std::ifstream file(path);
   std::vector<Scenario> scenarios;
   std::string word;
   file >> word >> word;
   for (int x = 0, y = 0, to_x = 0, to_y = 0; file >> word >> word >> word >>
                                              word >> x >> y >> to_x >> to_y >>
                                              word;) {
      scenarios.push_back({grid.vertex(x, y), grid.vertex(to_x, to_y)});
   }
   return scenarios;
}

struct OpenDistance : boost::astar_heuristic<Csr<double>, double> {
   double operator()(Vertex cell) const {
      const int across = std::abs(static_cast<int>(cell % width) - x);
      const int down = std::abs(static_cast<int>(cell / width) - y);
      return across + down - saving * std::min(across, down);
   }
   Vertex width;
   int x;
   int y;
   double saving; ///< By a diagonal.
};

/// The sum of BGL's lengths, and its time.
std::pair<double, double> run_bgl(const GridGraph& grid,
                                  const std::vector<Scenario>& scenarios) {
   std::vector<std::pair<Vertex, Vertex>> arcs;
   std::vector<double> weights;
   for_each_edge(grid, [&](Vertex from, graphplay::EdgeId edge) {
      arcs.emplace_back(from, grid.target(edge));
      weights.push_back(grid.weight(edge));
   });
   const auto cells = static_cast<Vertex>(grid.vertex_count());
   const Csr<double> graph(boost::edges_are_sorted, arcs.begin(), arcs.end(),
                           weights.begin(), cells);
   std::vector<Vertex> parents(cells);
   std::vector<double> lengths(cells);
   std::vector<double> ranks(cells);
   std::vector<boost::default_color_type> colours(cells);
   double sum = 0;
   const double seconds = seconds_for([&] {
      for (const auto [from, to] : scenarios) {
         try {
            boost::astar_search(
               graph, from,
               OpenDistance{{},
                            static_cast<Vertex>(grid.width()),
                            grid.x_of(to),
                            grid.y_of(to),
                            grid.moves() == Moves::four ? 0 : 2 - std::sqrt(2)},
               boost::predecessor_map(by_vertex(parents, graph))
                  .distance_map(by_vertex(lengths, graph))
                  .rank_map(by_vertex(ranks, graph))
                  .color_map(by_vertex(colours, graph))
                  .weight_map(get(boost::edge_bundle, graph))
                  .visitor(boost::astar_visitor(
                     StopAt<boost::on_examine_vertex>{to, to})));
         } catch (const Found&) {
            sum += lengths[to];
         }
      }
   });
   return {sum, seconds};
}

double median_of(const std::function<double()>& measure) {
   std::array<double, timed_rounds> times{};
   std::ranges::generate(times, measure);
   std::ranges::sort(times);
   return times[timed_rounds / 2];
}

void race(const std::string& name, GridGraph grid,
          const std::vector<Scenario>& scenarios) {
   if (!is_chosen("CASES", name)) {
      return;
   }
   const auto [answer, bgl] = run_bgl(grid, scenarios);
   GridRouter router(grid);
   double sum = 0;
   const auto time_each = [&](auto ask) {
      sum = 0;
      return seconds_for([&] { std::ranges::for_each(scenarios, ask); });
   };
   const auto ask = [&](Scenario scenario) {
      sum += router.distance(scenario.from, scenario.to).value_or(0);
   };
   const double making = median_of([&] {
      return seconds_for([&] { (router = GridRouter(grid)).distance(0, 0); });
   });
   const double first = median_of([&] {
      router = GridRouter(grid);
      return time_each(ask);
   });
   const double again = median_of([&] { return time_each(ask); });
   if (std::abs(sum - answer) > 1e-9 * answer) {
      throw std::runtime_error(name + ": graphplay and BGL disagree");
   }
   const double listing = median_of([&] {
      return time_each([&](Scenario scenario) {
         sum += router.shortest(scenario.from, scenario.to) ? 1 : 0;
      });
   });
   // One more open cell is closed for each question, and opened after it.
   std::mt19937 random(1);
   const double changing = median_of([&] {
      return time_each([&](Scenario scenario) {
         Vertex cell = 0;
         do {
            cell = static_cast<Vertex>(random() % grid.vertex_count());
         } while (!grid.is_open(cell));
         grid.close(cell);
         ask(scenario);
         grid.open(cell);
      });
   });
   const auto count = static_cast<double>(scenarios.size());
   std::printf("| %s | %.0f | %.1f (%.1f µs) | %.1f (%.1f µs) | %.2f | %.2f | "
               "%.2f |\n",
               name.c_str(), bgl / count * 1e6, bgl / first,
               first / count * 1e6, bgl / again, again / count * 1e6,
               making / bgl * count, listing / again, changing / again);
}

void race_on(const std::string& path) {
   const std::string name = std::filesystem::path(path).stem();
   GridGraph grid = read_map(path, Moves::eight);
   const auto scenarios = read_scenarios(path + ".scen", grid);
   race(name + ", eight moves", grid, scenarios);
   race(name + ", four moves", read_map(path, Moves::four), scenarios);
   std::mt19937 random(1);
   for (Vertex cell = 0; cell < grid.vertex_count(); ++cell) {
      grid.set_cost(cell, 1 + random() % 9);
   }
   race(name + ", costs 1 to 9", grid, scenarios);
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
   std::puts(
      "| Map | BGL, µs | Faster by, with a new Router | Faster by, later "
      "| Making it, in BGL searches | Listing the route, in questions | "
      "A change and a question, in questions |\n"
      "|---|--:|--:|--:|--:|--:|--:|");
   std::for_each(argv + 1, argv + argc, bench::race_on);
}
