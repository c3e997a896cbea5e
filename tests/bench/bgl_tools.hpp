#ifndef GRAPHPLAY_TESTS_BENCH_BGL_TOOLS_HPP
#define GRAPHPLAY_TESTS_BENCH_BGL_TOOLS_HPP

// What a program needs to get the best out of BGL.

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <cstdint>

namespace bench {

template <class Weight>
using Csr =
   boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                      Weight, boost::no_property, std::uint32_t,
                                      std::uint32_t>;

/// BGL's searches can be stopped only by an exception.
struct Found {
   std::uint32_t vertex;
};

/// Throws Found at either of two vertices.
template <class Event>
struct StopAt {
   using event_filter = Event;
   std::uint32_t one;
   std::uint32_t other;

   template <class Graph>
   void operator()(std::uint32_t vertex, const Graph& /*graph*/) const {
      if (vertex == one || vertex == other) {
         throw Found{vertex};
      }
   }
};

template <class Values, class Graph>
auto by_vertex(Values& values, const Graph& graph) {
   return boost::make_iterator_property_map(values.begin(),
                                            get(boost::vertex_index, graph));
}

} // namespace bench

#endif
