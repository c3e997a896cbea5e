// Meyer and Sanders's delta-stepping on one thread, laid out as the GAP
// Benchmark Suite has it: each target beside its weight, a bucket for each
// range of distances, and no parents. It races only on graphs like that
// suite's.

#include "contender.hpp"

#include <numeric>
#include <span>
#include <utility>

namespace bench {
namespace {

constexpr int unreached = std::numeric_limits<int>::max() / 2;

struct Rows {
   explicit Rows(const Input& input) : starts(input.vertex_count + 1) {
      for (std::size_t arc = 0; arc < input.arcs.size(); ++arc) {
         edges.emplace_back(input.arcs[arc].second, input.weights[arc]);
         ++starts[input.arcs[arc].first + 1];
      }
      std::partial_sum(starts.begin(), starts.end(), starts.begin());
   }
   std::span<const std::pair<Vertex, int>> operator[](Vertex from) const {
      return {edges.data() + starts[from], edges.data() + starts[from + 1]};
   }

   std::vector<std::size_t> starts;
   std::vector<std::pair<Vertex, int>> edges;
};

std::vector<int> distances_from(const Rows& rows, Vertex source, int delta) {
   std::vector<int> distances(rows.starts.size() - 1, unreached);
   std::vector<std::vector<Vertex>> buckets{{source}};
   distances[source] = 0;
   for (int now = 0; now < std::ssize(buckets); ++now) {
      while (!buckets[now].empty()) {
         for (const Vertex from : std::exchange(buckets[now], {})) {
            const int so_far = distances[from];
            if (so_far < now * delta) {
               continue;
            }
            for (const auto& [to, weight] : rows[from]) {
               if (so_far + weight < distances[to]) {
                  distances[to] = so_far + weight;
                  const std::size_t later = distances[to] / delta;
                  buckets.resize(std::max(buckets.size(), later + 1));
                  buckets[later].push_back(to);
               }
            }
         }
      }
   }
   return distances;
}

std::vector<Method> build(const Input& input) {
   if (!input.is_undirected) {
      return {};
   }
   std::vector<Method> methods;
   const auto rows = std::make_shared<const Rows>(input);
   for (const int delta : {1, 2, 4}) {
      const auto run = [=](Vertex source, Vertex /*target*/, Outcome* outcome) {
         const std::vector<int> distances =
            distances_from(*rows, source, delta);
         // Any parent will do to show that a vertex was reached.
         const auto parent_of = [&](Vertex vertex) {
            return vertex == source || distances[vertex] == unreached ? nowhere
                                                                      : source;
         };
         report(outcome, distances.size(), parent_of,
                [&](Vertex vertex) { return distances[vertex]; });
      };
      methods.push_back(
         {Search::dijkstra, "delta-stepping by " + std::to_string(delta), run});
   }
   return methods;
}

const bool entered = enter_ways("delta-stepping", build);

} // namespace
} // namespace bench
