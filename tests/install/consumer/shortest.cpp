#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <iostream>

int main() {
   const graphplay::CompactGraph<int> roads(3,
                                            {{0, 1, 3}, {1, 2, 4}, {0, 2, 9}});
   const auto tree = graphplay::dijkstra(roads, 0);
   const auto route = tree.path_to(2);
   for (const auto vertex : route.value()) {
      std::cout << vertex << ' ';
   }
   std::cout << "costs " << tree.distance(2).value() << '\n';
}
