#ifndef GRAPHPLAY_GRAPH_DETAIL_ROWS_VIEW_HPP
#define GRAPHPLAY_GRAPH_DETAIL_ROWS_VIEW_HPP

#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/graph/detail/state_index.hpp>

namespace graphplay::detail {

/// The far end of an edge that is written as a pair, a tuple or a struct.
template <class Edge>
decltype(auto) far_end(const Edge& edge) {
   if constexpr (TupleLike<Edge>) {
      static_assert(std::tuple_size_v<Edge> == 2,
                    "nothing says which of these fields is the weight: make "
                    "the edge a pair of a vertex and a weight, or a struct "
                    "with members called `to` and `weight`");
      return std::get<0>(edge);
   } else if constexpr (requires { edge.to; }) {
      return (edge.to);
   } else if constexpr (requires { edge.target; }) {
      return (edge.target);
   } else {
      static_assert(
         TupleLike<Edge>,
         "an edge must be a vertex, a pair of a vertex and a weight, "
         "or a struct with a member called `to` or `target`");
   }
}

/// What such an edge carries: the second of a pair, or else itself.
template <class Edge>
const auto& cargo(const Edge& edge) {
   if constexpr (TupleLike<Edge>) {
      return std::get<1>(edge);
   } else {
      return edge; // NOLINT(bugprone-return-const-ref-from-parameter)
   }
}

template <class Rows>
concept RangeOfRanges =
   std::ranges::random_access_range<const Rows> &&
   std::ranges::sized_range<const Rows> &&
   std::ranges::input_range<std::ranges::range_reference_t<const Rows>>;

/// Whether rows of numbers are all as long, and either repeat nothing but 0 and
/// 1 or have 0 all along their diagonal. Lists of neighbours hardly ever do,
/// and the first two of them mostly show it.
template <class Rows>
bool looks_like_matrix(const Rows& rows) {
   const auto height = std::ranges::ssize(rows);
   const auto first = std::ranges::begin(rows);
   const auto width = height < 2 ? 0 : std::ranges::ssize(first[0]);
   if (width < 2 || std::ranges::ssize(first[1]) != width) {
      return false;
   }
   bool has_zero_diagonal = width == height;
   bool is_binary = true;
   bool repeats = false;
   for (std::ptrdiff_t place = 0; const auto& row : rows) {
      using Entry = std::ranges::range_value_t<decltype(row)>;
      if (std::ranges::ssize(row) != width) {
         return false;
      }
      const auto zeros = std::ranges::count(row, Entry{0});
      const auto ones = std::ranges::count(row, Entry{1});
      is_binary = is_binary && zeros + ones == width;
      repeats = repeats || zeros > 1 || ones > 1;
      has_zero_diagonal =
         has_zero_diagonal && std::ranges::begin(row)[place++] == 0;
      if (!has_zero_diagonal && !is_binary) {
         return false;
      }
   }
   return has_zero_diagonal || repeats;
}

/// A range of ranges as a graph: the nth range lists vertex n's edges.
template <RangeOfRanges Rows>
class RowsView {
   using Row = std::ranges::range_reference_t<const Rows>;
   using Edge = std::ranges::range_value_t<Row>;
   static_assert(
      !std::same_as<Edge, bool> && !std::same_as<Edge, char> &&
         !std::floating_point<Edge>,
      "that looks like a matrix or a map; each row must list its neighbours");

public:
   static constexpr bool has_stable_edges = std::is_reference_v<Row>;
   static constexpr bool has_target_rows =
      has_stable_edges && std::ranges::contiguous_range<Row>;

   explicit RowsView(const Rows& rows) : rows_(&rows) {
      if constexpr (std::integral<Edge> &&
                    std::ranges::random_access_range<Row> &&
                    std::ranges::sized_range<Row>) {
         if (looks_like_matrix(rows)) {
            throw std::invalid_argument(
               "these rows look like a matrix or a map, but each must list its "
               "vertex's neighbours; if they do, make a CompactGraph of them");
         }
      }
   }

   std::size_t vertex_count() const { return std::ranges::size(*rows_); }
   Row out_edges(Vertex vertex) const {
      return std::ranges::begin(*rows_)[static_cast<std::ptrdiff_t>(vertex)];
   }
   static Vertex target(const Edge& edge) {
      if constexpr (VertexName<Edge>) {
         return VertexArgument(edge);
      } else {
         static_assert(
            VertexName<std::remove_cvref_t<decltype(far_end(edge))>>,
            "an edge's vertex must be a whole number, and come first");
         return VertexArgument(far_end(edge));
      }
   }
   static const auto& weight(const Edge& edge)
      requires(!VertexName<Edge>)
   {
      return cargo(edge);
   }

   auto targets(Vertex vertex) const
      requires has_target_rows
   {
      return TargetRow{std::span<const Edge>(out_edges(vertex)),
                       [count = vertex_count()](const Edge& edge) {
                          if (target(edge) >= count) {
                             throw_unknown_vertex(target(edge));
                          }
                          return target(edge);
                       }};
   }
   const void* vertex_address(Vertex vertex) const
      requires has_stable_edges
   {
      return &out_edges(vertex);
   }

private:
   const Rows* rows_;
};

} // namespace graphplay::detail

#endif
