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

/// Compressed sparse rows: row v holds ends[starts[v]] up to
/// ends[starts[v + 1]].
template <class End>
struct Rows {
   LargeVector<std::uint32_t> starts;
   LargeVector<End> ends;

   std::size_t row_count() const { return starts.size() - 1; }
   std::span<const End> row(Vertex vertex) const {
      return {ends.data() + starts[vertex], ends.data() + starts[vertex + 1]};
   }

   /// A stable counting sort: for each number below `count`, in turn, the row
   /// `row_of(number)` gets `end_of(number)`. Throws std::out_of_range if a row
   /// is past the count.
   template <class RowOf, class EndOf = std::identity>
   static Rows sorted(std::size_t row_count, std::size_t count, RowOf row_of,
                      EndOf end_of = {}) {
      Rows rows{LargeVector<std::uint32_t>(row_count + 2, 0),
                LargeVector<End>(count)};
      // next[row] becomes where the row starts, then moves on to where it ends.
      std::uint32_t* const next = rows.starts.data() + 1;
      for (std::size_t number = 0; number < count; ++number) {
         ++next[checked_row(row_of(number), row_count) + std::size_t{1}];
      }
      std::partial_sum(next, next + row_count + 1, next);
      End* const ends = rows.ends.data();
      for (std::size_t number = 0; number < count; ++number) {
         const std::size_t place = next[row_of(number)]++;
         ends[place] = end_of(static_cast<std::uint32_t>(number));
         if constexpr (sizeof(End) > sizeof(Vertex)) {
            constexpr std::size_t lead = 8; // Along the row.
            prefetch(ends + std::min(place + lead, count));
         }
      }
      rows.starts.pop_back();
      return rows;
   }
};

/// Each vertex's targets.
using EdgeRows = Rows<Vertex>;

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
