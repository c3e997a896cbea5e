#ifndef GRAPHPLAY_GRAPH_BGL_HPP
#define GRAPHPLAY_GRAPH_BGL_HPP

// Include this and BGL's algorithms run on our graphs. Each then models
// IncidenceGraph, AdjacencyGraph, VertexListGraph and EdgeListGraph, with the
// vertex_index, edge_index and edge_weight properties and those of an edge's
// struct, as in get(&Road::length, graph). For the other direction see
// detail/bgl_view.hpp.
//
// As with BGL's filtered_graph, num_vertices() counts removed vertices too,
// since algorithms size their arrays by it.
//
// BGL tells an undirected graph by its type. It sees an UndirectedGraph's edges
// once each, and any other graph as directed.

#include <graphplay/graph/detail/naming.hpp>

#include <boost/graph/adjacency_iterator.hpp>
#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/filter_iterator.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>

namespace graphplay::bgl {

template <class G>
concept Undirected = G::is_always_undirected;

/// BGL's edges know their source.
template <Graph G>
struct Edge {
   Vertex from = 0;
   EdgeOf<G> edge{};
   bool operator==(const Edge& other) const {
      return edge == other.edge && (Undirected<G> || from == other.from);
   }
   /// So that an edge can be the key of a std::map.
   bool operator<(const Edge& other) const {
      return Undirected<G> || from == other.from ? edge < other.edge
                                                 : from < other.from;
   }
};

/// Goes through the edges of the vertices in [first, last).
template <Graph G>
class EdgeIterator
   : public boost::iterator_facade<EdgeIterator<G>, Edge<G>,
                                   std::forward_iterator_tag, Edge<G>> {
   static_assert(std::ranges::borrowed_range<EdgesOf<G>>,
                 "BGL needs out_edges() whose iterators outlive the range");

public:
   EdgeIterator() = default;
   EdgeIterator(const G& graph, std::size_t first, std::size_t last)
      : graph_(&graph), from_(first), last_(last) {
      find_edge();
   }

private:
   friend class boost::iterator_core_access;

   void find_edge() {
      for (; from_ < last_; ++from_) {
         if (has_vertex(*graph_, from())) {
            auto&& edges = graph_->out_edges(from());
            next_ = std::ranges::begin(edges);
            end_ = std::ranges::end(edges);
            if (next_ != end_) {
               return;
            }
         }
      }
   }
   void increment() {
      if (++next_ == end_) {
         ++from_;
         find_edge();
      }
   }
   bool equal(const EdgeIterator& other) const {
      return from_ == other.from_ && (from_ == last_ || next_ == other.next_);
   }
   Edge<G> dereference() const { return {from(), *next_}; }
   Vertex from() const { return static_cast<Vertex>(from_); }

   const G* graph_ = nullptr;
   std::size_t from_ = 0;
   std::size_t last_ = 0;
   std::ranges::iterator_t<EdgesOf<G>> next_{};
   std::ranges::sentinel_t<EdgesOf<G>> end_{};
};

/// Picks one of the two arcs of an undirected edge. A loop's are neighbours.
template <Graph G>
struct IsFirstArc {
   const G* graph = nullptr;
   bool operator()(const Edge<G>& arc) const {
      if constexpr (Undirected<G>) {
         const Vertex to = graph->target(arc.edge);
         auto after = graph->out_edges(arc.from).begin();
         after.place = arc.edge.place() + 1;
         return arc.from != to
                   ? arc.from < to
                   : after != graph->out_edges(to).end() && *after == arc.edge;
      } else {
         return true;
      }
   }
};

template <Graph G>
using ListedEdgeIterator =
   boost::filter_iterator<IsFirstArc<G>, EdgeIterator<G>>;

template <Graph G>
struct IsPresent {
   const G* graph = nullptr;
   bool operator()(Vertex vertex) const { return has_vertex(*graph, vertex); }
};

template <Graph G>
using VertexIterator =
   boost::filter_iterator<IsPresent<G>, boost::counting_iterator<Vertex>>;
template <Graph G>
using AdjacencyIterator =
   boost::adjacency_iterator<G, Vertex, EdgeIterator<G>, std::ptrdiff_t>;
template <class Iterator>
using Pair = std::pair<Iterator, Iterator>;

/// An edge's properties: each is a function of the graph and the edge.
struct ReadWeight {
   auto operator()(const auto& graph, const auto& edge) const {
      return graph.weight(edge);
   }
};
struct ReadIndex {
   std::size_t operator()(const auto& graph, const auto& edge) const {
      return graphplay::detail::caller_edge(graph, edge).index();
   }
};
template <class Member>
struct ReadMember {
   auto operator()(const auto& graph, const auto& edge) const {
      return graph.weight(edge).*member;
   }
   Member member;
};

template <Graph G, class Read>
struct EdgeProperty {
   auto operator()(const Edge<G>& edge) const {
      return read(*graph, edge.edge);
   }
   const G* graph = nullptr;
   Read read{};
};
template <class G, class Read, class Plain = std::remove_const_t<G>>
using EdgeMap =
   boost::function_property_map<EdgeProperty<Plain, Read>, Edge<Plain>>;
using IndexMap = boost::typed_identity_property_map<Vertex>;

struct Traversal : boost::incidence_graph_tag,
                   boost::adjacency_graph_tag,
                   boost::vertex_list_graph_tag,
                   boost::edge_list_graph_tag {};

/// BGL's betweenness finds these in place of its own. It would count each path
/// twice in a graph that is undirected only by a flag.
template <Graph G>
void init_centrality_map(Pair<ListedEdgeIterator<G>> edges,
                         const boost::dummy_property_map& /*none*/) {
   if (!Undirected<G> && is_undirected_graph(*edges.first.predicate().graph)) {
      throw std::invalid_argument(
         "BGL takes this graph for a directed one; give it a "
         "graphplay::UndirectedGraph");
   }
}
template <Graph G, class Map>
void init_centrality_map(Pair<ListedEdgeIterator<G>> edges, Map centrality) {
   init_centrality_map(edges, boost::dummy_property_map());
   for (; edges.first != edges.second; ++edges.first) {
      put(centrality, *edges.first, 0);
   }
}

} // namespace graphplay::bgl

