#ifndef GRAPHPLAY_SEARCH_DETAIL_DFS_CALL_STACK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DFS_CALL_STACK_HPP

// What a recursive DFS would keep on the call stack: the vertices of the
// current path, each with the edges that it has still to try.

#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/options/events.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

namespace graphplay::detail {

template <Graph G>
class CallStack {
   /// Other graphs' ranges may be gone by the time that DFS comes back.
   static constexpr bool copies_edges = !HasStableEdges<G>;
   using Edge = EdgeOf<G>;

   using Position = std::conditional_t<copies_edges, std::size_t,
                                       std::ranges::iterator_t<EdgesOf<G>>>;
   /// A count is smaller than an iterator, and a deep stack is slow to write.
   static constexpr bool counts_edges =
      copies_edges ||
      std::sized_sentinel_for<std::ranges::sentinel_t<EdgesOf<G>>,
                              std::ranges::iterator_t<EdgesOf<G>>>;
   using End = std::conditional_t<counts_edges, std::uint32_t,
                                  std::ranges::sentinel_t<EdgesOf<G>>>;

public:
   struct Call {
      bool has_edge() const {
         if constexpr (counts_edges) {
            return tried < end;
         } else {
            return is_open && next != end;
         }
      }
      /// The edge taken last.
      Via via() const { return {vertex, tried - 1}; }

      // An undirected graph shows each edge from both ends. These say whether
      // the vertex is seeing, for the second time, its tree edge or a loop.
      bool is_tree_edge_again() {
         return !std::exchange(has_seen_parent, true);
      }
      bool is_loop_again() { return std::exchange(is_in_loop, !is_in_loop); }

      Position next{};
      [[no_unique_address]] End end{};
      Vertex vertex = 0;
      std::uint32_t tried = 0;
      bool is_open = false;
      bool has_seen_parent = false;
      bool is_in_loop = false;
   };

   bool empty() const { return calls_.empty(); }
   Depth size() const { return static_cast<Depth>(calls_.size()); }
   Call& top() { return calls_.back(); }
   Vertex at(Depth depth) const { return calls_[depth].vertex; }

   /// Room never written costs nothing, and saves copying a growing stack.
   void reserve(std::size_t depth) { calls_.reserve(depth); }
   void clear() {
      calls_.clear();
      copies_.clear();
   }

   /// Stacks a vertex, with no edges to try.
   void push(Vertex vertex) { calls_.emplace_back().vertex = vertex; }
   /// Gives the top vertex its edges.
   GRAPHPLAY_ALWAYS_INLINE void open(const G& graph) {
      Call& call = top();
      auto&& edges = graph.out_edges(call.vertex);
      if constexpr (copies_edges) {
         call.next = copies_.size();
         for (const auto& edge : edges) {
            copies_.push_back(edge);
         }
         call.end = static_cast<std::uint32_t>(copies_.size() - call.next);
      } else {
         call.next = std::ranges::begin(edges);
         if constexpr (counts_edges) {
            call.end = static_cast<std::uint32_t>(std::ranges::distance(edges));
         } else {
            call.end = std::ranges::end(edges);
         }
      }
      call.is_open = true;
      look_ahead<Part::nearby_rows>(graph, call.vertex);
   }
   /// Keeps the progress of a copy of the top call.
   void pause(const Call& call) {
      top().next = call.next;
      top().tried = call.tried;
   }
   Edge take_edge(Call& call) {
      ++call.tried;
      if constexpr (copies_edges) {
         return std::move(copies_[call.next++]);
      } else {
         Edge edge = *call.next;
         ++call.next;
         return edge;
      }
   }
   /// Also asks for the edges of the calls that will soon be back on top.
   Vertex pop(const G& graph) {
      constexpr Depth lead = 8;
      if (size() > 2 * lead) {
         look_ahead<Part::vertex>(graph, at(size() - 2 * lead));
         look_ahead<Part::targets>(graph, at(size() - lead));
      }
      const Vertex vertex = top().vertex;
      if constexpr (copies_edges) {
         for (std::uint32_t count = top().end; count > 0; --count) {
            copies_.pop_back();
         }
      }
      calls_.pop_back();
      return vertex;
   }

private:
   LargeVector<Call> calls_;
   std::vector<Edge> copies_;
};

/// Tells a visitor what kind of edge one is that leads to a reached vertex.
class EdgeClassifier {
public:
   /// Call it as each vertex joins the tree.
   template <class Q, class Tree>
   void note([[maybe_unused]] Vertex vertex,
             [[maybe_unused]] const Tree& tree) {
      if constexpr (Q::template hears<ForwardEdge, CrossEdge>) {
         preorder_.resize(tree.bound());
         preorder_[vertex] = static_cast<std::uint32_t>(tree.size());
      }
   }

   template <class G, class Tree, class Q>
   void tell(const G& graph, const Tree& tree, CallStack<G>& path, Q& query,
             Vertex to, const EdgeOf<G>& edge) const {
      if constexpr (Q::template hears<BackEdge, ForwardEdge, CrossEdge>) {
         const Vertex from = path.top().vertex;
         const Depth depth = tree.records().label(to);
         const bool undirected = is_undirected_graph(graph);
         if (depth < path.size() && path.at(depth) == to) {
            const bool is_seen =
               undirected && (to == from ? path.top().is_loop_again()
                                         : depth + 2 == path.size() &&
                                              path.top().is_tree_edge_again());
            if (!is_seen) {
               query.template tell<BackEdge>(from, to, &edge);
            }
         } else if constexpr (Q::template hears<ForwardEdge, CrossEdge>) {
            if (preorder_[to] < preorder_[from]) {
               query.template tell<CrossEdge>(from, to, &edge);
            } else if (!undirected) {
               query.template tell<ForwardEdge>(from, to, &edge);
            }
         }
      }
   }

private:
   Stack<std::uint32_t> preorder_;
};

} // namespace graphplay::detail

#endif
