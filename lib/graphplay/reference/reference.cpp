#include <graphplay/reference/reference.hpp>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include <algorithm>
#include <limits>

namespace graphplay::reference {
namespace {

template <class Length>
using Csr =
   boost::compressed_sparse_row_graph<boost::directedS, boost::no_property,
                                      Length, boost::no_property, Vertex>;

template <class Length>
constexpr Length unreached = std::numeric_limits<Length>::max();

/// Adds without wrapping.
template <class Length>
Length add_lengths(Length one, Length other) {
   return other < unreached<Length> - one ? one + other : unreached<Length>;
}

struct RecordPreorder {
   using event_filter = boost::on_discover_vertex;
   std::vector<Vertex>* order;

   template <class G>
   void operator()(Vertex vertex, const G& /*graph*/) {
      order->push_back(vertex);
   }
};

} // namespace

std::vector<Vertex> path_to(std::span<const Vertex> parents, Vertex vertex) {
   std::vector<Vertex> path;
   for (; vertex != no_vertex; vertex = parents[vertex]) {
      path.push_back(vertex);
   }
   std::ranges::reverse(path);
   return path;
}

template <class Length>
struct Graph<Length>::Storage {
   Csr<Length> graph;
   /// By source, target and weight, for finding an arc however many there are.
   std::vector<Arc<Length>> arcs;

   static auto key(const Arc<Length>& arc) {
      return std::tuple(arc.from, arc.to, arc.weight);
   }
};

template <class Length>
Graph<Length>::Graph(std::size_t vertex_count, std::vector<Arc<Length>> arcs) {
   std::vector<std::pair<Vertex, Vertex>> ends;
   std::vector<Length> weights;
   ends.reserve(arcs.size());
   weights.reserve(arcs.size());
   for (const Arc<Length>& arc : arcs) {
      if (std::max(arc.from, arc.to) >= vertex_count) {
         throw_unknown_vertex(std::max(arc.from, arc.to));
      }
      ends.emplace_back(arc.from, arc.to);
      weights.push_back(arc.weight);
   }
   std::ranges::sort(arcs, {}, &Storage::key);
   storage_ = std::make_unique<Storage>();
   storage_->graph = {boost::edges_are_unsorted_multi_pass, ends.begin(),
                      ends.end(), weights.begin(),
                      static_cast<Vertex>(vertex_count)};
   storage_->arcs = std::move(arcs);
}

template <class Length>
Graph<Length>::Graph(Graph&&) noexcept = default;
template <class Length>
Graph<Length>::~Graph() = default;

template <class Length>
Findings<Length> Graph<Length>::answer(Algorithm search,
                                       std::span<const Vertex> sources,
                                       std::optional<Length> limit) const {
   const Csr<Length>& graph = storage_->graph;
   const Length farthest = limit.value_or(unreached<Length>);
   std::vector<Length> lengths(vertex_count(), unreached<Length>);
   std::vector<boost::default_color_type> colours(vertex_count());
   std::vector<Vertex> roots(sources.begin(), sources.end());
   std::ranges::sort(roots);
   roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
   for (const Vertex root : roots) {
      lengths.at(root) = 0;
   }

   Findings<Length> answer;
   const auto length_map = boost::make_iterator_property_map(
      lengths.begin(), get(boost::vertex_index, graph));
   answer.parents.assign(vertex_count(), no_vertex);
   const auto record_tree = std::pair(
      boost::record_distances(length_map, boost::on_tree_edge()),
      boost::record_predecessors(answer.parents.data(), boost::on_tree_edge()));
   if (search == Algorithm::bfs) {
      boost::queue<Vertex> queue;
      boost::breadth_first_visit(graph, roots.begin(), roots.end(), queue,
                                 boost::make_bfs_visitor(record_tree),
                                 colours.data());
   } else if (search == Algorithm::dijkstra) {
      boost::dijkstra_shortest_paths_no_init(
         graph, roots.begin(), roots.end(), answer.parents.data(), length_map,
         get(boost::edge_bundle, graph), get(boost::vertex_index, graph),
         std::less<Length>(), &add_lengths<Length>, Length{0},
         boost::default_dijkstra_visitor(), colours.data());
   } else {
      // depth_first_search would go on into unreachable vertices.
      for (const Vertex source : sources) {
         if (colours[source] == boost::white_color) {
            boost::depth_first_visit(
               graph, source,
               boost::make_dfs_visitor(
                  std::pair(RecordPreorder{&answer.order}, record_tree)),
               colours.data(), [&](Vertex vertex, const Csr<Length>&) {
                  return lengths[vertex] + 1 > farthest;
               });
         }
      }
   }

   answer.lengths.reserve(lengths.size());
   for (const Length length : lengths) {
      answer.lengths.push_back(length != unreached<Length> && length <= farthest
                                  ? std::optional(length)
                                  : std::nullopt);
   }
   return answer;
}

template <class Length>
std::size_t Graph<Length>::vertex_count() const {
   return num_vertices(storage_->graph);
}

template <class Length>
std::optional<Length> Graph<Length>::lightest_arc(Vertex from,
                                                  Vertex to) const {
   const auto arc = std::ranges::lower_bound(
      storage_->arcs,
      std::tuple(from, to, std::numeric_limits<Length>::lowest()), {},
      &Storage::key);
   return arc != storage_->arcs.end() && arc->from == from && arc->to == to
             ? std::optional(arc->weight)
             : std::nullopt;
}

template class Graph<std::uint64_t>;
template class Graph<double>;

} // namespace graphplay::reference
