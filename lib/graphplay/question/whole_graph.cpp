#include <graphplay/question/whole_graph.hpp>

#include <graphplay/search/components.hpp>
#include <graphplay/search/cycle.hpp>
#include <graphplay/search/strong_components.hpp>
#include <graphplay/search/topological_order.hpp>

#include <algorithm>

namespace graphplay::question {

std::vector<Vertex> Finding::places(std::size_t vertex_count) const {
   std::vector<Vertex> result(vertex_count, no_vertex);
   for (Vertex list = 0; list < lists.size(); ++list) {
      for (Vertex place = 0; place < lists[list].size(); ++place) {
         result[lists[list][place]] = is_partition() ? list : place;
      }
   }
   return result;
}

Finding answer(const LoadedGraph& graph, Sought sought) {
   if (graph.file.header_doubt) {
      throw InputError(*graph.file.header_doubt);
   }
   const CompactGraph<int> edges = graph.file.unweighted_graph();
   Finding finding{sought};
   if (sought == Sought::components) {
      finding.lists = components(edges).parts();
   } else if (sought == Sought::strong) {
      finding.lists = strong_components(edges).parts();
      std::ranges::reverse(finding.lists);
   } else if (const auto list = sought == Sought::order
                                   ? topological_order(edges)
                                   : find_cycle(edges)) {
      finding.lists.push_back(*list);
   }
   for (std::vector<Vertex>& list : finding.lists) {
      std::erase_if(list, [&](Vertex vertex) { return graph.avoids(vertex); });
   }
   std::erase_if(finding.lists, [&](const std::vector<Vertex>& list) {
      return list.empty() && finding.is_partition();
   });
   return finding;
}

} // namespace graphplay::question
