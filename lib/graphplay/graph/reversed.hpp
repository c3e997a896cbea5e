#ifndef GRAPHPLAY_GRAPH_REVERSED_HPP
#define GRAPHPLAY_GRAPH_REVERSED_HPP

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/graph/view.hpp>

namespace graphplay {

namespace detail {

/// The weight of an edge that has none of its own.
struct NoWeight {};

/// Weights that cannot change are copied, as that is quicker to search.
template <Number Weight>
Weight fixed_weight(const CompactGraph<Weight>*);
NoWeight fixed_weight(const void*);
template <class G>
using FixedWeightOf = decltype(fixed_weight(std::declval<ViewedGraph<G>*>()));

} // namespace detail

/// A graph with its edges followed backwards; see reversed(). Options, events
/// and results are given the graph's own edges.
template <class G>
class Reversed : public CompactGraph<detail::FixedWeightOf<G>> {
   using View = ViewedGraph<G>;
   using Fixed = detail::FixedWeightOf<G>;

public:
   static constexpr bool has_named_vertices = detail::HasNames<View>;

   /// A turned edge, which none of the graph's own can be mistaken for.
   struct Edge {
      EdgeId id;
      auto operator<=>(const Edge&) const = default;
   };
   struct EdgeIterator {
      using value_type = Edge;
      using difference_type = std::ptrdiff_t;

      Edge operator*() const { return {*position}; }
      EdgeIterator& operator++() {
         ++position;
         return *this;
      }
      EdgeIterator operator++(int) { return {position++}; }
      bool operator==(const EdgeIterator&) const = default;

      typename CompactGraph<Fixed>::EdgeIterator position;
   };

   explicit Reversed(const G& graph)
      : original_(&graph), graph_(detail::whole_view_of(graph)),
        revision_(revision_of(graph_)), fingerprint_(fingerprint_of(graph_)) {
      std::vector<Arc<Fixed>> arcs;
      for_each_edge(graph_, [&](Vertex from, const auto& edge) {
         arcs.push_back({target_of(graph_, edge), from});
         if constexpr (Number<Fixed>) {
            arcs.back().weight = graph_.weight(edge);
         }
         edges_.push_back(edge);
      });
      CompactGraph<Fixed>::operator=({graphplay::vertex_bound(graph_), arcs});
   }
   explicit Reversed(const G&&) = delete;

   /// Throws std::logic_error if the graph has changed. For one that does not
   /// count its changes this takes a pass over the edges.
   void check_underlying_graph() const {
      if (fingerprint_of(detail::whole_view_of(*original_)) != fingerprint_) {
         throw_changed();
      }
   }
   std::size_t vertex_bound() const {
      if (revision_of(graph_) != revision_) {
         throw_changed();
      }
      return this->vertex_count();
   }
   bool contains(Vertex vertex) const {
      return vertex < vertex_bound() && has_vertex(graph_, vertex);
   }
   template <class Action>
   void list_vertices(Action action) const {
      for_each_vertex(
         graph_, [&](Vertex vertex) { action(checked_vertex(*this, vertex)); });
   }

   // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
   std::size_t assignments() const
      requires CountsChanges<G>
   {
      return CompactGraph<Fixed>::assignments() + revision_of(graph_);
   }
   bool is_undirected() const { return is_undirected_graph(graph_); }
   EdgeRange<EdgeIterator> out_edges(Vertex vertex) const {
      const auto edges = CompactGraph<Fixed>::out_edges(vertex);
      return {{edges.first}, {edges.last}};
   }
   Vertex target(Edge edge) const {
      return CompactGraph<Fixed>::target(edge.id);
   }
   decltype(auto) weight(Edge edge) const
      requires WeightedGraph<View>
   {
      if constexpr (Number<Fixed>) {
         return CompactGraph<Fixed>::weight(edge.id);
      } else {
         return graph_.weight(edges_[edge.id.index()]);
      }
   }
   // NOLINTEND(bugprone-derived-method-shadowing-base-method)

   /// The graph's own edge, of which `edge` is the reverse.
   decltype(auto) caller_edge(Edge edge) const {
      return detail::caller_edge(graph_, edges_[edge.id.index()]);
   }
   decltype(auto) edge_data(Edge edge) const {
      return detail::edge_data(graph_, edges_[edge.id.index()]);
   }

   decltype(auto) naming() const { return detail::naming_of(graph_); }
   Vertex number_of(const VertexType<G>& name) const {
      return checked_vertex(*this, detail::number_of(graph_, name));
   }
   void begin_search() const {}

private:
   [[noreturn]] static void throw_changed() {
      throw std::logic_error("the graph has changed since it was reversed");
   }
   static std::uint64_t fingerprint_of([[maybe_unused]] const View& view) {
      std::uint64_t hash = 0;
      if constexpr (!CountsChanges<G>) {
         hash = graphplay::vertex_bound(view);
         for_each_edge(view, [&](Vertex from, const auto& edge) {
            hash =
               detail::hash_of(std::tuple(hash, from, target_of(view, edge)));
            if constexpr (Number<decltype(detail::length_of(view, edge))>) {
               hash += detail::hash_of(detail::length_of(view, edge));
            }
         });
      }
      return hash;
   }

   const G* original_;
   ViewOf<G> graph_;
   std::size_t revision_;
   std::uint64_t fingerprint_;
   std::vector<EdgeOf<View>> edges_;
};

/// The graph with every edge turned round, for asking what leads to a vertex.
/// It takes linear time to make. The graph must outlive it. After the graph
/// has changed, a new search of this throws std::logic_error.
template <class G>
Reversed<G> reversed(const G& graph) {
   return Reversed<G>(graph);
}
template <class G>
void reversed(const G&&) = delete;

} // namespace graphplay

#endif
