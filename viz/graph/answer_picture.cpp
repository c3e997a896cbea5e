#include "viz/graph/answer_picture.hpp"

#include "viz/scene/lettering.hpp"
#include <graphplay/question/report.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

#include <map>

namespace graphplay::graph_search {
namespace {

constexpr std::size_t most_laid_out_vertices = 200;
constexpr std::size_t most_laid_out_edges = 500;
/// Beyond this many edges an answer is lost in a picture of the whole graph.
constexpr std::size_t most_edges_round_an_answer = 150;
constexpr std::size_t most_route_steps = 1000;
constexpr std::size_t most_tree_steps = 150;
constexpr std::size_t title_name_characters = 40;

using viz::MarkedGraph;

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
MarkedGraph marked_scene(const GraphFile& file,
                         const GraphFile::Arcs<Weight>& arcs,
                         const Question& request,
                         std::span<const Reached> steps, bool is_whole) {
   MarkedGraph scene = is_whole ? bare_scene(file) : MarkedGraph();
   scene.is_directed = scene.is_directed || !is_whole;
   std::map<Vertex, std::size_t> places;
   const auto place = [&](Vertex vertex) -> std::size_t {
      if (!is_whole && places.emplace(vertex, scene.nodes.size()).second) {
         scene.nodes.push_back({.name = file.names.name(vertex)});
      }
      return is_whole ? vertex : places[vertex];
   };
   const auto node = [&](Vertex vertex) -> MarkedGraph::Node& {
      const std::size_t index = place(vertex);
      return scene.nodes[index];
   };
   const bool has_labels = shows_weights(file, arcs);
   for (const Reached& step : steps) {
      node(step.vertex).role = MarkedGraph::Role::reached;
      node(step.vertex).remark = text_of(step.length);
      if (step.parent != no_vertex) {
         const std::size_t edge = step.edge;
         if (!is_whole) {
            scene.edges.push_back(
               {place(step.parent), place(step.vertex),
                has_labels ? text_of(arcs[edge].weight) : ""});
         }
         (is_whole ? scene.edges[edge] : scene.edges.back()).role =
            MarkedGraph::EdgeRole::taken;
      }
   }
   for (const Vertex source : request.sources) {
      node(source).role = MarkedGraph::Role::source;
   }
   for (const Vertex target : request.targets) {
      node(target).role = MarkedGraph::Role::target;
   }
   return scene;
}

} // namespace

MarkedGraph bare_scene(const GraphFile& file, std::string_view advice) {
   if (!fits(file, most_laid_out_vertices, most_laid_out_edges)) {
      throw viz::DrawingError(fmt::format(
         "a graph of {} vertices and {} edges is too large to draw whole (the "
         "limit is {} and {}, or {} of each with positions); {}",
         file.names.size(), edge_count(file), most_laid_out_vertices,
         most_laid_out_edges, most_placed_edges, advice));
   }
   MarkedGraph scene{.is_directed = file.directedness == Directedness::directed,
                     .has_positions = !file.positions.empty()};
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      scene.nodes.push_back({.name = file.names.name(vertex)});
      if (scene.has_positions) {
         scene.nodes.back().position = {file.positions[vertex].x,
                                        file.positions[vertex].y};
      }
   }
   std::visit(
      [&](const auto& arcs) {
         const bool has_labels = shows_weights(file, arcs);
         for (const auto& arc : arcs) {
            scene.edges.push_back(
               {arc.from, arc.to, has_labels ? text_of(arc.weight) : ""});
         }
      },
      file.arcs);
   return scene;
}

std::string ends_of(const GraphFile& file, const Question& request) {
   const auto name = [&](Vertex vertex) {
      return viz::shortened(file.names.name(vertex), title_name_characters);
   };
   return fmt::format("from {}{}{}", name(request.sources.front()),
                      request.sources.size() > 1 ? " and others" : "",
                      request.targets.empty()
                         ? ""
                         : " to " + name(request.targets[0]) +
                              (request.targets.size() > 1 ? " or others" : ""));
}

MarkedGraph scene_of(const GraphFile& file, const Question& request,
                     const Answer& answer) {
   const std::vector<Reached> all =
      request.targets.empty() ? answer.tree : route_of(file, answer);
   const bool is_whole =
      fits(file, most_edges_round_an_answer, most_edges_round_an_answer);
   const std::span steps(all.data(),
                         std::min(all.size(), is_whole ? all.size()
                                              : !request.targets.empty()
                                                 ? most_route_steps
                                                 : most_tree_steps));
   MarkedGraph scene = std::visit(
      [&](const auto& arcs) {
         return marked_scene(file, arcs, request, steps, is_whole);
      },
      file.arcs);
   scene.title =
      fmt::format("{} {}", title_of(answer.algorithm), ends_of(file, request));
   scene.subtitle = outcome_of(file, request, answer);
   if (steps.size() < all.size()) {
      scene.subtitle +=
         fmt::format(" · the first {} vertices are shown", steps.size());
   }
   if (!steps.empty()) {
      scene.subtitle += uses_weights(answer.algorithm)
                           ? " · distances are under the names"
                           : " · depths are under the names";
   }
   return scene;
}

viz::MarkedGraph finding_scene(const Finding& finding,
                               const LoadedGraph& graph) {
   using Scene = viz::MarkedGraph;
   Scene scene = bare_scene(graph.file, "leave out --draw");
   const std::vector<Vertex> places = finding.places(scene.nodes.size());
   for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
      if (places[vertex] != no_vertex) {
         scene.nodes[vertex].role = Scene::Role::reached;
         scene.nodes[vertex].remark = std::to_string(places[vertex] + 1);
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
   for (Scene::Edge& edge : scene.edges) {
      const Vertex from = places[edge.from];
      const Vertex to = places[edge.to];
      if (finding.is_partition()
             ? from == to
             : leaves(from, to) || (!scene.is_directed && leaves(to, from))) {
         edge.role = Scene::EdgeRole::taken;
      }
   }
   scene.title =
      finding.is_negative() ? fmt::format("No {}", name_of(finding.sought))
      : finding.sought == Sought::order ? "A topological order"
      : finding.sought == Sought::cycle
         ? "A cycle"
         : counted(finding.lists.size(), finding.sought == Sought::strong
                                            ? "strong component"
                                            : "component");
   scene.subtitle = std::string(finding.is_negative() ? "the whole graph"
                                : finding.is_partition()
                                   ? "components are numbered under the names"
                                   : "places are under the names") +
                    graph.changes();
   return scene;
}

} // namespace graphplay::graph_search
