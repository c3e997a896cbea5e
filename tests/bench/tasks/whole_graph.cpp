// Orders, cycles and components, each side on its own compressed graph.

#include "../search/bgl.hpp"
#include "../search/ours.hpp"
#include "tasks.hpp"

#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/strong_components.hpp>

#include <boost/graph/connected_components.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>

namespace bench {
namespace {

template <class Keep>
Input with_arcs(const Input& input, Keep is_kept) {
   Input some{input.vertex_count};
   for (const auto& [from, to] : input.arcs) {
      if (is_kept(from, to)) {
         some.arcs.emplace_back(from, to);
         some.weights.push_back(1);
      }
   }
   return some;
}

struct ThrowAtBackEdge {
   using event_filter = boost::on_back_edge;
   void operator()(auto /*edge*/, const auto& /*graph*/) const {
      throw Found{};
   }
};

void race_cycle(const std::string& name, const std::string& family,
                const Input& input) {
   const graphplay::CompactGraph ours(input.vertex_count, arcs_of<int>(input));
   const auto theirs = csr_of<int>(input);
   race(
      name, family, [&] { return graphplay::find_cycle(ours).has_value(); },
      "BGL",
      [&] {
         try {
            boost::depth_first_search(
               theirs,
               boost::visitor(boost::make_dfs_visitor(ThrowAtBackEdge())));
            return false;
         } catch (const Found&) {
            return true;
         }
      });
}

/// Races on the graph's edges, each turned to lead to its end of higher rank.
void race_without_cycles(const std::string& name, const Input& input,
                         const std::vector<Vertex>& ranks) {
   const Input acyclic = with_arcs(input, [&](Vertex from, Vertex to) {
      return std::pair(ranks[from], from) < std::pair(ranks[to], to);
   });
   const graphplay::CompactGraph ours(input.vertex_count,
                                      arcs_of<int>(acyclic));
   const auto theirs = csr_of<int>(acyclic);
   race(
      "Topological order", name,
      [&] { return graphplay::topological_order(ours)->size(); }, "BGL",
      [&] {
         std::vector<Vertex> order(input.vertex_count);
         boost::topological_sort(theirs, order.rbegin());
         return order.size();
      });
   race_cycle("A cycle, where there is none", name, acyclic);
}

void race_strong_components(const std::string& name, const Input& input) {
   const graphplay::CompactGraph ours(input.vertex_count, arcs_of<int>(input));
   const auto theirs = csr_of<int>(input);
   race(
      "Strong components", name,
      [&] { return graphplay::strong_components(ours).count(); }, "BGL",
      [&] {
         std::vector<Vertex> parts(input.vertex_count);
         return boost::strong_components(theirs, by_vertex(parts, theirs));
      });
}

} // namespace

/// Requires both arcs of each edge.
void race_whole_graph(const std::string& family, const Input& input) {
   const Vertex size = input.vertex_count;
   std::vector<Vertex> ranks(size);
   race_without_cycles(family + ", by number", input, ranks);
   std::ranges::generate(ranks, Random());
   race_without_cycles(family + ", at random", input, ranks);
   const auto tree =
      graphplay::bfs(graphplay::CompactGraph(size, arcs_of<int>(input)), 0);
   for (Vertex vertex = 0; vertex < size; ++vertex) {
      ranks[vertex] = tree.depth(vertex).value_or(0);
   }
   race_without_cycles(family + ", outwards", input, ranks);

   const Input one_way = with_arcs(input, [](Vertex from, Vertex to) {
      return (from < to) == ((from * 31 + to * 31) % 7 < 4);
   });
   race_cycle("A cycle, where there are many", family, one_way);

   const graphplay::UndirectedGraph our_edges(
      size, arcs_of<int>(with_arcs(input, std::less())));
   const auto their_edges = csr_of<int>(input);
   race(
      "Components", family,
      [&] { return graphplay::components(our_edges).count(); }, "BGL",
      [&] {
         std::vector<Vertex> parts(size);
         return boost::connected_components(their_edges,
                                            by_vertex(parts, their_edges));
      });

   race_strong_components(family + ", one-way", one_way);
   race_strong_components(family + ", two-way", input);
}

} // namespace bench
