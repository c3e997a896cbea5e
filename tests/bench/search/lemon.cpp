#include "contender.hpp"

#include <lemon/bfs.h>
#include <lemon/bucket_heap.h>
#include <lemon/dfs.h>
#include <lemon/dijkstra.h>
#include <lemon/quad_heap.h>
#include <lemon/radix_heap.h>
#include <lemon/static_graph.h>

namespace bench {
namespace {

using Graph = lemon::StaticDigraph;
using Places = Graph::NodeMap<int>;

Graph::Node node(Vertex vertex) {
   return Graph::node(static_cast<int>(vertex));
}

template <class Algorithm>
void run_to(Algorithm& search, Vertex source, Vertex target) {
   if (target == nowhere) {
      search.run(node(source));
   } else {
      search.run(node(source), node(target));
   }
}

template <class Algorithm>
auto parents_in(const Algorithm& search) {
   return [&search](Vertex vertex) {
      return static_cast<Vertex>(Graph::id(search.predNode(node(vertex))));
   };
}

template <class Weight>
struct Lemon {
   using Weights = Graph::ArcMap<Weight>;
   Graph graph;
   Weights weights{graph};

   std::size_t size() const {
      return static_cast<std::size_t>(graph.nodeNum());
   }

   /// Keeps no depths, as only parents are asked for.
   template <class Plain>
   void traverse(Vertex source, Vertex target, Outcome* outcome) const {
      lemon::NullMap<Graph::Node, int> depths;
      typename Plain::template SetDistMap<decltype(depths)>::Create search(
         graph);
      search.distMap(depths);
      run_to(search, source, target);
      report(outcome, size(), parents_in(search));
   }

   template <class Heap>
   void dijkstra(Vertex source, Vertex target, Outcome* outcome) const {
      typename lemon::Dijkstra<Graph, Weights>::template SetStandardHeap<
         Heap, Places>::Create search(graph, weights);
      run_to(search, source, target);
      report(outcome, size(), parents_in(search), [&](Vertex vertex) {
         return static_cast<double>(search.dist(node(vertex)));
      });
   }

   static std::vector<Method> build(const Input& input) {
      const auto self = std::make_shared<Lemon>();
      self->graph.build(static_cast<int>(input.vertex_count),
                        input.arcs.begin(), input.arcs.end());
      for (std::size_t arc = 0; arc < input.arcs.size(); ++arc) {
         self->weights[Graph::arc(static_cast<int>(arc))] =
            static_cast<Weight>(input.weights[arc]);
      }
      std::vector<Method> methods;
      const auto add = [&](Search search, const char* name, auto member) {
         methods.push_back(
            {search, name,
             [self, member](Vertex source, Vertex target, Outcome* outcome) {
                (*self.*member)(source, target, outcome);
             }});
      };
      add(Search::bfs, "LEMON", &Lemon::traverse<lemon::Bfs<Graph>>);
      add(Search::dfs, "LEMON", &Lemon::traverse<lemon::Dfs<Graph>>);
      add(Search::dijkstra, "LEMON, binary heap",
          &Lemon::dijkstra<lemon::BinHeap<Weight, Places>>);
      add(Search::dijkstra, "LEMON, 4-ary heap",
          &Lemon::dijkstra<lemon::QuadHeap<Weight, Places>>);
      if constexpr (std::is_same_v<Weight, int>) {
         add(Search::dijkstra, "LEMON, radix heap",
             &Lemon::dijkstra<lemon::RadixHeap<Places>>);
         add(Search::dijkstra, "LEMON, bucket heap",
             &Lemon::dijkstra<lemon::BucketHeap<Places>>);
      }
      return methods;
   }
};

const bool entered = enter<Lemon>("LEMON");

} // namespace
} // namespace bench
