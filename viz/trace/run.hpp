#ifndef GRAPHPLAY_VIZ_TRACE_RUN_HPP
#define GRAPHPLAY_VIZ_TRACE_RUN_HPP

#include "viz/trace/tracer.hpp"

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

#include <limits>

namespace graphplay::viz::trace {

template <class Distance>
struct Question {
   std::vector<Vertex> sources;
   std::function<bool(Vertex)> is_target;
   /// The greatest distance for Dijkstra, and the greatest depth otherwise.
   Distance limit = std::numeric_limits<Distance>::max();
};

/// Passes the events that every search has to a tracer.
template <class G, class Distance, class EdgeNumber>
struct Relay {
   Tracer& tracer;
   const G& graph;
   EdgeNumber number_of;

   void examine_edge(Vertex from, Vertex to, const EdgeOf<G>& edge) const {
      tracer.try_edge(from, to, number_of(edge),
                      static_cast<Distance>(graph.weight(edge)));
   }
   void finish_vertex(Vertex vertex) const { tracer.finish(vertex); }
};

template <class Base>
struct BfsRelay : Base {
   void tree_edge(Vertex, Vertex) const {
      Base::tracer.class_edge(Event::tree);
   }
};

template <class Base>
struct DfsRelay : BfsRelay<Base> {
   void back_edge(Vertex, Vertex) const {
      Base::tracer.class_edge(Event::back);
   }
   void forward_edge(Vertex, Vertex) const {
      Base::tracer.class_edge(Event::forward);
   }
   void cross_edge(Vertex, Vertex) const {
      Base::tracer.class_edge(Event::cross);
   }
};

template <class Base, class Distance>
struct DijkstraRelay : Base {
   void edge_relaxed(Vertex, Vertex, Distance distance) const {
      Base::tracer.relax_edge(distance);
   }
};

/// Runs the library's search, of the tracer's kind, a vertex at a time.
/// `number_of(edge)` is how the steps will know an edge.
template <class G, class Distance, class EdgeNumber>
void run_search(const G& graph, const Question<Distance>& question,
                EdgeNumber number_of, Tracer& tracer) {
   using Base = Relay<G, Distance, EdgeNumber>;
   const Base relay{tracer, graph, number_of};
   const StopWhen at_target{question.is_target};
   const Limit depth{static_cast<double>(question.limit)};
   const auto follow = [&](auto search, Amount zero) {
      for (const Vertex source : question.sources) {
         // DFS has no frontier to put its sources in.
         if (tracer.search() != Algorithm::dfs) {
            tracer.start(source, zero);
         }
      }
      for (const Vertex vertex : search.start(question.sources)) {
         // BFS finds its target at the end of an edge, and takes up no more.
         if (tracer.search() == Algorithm::bfs && search.tree().found()) {
            break;
         }
         tracer.take_up(vertex);
      }
      tracer.end(search.tree().found());
   };
   if (tracer.search() == Algorithm::bfs) {
      follow(Bfs(graph, Visitor{BfsRelay<Base>{relay}}, at_target, depth), {});
   } else if (tracer.search() == Algorithm::dfs) {
      follow(Dfs(graph, Visitor{DfsRelay<Base>{{relay}}}, at_target, depth),
             {});
   } else {
      follow(Dijkstra(graph, Visitor{DijkstraRelay<Base, Distance>{relay}},
                      at_target, Limit{question.limit}, TiesByNumber{}),
             Distance{});
   }
}

} // namespace graphplay::viz::trace

#endif