// BGL fixes these names.
// NOLINTBEGIN(readability-identifier-naming)
template <graphplay::Graph G>
struct boost::graph_traits<G> {
   using Plain = std::remove_const_t<G>;
   using vertex_descriptor = graphplay::Vertex;
   using edge_descriptor = graphplay::bgl::Edge<Plain>;
   using vertex_iterator = graphplay::bgl::VertexIterator<Plain>;
   using out_edge_iterator = graphplay::bgl::EdgeIterator<Plain>;
   using edge_iterator = graphplay::bgl::ListedEdgeIterator<Plain>;
   using adjacency_iterator = graphplay::bgl::AdjacencyIterator<Plain>;
   using in_edge_iterator = void;
   using directed_category =
      std::conditional_t<graphplay::bgl::Undirected<Plain>, undirected_tag,
                         directed_tag>;
   using edge_parallel_category = allow_parallel_edge_tag;
   using traversal_category = graphplay::bgl::Traversal;
   using vertices_size_type = std::size_t;
   using edges_size_type = std::size_t;
   using degree_size_type = std::size_t;

   static vertex_descriptor null_vertex() { return graphplay::no_vertex; }
};

template <graphplay::Graph G>
struct boost::property_map<G, boost::vertex_index_t> {
   using type = graphplay::bgl::IndexMap;
   using const_type = type;
};

template <graphplay::Graph G>
struct boost::property_map<G, boost::edge_index_t> {
   using type = graphplay::bgl::EdgeMap<G, graphplay::bgl::ReadIndex>;
   using const_type = type;
};

template <graphplay::WeightedGraph G>
struct boost::property_map<G, boost::edge_weight_t> {
   using type = graphplay::bgl::EdgeMap<G, graphplay::bgl::ReadWeight>;
   using const_type = type;
};
// NOLINTEND(readability-identifier-naming)

