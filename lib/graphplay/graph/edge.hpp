#ifndef GRAPHPLAY_GRAPH_EDGE_HPP
#define GRAPHPLAY_GRAPH_EDGE_HPP

#include <graphplay/graph/vertex.hpp>

#include <compare>
#include <limits>
#include <stdexcept>
#include <type_traits>

namespace graphplay {

/// An edge of one of our graphs, good for that graph alone.
///
/// It can subscript a vector of the caller's own data, but it is never taken
/// for a vertex.
class EdgeId {
public:
   EdgeId() = default;
   /// For the graphs: `place` is where the edge is kept.
   constexpr EdgeId(std::uint32_t index, std::uint32_t place)
      : index_(index), place_(place) {}

   /// In a CompactGraph, the arc's place in the caller's input; the two arcs of
   /// an undirected edge share it. An AdjacencyList counts edges as they are
   /// added, and gives a removed edge's index to a later one.
   std::size_t index() const { return index_; }
   template <std::same_as<std::size_t> Index>
   operator Index() const {
      return index_;
   }
   std::uint32_t place() const { return place_; }

   friend bool operator==(EdgeId one, EdgeId other) {
      return one.index_ == other.index_;
   }
   friend std::strong_ordering operator<=>(EdgeId one, EdgeId other) {
      return one.index_ <=> other.index_;
   }
   /// An edge is not a number: compare its index(), or graph.target(edge).
   friend bool operator==(EdgeId, VertexName auto) = delete;
   friend std::strong_ordering operator<=>(EdgeId, VertexName auto) = delete;

private:
   std::uint32_t index_ = no_vertex;
   std::uint32_t place_ = 0;
};

template <class Type>
concept Number = std::is_arithmetic_v<Type>;

/// What an edge carries if nothing is given: 1, or an empty struct.
template <class Weight>
constexpr Weight default_weight() {
   if constexpr (Number<Weight>) {
      return 1;
   } else {
      return Weight{};
   }
}

/// Whether Dijkstra can use `weight`: not negative, infinite or NaN.
template <Number Weight>
constexpr bool is_valid_weight(Weight weight) {
   return weight >= Weight{} && weight <= std::numeric_limits<Weight>::max();
}

namespace detail {

template <class Weight>
class NumberArgument {
public:
   template <std::convertible_to<Weight> Given>
   constexpr NumberArgument(const Given& number)
      : weight_(static_cast<Weight>(number)) {
      static_assert(!std::integral<Weight> || !std::floating_point<Given>,
                    "that would drop a fraction: fractional weights or states "
                    "need a graph of doubles");
      if constexpr (std::integral<Weight> && VertexName<Given>) {
         if (std::cmp_not_equal(+weight_, +number)) {
            throw std::out_of_range(std::to_string(+number) +
                                    " does not fit the graph's type");
         }
      }
   }
   constexpr operator Weight() const { return weight_; }

private:
   Weight weight_;
};

} // namespace detail

/// A weight as a caller gives it. Where a cast would drop a fraction this does
/// not compile, and where it would wrap this throws std::out_of_range.
template <class Weight>
using WeightArgument =
   std::conditional_t<Number<Weight>, detail::NumberArgument<Weight>, Weight>;

/// One directed edge, as given to a graph's constructor. Its weight may be a
/// number, or a struct of the caller's. A vertex or a weight that does not fit
/// throws std::out_of_range.
template <class Weight = int>
struct Arc {
   constexpr Arc() : Arc(0, 0) {}
   constexpr Arc(VertexArgument tail, VertexArgument head)
      : from(tail), to(head), weight(default_weight<Weight>()) {}
   constexpr Arc(VertexArgument tail, VertexArgument head,
                 WeightArgument<Weight> cost)
      : from(tail), to(head), weight(std::move(cost)) {}
   bool operator==(const Arc&) const = default;

   Vertex from;
   Vertex to;
   Weight weight;
};
template <class Weight>
Arc(VertexArgument, VertexArgument, Weight) -> Arc<Weight>;

} // namespace graphplay

template <>
struct std::hash<graphplay::EdgeId> {
   std::size_t operator()(graphplay::EdgeId edge) const { return edge.index(); }
};

#endif
