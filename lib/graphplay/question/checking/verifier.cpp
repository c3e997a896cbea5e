#include <graphplay/question/checking/verifier.hpp>

#include <graphplay/question/detail/searches.hpp>
#include <graphplay/reference/compare.hpp>
#include <graphplay/reference/whole_graph/whole_graph.hpp>

#include <fmt/format.h>

namespace graphplay::question {
namespace {

template <class Weight>
Weight length_as(const Length& length) {
   return std::visit([](auto value) { return static_cast<Weight>(value); },
                     length);
}

/// Requires a path of real edges.
template <class Weight>
void verify_distance(const reference::Graph<Weight>& graph,
                     const Answer& answer) {
   Weight sum = 0;
   for (std::size_t step = 1; step < answer.path.size(); ++step) {
      sum += *graph.lightest_arc(answer.path[step - 1], answer.path[step]);
   }
   // Fractions may be added in another order.
   const Weight slack = std::numeric_limits<Weight>::epsilon() *
                        static_cast<Weight>(answer.path.size()) * sum;
   const auto ours = length_as<Weight>(answer.distance.value());
   if (std::max(ours, sum) - std::min(ours, sum) > slack) {
      throw reference::Disagreement(fmt::format(
         "{} disagrees with BGL: we give our path the distance {} and BGL {}",
         title_of(answer.algorithm), ours, sum));
   }
}

template <class Weight>
void verify_search(const reference::Graph<Weight>& graph,
                   const Question& question, const Answer& answer) {
   const reference::Question<Weight> asked{
      uses_weights(answer.algorithm) ? Algorithm::dijkstra : answer.algorithm,
      question.sources, question.targets,
      question.limit ? std::optional(limit_as<Weight>(question))
                     : std::nullopt};
   // A* passes over vertices that Dijkstra visits, so only its path compares.
   if (question.targets.empty() ||
       (!answer.tree.empty() && answer.algorithm != Algorithm::astar)) {
      std::vector<reference::Claim<Weight>> claims;
      claims.reserve(answer.tree.size());
      for (const Reached& reached : answer.tree) {
         claims.push_back({reached.vertex,
                           reached.parent == no_vertex
                              ? std::nullopt
                              : std::optional(reached.parent),
                           length_as<Weight>(reached.length)});
      }
      reference::compare(graph, asked, claims);
   }
   if (!question.targets.empty()) {
      reference::compare_path(graph, asked,
                              answer.path.empty() ? std::nullopt
                                                  : std::optional(answer.path));
   }
   if (!answer.path.empty() && uses_weights(answer.algorithm)) {
      verify_distance(graph, answer);
   }
}

} // namespace

ReferenceGraph reference_graph_of(const GraphFile& file) {
   return std::visit(
      [&]<class Weight>(const GraphFile::Arcs<Weight>& edges) {
         std::vector<Arc<Weight>> arcs;
         for (const Arc<Weight>& edge : edges) {
            arcs.push_back(edge);
            if (file.directedness == Directedness::undirected) {
               arcs.push_back({edge.to, edge.from, edge.weight});
            }
         }
         return ReferenceGraph(std::in_place_type<reference::Graph<Weight>>,
                               file.names.size(), std::move(arcs));
      },
      file.arcs);
}

void Verifier::verify(const Question& question, const Answer& answer) const {
   // An avoided vertex has no path even to itself, which BGL cannot know.
   if (!graph_->avoids(question.sources.front()) || !answer.path.empty()) {
      std::visit(
         [&](const auto& graph) { verify_search(graph, question, answer); },
         reference_);
   }
}

void verify(const LoadedGraph& graph, Finding finding) {
   const GraphFile& file = graph.file;
   std::vector<reference::WholeGraph::Ends> edges;
   std::visit(
      [&](const auto& arcs) {
         for (const auto& arc : arcs) {
            edges.emplace_back(arc.from, arc.to);
         }
      },
      file.arcs);
   const reference::WholeGraph whole(file.names.size(), std::move(edges),
                                     file.directedness ==
                                           Directedness::undirected ||
                                        finding.sought == Sought::components);
   // BGL's graph still has the avoided vertices, without their edges.
   auto& lists = finding.lists;
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      if (graph.avoids(vertex) && finding.is_partition()) {
         lists.push_back({vertex});
      } else if (graph.avoids(vertex) && finding.sought == Sought::order &&
                 !lists.empty()) {
         lists[0].push_back(vertex);
      }
   }
   const bool agrees =
      finding.is_partition() ? whole.are_strong_components(lists)
      : finding.sought == Sought::order
         ? (lists.empty() ? !whole.has_order() : whole.is_order(lists[0]))
         : (lists.empty() ? !whole.has_cycle() : whole.is_cycle(lists[0]));
   if (!agrees) {
      throw reference::Disagreement(
         fmt::format("the Boost Graph Library answers --find={} otherwise",
                     name_of(finding.sought)));
   }
}

} // namespace graphplay::question
