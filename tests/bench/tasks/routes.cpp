// The Router against our one-ended searches, and against plain two-ended ones
// on compressed rows. All keep their memory from query to query.

#include "../search/ours.hpp"
#include "tasks.hpp"

#include <graphplay/search/router.hpp>

#include <queue>

namespace bench {
namespace {

using Graph = graphplay::CompactGraph<int>;

class PlainTwoEnded {
public:
   PlainTwoEnded(const Graph& forward, const Graph& backward)
      : sides_{Side(forward), Side(backward)} {}

   /// Expands the smaller level, and stops at the first meeting.
   int fewest_edges(Vertex from, Vertex to) {
      begin(from, to);
      std::array<std::size_t, 2> heads{};
      const auto waiting = [&](int side) {
         return sides_[side].touched.size() - heads[side];
      };
      while (from != to && waiting(0) > 0 && waiting(1) > 0) {
         const int side = waiting(1) < waiting(0) ? 1 : 0;
         Side& near = sides_[side];
         for (std::size_t count = waiting(side); count > 0; --count) {
            const Vertex vertex = near.touched[heads[side]++];
            for (const Vertex next : near.graph->targets(vertex)) {
               if (near.records[next].length == far) {
                  near.set(next, vertex, near.records[vertex].length + 1);
                  if (sides_[1 - side].records[next].length != far) {
                     return length_through(next);
                  }
               }
            }
         }
      }
      return 0;
   }

   /// Takes from the smaller of two binary heaps.
   int shortest(Vertex from, Vertex to) {
      begin(from, to);
      using Entry = std::pair<int, Vertex>;
      std::array<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>,
                 2>
         heaps;
      heaps[0].emplace(0, from);
      heaps[1].emplace(0, to);
      int best = from == to ? 0 : far;
      while (!heaps[0].empty() && !heaps[1].empty() &&
             heaps[0].top().first + heaps[1].top().first < best) {
         const int side = heaps[1].size() < heaps[0].size() ? 1 : 0;
         Side& near = sides_[side];
         const auto [length, vertex] = heaps[side].top();
         heaps[side].pop();
         if (length > near.records[vertex].length) {
            continue;
         }
         for (const auto edge : near.graph->out_edges(vertex)) {
            const Vertex next = near.graph->target(edge);
            const int through = length + near.graph->weight(edge);
            if (through < near.records[next].length) {
               near.set(next, vertex, through);
               heaps[side].emplace(through, next);
               best = std::min(best, length_through(next));
            }
         }
      }
      return best == far ? 0 : best;
   }

private:
   static constexpr int far = 1'000'000'000;

   struct Side {
      struct Record {
         int length = far;
         Vertex parent = nowhere;
      };
      explicit Side(const Graph& of) : graph(&of), records(of.vertex_count()) {}
      void set(Vertex vertex, Vertex parent, int length) {
         if (records[vertex].length == far) {
            touched.push_back(vertex);
         }
         records[vertex] = {length, parent};
      }
      const Graph* graph;
      std::vector<Record> records;
      std::vector<Vertex> touched;
   };

   void begin(Vertex from, Vertex to) {
      for (Side& side : sides_) {
         for (const Vertex vertex : side.touched) {
            side.records[vertex] = {};
         }
         side.touched.clear();
      }
      sides_[0].set(from, from, 0);
      sides_[1].set(to, to, 0);
   }
   int length_through(Vertex vertex) const {
      return sides_[0].records[vertex].length +
             sides_[1].records[vertex].length;
   }

   std::array<Side, 2> sides_;
};

} // namespace

void race_routes(const std::string& family, const Input& input) {
   auto arcs = arcs_of<int>(input);
   const Graph graph(input.vertex_count, arcs);
   for (auto& arc : arcs) {
      std::swap(arc.from, arc.to);
   }
   const Graph backward(input.vertex_count, arcs);
   graphplay::Router router(graph);
   PlainTwoEnded plain(graph, backward);
   graphplay::Bfs bfs(graph);
   graphplay::Dijkstra dijkstra(graph);

   const auto race_over = [&](std::size_t count, const char* name, auto ours,
                              const char* peer, auto theirs) {
      const auto all = [&](auto length_of) {
         return [&input, count, length_of] {
            Random random(count);
            double sum = 0;
            for (std::size_t query = 0; query < count; ++query) {
               const Vertex from =
                  static_cast<Vertex>(random() % input.vertex_count);
               sum += length_of(
                  from, static_cast<Vertex>(random() % input.vertex_count));
            }
            return sum;
         };
      };
      race(name, family, all(ours), peer, all(theirs), count);
   };
   const auto fewest_edges = [&](Vertex from, Vertex to) {
      const auto route = router.fewest_edges(from, to);
      return route ? route->length : 0;
   };
   const auto shortest = [&](Vertex from, Vertex to) {
      const auto route = router.shortest(from, to);
      return route ? route->length : 0;
   };
   const bool has_hubs = family.starts_with("hubs");
   const std::size_t few = family == "roads" ? 40 : 8;
   race_over(has_hubs ? 4000 : few, "Router, fewest edges", fewest_edges,
             "plain two-ended BFS", [&](Vertex from, Vertex to) {
                return plain.fewest_edges(from, to);
             });
   race_over(has_hubs ? 200 : few, "Router, shortest", shortest,
             "plain two-ended Dijkstra",
             [&](Vertex from, Vertex to) { return plain.shortest(from, to); });
   race_over(
      few, "Router, fewest edges", fewest_edges, "our one-ended BFS",
      [&](Vertex from, Vertex to) {
         return bfs.run(from, graphplay::Target{to}).depth(to).value_or(0);
      });
   race_over(few, "Router, shortest", shortest, "our one-ended Dijkstra",
             [&](Vertex from, Vertex to) {
                return dijkstra.run(from, graphplay::Target{to})
                   .distance(to)
                   .value_or(0);
             });
   race(
      "Making a Router", family,
      [&] { return graphplay::Router(graph).distance(0, 0).value(); },
      "one full Dijkstra of ours",
      [&] { return graphplay::dijkstra(graph, 0).distance(0).value(); });
}

} // namespace bench
