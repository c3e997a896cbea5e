#ifndef GRAPHPLAY_SEARCH_DETAIL_WHOLE_GRAPH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_WHOLE_GRAPH_HPP

// What the algorithms about a whole graph share.

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/graph/view.hpp>

namespace graphplay::detail {

/// A view with names, searched by its numbers.
template <class View>
struct Unnamed : View {
   static constexpr bool has_named_vertices = false;
};

/// The graph with all its vertices numbered, and searched by those numbers.
/// WholeGraph::naming turns them back.
template <class G>
class WholeGraph {
   using View = ViewedGraph<G>;
   /// As BGL's filtered_graph does.
   static constexpr bool hides_vertices =
      requires(const View& view) { view.list_vertices(std::identity()); };

public:
   using Numbered = std::conditional_t<HasNames<View>, Unnamed<View>, View>;

   explicit WholeGraph(const G& graph) : numbered_{whole_view_of(graph)} {
      if constexpr (hides_vertices) {
         is_listed_.resize(bound());
         for_each_vertex(numbered_,
                         [&](Vertex vertex) { is_listed_[vertex] = true; });
      }
   }

   const Numbered& numbered() const { return numbered_; }
   std::size_t bound() const { return vertex_bound(numbered_); }
   std::size_t size() const {
      std::size_t count = 0;
      for_each_vertex(numbered_, [&](Vertex /*vertex*/) { ++count; });
      return count;
   }
   bool contains(Vertex vertex) const {
      return hides_vertices ? is_listed_[vertex]
                            : has_vertex(numbered_, vertex);
   }

   /// Runs a Bfs or Dfs from each vertex in turn that it has not reached, until
   /// it stops. Calls `after_each()` as each of those trees is done.
   template <class Search, class Action = void (*)()>
   const auto& search_all(Search& search, Action after_each = [] {}) const {
      const auto& tree = search.run({});
      for (Vertex vertex = 0; vertex < bound() && !tree.found(); ++vertex) {
         if (!tree.reached(vertex) && contains(vertex)) {
            search.run_on(vertex);
            after_each();
         }
      }
      return tree;
   }

   /// Runs a Bfs or Dfs from the vertices that `is_source` chooses, some at a
   /// time and in order. Near numbers are often near in the graph, and then
   /// that keeps the search within the cache.
   template <class Search, class IsSource>
   const auto& search_from(Search& search, IsSource is_source) const {
      const auto& tree = search.run({});
      std::array<Vertex, 4096> sources;
      for (std::size_t first = 0; first < bound(); first += sources.size()) {
         const std::size_t last = std::min(first + sources.size(), bound());
         std::size_t count = 0;
         for (auto at = static_cast<Vertex>(first); at < last; ++at) {
            sources[count] = at;
            count += std::size_t{is_source(at)} & std::size_t{contains(at)};
         }
         search.run_on(std::span(sources.data(), count));
      }
      return tree;
   }

   NamingOf<View> naming() const {
      return naming_of(static_cast<const View&>(numbered_));
   }

   /// The same vertices and edges, with the edges' directions forgotten.
   CompactGraph<bool> undirected_copy() const {
      std::vector<Arc<bool>> edges;
      for_each_edge(numbered_, [&](Vertex from, const auto& edge) {
         edges.push_back({from, target_of(numbered_, edge)});
      });
      return {bound(), edges, Directedness::undirected, InEdges::never};
   }

   /// Calls `action(graph)` with the graph if it is undirected, or else with
   /// such a copy.
   template <class Action>
   auto as_undirected(Action action) const {
      return is_undirected_graph(numbered_) ? action(numbered_)
                                            : action(undirected_copy());
   }

private:
   std::conditional_t<HasNames<View>, Numbered, ViewOf<G>> numbered_;
   std::vector<bool> is_listed_;
};

} // namespace graphplay::detail

#endif
