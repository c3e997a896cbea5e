#ifndef GRAPHPLAY_GRAPH_DETAIL_EDGE_ROWS_HPP
#define GRAPHPLAY_GRAPH_DETAIL_EDGE_ROWS_HPP

#include <graphplay/graph/vertex.hpp>
#include <graphplay/support/large_vector.hpp>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

namespace graphplay::detail {

/// Throws std::out_of_range if `row` is past the count.
inline Vertex checked_row(Vertex row, std::size_t row_count) {
   if (row >= row_count) {
      throw_unknown_vertex(row);
   }
   return row;
}

/// A stable counting sort: calls `put(place, number)` for each number below
/// `count`, with its place in the row `row_of(number)`. Returns where the rows
/// start. Throws std::out_of_range if a row is past the count.
template <class RowOf, class Put>
LargeVector<std::uint32_t> deal(std::size_t row_count, std::size_t count,
                                RowOf row_of, Put put) {
   LargeVector<std::uint32_t> starts(row_count + 2, 0);
   // next[row] becomes where the row starts, then moves on to where it ends.
   std::uint32_t* const next = starts.data() + 1;
   for (std::size_t number = 0; number < count; ++number) {
      ++next[checked_row(row_of(number), row_count) + std::size_t{1}];
   }
   std::partial_sum(next, next + row_count + 1, next);
   for (std::uint32_t number = 0; number < count; ++number) {
      put(next[row_of(number)]++, number);
   }
   starts.pop_back();
   return starts;
}

/// Compressed sparse rows: row v holds ends[starts[v]] up to
/// ends[starts[v + 1]].
struct EdgeRows {
   LargeVector<std::uint32_t> starts;
   LargeVector<Vertex> ends;

   std::size_t row_count() const {
      return starts.empty() ? 0 : starts.size() - 1;
   }
   std::span<const Vertex> row(Vertex vertex) const {
      return {ends.data() + starts[vertex], ends.data() + starts[vertex + 1]};
   }

   /// The rows in which deal() puts `end_of(number)` for each number.
   template <class RowOf, class EndOf = std::identity>
   static EdgeRows sorted(std::size_t row_count, std::size_t count,
                          RowOf row_of, EndOf end_of = {}) {
      EdgeRows rows{{}, LargeVector<Vertex>(count)};
      rows.starts = deal(
         row_count, count, row_of,
         [&, ends = rows.ends.data()](std::size_t place, std::uint32_t number) {
            ends[place] = end_of(number);
         });
      return rows;
   }
};

/// About how many edges leave `vertices`, from a sample of them.
inline std::size_t estimate_edges(const EdgeRows& out,
                                  std::span<const Vertex> vertices,
                                  std::size_t sample_size) {
   const std::size_t stride = vertices.size() / sample_size + 1;
   std::size_t edges = 0;
   for (std::size_t index = 0; index < vertices.size(); index += stride) {
      edges += stride * out.row(vertices[index]).size();
   }
   return edges;
}

} // namespace graphplay::detail

#endif
