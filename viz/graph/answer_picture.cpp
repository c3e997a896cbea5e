#include "viz/graph/answer_picture.hpp"

#include "viz/graph/grid_board.hpp"
#include "viz/graph/picture.hpp"
#include "viz/scene/lettering.hpp"

#include <graphplay/question/report.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <map>

namespace graphplay::viz {
namespace {

constexpr std::size_t most_laid_out_vertices = 200;
constexpr std::size_t most_laid_out_edges = 500;
/// Beyond this many edges an answer is lost in a picture of the whole graph.
constexpr std::size_t most_edges_round_an_answer = 150;
constexpr std::size_t most_route_steps = 1000;
constexpr std::size_t most_tree_steps = 150;
/// The most vertices, and the most edges, that any picture has.
constexpr std::size_t most_placed_edges = 1500;

using question::Answer;
using question::Finding;
using question::LoadedGraph;
using question::Question;
using question::Reached;
using question::Sought;

std::size_t edge_count(const GraphFile& file) {
   return std::visit([](const auto& arcs) { return arcs.size(); }, file.arcs);
}

bool fits(const GraphFile& file, std::size_t vertices, std::size_t edges) {
   return file.positions.empty()
             ? file.names.size() <= vertices && edge_count(file) <= edges
             : std::max(file.names.size(), edge_count(file)) <=
                  most_placed_edges;
}

template <class Weight>
bool shows_weights(const GraphFile& file, const GraphFile::Arcs<Weight>& arcs) {
   return !file.weight_problem &&
          std::ranges::any_of(arcs,
                              [](const auto& arc) { return arc.weight != 1; });
}

/// Marks the steps on the whole graph, or makes a graph of them alone.
template <class Weight>
MarkedGraph marked_answer(const GraphFile& file,
                          const GraphFile::Arcs<Weight>& arcs,
                          const Question& asked, std::span<const Reached> steps,
                          bool is_whole) {
   MarkedGraph marked = is_whole ? unmarked_graph(file, "") : MarkedGraph();
   marked.is_directed = marked.is_directed || !is_whole;
   std::map<Vertex, std::size_t> places;
   const auto place = [&](Vertex vertex) -> std::size_t {
      if (!is_whole && places.emplace(vertex, marked.nodes.size()).second) {
         marked.nodes.push_back({.name = file.names.name(vertex)});
      }
      return is_whole ? vertex : places[vertex];
   };
   const auto node = [&](Vertex vertex) -> MarkedGraph::Node& {
      const std::size_t index = place(vertex);
      return marked.nodes[index];
   };
   const bool has_labels = shows_weights(file, arcs);
   for (const Reached& step : steps) {
      node(step.vertex).role = MarkedGraph::Role::reached;
      node(step.vertex).remark = question::text_of(step.length);
      if (step.parent != no_vertex) {
         const std::size_t edge = step.edge;
         if (!is_whole) {
            marked.edges.push_back(
               {place(step.parent), place(step.vertex),
                has_labels ? question::text_of(arcs[edge].weight) : ""});
         }
         (is_whole ? marked.edges[edge] : marked.edges.back()).role =
            MarkedGraph::EdgeRole::taken;
      }
   }
   for (const Vertex source : asked.sources) {
      node(source).role = MarkedGraph::Role::source;
   }
   for (const Vertex target : asked.targets) {
      node(target).role = MarkedGraph::Role::target;
   }
   return marked;
}

} // namespace

MarkedGraph unmarked_graph(const GraphFile& file, std::string_view advice) {
   if (!fits(file, most_laid_out_vertices, most_laid_out_edges)) {
      throw DrawingError(fmt::format(
         "a graph of {} vertices and {} edges is too large to draw whole (the "
         "limit is {} and {}, or {} of each with positions); {}",
         file.names.size(), edge_count(file), most_laid_out_vertices,
         most_laid_out_edges, most_placed_edges, advice));
   }
   MarkedGraph marked{.is_directed =
                         file.directedness == Directedness::directed,
                      .has_positions = !file.positions.empty()};
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      marked.nodes.push_back({.name = file.names.name(vertex)});
      if (marked.has_positions) {
         marked.nodes.back().position = {file.positions[vertex].x,
                                         file.positions[vertex].y};
      }
   }
   std::visit(
      [&](const auto& arcs) {
         const bool has_labels = shows_weights(file, arcs);
         for (const auto& arc : arcs) {
            marked.edges.push_back(
               {arc.from, arc.to,
                has_labels ? question::text_of(arc.weight) : ""});
         }
      },
      file.arcs);
   return marked;
}

