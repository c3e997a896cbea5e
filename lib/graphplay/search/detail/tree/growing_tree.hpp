#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_GROWING_TREE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_GROWING_TREE_HPP

#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/search/search_tree.hpp>

namespace graphplay::detail {

/// An edge into the tree: its source, and its place among the source's edges.
/// A source comes via itself.
struct Via {
   Vertex parent;
   std::uint32_t place = 0;
};

/// A SearchTree while it grows: the side of it that the searches write.
template <class R, class Naming>
class GrowingTree {
public:
   using Kept = R;

   explicit GrowingTree(R records) : tree_(std::move(records)) {}

   void require_not_moved() const {
      if (tree_.was_moved_) [[unlikely]] {
         throw std::logic_error("this search has been moved from");
      }
   }

   /// Starts again. Unless the graph has changed its size, the cost follows the
   /// size of the last tree.
   template <class G>
   void reset(const G& graph, bool keeps_places) {
      if constexpr (HasNames<G>) {
         tree_.naming_ = {};
         graph.begin_search();
         tree_.naming_ = graph.naming();
      }
      if (order().is_whole() && size() < marks().words().size()) {
         for (const Vertex vertex : order().list()) {
            marks().erase(vertex);
         }
      } else {
         std::ranges::fill(marks().words(), 0);
      }
      order().clear();
      tree_.found_ = no_vertex;
      keeps_places_ = keeps_places;
      if (vertex_bound(graph) != tree_.bound_ || tree_.bound_ == 0 ||
          keeps_places || !tree_.places_.empty()) {
         tree_.bound_ = 0; // In case memory runs out.
         resize(checked_count(vertex_bound(graph)));
      }
      if constexpr (requires { records().clear(); }) {
         records().clear();
      }
      if constexpr (R::complete) {
         order().list().spare(tree_.bound_ + spare_places);
      }
   }

   /// `vertex`, with room made for it if the graph has grown. Throws
   /// std::out_of_range if it is not in the graph.
   template <class G>
   Vertex with_room_for(const G& graph, Vertex vertex) {
      if (!FixedGraph<G> && vertex >= tree_.bound_) [[unlikely]] {
         grow_to_fit(graph);
         checked_vertex(graph, vertex);
      }
      return vertex;
   }
   template <class G>
   void grow_to_fit(const G& graph) {
      if (!FixedGraph<G> && vertex_bound(graph) > tree_.bound_) [[unlikely]] {
         // A graph with names gains a vertex at a time, and numbers it itself.
         const std::size_t bound = checked_count(vertex_bound(graph));
         constexpr std::size_t most_ahead = 4096;
         resize(bound + (HasNames<G> ? std::min(bound / 8, most_ahead) : 0));
      }
   }

   bool reached(Vertex vertex) const { return tree_.marks_.contains(vertex); }
   std::size_t size() const { return tree_.size(); }

   /// Marks a vertex as reached, and records its path.
   void add(Vertex vertex, Via via, typename R::Label label) {
      set_path(vertex, via, label); // First, in case memory runs out.
      marks().insert(vertex);
   }
   /// For Dijkstra, which records the path first.
   void settle(Vertex vertex) {
      order().push(vertex);
      marks().insert(vertex);
   }
   void set_path(Vertex vertex, Via via, typename R::Label label) {
      records().set(vertex, via.parent, std::move(label));
      if (keeps_places_) {
         tree_.places_[vertex] = via.place;
      }
   }

   /// Ends the search at order().list()[index], and takes back any after it.
   void stop_at(std::size_t index) {
      while (order().list().size() > index + 1) {
         marks().erase(order().list().pop());
      }
      tree_.found_ = order().list().back();
   }
   /// Ends the search at a vertex of the tree.
   void stop_at_vertex(Vertex vertex) { tree_.found_ = vertex; }
   bool has_stopped() const { return tree_.found_ != no_vertex; }

   VertexSet& marks() { return tree_.marks_; }
   const VertexSet& marks() const { return tree_.marks_; }
   R& records() { return tree_.records_; }
   const R& records() const { return tree_.records_; }
   VertexQueue& order() { return tree_.order_; }
   const VertexQueue& order() const { return tree_.order_; }
   std::size_t bound() const { return tree_.bound_; }
   SearchTree<R, Naming>& result() { return tree_; }
   const SearchTree<R, Naming>& result() const { return tree_; }

private:
   /// Tuned loops ask for a little more room than they fill.
   static constexpr std::size_t spare_places = 64;

   GRAPHPLAY_NEVER_INLINE void resize(std::size_t bound) {
      marks().resize(bound);
      records().resize(bound);
      tree_.places_.resize(keeps_places_ ? bound : 0);
      tree_.bound_ = bound;
   }

   SearchTree<R, Naming> tree_;
   bool keeps_places_ = false;
};

} // namespace graphplay::detail

#endif
