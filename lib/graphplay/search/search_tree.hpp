#ifndef GRAPHPLAY_SEARCH_SEARCH_TREE_HPP
#define GRAPHPLAY_SEARCH_SEARCH_TREE_HPP

#include <graphplay/graph/view.hpp>
#include <graphplay/search/detail/tree/vertex_queue.hpp>
#include <graphplay/search/detail/tree/vertex_set.hpp>
#include <graphplay/search/optional_list.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

namespace graphplay {

namespace detail {

template <class, class>
class GrowingTree;

/// The edge that a search with no filter and no Weights takes between two
/// vertices: the first or, if `by_length`, the first of the lightest. With a
/// `place`, the edge there among those from `from`.
template <bool by_length, class G>
EdgeOf<G> edge_between(const G& graph, Vertex from, Vertex to,
                       std::optional<std::uint32_t> place = {}) {
   std::optional<EdgeOf<G>> best;
   for (std::uint32_t at = 0; const auto& edge : graph.out_edges(from)) {
      const bool may_be = !place || *place == at++;
      if (may_be && target_of(graph, edge) == to) {
         if constexpr (by_length &&
                       Summable<decltype(length_of(graph, edge))>) {
            if (!best || length_of(graph, edge) < length_of(graph, *best)) {
               best.emplace(edge);
            }
         } else {
            return edge;
         }
      }
   }
   return best ? *best
               : throw std::logic_error("this is not the graph as searched");
}

} // namespace detail

/// What a search found. It does not depend on the graph or the search living
/// on. Asking about a number past the graph's vertices throws
/// std::out_of_range; a vertex that was not reached gives an empty optional.
template <class R, class Naming = detail::ByNumber>
class SearchTree {
   static constexpr bool is_numbered = std::same_as<Naming, detail::ByNumber>;

public:
   /// A Vertex, or the caller's state or BGL descriptor.
   using Name = typename Naming::Name;
   using Argument = typename Naming::Argument;

   SearchTree(const SearchTree&) = default;
   SearchTree& operator=(const SearchTree&) = default;
   /// The other is left as the tree of a graph without vertices.
   SearchTree(SearchTree&& other) noexcept
      : records_(std::move(other.records_)) {
      take_rest(other);
   }
   SearchTree& operator=(SearchTree&& other) noexcept {
      if (this != &other) {
         records_ = std::move(other.records_);
         take_rest(other);
      }
      return *this;
   }
   ~SearchTree() = default;

   bool reached(const Argument& vertex) const {
      return number(vertex).has_value();
   }

   /// The vertex before this one on its path; nothing for a source.
   std::optional<Name> parent(const Argument& vertex) const {
      const auto child = number(vertex);
      if (!child || records_.parent(*child) == *child) {
         return std::nullopt;
      }
      return naming_.name(records_.parent(*child));
   }

   /// BFS and DFS: the number of edges on the vertex's path.
   std::optional<Depth> depth(const Argument& vertex) const
      requires(R::complete && !detail::HoldsDistances<R>)
   {
      return label(vertex);
   }

   /// Dijkstra: the sum of the weights on the vertex's path.
   std::optional<typename R::Label> distance(const Argument& vertex) const
      requires detail::HoldsDistances<R>
   {
      return label(vertex);
   }

   /// The vertices from a source to this one, both included.
   OptionalList<Name> path_to(const Argument& vertex) const {
      const auto last = number(vertex);
      if (!last) {
         return std::nullopt;
      }
      if constexpr (is_numbered) {
         return numbers_to(*last);
      } else {
         return detail::names_of(naming_, numbers_to(*last));
      }
   }

   /// The edges of that path, which tell parallel edges apart. Requires the
   /// graph that was searched, as it then was.
   template <class G>
   OptionalList<EdgeType<G>> edges_to(const Argument& vertex,
                                      const G& graph) const {
      const auto last = number(vertex);
      if (!last) {
         return std::nullopt;
      }
      const auto& view = detail::unchecked_view_of(graph);
      const auto in_view = [&](Vertex step) {
         return detail::number_of(view, naming_.name(step));
      };
      const std::vector<Vertex> path = numbers_to(*last);
      std::vector<EdgeType<G>> edges;
      for (std::size_t step = 1; step < path.size(); ++step) {
         const Vertex to = path[step];
         edges.push_back(detail::caller_edge(
            view,
            detail::edge_between<detail::HoldsDistances<R>>(
               view, in_view(path[step - 1]), in_view(to),
               places_.empty() ? std::nullopt : std::optional(places_[to]))));
      }
      return edges;
   }

   /// The vertex that met Target or StopWhen, which ended the search.
   std::optional<Name> found() const {
      return found_ == no_vertex ? std::nullopt
                                 : std::optional<Name>(naming_.name(found_));
   }

   /// The number of vertices reached.
   std::size_t size() const { return order_.total(); }

   /// The vertices in the order reached: by depth in BFS, in preorder in DFS,
   /// by distance in Dijkstra (plus the estimate, if there is one).
   auto order() const&
      requires R::complete
   {
      if constexpr (is_numbered) {
         return numbers();
      } else {
         return detail::names_of(naming_, numbers());
      }
   }
   /// A temporary tree gives a copy, as a span would dangle.
   std::vector<Name> order() &&
      requires R::complete
   {
      return detail::names_of(naming_, numbers());
   }

private:
   template <class, class>
   friend class detail::GrowingTree;

   explicit SearchTree(R records) : records_(std::move(records)) {}

   void take_rest(SearchTree& other) {
      naming_ = std::move(other.naming_);
      bound_ = std::exchange(other.bound_, 0);
      marks_ = std::move(other.marks_);
      places_ = std::move(other.places_);
      order_ = std::move(other.order_);
      other.order_.clear();
      found_ = std::exchange(other.found_, no_vertex);
      was_moved_ = std::exchange(other.was_moved_, true);
   }

   /// Nothing unless the vertex was reached.
   std::optional<Vertex> number(const Argument& vertex) const {
      const std::optional<Vertex> known = naming_.find(vertex, bound_);
      return known && marks_.contains(*known) ? known : std::nullopt;
   }

   std::optional<typename R::Label> label(const Argument& vertex) const {
      const auto known = number(vertex);
      return known ? std::optional(records_.label(*known)) : std::nullopt;
   }

   std::span<const Vertex> numbers() const {
      return {order_.list().begin(), order_.list().end()};
   }

   std::vector<Vertex> numbers_to(Vertex last) const {
      if constexpr (detail::HoldsParents<R>) {
         detail::VertexList path;
         do {
            path.push(std::exchange(last, records_.parent(last)));
         } while (last != path.back());
         return {std::reverse_iterator(path.end()),
                 std::reverse_iterator(path.begin())};
      } else if constexpr (R::complete) {
         return records_.path_to(last);
      } else if (last == found_) {
         return records_.path_to_last(size());
      } else {
         throw std::logic_error("only the path to the target was kept");
      }
   }

   Naming naming_;
   std::size_t bound_ = 0;
   detail::VertexSet marks_;
   R records_;
   /// Each vertex's edge, as its place among its parent's. It is kept only
   /// where options have had a say in which edge that is.
   detail::Stack<std::uint32_t> places_;
   detail::VertexQueue order_;
   Vertex found_ = no_vertex;
   bool was_moved_ = false;
};

/// What BFS and DFS return, and what Dijkstra does, for numbered vertices.
using DepthTree = SearchTree<detail::Records<Depth>>;
template <class Distance>
using DistanceTree = SearchTree<detail::Records<Distance, true>>;

} // namespace graphplay

#endif
