#ifndef GRAPHPLAY_GRAPH_SEARCH_ANSWER_HPP
#define GRAPHPLAY_GRAPH_SEARCH_ANSWER_HPP

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/reference/reference.hpp>

#include <functional>
#include <variant>

namespace graphplay::graph_search {

/// A depth, a weight or a distance: exact if the file's weights are whole.
using Length = std::variant<std::uint64_t, double>;

struct Request {
   std::vector<Algorithm> searches;
   std::vector<Vertex> sources;
   std::optional<Vertex> target;
   std::optional<Length> limit;
   bool verify = false;
   /// How many steps of a listing are told their edges. A route's all are.
   std::size_t listed_edges = 0;
};

/// A vertex that a search reached.
struct Step {
   Vertex vertex = 0;
   Vertex parent = no_vertex;
   Length length; ///< Its distance for Dijkstra, otherwise its depth.
   /// The place among the file's arcs of the edge taken from its parent.
   std::uint32_t edge = 0;
};

/// What one search found.
struct Answer {
   Algorithm search = Algorithm::bfs;
   /// With a target, the route to it, or none; otherwise all that is reached,
   /// in order.
   std::vector<Step> steps;
   /// The sum of the weights on the route, if they are usable and it fits.
   std::optional<Length> distance;
   std::size_t visited = 0;
};

/// Runs the searches in turn, giving each answer to `take`.
void search(const GraphFile& file, const Request& request,
            const std::function<void(const Answer&)>& take);

} // namespace graphplay::graph_search

#endif
