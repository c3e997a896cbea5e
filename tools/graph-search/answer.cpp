#include "tools/graph-search/answer.hpp"

#include "tools/graph-search/lengths.hpp"

#include <graphplay/reference/compare.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace graphplay::graph_search {
namespace {

template <class Weight>
class Searcher {
public:
   Searcher(const GraphFile& file, std::span<const Arc<Weight>> arcs,
            const Request& request)
      : file_(file), request_(request),
        graph_(file.names.size(), arcs, file.directedness, InEdges::never) {}

   Answer answer(Algorithm search) const {
      const StopWhen at_target{[target = request_.target.value_or(no_vertex)](
                                  Vertex vertex) { return vertex == target; }};
      const Limit within{limit().value_or(detail::too_far<Weight>)};
      const Limit within_depth{static_cast<double>(within.value)};
      const std::vector<Vertex>& sources = request_.sources;
      if (search == Algorithm::dijkstra) {
         return summary(search, dijkstra(graph_, sources, at_target, within));
      }
      return summary(search,
                     search == Algorithm::bfs
                        ? bfs(graph_, sources, at_target, within_depth)
                        : dfs(graph_, sources, at_target, within_depth));
   }

private:
   std::optional<Weight> limit() const { return limit_as<Weight>(request_); }

   template <class Tree>
   Answer summary(Algorithm search, const Tree& tree) const {
      if (request_.verify) {
         verify(search, tree);
      }
      Answer answer{.search = search, .visited = tree.size()};
      std::vector<Vertex> route;
      std::vector<EdgeId> edges;
      if (const auto found = tree.found()) {
         route = tree.path_to(*found).value();
         edges = tree.edges_to(*found, graph_).value();
         answer.distance = weight_of(edges, graph_, file_);
      }
      const std::span<const Vertex> shown =
         request_.target ? route : tree.order();
      answer.steps.reserve(shown.size());
      for (const Vertex vertex : shown) {
         Step step{vertex, tree.parent(vertex).value_or(no_vertex)};
         if constexpr (requires { tree.distance(vertex); }) {
            step.length = *tree.distance(vertex);
         } else {
            step.length = std::uint64_t{*tree.depth(vertex)};
         }
         const std::size_t place = answer.steps.size();
         if (step.parent != no_vertex &&
             (request_.target || place < request_.listed_edges)) {
            const EdgeId edge = request_.target
                                   ? edges[place - 1]
                                   : tree.edges_to(vertex, graph_)->back();
            step.edge = static_cast<std::uint32_t>(edge.index());
         }
         answer.steps.push_back(step);
      }
      return answer;
   }

   template <class Tree>
   void verify(Algorithm search, const Tree& tree) const {
      reference::Question<Weight> question{
         search, request_.sources, {}, limit()};
      if (request_.target) {
         question.targets.push_back(*request_.target);
      }
      reference::verify(reference::copy_of(graph_), question, tree);
   }

   const GraphFile& file_;
   const Request& request_;
   CompactGraph<Weight> graph_;
};

} // namespace

void search(const GraphFile& file, const Request& request,
            const std::function<void(const Answer&)>& take) {
   std::visit(
      [&]<class Weight>(const GraphFile::Arcs<Weight>& arcs) {
         const Searcher<Weight> searcher(file, arcs, request);
         for (const Algorithm kind : request.searches) {
            take(searcher.answer(kind));
         }
      },
      file.arcs);
}

} // namespace graphplay::graph_search