std::string ends_of(const GraphFile& file, const Question& asked) {
   const auto name = [&](Vertex vertex) {
      return isolated(abbreviated(file.names.name(vertex)));
   };
   return fmt::format("from {}{}{}", name(asked.sources.front()),
                      asked.sources.size() > 1 ? " and others" : "",
                      asked.targets.empty()
                         ? ""
                         : " to " + name(asked.targets[0]) +
                              (asked.targets.size() > 1 ? " or others" : ""));
}

Scene bare_picture(const LoadedGraph& graph) {
   return graph.file.grid ? grid_picture(graph, {}, {}, {})
                          : graph_picture(unmarked_graph(
                               graph.file, "add --from to draw a part"));
}

void ask_for_picture(const GraphFile& file, Question& asked) {
   asked.lists_tree = asked.lists_tree || file.grid != nullptr;
   asked.listed_edges = file.grid ? 0 : most_placed_edges;
}

Scene answer_picture(const LoadedGraph& graph, const Question& asked,
                     const Answer& answer) {
   const GraphFile& file = graph.file;
   Caption caption{
      fmt::format("{} {}", title_of(answer.algorithm), ends_of(file, asked)),
      outcome_of(file, asked, answer) + graph.changes()};
   if (file.grid) {
      return grid_picture(graph, asked, answer, std::move(caption));
   }
   const std::vector<Reached> all =
      asked.targets.empty() ? answer.tree : route_of(file, answer);
   const bool is_whole =
      fits(file, most_edges_round_an_answer, most_edges_round_an_answer);
   const std::span steps(all.data(),
                         std::min(all.size(), is_whole ? all.size()
                                              : !asked.targets.empty()
                                                 ? most_route_steps
                                                 : most_tree_steps));
   MarkedGraph marked = std::visit(
      [&](const auto& arcs) {
         return marked_answer(file, arcs, asked, steps, is_whole);
      },
      file.arcs);
   marked.title = caption.title;
   marked.subtitle = outcome_of(file, asked, answer);
   if (steps.size() < all.size()) {
      marked.subtitle +=
         fmt::format(" · the first {} vertices are shown", steps.size());
   }
   if (!steps.empty()) {
      marked.subtitle += question::uses_weights(answer.algorithm)
                            ? " · distances are under the names"
                            : " · depths are under the names";
   }
   marked.subtitle += graph.changes();
   return graph_picture(marked);
}

Scene finding_picture(const LoadedGraph& graph, const Finding& finding) {
   MarkedGraph marked = unmarked_graph(graph.file, "leave out --draw");
   const std::vector<Vertex> places = finding.places(marked.nodes.size());
   for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
      if (places[vertex] != no_vertex) {
         marked.nodes[vertex].role = MarkedGraph::Role::reached;
         marked.nodes[vertex].remark = std::to_string(places[vertex] + 1);
      }
   }
   // A cycle takes one edge from each of its places.
   std::vector<bool> is_left(finding.sought == Sought::cycle &&
                                   !finding.is_negative()
                                ? finding.lists[0].size()
                                : 0);
   const auto leaves = [&](Vertex from, Vertex to) {
      return from < is_left.size() && to == (from + 1) % is_left.size() &&
             !is_left[from] && (is_left[from] = true);
   };
   for (MarkedGraph::Edge& edge : marked.edges) {
      const Vertex from = places[edge.from];
      const Vertex to = places[edge.to];
      if (finding.is_partition()
             ? from == to
             : leaves(from, to) || (!marked.is_directed && leaves(to, from))) {
         edge.role = MarkedGraph::EdgeRole::taken;
      }
   }
   marked.title =
      finding.is_negative() ? fmt::format("No {}", name_of(finding.sought))
      : finding.sought == Sought::order ? "A topological order"
      : finding.sought == Sought::cycle
         ? "A cycle"
         : counted(finding.lists.size(), finding.sought == Sought::strong
                                            ? "strong component"
                                            : "component");
   marked.subtitle = std::string(finding.is_negative() ? "the whole graph"
                                 : finding.is_partition()
                                    ? "components are numbered under the names"
                                    : "places are under the names") +
                     graph.changes();
   return graph_picture(marked);
}

} // namespace graphplay::viz
