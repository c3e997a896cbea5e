#include <graphplay/reference/graphs/graph_case.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <unordered_set>

namespace graphplay::reference {
namespace {

/// Without big sums, a distance and a weight together stay under this.
constexpr std::uint64_t big_sum = 1'000'000'000;

/// The rest close up. Requires that the source stays; a target may go.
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
   input.target = input.target == no_vertex ? no_vertex : numbers[input.target];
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
   input.target = input.target == gone.to ? gone.from : input.target;
   remove_vertices(input, [&](Vertex vertex) { return vertex == gone.to; });
}

void number_source_first(GraphInput& input) {
   const auto renumber = [&](Vertex& end) {
      end = end == input.source ? 0 : end + (end < input.source ? 1 : 0);
   };
   for (Arc<int>& arc : input.arcs) {
      renumber(arc.from);
      renumber(arc.to);
   }
   renumber(input.target);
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

std::vector<std::optional<std::uint64_t>>
distances_in(const GraphInput& input) {
   return Graph(input.vertex_count, directed_arcs(input))
      .answer(Algorithm::dijkstra, std::span(&input.source, 1))
      .lengths;
}

bool has_big_sums(const GraphInput& input) {
   int heaviest = 0;
   for (const Arc<int>& arc : input.arcs) {
      heaviest = std::max(heaviest, arc.weight);
   }
   return *std::ranges::max(distances_in(input)) +
             static_cast<std::uint64_t>(heaviest) >=
          big_sum;
}

/// Keeps the vertices from place `begin` to place `end` in order of distance,
/// and searches from the first of them. Whatever their numbers, they still
/// hang together.
void keep_band(GraphInput& input, Stretch band) {
   const auto distances = distances_in(input);
   std::vector<Vertex> order(input.vertex_count);
   std::iota(order.begin(), order.end(), Vertex{0});
   std::ranges::sort(order, {}, [&](Vertex vertex) {
      return std::tuple(vertex != input.source, !distances[vertex],
                        distances[vertex], vertex);
   });
   std::vector<bool> is_kept(order.size());
   for (std::size_t place = band.begin; place < band.end; ++place) {
      is_kept[order[place]] = true;
   }
   input.source = order[band.begin];
   remove_vertices(input, [&](Vertex vertex) { return !is_kept[vertex]; });
}

} // namespace

GraphInput conformed(GraphInput input, const GraphTask& task) {
   input.directedness = task.traits.undirected ? Directedness::undirected
                                               : Directedness::directed;
   const int lightest = task.traits.zero_weights ? 0 : 1;
   for (Arc<int>& arc : input.arcs) {
      arc.weight = task.search == Algorithm::dijkstra
                      ? std::max(arc.weight, lightest)
                      : 1;
   }
   if (!task.traits.loops) {
      std::erase_if(input.arcs,
                    [](const Arc<int>& arc) { return arc.from == arc.to; });
   }
   if (!task.traits.parallel_edges) {
      remove_parallel_edges(input);
   }
   if (!task.traits.big_sums && has_big_sums(input)) {
      for (Arc<int>& arc : input.arcs) {
         arc.weight = std::max(arc.weight % 997, lightest);
      }
   }
   if (!task.traits.unreachable) {
      const auto distances = distances_in(input);
      remove_vertices(input, [&](Vertex vertex) { return !distances[vertex]; });
   }
   return input;
}

std::vector<GraphEdit> simplifying_edits(const GraphInput& input,
                                         Algorithm search) {
   std::vector<GraphEdit> edits;
   const std::size_t count = input.vertex_count;
   for (std::size_t cut = count / 2; cut > 1 && input.arcs.size() > short_list;
        cut /= 2) {
      for (const Stretch band :
           {Stretch{0, count - cut}, Stretch{cut, count}}) {
         edits.emplace_back(
            [band](GraphInput& graph) { keep_band(graph, band); });
      }
   }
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