// BGL finds these through the graph's namespace, or that of its base classes.
namespace graphplay {

template <Graph G>
std::size_t num_vertices(const G& graph) {
   return vertex_bound(graph);
}

template <Graph G>
bgl::Pair<bgl::VertexIterator<G>> vertices(const G& graph) {
   const boost::counting_iterator<Vertex> first(0);
   const boost::counting_iterator<Vertex> last(
      static_cast<Vertex>(vertex_bound(graph)));
   return {{{&graph}, first, last}, {{&graph}, last, last}};
}

template <Graph G>
bgl::Pair<bgl::ListedEdgeIterator<G>> edges(const G& graph) {
   const std::size_t bound = vertex_bound(graph);
   const bgl::EdgeIterator<G> first(graph, 0, bound);
   const bgl::EdgeIterator<G> last(graph, bound, bound);
   return {{{&graph}, first, last}, {{&graph}, last, last}};
}

template <Graph G>
std::size_t num_edges(const G& graph) {
   if constexpr (requires { graph.edge_count(); }) {
      return graph.edge_count() / (bgl::Undirected<G> ? 2 : 1);
   } else {
      const auto all = edges(graph);
      return static_cast<std::size_t>(std::distance(all.first, all.second));
   }
}

template <Graph G>
bgl::Pair<bgl::EdgeIterator<G>> out_edges(Vertex vertex, const G& graph) {
   const std::size_t after = std::size_t{vertex} + 1;
   return {{graph, vertex, after}, {graph, after, after}};
}

template <Graph G>
std::size_t out_degree(Vertex vertex, const G& graph) {
   return static_cast<std::size_t>(
      std::ranges::distance(graph.out_edges(vertex)));
}

template <Graph G>
bgl::Pair<bgl::AdjacencyIterator<G>> adjacent_vertices(Vertex vertex,
                                                       const G& graph) {
   const auto all = out_edges(vertex, graph);
   return {{all.first, &graph}, {all.second, &graph}};
}

template <Graph G>
Vertex source(const bgl::Edge<G>& edge, const G& /*graph*/) {
   return edge.from;
}

template <Graph G>
Vertex target(const bgl::Edge<G>& edge, const G& graph) {
   return target_of(graph, edge.edge);
}

/// The first edge between the two, and whether there is one.
template <Graph G>
std::pair<bgl::Edge<G>, bool> edge(Vertex from, Vertex to, const G& graph) {
   for (const auto& found : graph.out_edges(checked_vertex(graph, from))) {
      if (target_of(graph, found) == to) {
         return {{from, found}, true};
      }
   }
   return {};
}

template <Graph G>
Vertex vertex(VertexArgument number, const G& graph) {
   return checked_vertex(graph, number);
}

template <bgl::Undirected G>
std::size_t degree(Vertex vertex, const G& graph) {
   return out_degree(vertex, graph);
}

template <Graph G>
bgl::IndexMap get(boost::vertex_index_t /*tag*/, const G& /*graph*/) {
   return {};
}

template <Graph G>
Vertex get(boost::vertex_index_t /*tag*/, const G& /*graph*/, Vertex vertex) {
   return vertex;
}

template <Graph G>
bgl::EdgeMap<G, bgl::ReadIndex> get(boost::edge_index_t /*tag*/,
                                    const G& graph) {
   return bgl::EdgeMap<G, bgl::ReadIndex>({&graph});
}

template <WeightedGraph G>
bgl::EdgeMap<G, bgl::ReadWeight> get(boost::edge_weight_t /*tag*/,
                                     const G& graph) {
   return bgl::EdgeMap<G, bgl::ReadWeight>({&graph});
}

template <class Value, class Struct, WeightedGraph G>
auto get(Value Struct::* member, const G& graph) {
   return bgl::EdgeMap<G, bgl::ReadMember<Value Struct::*>>({&graph, {member}});
}

template <class Tag, Graph G>
auto get(Tag tag, const G& graph, const bgl::Edge<G>& edge) {
   return graphplay::get(tag, graph)[edge];
}

} // namespace graphplay

#endif
