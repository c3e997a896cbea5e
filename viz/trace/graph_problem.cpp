#include "viz/trace/graph_problem.hpp"

#include "viz/graph/answer_picture.hpp"
#include "viz/graph/grid_board.hpp"
#include "viz/trace/tracer.hpp"

#include <graphplay/graph/grid_graph.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>

namespace graphplay::viz::trace {
namespace {

constexpr double labelled_pitch = 56;
/// Their ratio is √2 to 17 digits, so a grid's distances are whole numbers.
constexpr std::uint64_t straight_parts = 225'058'681;
constexpr std::uint64_t diagonal_parts = 318'281'039;

/// The order in which the file first names its vertices. The readers keep names
/// in that order, but numbers in rising order.
std::vector<Vertex> tie_ranks_of(const GraphFile& file) {
   std::vector<Vertex> ranks(file.names.are_numbers() ? file.names.size() : 0,
                             no_vertex);
   Vertex met = 0;
   const auto meet = [&](Vertex vertex) {
      if (vertex < ranks.size() && ranks[vertex] == no_vertex) {
         ranks[vertex] = met++;
      }
   };
   std::visit(
      [&](const auto& arcs) {
         for (const auto& arc : arcs) {
            meet(arc.from);
            meet(arc.to);
         }
      },
      file.arcs);
   for (Vertex vertex = 0; vertex < ranks.size(); ++vertex) {
      meet(vertex);
   }
   return ranks;
}

/// The least power of ten that makes every weight whole and leaves every sum
/// exact, if there is one.
std::optional<std::uint64_t> denominator_of(const GraphFile& file) {
   constexpr double largest_exact_sum = 1e15;
   constexpr std::uint64_t largest = 1'000'000'000'000;
   const auto* const arcs = std::get_if<GraphFile::Arcs<double>>(&file.arcs);
   if (arcs == nullptr || file.grid) {
      return arcs == nullptr ? 1 : straight_parts;
   }
   for (std::uint64_t denominator = 1; denominator <= largest;
        denominator *= 10) {
      const auto scale = static_cast<double>(denominator);
      double sum = 0;
      if (std::ranges::all_of(*arcs, [&](const Arc<double>& arc) {
             const double parts = std::round(arc.weight * scale);
             sum += parts;
             return parts >= 0 && parts / scale == arc.weight &&
                    sum < largest_exact_sum;
          })) {
         return denominator;
      }
   }
   return std::nullopt;
}

Amount weight_in_parts(const GraphFile& file, std::size_t arc,
                       std::optional<std::uint64_t> denominator) {
   const auto* const arcs = std::get_if<GraphFile::Arcs<double>>(&file.arcs);
   if (arcs == nullptr) {
      return std::get<GraphFile::Arcs<std::uint64_t>>(file.arcs)[arc].weight;
   }
   const double weight = (*arcs)[arc].weight;
   return denominator ? Amount(static_cast<std::uint64_t>(std::round(
                           weight * static_cast<double>(*denominator))))
                      : weight;
}

Point cells_apart(const GraphFile& file, Vertex from, Vertex to) {
   return cell_centre(file, to, 1) - cell_centre(file, from, 1);
}

std::string_view compass_point(Point way) {
   constexpr std::array names{"NW", "N", "NE", "W", "", "E", "SW", "S", "SE"};
   return names.at(static_cast<std::size_t>(3 * way.y + way.x + 4));
}

/// The distance to the nearest target if there were no walls.
Amount open_distance(const GraphFile& file, Vertex from,
                     std::span<const Vertex> targets) {
   std::uint64_t least =
      targets.empty() ? 0 : std::numeric_limits<std::uint64_t>::max();
   for (const Vertex target : targets) {
      const Point way = cells_apart(file, from, target);
      const auto across = static_cast<std::uint64_t>(std::abs(way.x));
      const auto down = static_cast<std::uint64_t>(std::abs(way.y));
      const std::uint64_t diagonals = std::min(across, down);
      least = std::min(least, file.grid->moves() == Moves::four
                                 ? across + down
                                 : diagonals * diagonal_parts +
                                      (across + down - 2 * diagonals) *
                                         straight_parts);
   }
   return least;
}

/// Rounds down to the weights' last digit, which keeps an estimate consistent.
Amount estimate_in_parts(double estimate,
                         std::optional<std::uint64_t> denominator) {
   if (!denominator) {
      return estimate;
   }
   // The estimate keeps a margin for rounding, which must not turn 5 into 4.
   constexpr double margin = 2e-9;
   constexpr double largest = 1e19;
   const double parts = estimate * static_cast<double>(*denominator);
   return static_cast<std::uint64_t>(
      std::min(largest, parts + std::min(0.5, parts * margin)));
}

Diagram grid_diagram(const question::LoadedGraph& graph,
                     const question::Question& asked) {
   const GraphFile& file = graph.file;
   if (file.grid->vertex_count() > Diagram::most_labelled_cells) {
      const double pitch = board_pitch(*file.grid);
      return {.backdrop = grid_board(graph, pitch),
              .raster = Diagram::Raster{
                 file.grid->width(), file.grid->height(), pitch,
                 [&file](Vertex vertex) { return file.cell_of(vertex); }}};
   }
   Diagram diagram{.backdrop = grid_board(graph, labelled_pitch),
                   .layout = {.is_board = true}};
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      const std::string name = file.names.name(vertex);
      diagram.graph.nodes.push_back({.name = name});
      diagram.layout.nodes.push_back(
         {cell_centre(file, vertex, labelled_pitch),
          Point{1, 1} * (labelled_pitch - 4), Shape::box,
          name.find(',') == std::string::npos             ? name
          : graph.avoids(vertex)                          ? "avoid"
          : std::ranges::count(asked.targets, vertex) > 0 ? "target"
          : std::ranges::count(asked.sources, vertex) > 0 ? "start"
                                                          : ""});
   }
   return diagram;
}

Diagram graph_diagram(const GraphFile& file, const LayoutOptions& options) {
   Diagram diagram{.graph = unmarked_graph(
                      file, "--trace alone prints the steps on any graph")};
   diagram.layout = lay_out(diagram.graph, options);
   for (MarkedGraph::Node& node : diagram.graph.nodes) {
      node.remark = "∞";
   }
   return diagram;
}

} // namespace

