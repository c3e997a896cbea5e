#include <graphplay/reference/graphs/edits.hpp>

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace graphplay::reference {
namespace {

/// Without big sums, all the weights together stay under this.
constexpr std::int64_t big_sum = 1'000'000'000;

/// The rest close up. Requires that the source stays.
void remove_vertices(GraphInput& input,
                     const std::function<bool(Vertex)>& goes) {
   std::vector<Vertex> numbers;
   numbers.reserve(input.vertex_count);
   Vertex kept = 0;
   for (Vertex vertex = 0; vertex < input.vertex_count; ++vertex) {
      numbers.push_back(goes(vertex) ? no_vertex : kept++);
   }
   for (Arc<int>& arc : input.arcs) {
      arc = {numbers[arc.from], numbers[arc.to], arc.weight};
   }
   std::erase_if(input.arcs, [](const Arc<int>& arc) {
      return arc.from == no_vertex || arc.to == no_vertex;
   });
   input.source = numbers[input.source];
   input.vertex_count = kept;
}

/// Merges an arc's end into its start, keeping the lengths of paths over it.
void contract(GraphInput& input, std::size_t index) {
   const Arc<int> gone = input.arcs[index];
   Stretch{index, index + 1}.erase_from(input.arcs);
   for (Arc<int>& arc : input.arcs) {
      if (arc.from == gone.to) {
         arc.from = gone.from;
         arc.weight +=
            std::min(gone.weight, std::numeric_limits<int>::max() - arc.weight);
      }
      arc.to = arc.to == gone.to ? gone.from : arc.to;
   }
   input.source = input.source == gone.to ? gone.from : input.source;
   remove_vertices(input, [&](Vertex vertex) { return vertex == gone.to; });
}

void number_source_first(GraphInput& input) {
   for (Arc<int>& arc : input.arcs) {
      for (Vertex* const end : {&arc.from, &arc.to}) {
         *end = *end == input.source ? 0 : *end + (*end < input.source ? 1 : 0);
      }
   }
   input.source = 0;
}

void remove_parallel_edges(GraphInput& input) {
   std::unordered_set<std::uint64_t> joined;
   std::vector<Arc<int>> arcs;
   for (const Arc<int>& arc : input.arcs) {
      const bool turned =
         input.directedness == Directedness::undirected && arc.to < arc.from;
      const std::uint64_t from = turned ? arc.to : arc.from;
      if (joined.insert(from << 32 | (turned ? arc.from : arc.to)).second) {
         arcs.push_back(arc);
      }
   }
   input.arcs = std::move(arcs);
}

void conform_weights(GraphInput& input, const GraphTask& task) {
   std::int64_t total = 0;
   for (const Arc<int>& arc : input.arcs) {
      total += std::max(arc.weight, 1);
   }
   for (Arc<int>& arc : input.arcs) {
      if (task.search != Algorithm::dijkstra) {
         arc.weight = 1;
      } else if (!task.traits.big_sums && total >= big_sum) {
         arc.weight %= 997;
      }
      arc.weight = std::max(arc.weight, task.traits.zero_weights ? 0 : 1);
   }
}

} // namespace

GraphInput conformed(GraphInput input, const GraphTask& task) {
   input.directedness = task.traits.undirected ? Directedness::undirected
                                               : Directedness::directed;
   conform_weights(input, task);
   if (!task.traits.loops) {
      std::erase_if(input.arcs,
                    [](const Arc<int>& arc) { return arc.from == arc.to; });
   }
   if (!task.traits.parallel_edges) {
      remove_parallel_edges(input);
   }
   if (!task.traits.unreachable) {
      const auto depths =
         Graph(input.vertex_count, directed_arcs(input))
            .answer(Algorithm::bfs, std::span(&input.source, 1))
            .lengths;
      remove_vertices(input, [&](Vertex vertex) { return !depths[vertex]; });
   }
   return input;
}

std::vector<GraphEdit> simplifying_edits(const GraphInput& input,
                                         Algorithm search) {
   std::vector<GraphEdit> edits;
   for (const Stretch stretch : stretches(input.vertex_count)) {
      edits.emplace_back([stretch](GraphInput& graph) {
         remove_vertices(graph, [&](Vertex vertex) {
            return stretch.contains(vertex) && vertex != graph.source;
         });
      });
   }
   for (const Stretch stretch : stretches(input.arcs.size())) {
      edits.emplace_back(
         [stretch](GraphInput& graph) { stretch.erase_from(graph.arcs); });
   }
   if (input.arcs.size() > short_list) {
      return edits;
   }
   for (std::size_t index = 0; index < input.arcs.size(); ++index) {
      const Arc<int> arc = input.arcs[index];
      if (arc.from == arc.to) {
         continue;
      }
      edits.emplace_back(
         [index](GraphInput& graph) { contract(graph, index); });
      if (arc.from == input.source) {
         edits.emplace_back([arc](GraphInput& graph) {
            graph.source = arc.to;
            remove_vertices(graph,
                            [&](Vertex vertex) { return vertex == arc.from; });
         });
      }
   }
   edits.emplace_back(number_source_first);
   for (std::size_t index = 0;
        search == Algorithm::dijkstra && index < input.arcs.size(); ++index) {
      // A weight of 0 would suggest that the fault has to do with one.
      for (const int weight : simpler_numbers(input.arcs[index].weight, 1)) {
         edits.emplace_back([index, weight](GraphInput& graph) {
            graph.arcs[index].weight = weight;
         });
      }
      if (input.arcs[index].weight == 0) {
         edits.emplace_back(
            [index](GraphInput& graph) { graph.arcs[index].weight = 1; });
      }
   }
   return edits;
}

} // namespace graphplay::reference
