// The steps as JSON: in full for programs, and packed for the player.

#include "viz/trace/showing.hpp"

#include "viz/graph/picture.hpp"
#include "viz/trace/words.hpp"

#include <graphplay/support/json.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <ostream>

namespace graphplay::viz::trace {
namespace {

/// Without a bound, the output would grow with the square of the graph.
constexpr std::size_t most_frontier_names = 1000;
/// A wave adds this part of all the visits so far, and shows so many that wait.
constexpr std::size_t wave_share = 50;
constexpr std::size_t wave_front = 12;

Json amount_json(const Amount& amount) {
   return std::visit([](auto value) { return Json(value); }, amount);
}

/// Adds what is particular to the step's event.
void add_details(Json& json, const Problem& problem, const SearchStep& step,
                 const Tracer& tracer) {
   if (step.tries_edge()) {
      json["from"] = problem.name(step.from);
      if (!step.edge.move.empty()) {
         json["move"] = step.edge.move;
      }
      if (question::uses_weights(tracer.algorithm())) {
         json["weight"] = amount_json(step.edge.weight);
      }
   }
   if (step.event <= Event::keep || step.event == Event::finish ||
       step.event == Event::found) {
      json[std::string(value_name(tracer.algorithm()))] =
         amount_json(step.event == Event::keep ? step.old : step.value);
      if (tracer.algorithm() == Algorithm::astar) {
         json["estimate"] = amount_json(tracer.state_of(step.vertex).estimate);
      }
   }
   if (step.event == Event::lower) {
      json["was"] = amount_json(step.old);
   } else if (step.event == Event::visit) {
      json["parent"] =
         step.from == no_vertex ? Json() : Json(problem.name(step.from));
   } else if (step.event == Event::done) {
      json["reached"] = amount_json(step.value);
   }
   for (const Vertex vertex : step.route) {
      json["path"].push_back(problem.name(vertex));
   }
}

Json step_json(const Problem& problem, const SearchStep& step,
               const Tracer& tracer, std::optional<std::size_t> maze) {
   Json json;
   if (maze) {
      json["maze"] = *maze;
   }
   json["algo"] = name_of(tracer.algorithm());
   json["step"] = step.number;
   json["event"] = name_of(step.event);
   json["vertex"] =
      step.vertex == no_vertex ? Json() : Json(problem.name(step.vertex));
   add_details(json, problem, step, tracer);
   Json& frontier = json["frontier"] = Json::array();
   for (const Vertex vertex : tracer.frontier(most_frontier_names)) {
      frontier.push_back(problem.name(vertex));
   }
   if (frontier.size() < tracer.frontier_size()) {
      json["frontier_size"] = tracer.frontier_size();
   }
   return json;
}

std::int64_t or_none(Vertex vertex) {
   return vertex == no_vertex ? -1 : std::int64_t{vertex};
}

Json packed_step(const Problem& problem, const SearchStep& step,
                 const Tracer& tracer) {
   Json row{static_cast<int>(step.event), or_none(step.vertex),
            or_none(tracer.current()),
            step.tries_edge() ? Json(step.place) : Json(-1),
            problem.text_of(step.value)};
   if (step.changes_frontier()) {
      const VertexState known = tracer.state_of(step.vertex);
      const bool waits = known.role == MarkedGraph::Role::waiting;
      Json mark{tracer.label(step.vertex),
                waits ? Json(tracer.frontier_place(step.vertex)) : Json(-1),
                or_none(known.parent), known.edge.number};
      if (tracer.algorithm() == Algorithm::astar) {
         for (const Amount& amount : {known.value, known.estimate, known.key}) {
            mark.push_back(problem.text_of(amount));
         }
      }
      row.push_back(std::move(mark));
   }
   return row;
}

/// Gathers the steps on a raster into waves. These grow as the search goes on,
/// so that a quarter of a million visits take under 500.
class Waves {
public:
   Waves(const Problem& problem, const Diagram::Raster& raster)
      : problem_(problem), raster_(raster) {}

