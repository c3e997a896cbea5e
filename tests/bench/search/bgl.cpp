#include "../bgl_tools.hpp"
#include "contender.hpp"

namespace bench {
namespace {

/// A queue in one array, which is quicker than BGL's default deque.
class ArrayQueue {
public:
   using value_type = Vertex;
   using size_type = std::size_t;

   explicit ArrayQueue(std::size_t capacity) { vertices_.reserve(capacity); }
   void push(Vertex vertex) { vertices_.push_back(vertex); }
   void pop() { ++head_; }
   Vertex& top() { return vertices_[head_]; }
   const Vertex& top() const { return vertices_[head_]; }
   std::size_t size() const { return vertices_.size() - head_; }
   bool empty() const { return size() == 0; }

private:
   std::vector<Vertex> vertices_;
   std::size_t head_ = 0;
};

/// Calls `search(stop)` with a visitor that stops it at the target, if any.
template <class Event, class Call>
void until(Vertex target, Call search) {
   if (target == nowhere) {
      search(boost::null_visitor());
      return;
   }
   try {
      search(StopAt<Event>{target, target});
   } catch (const Found&) {
      return;
   }
}

template <class Weight>
struct Bgl {
   using Graph = Csr<Weight>;

   template <Search search, bool two_bit_colours>
   static void traverse(const Graph& graph, Vertex source, Vertex target,
                        Outcome* outcome) {
      const std::size_t size = num_vertices(graph);
      std::vector<Vertex> parents(size, nowhere);
      const auto visit = [&](auto colours) {
         until<boost::on_discover_vertex>(target, [&](auto stop) {
            const auto visitors =
               std::pair(boost::record_predecessors(parents.data(),
                                                    boost::on_tree_edge()),
                         stop);
            if constexpr (search == Search::bfs) {
               ArrayQueue queue(size);
               boost::breadth_first_visit(graph, source, queue,
                                          boost::make_bfs_visitor(visitors),
                                          colours);
            } else {
               boost::depth_first_visit(
                  graph, source, boost::make_dfs_visitor(visitors), colours);
            }
         });
      };
      if constexpr (two_bit_colours) {
         visit(boost::make_two_bit_color_map(size,
                                             get(boost::vertex_index, graph)));
      } else {
         std::vector<boost::default_color_type> colours(size);
         visit(colours.data());
      }
      report(outcome, size, [&](Vertex vertex) { return parents[vertex]; });
   }

   template <bool colour_map>
   static void dijkstra(const Graph& graph, Vertex source, Vertex target,
                        Outcome* outcome) {
      std::vector<Vertex> parents(num_vertices(graph));
      std::vector<Weight> distances(parents.size());
      until<boost::on_examine_vertex>(target, [&](auto stop) {
         const auto parent_map = by_vertex(parents, graph);
         const auto distance_map = by_vertex(distances, graph);
         const auto call = [&](const auto& parameters) {
            if constexpr (colour_map) {
               boost::dijkstra_shortest_paths(graph, source, parameters);
            } else {
               boost::dijkstra_shortest_paths_no_color_map(graph, source,
                                                           parameters);
            }
         };
         call(boost::predecessor_map(parent_map)
                 .distance_map(distance_map)
                 .weight_map(get(boost::edge_bundle, graph))
                 .visitor(boost::make_dijkstra_visitor(stop)));
      });
      report(
         outcome, parents.size(),
         [&](Vertex vertex) {
            return parents[vertex] == vertex ? nowhere : parents[vertex];
         },
         [&](Vertex vertex) { return static_cast<double>(distances[vertex]); });
   }

   static std::vector<Method> build(const Input& input) {
      const auto graph = std::make_shared<Graph>(
         boost::edges_are_sorted, input.arcs.begin(), input.arcs.end(),
         input.weights.begin(), input.vertex_count,
         static_cast<Vertex>(input.arcs.size()));
      const auto on_graph = [graph](auto* search) {
         return
            [graph, search](Vertex source, Vertex target, Outcome* outcome) {
               search(*graph, source, target, outcome);
            };
      };
      return {
         {Search::bfs, "BGL", on_graph(&traverse<Search::bfs, false>)},
         {Search::bfs, "BGL, 2-bit colours",
          on_graph(&traverse<Search::bfs, true>)},
         {Search::dfs, "BGL", on_graph(&traverse<Search::dfs, false>)},
         {Search::dfs, "BGL, 2-bit colours",
          on_graph(&traverse<Search::dfs, true>)},
         {Search::dijkstra, "BGL", on_graph(&dijkstra<true>)},
         {Search::dijkstra, "BGL, no colour map", on_graph(&dijkstra<false>)}};
   }
};

const bool entered = enter<Bgl>("BGL");

} // namespace
} // namespace bench
