#ifndef GRAPHPLAY_GRAPH_EDGE_ROWS_HPP
#define GRAPHPLAY_GRAPH_EDGE_ROWS_HPP

#include <graphplay/graph/large_vector.hpp>
#include <graphplay/graph/vertex.hpp>

#include <numeric>
#include <span>

namespace graphplay {

/// Compressed sparse rows: vertex v's edges lead to ends[starts[v]] up to
/// ends[starts[v + 1]].
struct EdgeRows {
   LargeVector<EdgeId> starts;
   LargeVector<Vertex> ends;

   std::size_t row_count() const { return starts.size() - 1; }
   std::span<const Vertex> row(Vertex vertex) const {
      return {ends.data() + starts[vertex], ends.data() + starts[vertex + 1]};
   }

   /// A counting sort. `for_each_arc(take)` calls `take` with every arc, and
   /// `placed(edge, arc)` is told where each went.
   template <class ForEachArc, class Placed>
   static EdgeRows sorted(std::size_t vertex_count, ForEachArc for_each_arc,
                          Placed placed) {
      EdgeRows rows{LargeVector<EdgeId>(vertex_count + 2, 0), {}};
      for_each_arc(
         [&](const auto& arc) { ++rows.starts[std::size_t{arc.from} + 2]; });
      std::partial_sum(rows.starts.begin(), rows.starts.end(),
                       rows.starts.begin());
      rows.ends.resize(rows.starts.back());
      for_each_arc([&](const auto& arc) {
         const EdgeId edge = rows.starts[arc.from + 1]++;
         rows.ends[edge] = arc.to;
         placed(edge, arc);
      });
      rows.starts.pop_back();
      return rows;
   }

   /// The same edges, each turned round.
   EdgeRows reversed() const;
};

} // namespace graphplay

#endif