   void hear(const SearchStep& step, const Tracer& tracer, Json& steps) {
      if (step.changes_frontier()) {
         changed_.push_back(step.vertex);
      }
      if (!step.is_last() &&
          (step.event != Event::visit || tracer.visits() < next_visits_)) {
         return;
      }
      next_visits_ = tracer.visits() + 1 + tracer.visits() / wave_share;
      std::ranges::sort(changed_);
      changed_.erase(std::unique(changed_.begin(), changed_.end()),
                     changed_.end());
      // The waiting cells and the finished, each as its gap from the one
      // before.
      std::array<std::vector<Vertex>, 2> gaps;
      std::array<Vertex, 2> latest{};
      for (const Vertex vertex : changed_) {
         const std::size_t list =
            tracer.state_of(vertex).role == MarkedGraph::Role::waiting ? 0 : 1;
         const Vertex cell = raster_.cell_of(vertex);
         gaps[list].push_back(cell - latest[list]);
         latest[list] = cell;
      }
      changed_.clear();
      Json front = Json::array();
      for (const Vertex vertex : tracer.frontier(wave_front)) {
         front.push_back(
            Json::array({problem_.name(vertex),
                         problem_.text_of(tracer.state_of(vertex).key)}));
      }
      const bool has_vertex = step.event != Event::done;
      steps.push_back(
         Json{{"event", name_of(step.event)},
              {"cell", has_vertex ? or_none(raster_.cell_of(step.vertex)) : -1},
              {"name", has_vertex ? problem_.name(step.vertex) : ""},
              {"value", problem_.text_of(step.value)},
              {"visits", tracer.visits()},
              {"size", tracer.frontier_size()},
              {"front", std::move(front)},
              {"gaps", gaps}});
   }

private:
   const Problem& problem_;
   const Diagram::Raster& raster_;
   std::vector<Vertex> changed_;
   std::size_t next_visits_ = 0;
};

Json run_json(const Problem& problem, const Diagram& diagram,
              Algorithm algorithm) {
   Json code;
   for (const CodeLine& line : pseudocode(problem, algorithm)) {
      Json events;
      for (const Event event : line.events) {
         events.push_back(name_of(event));
      }
      code.push_back(Json::array({line.text, std::move(events)}));
   }
   Json steps;
   std::vector<Vertex> route;
   std::optional<Waves> waves;
   if (diagram.raster) {
      waves.emplace(problem, *diagram.raster);
   }
   Tracer::run(
      problem, algorithm, [&](const SearchStep& step, const Tracer& tracer) {
         if (waves) {
            waves->hear(step, tracer, steps);
         } else {
            steps.push_back(packed_step(problem, step, tracer));
         }
         for (const Vertex vertex : step.route) {
            route.push_back(waves ? diagram.raster->cell_of(vertex) : vertex);
         }
      });
   return {{"algorithm", name_of(algorithm)},
           {"title", title_of(algorithm)},
           {"code", std::move(code)},
           {"route", route},
           {"steps", std::move(steps)}};
}

Json vertices_json(const Problem& problem, const Diagram& diagram) {
   Json vertices = Json::array();
   const std::vector<std::string> labels = labels_of(diagram.graph);
   for (Vertex vertex = 0; vertex < labels.size(); ++vertex) {
      Json edges = Json::array();
      for (const Problem::Edge& edge : problem.edges_from(vertex)) {
         edges.push_back(Json::array(
            {edge.to, edge.number,
             problem.text_of(problem.in_units(edge.weight)), edge.move}));
      }
      const Bounds box = remark_box(diagram.layout, vertex);
      Json place;
      for (const double length :
           {box.centre().x, box.centre().y, box.size().x, box.size().y}) {
         place.push_back(std::llround(length));
      }
      vertices.push_back(Json{{"name", isolated(labels[vertex])},
                              {"blank", diagram.graph.nodes[vertex].remark},
                              {"box", std::move(place)},
                              {"edges", std::move(edges)}});
   }
   return vertices;
}

/// With room for every remark, and a label on every edge for DFS's letter.
std::string bare_svg(const Diagram& diagram) {
   MarkedGraph graph = diagram.graph;
   for (MarkedGraph::Node& node : graph.nodes) {
      node.remark = " ";
   }
   for (MarkedGraph::Edge& edge : graph.edges) {
      edge.label = edge.label.empty() ? " " : edge.label;
   }
   Scene scene = diagram.backdrop;
   paint_graph(scene, graph, diagram.layout);
   return to_svg(scene);
}

} // namespace

bool write_json(std::ostream& out, const Problem& problem,
                std::optional<std::size_t> maze) {
   bool is_found = problem.asked.targets.empty();
   for (const Algorithm algorithm : problem.asked.algorithms) {
      Tracer::run(problem, algorithm,
                  [&](const SearchStep& step, const Tracer& tracer) {
                     out << json_line(step_json(problem, step, tracer, maze));
                     is_found = is_found || step.event == Event::found;
                  });
   }
   return is_found;
}

std::string story_of(const Problem& problem) {
   constexpr std::array kinds{"graph", "grid", "maze"};
   const Diagram diagram = problem.diagram();
   Json story{{"kind", kinds.at(static_cast<std::size_t>(problem.kind))},
              {"ends", problem.ends},
              {"remark", problem.remark},
              {"isDirected", problem.is_directed},
              {"hasTarget", !problem.asked.targets.empty()},
              {"vertexCount", problem.vertex_count},
              {"picture", bare_svg(diagram)},
              {"vertices", vertices_json(problem, diagram)}};
   if (const auto& raster = diagram.raster) {
      Json ends;
      for (const auto* vertices :
           {&problem.asked.sources, &problem.asked.targets}) {
         ends.push_back(Json::array());
         for (const Vertex vertex : *vertices) {
            ends.back().push_back(raster->cell_of(vertex));
         }
      }
      story["raster"] = {{"columns", raster->columns},
                         {"rows", raster->rows},
                         {"pitch", raster->pitch},
                         {"ends", std::move(ends)}};
   }
   for (int event = 0; event <= static_cast<int>(Event::done); ++event) {
      story["events"].push_back(name_of(static_cast<Event>(event)));
   }
   for (const Algorithm algorithm : problem.asked.algorithms) {
      story["runs"].push_back(run_json(problem, diagram, algorithm));
   }
   return json_text(story);
}

} // namespace graphplay::viz::trace
