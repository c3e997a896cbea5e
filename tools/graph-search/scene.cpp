#include "tools/graph-search/scene.hpp"

#include "tools/graph-search/report.hpp"
#include "viz/scene/lettering.hpp"

#include <fmt/format.h>

#include <array>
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
                         const Request& request, std::span<const Step> steps,
                         bool is_whole) {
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
   for (const Step& step : steps) {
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
   if (request.target) {
      node(*request.target).role = MarkedGraph::Role::target;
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

std::string ends_of(const GraphFile& file, const Request& request) {
   const auto name = [&](Vertex vertex) {
      return viz::shortened(file.names.name(vertex), title_name_characters);
   };
   return fmt::format("from {}{}{}", name(request.sources.front()),
                      request.sources.size() > 1 ? " and others" : "",
                      request.target ? " to " + name(*request.target) : "");
}

MarkedGraph scene_of(const GraphFile& file, const Request& request,
                     const Answer& answer) {
   constexpr std::array searches{"BFS", "DFS", "Dijkstra"};
   const bool is_whole =
      fits(file, most_edges_round_an_answer, most_edges_round_an_answer);
   const std::span steps(
      answer.steps.data(),
      std::min(answer.steps.size(), is_whole         ? answer.steps.size()
                                    : request.target ? most_route_steps
                                                     : most_tree_steps));
   MarkedGraph scene = std::visit(
      [&](const auto& arcs) {
         return marked_scene(file, arcs, request, steps, is_whole);
      },
      file.arcs);
   scene.title =
      fmt::format("{} {}", searches.at(static_cast<std::size_t>(answer.search)),
                  ends_of(file, request));
   scene.subtitle = outcome_of(file, request, answer);
   if (steps.size() < answer.steps.size()) {
      scene.subtitle +=
         fmt::format(" · the first {} vertices are shown", steps.size());
   }
   if (!steps.empty()) {
      scene.subtitle += answer.search == Algorithm::dijkstra
                           ? " · distances are under the names"
                           : " · depths are under the names";
   }
   return scene;
}

} // namespace graphplay::graph_search
