#include "contender.hpp"

#include <igraph.h>

namespace bench {
namespace {

/// igraph's weights are always doubles.
class Igraph {
public:
   explicit Igraph(const Input& input) {
      Integers ends(2 * input.arcs.size());
      igraph_integer_t* end = VECTOR(ends.vector);
      for (const auto& [from, to] : input.arcs) {
         *end++ = from;
         *end++ = to;
      }
      igraph_create(&graph_, &ends.vector, input.vertex_count, true);
      igraph_vector_init_array(
         &weights_, input.weights.data(),
         static_cast<igraph_integer_t>(input.weights.size()));
   }
   Igraph(const Igraph&) = delete;
   Igraph& operator=(const Igraph&) = delete;
   ~Igraph() {
      igraph_destroy(&graph_);
      igraph_vector_destroy(&weights_);
   }

   void run(Search search, Vertex source, Vertex target,
            Outcome* outcome) const {
      Integers parents(0);
      Integers edges(0);
      const igraph_vs_t targets =
         target == nowhere ? igraph_vss_all() : igraph_vss_1(target);
      if (search == Search::dijkstra) {
         igraph_get_shortest_paths_dijkstra(&graph_, nullptr, nullptr, source,
                                            targets, &weights_, IGRAPH_OUT,
                                            &parents.vector, &edges.vector);
      } else if (search == Search::dfs) {
         igraph_dfs(&graph_, source, IGRAPH_OUT, false, nullptr, nullptr,
                    &parents.vector, nullptr, &stop_at, nullptr, &target);
      } else if (target == nowhere) {
         igraph_bfs_simple(&graph_, source, IGRAPH_OUT, nullptr, nullptr,
                           &parents.vector);
      } else {
         igraph_get_shortest_paths(&graph_, nullptr, nullptr, source, targets,
                                   IGRAPH_OUT, &parents.vector, nullptr);
      }
      const auto parent_of = [&](Vertex vertex) {
         const igraph_integer_t parent = VECTOR(parents.vector)[vertex];
         return parent < 0 || vertex == source ? nowhere
                                               : static_cast<Vertex>(parent);
      };
      // No call gives both parents and distances, so the latter, which only
      // the check needs, are added up from the tree's edges, untimed.
      std::vector<double> known;
      const std::function<double(Vertex)> distance_of = [&](Vertex vertex) {
         known.resize(static_cast<std::size_t>(igraph_vcount(&graph_)), -1);
         if (known[vertex] < 0) {
            known[vertex] =
               parent_of(vertex) == nowhere
                  ? 0
                  : distance_of(parent_of(vertex)) +
                       VECTOR(weights_)[VECTOR(edges.vector)[vertex]];
         }
         return known[vertex];
      };
      report(outcome, static_cast<std::size_t>(igraph_vcount(&graph_)),
             parent_of, search == Search::dijkstra ? distance_of : nullptr);
   }

private:
   struct Integers {
      explicit Integers(std::size_t size) {
         igraph_vector_int_init(&vector, static_cast<igraph_integer_t>(size));
      }
      Integers(const Integers&) = delete;
      Integers& operator=(const Integers&) = delete;
      ~Integers() { igraph_vector_int_destroy(&vector); }

      igraph_vector_int_t vector{};
   };

   static igraph_error_t stop_at(const igraph_t* /*graph*/,
                                 igraph_integer_t vertex,
                                 igraph_integer_t /*depth*/, void* target) {
      return vertex == *static_cast<Vertex*>(target) ? IGRAPH_STOP
                                                     : IGRAPH_SUCCESS;
   }

   igraph_t graph_{};
   igraph_vector_t weights_{};
};

template <class Weight>
struct IgraphBuilder {
   static std::vector<Method> build(const Input& input) {
      igraph_set_warning_handler(igraph_warning_handler_ignore);
      const auto graph = std::make_shared<Igraph>(input);
      std::vector<Method> methods;
      for (const Search search : {Search::bfs, Search::dfs, Search::dijkstra}) {
         methods.push_back(
            {search, "igraph",
             [=](Vertex source, Vertex target, Outcome* outcome) {
                graph->run(search, source, target, outcome);
             }});
      }
      return methods;
   }
};

const bool entered = enter<IgraphBuilder>("igraph");

} // namespace
} // namespace bench
