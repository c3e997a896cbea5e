// Times a Hierarchy against our own Dijkstra, and checks their answers.
//
//    hierarchy-bench NAME FILE CACHE
//
// prints a row of a Markdown table. A file without weights gets them at random,
// from 1 to 1000 on each arc. Preparing and loading use every core and are
// timed by the clock; the rest is one thread's processor time. Each figure is a
// median.

#include "search/timing.hpp"

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/search/hierarchy.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace {

using namespace graphplay;
using Roads = CompactGraph<int>;

Roads roads_in(const std::string& path, std::mt19937& random) {
   const GraphFile file = load_graph(path);
   std::vector<Arc<int>> arcs;
   for (const auto& arc : std::get<0>(file.arcs)) {
      const auto weight = [&] {
         return static_cast<int>(file.has_weights ? arc.weight
                                                  : 1 + random() % 1000);
      };
      arcs.push_back({arc.from, arc.to, weight()});
      if (file.directedness == Directedness::undirected) {
         arcs.push_back({arc.to, arc.from, weight()});
      }
   }
   return {file.names.size(), arcs};
}

double median_of(const std::function<double()>& measure) {
   std::array<double, 3> seconds{measure(), measure(), measure()};
   std::ranges::sort(seconds);
   return seconds[1];
}

/// The time that action(index) takes, on average over `count` indices.
template <class Action>
double seconds_each(std::size_t count, Action action) {
   const auto all = [&] {
      for (std::size_t index = 0; index < count; ++index) {
         action(index);
      }
   };
   return median_of([&] { return bench::seconds_for(all); }) /
          static_cast<double>(count);
}

void measure(const std::string& name, const std::string& path,
             const std::string& cache) {
   constexpr std::size_t pairs = 100'000;
   constexpr std::size_t slow_pairs = 200;
   constexpr std::size_t table_side = 1000;
   std::mt19937 random(1);
   const Roads roads = roads_in(path, random);
   std::vector<Vertex> from(pairs);
   std::vector<Vertex> to(pairs);
   const auto any_vertex = [&] { return random() % roads.vertex_count(); };
   std::ranges::generate(from, any_vertex);
   std::ranges::generate(to, any_vertex);

   Dijkstra search(roads);
   std::vector<std::optional<int>> expected(slow_pairs);
   const double to_target = seconds_each(slow_pairs, [&](std::size_t pair) {
      expected[pair] =
         search.run(from[pair], Target{to[pair]}).distance(to[pair]);
   });

   std::optional<Hierarchy<Roads>> prepared;
   const auto seconds_to_make = [&](const Preparation& settings) {
      prepared.reset();
      const auto start = std::chrono::steady_clock::now();
      prepared.emplace(roads, settings);
      return std::chrono::duration<double>(std::chrono::steady_clock::now() -
                                           start)
         .count();
   };
   const double preparation = median_of([&] { return seconds_to_make({}); });
   seconds_to_make({.cache = cache});
   const double loading =
      median_of([&] { return seconds_to_make({.cache = cache}); });
   Router fast(*prepared);
   std::vector<std::optional<int>> distances(pairs);
   const double distance = seconds_each(pairs, [&](std::size_t pair) {
      distances[pair] = fast.distance(from[pair], to[pair]);
   });
   std::vector<std::optional<int>> lengths(pairs);
   const double route = seconds_each(pairs, [&](std::size_t pair) {
      const auto found = fast.shortest(from[pair], to[pair]);
      lengths[pair] = found ? std::optional(found->length) : std::nullopt;
   });
   DistanceTable<int> rows;
   const double table = seconds_each(1, [&](std::size_t) {
      rows = fast.table(std::span(from).first(table_side),
                        std::span(to).first(table_side));
   });

   for (std::size_t pair = 0; pair < slow_pairs; ++pair) {
      if (distances[pair] != expected[pair] ||
          lengths[pair] != expected[pair] ||
          rows[pair][pair] != expected[pair]) {
         throw std::runtime_error("the Hierarchy and Dijkstra disagree");
      }
   }
   fmt::print("| {} | {} | {:.0f} µs | {:.2f} µs | {:.2f} µs | {:.2f} s "
              "| {:.0f} ms, {} MB | {:.0f} ms |\n",
              name, roads.vertex_count(), to_target * 1e6, distance * 1e6,
              route * 1e6, preparation, loading * 1e3,
              std::filesystem::file_size(cache) / 1'000'000, table * 1e3);
}

} // namespace

int main(int argc, char** argv) {
   try {
      if (argc != 4) {
         throw std::invalid_argument(
            "give a NAME, a FILE of roads and a CACHE");
      }
      measure(argv[1], argv[2], argv[3]);
   } catch (const std::exception& error) {
      fmt::print(stderr, "hierarchy-bench: {}\n", error.what());
      return 1;
   }
}
