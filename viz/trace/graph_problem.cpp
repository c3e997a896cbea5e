#include "viz/trace/graph_problem.hpp"

#include "viz/graph/answer_picture.hpp"
#include "viz/trace/run.hpp"

#include <cmath>
#include <memory>

namespace graphplay::graph_search {
namespace {

namespace trace = viz::trace;

/// The vertices in the order in which the file first names them.
struct FileOrder {
   std::vector<Vertex> vertices;
   std::vector<Vertex> places; ///< By vertex.

   explicit FileOrder(const GraphFile& file)
      : places(file.names.size(), no_vertex) {
      const auto meet = [&](Vertex vertex) {
         if (places[vertex] == no_vertex) {
            places[vertex] = static_cast<Vertex>(vertices.size());
            vertices.push_back(vertex);
         }
      };
      // The readers keep names in the order met, but numbers in rising order.
      if (file.names.are_numbers()) {
         std::visit(
            [&](const auto& arcs) {
               for (const auto& arc : arcs) {
                  meet(arc.from);
                  meet(arc.to);
               }
            },
            file.arcs);
      }
      for (Vertex vertex = 0; vertex < places.size(); ++vertex) {
         meet(vertex);
      }
   }
};

/// The least power of ten that makes every weight whole and leaves every sum
/// exact, if there is one.
std::optional<double> denominator_of(const GraphFile::Arcs<double>& arcs) {
   constexpr double largest_exact_sum = 1e15;
   constexpr int most_decimals = 12;
   double denominator = 1;
   for (int decimals = 0; decimals <= most_decimals; ++decimals) {
      double sum = 0;
      if (std::ranges::all_of(arcs, [&](const Arc<double>& arc) {
             const double parts = std::round(arc.weight * denominator);
             sum += parts;
             return parts >= 0 && parts / denominator == arc.weight &&
                    sum < largest_exact_sum;
          })) {
         return denominator;
      }
      denominator *= 10;
   }
   return std::nullopt;
}

/// `limit` in units of 1/`denominator`.
template <class Weight>
Weight limit_in_parts(const std::optional<Length>& limit, double denominator) {
   constexpr Weight none = std::numeric_limits<Weight>::max();
   if (const auto* whole =
          limit ? std::get_if<std::uint64_t>(&*limit) : nullptr;
       whole != nullptr && denominator == 1) {
      return static_cast<Weight>(*whole);
   }
   constexpr double rounding_allowance = 1 + 1e-15;
   const double parts =
      std::visit([](auto value) { return static_cast<double>(value); },
                 limit.value_or(none)) *
      denominator * rounding_allowance;
   return parts < static_cast<double>(none) ? static_cast<Weight>(parts) : none;
}

/// Searches a copy of the graph, numbered in the file's order, whose weights
/// are `denominator` times the file's.
template <class Weight, class Given>
std::function<void(trace::Tracer&)>
runner(const GraphFile& file, const GraphFile::Arcs<Given>& given,
       const Question& request, const FileOrder& order, double denominator) {
   GraphFile::Arcs<Weight> arcs;
   arcs.reserve(given.size());
   for (const Arc<Given>& arc : given) {
      Weight weight{};
      if constexpr (std::same_as<Weight, Given>) {
         weight = arc.weight;
      } else {
         weight = static_cast<Weight>(std::round(arc.weight * denominator));
      }
      arcs.push_back({order.places[arc.from], order.places[arc.to], weight});
   }
   const auto graph = std::make_shared<const CompactGraph<Weight>>(
      order.places.size(), arcs, file.directedness, InEdges::never);
   std::vector<Vertex> targets;
   for (const Vertex target : request.targets) {
      targets.push_back(order.places[target]);
   }
   trace::Question<Weight> question{.is_target = [targets](Vertex vertex) {
      return std::ranges::count(targets, vertex) > 0;
   }};
   for (const Vertex source : request.sources) {
      question.sources.push_back(order.places[source]);
   }
   return [=, limit = request.limit](trace::Tracer& tracer) mutable {
      const double parts =
         tracer.search() == Algorithm::dijkstra ? denominator : 1;
      tracer.count_in_parts(static_cast<std::uint64_t>(parts));
      question.limit = limit_in_parts<Weight>(limit, parts);
      run_search(
         *graph, question, [](EdgeId edge) { return edge.index(); }, tracer);
   };
}

std::function<void(trace::Tracer&)>
runner(const GraphFile& file, const Question& request, const FileOrder& order) {
   const auto* const fractions =
      std::get_if<GraphFile::Arcs<double>>(&file.arcs);
   if (fractions == nullptr) {
      return runner<std::uint64_t>(
         file, std::get<GraphFile::Arcs<std::uint64_t>>(file.arcs), request,
         order, 1);
   }
   const auto denominator = denominator_of(*fractions);
   return denominator ? runner<std::uint64_t>(file, *fractions, request, order,
                                              *denominator)
                      : runner<double>(file, *fractions, request, order, 1);
}

trace::Stage stage_of(const GraphFile& file,
                      const std::shared_ptr<const FileOrder>& order) {
   trace::Stage stage{
      .scene = bare_scene(file, "--trace alone prints the steps on any graph"),
      .node_of = [order](Vertex place) { return order->vertices[place]; },
      .edge_of = [](std::size_t edge) { return edge; }};
   stage.layout = lay_out(stage.scene);
   for (const viz::MarkedGraph::Edge& edge : stage.scene.edges) {
      stage.links.push_back({edge.label.empty() ? "1" : edge.label});
   }
   return stage;
}

} // namespace

trace::Subject subject_of(const GraphFile& file, const Question& request) {
   const auto order = std::make_shared<const FileOrder>(file);
   trace::Subject subject{
      .run = runner(file, request, *order),
      .stage = [&file, order] { return stage_of(file, order); },
      .ends =
         ends_of(file, request) +
         (request.limit ? " within " + trace::text_of(*request.limit) : ""),
      .vertex_count = file.names.size(),
      .has_target = !request.targets.empty(),
      .name =
         [&file, order](Vertex place) {
            return file.names.name(order->vertices[place]);
         }};
   subject.searches = request.algorithms;
   return subject;
}

Answer watched_dijkstra(const GraphFile& file, const Question& request) {
   const FileOrder order(file);
   Answer answer{.algorithm = Algorithm::dijkstra};
   std::vector<Reached> visits(order.places.size());
   trace::Tracer tracer(
      Algorithm::dijkstra, [&](const trace::Step& step, const trace::Tracer&) {
         if (step.event == trace::Event::visit) {
            visits[step.vertex] = {
               order.vertices[step.vertex],
               step.from == no_vertex ? no_vertex : order.vertices[step.from],
               step.value, static_cast<std::uint32_t>(step.edge)};
            ++answer.visited;
            if (request.targets.empty()) {
               answer.tree.push_back(visits[step.vertex]);
            }
         }
         for (const Vertex place : step.route) {
            if (!answer.path.empty()) {
               answer.edges.push_back(visits[place].edge);
            }
            answer.path.push_back(visits[place].vertex);
            answer.distance = step.value;
         }
      });
   runner(file, request, order)(tracer);
   return answer;
}

} // namespace graphplay::graph_search
