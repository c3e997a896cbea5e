#include <graphplay/question/question.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay::question {
namespace {

/// The place of the edge between two neighbours among a grid's arcs, which are
/// in the order of their lower ends.
template <class Weight>
std::uint32_t grid_edge(const GraphFile::Arcs<Weight>& arcs, Vertex one,
                        Vertex other) {
   auto arc = std::partition_point(
      arcs.begin(), arcs.end(), [&](const Arc<Weight>& earlier) {
         return std::min(earlier.from, earlier.to) < std::min(one, other);
      });
   while (std::max(arc->from, arc->to) != std::max(one, other)) {
      ++arc;
   }
   return static_cast<std::uint32_t>(arc - arcs.begin());
}

} // namespace

std::string text_of(const Length& length) {
   const auto* const whole = std::get_if<std::uint64_t>(&length);
   return whole != nullptr ? std::to_string(*whole)
                           : fmt::format("{:.15g}", std::get<double>(length));
}

void LoadedGraph::reverse() {
   is_reversed = !is_reversed;
   std::visit(
      [](auto& arcs) {
         for (auto& arc : arcs) {
            std::swap(arc.from, arc.to);
         }
      },
      file.arcs);
}

void LoadedGraph::avoid(std::span<const Vertex> vertices) {
   if (vertices.empty()) {
      return;
   }
   avoided.resize(file.names.size());
   for (const Vertex vertex : vertices) {
      avoided.at(vertex) = true;
   }
   std::visit(
      [this](auto& arcs) {
         std::erase_if(arcs, [this](const auto& arc) {
            return avoided[arc.from] || avoided[arc.to];
         });
      },
      file.arcs);
}

std::string LoadedGraph::changes() const {
   constexpr std::size_t most_characters = 30;
   std::string text = is_reversed ? " · the edges are reversed" : "";
   if (const auto first = std::find(avoided.begin(), avoided.end(), true);
       first != avoided.end()) {
      const auto vertex = static_cast<Vertex>(first - avoided.begin());
      text += " · avoiding " +
              printable(cut_short(file.names.name(vertex), most_characters)) +
              (std::count(first, avoided.end(), true) > 1 ? " and others" : "");
   }
   return text;
}

Algorithm usual_algorithm(const GraphFile& file) {
   return file.has_weights || file.weight_problem ? Algorithm::dijkstra
                                                  : Algorithm::bfs;
}

void require_usable(const GraphFile& file, Algorithm algorithm) {
   if (uses_weights(algorithm) && file.weight_problem) {
      throw InputError(*file.weight_problem);
   }
   if (algorithm == Algorithm::astar && file.positions.empty()) {
      throw InputError(file.name, 0,
                       "A* needs a grid, or a position for every vertex; "
                       "Dijkstra finds the same distance without them");
   }
}

void require_answerable(const LoadedGraph& graph, const Question& question) {
   for (const Algorithm algorithm : question.algorithms) {
      require_usable(graph.file, algorithm);
      if (algorithm == Algorithm::astar && question.targets.empty()) {
         throw QuestionError("A* needs a vertex to go to");
      }
   }
   if (question.sources.empty()) {
      throw QuestionError("a search needs a vertex to start from");
   }
   for (const auto* vertices : {&question.sources, &question.targets}) {
      for (const Vertex vertex : *vertices) {
         if (vertex >= graph.file.names.size()) {
            throw_unknown_vertex(vertex);
         }
      }
   }
   for (const Vertex source : question.sources) {
      if (graph.avoids(source)) {
         throw QuestionError("a search cannot both start from " +
                             excerpt(graph.file.names.name(source)) +
                             " and avoid it");
      }
   }
}

InputError overflow_in(const std::string& file, std::size_t line) {
   return {file, line,
           std::string(line == 0 ? "a" : "this") +
              " route's weights are too large to add up; use larger units, or "
              "--algo=bfs"};
}

bool has_undirected_path(LoadedGraph graph, Question question) {
   graph.file.directedness = Directedness::undirected;
   // Only a limit makes the algorithm matter.
   if (!question.limit || question.algorithms.size() > 1) {
      question.algorithms = {Algorithm::bfs};
   }
   question.lists_tree = false;
   bool has_path = false;
   answer(graph, question,
          [&](const Answer& found) { has_path = !found.path.empty(); });
   return has_path;
}

std::vector<Reached> route_of(const GraphFile& file, const Answer& answer) {
   std::vector<Reached> route;
   std::visit(
      [&]<class Weight>(const GraphFile::Arcs<Weight>& arcs) {
         Weight distance = 0;
         for (const Vertex vertex : answer.path) {
            Reached reached{.vertex = vertex};
            if (!route.empty()) {
               reached.parent = route.back().vertex;
               reached.edge = answer.edges.empty()
                                 ? grid_edge(arcs, reached.parent, vertex)
                                 : answer.edges[route.size() - 1];
               distance += arcs[reached.edge].weight;
            }
            reached.length = uses_weights(answer.algorithm)
                                ? Length(distance)
                                : Length(std::uint64_t{route.size()});
            route.push_back(reached);
         }
      },
      file.arcs);
   return route;
}

} // namespace graphplay::question
