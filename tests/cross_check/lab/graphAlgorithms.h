// A student's answers. The variable FAULT switches a mistake on.

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

inline bool has_fault(const std::string& name) {
   return std::getenv("FAULT") != nullptr && name == std::getenv("FAULT");
}

template <class V, class E, class W>
std::vector<V> shortestLengthPathBFS(V from, V to,
                                     AdjacencyListGraph<V, E, W>* graph) {
   std::map<V, std::vector<V>> paths{{from, {from}}};
   std::vector<V> queue{from};
   for (std::size_t index = 0; index < queue.size(); ++index) {
      std::cout << "at " << queue[index] << '\n';
      for (const auto& edge : graph->edges[queue[index]]) {
         if (paths.emplace(edge.first, paths[queue[index]]).second) {
            paths[edge.first].push_back(edge.first);
            queue.push_back(edge.first);
         }
      }
   }
   if (paths.count(to) == 0) {
      throw std::runtime_error("no path");
   }
   return paths[to];
}

template <class V, class E, class W>
Dictionary<V, W>* singleSourceShortestPath(V from,
                                           AdjacencyListGraph<V, E, W>* graph) {
   auto* distances = new Dictionary<V, W>;
   std::multimap<W, V> queue{{0, from}};
   while (!queue.empty()) {
      const auto next = *queue.begin();
      queue.erase(queue.begin());
      if (distances->emplace(next.second, next.first).second) {
         for (const auto& edge : graph->edges[next.second]) {
            queue.emplace(next.first + edge.second, edge.first);
         }
      }
   }
   return has_fault("leak") ? new Dictionary<V, W>(*distances) : distances;
}

template <class V, class E, class W>
bool reachableDFS(V from, V to, AdjacencyListGraph<V, E, W>* graph) {
   std::puts("searching");
   std::map<V, bool> visited{{from, true}};
   for (std::vector<V> stack{from}; !stack.empty();) {
      const V vertex = stack.back();
      stack.pop_back();
      for (const auto& edge : graph->edges[vertex]) {
         if (visited.emplace(edge.first, true).second) {
            stack.push_back(edge.first);
         }
      }
   }
   return visited.count(to) > 0 || has_fault("yes");
}