Problem graph_problem(const question::LoadedGraph& graph,
                      const question::Question& asked,
                      const LayoutOptions& options) {
   require_answerable(graph, asked);
   const GraphFile& file = graph.file;
   const auto denominator = denominator_of(file);
   Problem problem{
      .kind = file.grid ? Problem::Kind::grid : Problem::Kind::graph,
      .vertex_count = file.names.size(),
      .is_directed = file.directedness == Directedness::directed,
      .denominator = denominator,
      .tie_ranks = tie_ranks_of(file),
      .asked = asked,
      .name = [&file](Vertex vertex) { return file.names.name(vertex); },
      .ends =
         ends_of(file, asked) +
         (asked.limit ? " within " + question::text_of(*asked.limit) : "") +
         graph.changes()};
   problem.edges_from = [&file, denominator,
                         rows = std::make_shared<const CompactGraph<int>>(
                            file.unweighted_graph())](Vertex from) {
      std::vector<Problem::Edge> edges;
      for (const EdgeId edge : rows->out_edges(from)) {
         const Vertex to = rows->target(edge);
         edges.push_back(
            {to, edge.index(), weight_in_parts(file, edge.index(), denominator),
             file.grid ? compass_point(cells_apart(file, from, to)) : ""});
      }
      return edges;
   };
   if (file.grid) {
      problem.remark =
         std::string("A cell is x,y: its column and its row, from 0.") +
         (denominator > 1U ? " Distances are rounded." : "");
      problem.diagram = [&graph, asked] { return grid_diagram(graph, asked); };
      problem.estimate = [&file, targets = asked.targets](Vertex vertex) {
         return open_distance(file, vertex, targets);
      };
      return problem;
   }
   problem.diagram = [&file, options] { return graph_diagram(file, options); };
   if (std::ranges::count(asked.algorithms, Algorithm::astar) > 0) {
      problem.estimate = [denominator, estimate = question::estimate_for(
                                          file, asked.targets)](Vertex vertex) {
         return estimate_in_parts(estimate(vertex), denominator);
      };
   }
   return problem;
}

question::Answer traced_answer(const Problem& problem, Algorithm algorithm) {
   question::Answer answer{.algorithm = algorithm};
   const bool lists_tree =
      problem.asked.targets.empty() || problem.asked.lists_tree;
   Tracer::run(
      problem, algorithm, [&](const SearchStep& step, const Tracer& tracer) {
         answer.visited = tracer.visits();
         if (step.event == Event::visit && lists_tree) {
            answer.tree.push_back(
               {step.vertex, step.from, step.value,
                static_cast<std::uint32_t>(step.edge.number)});
         } else if (step.event == Event::found) {
            answer.path = step.route;
            answer.distance = step.value;
            for (const Vertex vertex : std::span(step.route).subspan(1)) {
               answer.edges.push_back(static_cast<std::uint32_t>(
                  tracer.state_of(vertex).edge.number));
            }
         }
      });
   return answer;
}

} // namespace graphplay::viz::trace
