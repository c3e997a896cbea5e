#ifndef GRAPHPLAY_GRAPH_COMPACT_GRAPH_HPP
#define GRAPHPLAY_GRAPH_COMPACT_GRAPH_HPP

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/edge_range.hpp>
#include <graphplay/graph/large_vector.hpp>

#include <algorithm>
#include <initializer_list>
#include <numeric>
#include <span>

namespace graphplay {

/// An undirected graph holds each given edge as two arcs.
enum class Directedness : std::uint8_t { directed, undirected };

/// In-edges make BFS many times faster on a dense graph, but take longer to
/// build than one search saves. An undirected graph has them at no cost.
enum class InEdges : std::uint8_t { if_dense, never };

/// A fixed graph in compressed sparse rows: all the edges in one array, sorted
/// by source. It is the fastest graph to search. Each vertex keeps its edges
/// in the order given, but an EdgeId is a place in that array, not in the
/// input.
template <class Weight = int>
class CompactGraph {
public:
   CompactGraph() : CompactGraph(0, {}) {}

   /// Throws std::out_of_range if an arc names a vertex past the count.
   CompactGraph(std::size_t vertex_count, std::span<const Arc<Weight>> arcs,
                Directedness directedness = Directedness::directed,
                InEdges in_edges = InEdges::if_dense);

   CompactGraph(std::size_t vertex_count,
                std::initializer_list<Arc<Weight>> arcs,
                Directedness directedness = Directedness::directed)
      : CompactGraph(vertex_count, std::span(arcs.begin(), arcs.size()),
                     directedness) {}

   std::size_t vertex_count() const { return out_.starts.size() - 1; }
   /// The number of arcs.
   std::size_t edge_count() const { return weights_.size(); }

   EdgeRange<EdgeCounter> out_edges(Vertex vertex) const {
      return {{out_.starts[vertex]}, {out_.starts[vertex + 1]}};
   }
   Vertex target(EdgeId edge) const { return out_.ends[edge]; }
   Weight weight(EdgeId edge) const { return weights_[edge]; }

   // The rest lets the searches go faster; see concepts.hpp.

   bool has_valid_weights() const { return valid_weights_; }
   const Quad& quad(Vertex vertex) const { return quads_[vertex]; }
   std::span<const Vertex> targets(Vertex vertex) const {
      return out_.row(vertex);
   }

   bool has_in_edges() const {
      return is_dense() && (undirected_ || !in_.starts.empty());
   }
   /// Requires has_in_edges().
   std::span<const Vertex> in_neighbours(Vertex vertex) const {
      return (undirected_ ? out_ : in_).row(vertex);
   }

   /// A bit for each vertex that some edge leads to. Requires has_in_edges().
   std::span<const std::uint64_t> entered() const { return entered_; }

   void prefetch_quad(Vertex vertex) const { prefetch(&quads_[vertex]); }
   void prefetch_vertex(Vertex vertex) const { prefetch(&out_.starts[vertex]); }
   void prefetch_targets(Vertex vertex) const {
      prefetch_row(out_.ends.data(), vertex);
   }
   void prefetch_weights(Vertex vertex) const {
      prefetch_row(weights_.data(), vertex);
   }

private:
   /// Vertex v's row is ends[starts[v]] up to ends[starts[v + 1]].
   struct Rows {
      LargeVector<EdgeId> starts;
      LargeVector<Vertex> ends;

      std::span<const Vertex> row(Vertex vertex) const {
         return {ends.data() + starts[vertex],
                 ends.data() + starts[vertex + 1]};
      }
   };

   /// A counting sort. `for_each_arc(take)` calls `take` with every arc, and
   /// `placed(edge, arc)` is told where each went.
   template <class ForEachArc, class Placed>
   static Rows sort_into_rows(std::size_t vertex_count, ForEachArc for_each_arc,
                              Placed placed) {
      Rows rows{LargeVector<EdgeId>(vertex_count + 2, 0), {}};
      for_each_arc([&](const Arc<Weight>& arc) {
         ++rows.starts[std::size_t{arc.from} + 2];
      });
      std::partial_sum(rows.starts.begin(), rows.starts.end(),
                       rows.starts.begin());
      rows.ends.resize(rows.starts.back());
      for_each_arc([&](const Arc<Weight>& arc) {
         const EdgeId edge = rows.starts[arc.from + 1]++;
         rows.ends[edge] = arc.to;
         placed(edge, arc);
      });
      rows.starts.pop_back();
      return rows;
   }

   /// Both ends, as even a short row may straddle two cache lines.
   template <class Value>
   void prefetch_row(const Value* by_edge, Vertex vertex) const {
      prefetch(by_edge + out_.starts[vertex]);
      prefetch(by_edge + out_.starts[vertex + 1]);
   }

   bool is_dense() const {
      constexpr std::size_t fewest_vertices = 128;
      constexpr std::size_t least_mean_degree = 5;
      return vertex_count() >= fewest_vertices &&
             edge_count() >= least_mean_degree * vertex_count();
   }

   Rows out_;
   Rows in_;
   LargeVector<Weight> weights_;
   LargeVector<Quad> quads_;
   std::vector<std::uint64_t> entered_;
   bool undirected_;
   bool valid_weights_ = true;
};

template <class Weight>
CompactGraph<Weight>::CompactGraph(std::size_t vertex_count,
                                   std::span<const Arc<Weight>> arcs,
                                   Directedness directedness, InEdges in_edges)
   : undirected_(directedness == Directedness::undirected) {
   checked_count(vertex_count);
   for (const Arc<Weight>& arc : arcs) {
      if (std::max(arc.from, arc.to) >= vertex_count) {
         throw_unknown_vertex(std::max(arc.from, arc.to));
      }
      valid_weights_ = valid_weights_ && is_valid_weight(arc.weight);
   }
   const auto for_each_arc = [arcs](bool forward, bool backward) {
      return [=](auto take) {
         for (const Arc<Weight>& arc : arcs) {
            if (forward) {
               take(arc);
            }
            if (backward) {
               take({arc.to, arc.from, arc.weight});
            }
         }
      };
   };
   weights_.resize(checked_count(arcs.size() * (undirected_ ? 2 : 1)));
   out_ = sort_into_rows(vertex_count, for_each_arc(true, undirected_),
                         [&](EdgeId edge, const Arc<Weight>& arc) {
                            weights_[edge] = arc.weight;
                         });
   if (!undirected_ && in_edges == InEdges::if_dense && is_dense()) {
      in_ = sort_into_rows(vertex_count, for_each_arc(false, true),
                           [](EdgeId, const Arc<Weight>&) {});
   }
   if (has_in_edges()) {
      constexpr unsigned bits = std::numeric_limits<std::uint64_t>::digits;
      entered_.resize((vertex_count + bits - 1) / bits);
      for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
         entered_[vertex / bits] |=
            std::uint64_t{!in_neighbours(vertex).empty()} << vertex % bits;
      }
   }
   quads_.resize(vertex_count);
   for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
      const std::span<const Vertex> row = targets(vertex);
      Quad& quad = quads_[vertex];
      for (std::size_t place = 0; place < quad.size(); ++place) {
         quad[place] = *(place < row.size() ? &row[place] : &vertex);
      }
      quad.back() = row.size() > quad.size() ? no_vertex : quad.back();
   }
}

template <std::ranges::contiguous_range Arcs, class... Rest>
CompactGraph(std::size_t, const Arcs&, Rest...)
   -> CompactGraph<decltype(std::ranges::range_value_t<Arcs>::weight)>;

} // namespace graphplay

#endif
