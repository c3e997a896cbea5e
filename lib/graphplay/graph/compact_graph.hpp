#ifndef GRAPHPLAY_GRAPH_COMPACT_GRAPH_HPP
#define GRAPHPLAY_GRAPH_COMPACT_GRAPH_HPP

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/detail/in_edges.hpp>
#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/graph/detail/row_sort.hpp>
#include <graphplay/graph/edge_range.hpp>

#include <algorithm>
#include <initializer_list>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

namespace graphplay {

/// An undirected graph holds each given edge as two arcs.
enum class Directedness : std::uint8_t { directed, undirected };

/// In-edges make a full BFS of a dense graph several times faster, and never
/// change its result. By default they are built after a few such searches.
enum class InEdges : std::uint8_t { if_dense, at_once, never };

/// A fixed graph in compressed sparse rows: all the edges in one array, sorted
/// by source. It is the fastest graph to search, and threads may share it.
/// Each vertex keeps its edges in the order given.
template <class Weight = int>
class CompactGraph {
public:
   struct EdgeIterator {
      using value_type = EdgeId;
      using difference_type = std::ptrdiff_t;

      const std::uint32_t* indices = nullptr;
      std::uint32_t place = 0;

      EdgeId operator*() const {
         return {indices != nullptr ? indices[place] : place, place};
      }
      EdgeIterator& operator++() {
         ++place;
         return *this;
      }
      EdgeIterator operator++(int) { return {indices, place++}; }
      bool operator==(EdgeIterator other) const { return place == other.place; }
      difference_type operator-(EdgeIterator other) const {
         return static_cast<difference_type>(std::int64_t{place} - other.place);
      }
   };

   CompactGraph() : CompactGraph(0, {}) {}

   /// Throws std::out_of_range if an arc names a vertex past the count.
   CompactGraph(std::size_t vertex_count, std::span<const Arc<Weight>> arcs,
                Directedness directedness = Directedness::directed,
                InEdges in_edges = InEdges::if_dense)
      : undirected_(directedness == Directedness::undirected) {
      checked_count(vertex_count);
      const std::size_t count = checked_count(arcs.size() << undirected_);
      weights_.resize(count + detail::Quad{}.size());
      std::fill_n(&weights_[count], detail::Quad{}.size(), Weight{});
      if (undirected_) {
         sort_arcs<1>(vertex_count, arcs);
      } else if (!copy_if_sorted(vertex_count, arcs)) {
         sort_arcs<0>(vertex_count, arcs);
      }
      make_quads();
      if (in_edges != InEdges::never && detail::is_dense(out_)) {
         in_edges_ = std::make_shared<detail::LazyInEdges>();
         if (in_edges == InEdges::at_once) {
            in_edges_->build(out_);
         }
      }
   }

   CompactGraph(std::size_t vertex_count,
                std::initializer_list<Arc<Weight>> arcs,
                Directedness directedness = Directedness::directed,
                InEdges in_edges = InEdges::if_dense)
      : CompactGraph(vertex_count, std::span(arcs.begin(), arcs.size()),
                     directedness, in_edges) {}

   CompactGraph(const CompactGraph&) = default;
   /// Leaves `other` empty.
   CompactGraph(CompactGraph&& other) noexcept { exchange_with(other); }
   CompactGraph& operator=(CompactGraph other) noexcept {
      exchange_with(other);
      return *this;
   }
   ~CompactGraph() = default;

   std::size_t vertex_count() const { return quads_.size(); }
   /// The number of arcs.
   std::size_t edge_count() const { return out_.ends.size(); }
   bool is_undirected() const { return undirected_; }

   EdgeRange<EdgeIterator> out_edges(Vertex vertex) const {
      const std::uint32_t* indices = indices_.empty() ? nullptr : &indices_[0];
      return {{indices, out_.starts[vertex]},
              {indices, out_.starts[vertex + 1]}};
   }
   Vertex target(EdgeId edge) const { return out_.ends[edge.place()]; }
   std::conditional_t<Number<Weight>, Weight, const Weight&>
   weight(EdgeId edge) const {
      return weights_[edge.place()];
   }

   // The rest lets the searches go faster; see concepts.hpp.

   static constexpr bool has_stable_edges = true;
   static constexpr bool has_target_rows = true;
   std::size_t assignments() const { return assignments_; }
   bool has_valid_weights() const
      requires Number<Weight>
   {
      return valid_weights_;
   }
   auto heaviest_weight() const { return heaviest_; }
   const detail::Quad& quad(Vertex vertex) const { return quads_[vertex]; }
   const auto* quad_weights(Vertex vertex) const {
      return &weights_[out_.starts[vertex]];
   }
   std::span<const Vertex> targets(Vertex vertex) const {
      return out_.row(vertex);
   }
   const detail::EdgeRows& rows() const { return out_; }
   /// The edge whose target is rows().ends[place].
   EdgeId edge_at(std::uint32_t place) const {
      return {indices_.empty() ? place : indices_[place], place};
   }
   /// Null unless the graph is dense.
   detail::LazyInEdges* lazy_in_edges() const { return in_edges_.get(); }

   const void* vertex_address(Vertex vertex) const {
      return &out_.starts[vertex];
   }

private:
   /// An arc, but for its source.
   struct Tail {
      Vertex to;
      Weight weight;
   };

   /// The graph's arrays, as sort_into_rows() sees them.
   struct Tails {
      void put(std::size_t place, const Tail& tail) const {
         graph.out_.ends[place] = detail::checked_row(tail.to, vertex_count);
         graph.store(place, tail.weight);
      }
      Tail take(std::size_t place) const {
         return {graph.out_.ends[place],
                 Weight(std::move(graph.weights_[place]))};
      }
      void look_ahead(std::size_t place) const {
         prefetch(&graph.out_.ends[place], 1);
         prefetch(&graph.weights_[place], 1);
      }

      CompactGraph& graph;
      std::size_t vertex_count;
   };

   void exchange_with(CompactGraph& other) noexcept {
      const auto contents = [](CompactGraph& graph) {
         ++graph.assignments_;
         return std::tie(graph.out_, graph.indices_, graph.weights_,
                         graph.quads_, graph.in_edges_, graph.undirected_,
                         graph.valid_weights_, graph.heaviest_);
      };
      auto theirs = contents(other);
      contents(*this).swap(theirs);
   }

   /// Arcs that come sorted by source need one pass, and no `indices_`.
   bool copy_if_sorted(std::size_t vertex_count,
                       std::span<const Arc<Weight>> arcs) {
      constexpr std::size_t sample = 16;
      if (!std::ranges::is_sorted(arcs.first(std::min(arcs.size(), sample)), {},
                                  &Arc<Weight>::from)) {
         return false;
      }
      out_.starts.assign(vertex_count + 1, 0);
      out_.ends.resize(arcs.size());
      Vertex last_row = 0;
      for (std::uint32_t place = 0; place < arcs.size(); ++place) {
         const Arc<Weight>& arc = arcs[place];
         if (arc.from < last_row || arc.from >= vertex_count) {
            return false;
         }
         last_row = arc.from;
         out_.starts[last_row + 1] = place + 1;
         out_.ends[place] = detail::checked_row(arc.to, vertex_count);
         store(place, arc.weight);
      }
      // An empty row ends where the one before it does.
      std::uint32_t end = 0;
      for (std::uint32_t& start : out_.starts) {
         start = end = std::max(start, end);
      }
      return true;
   }

   /// An undirected edge's two arcs are numbered 2n and 2n + 1.
   template <unsigned shift>
   void sort_arcs(std::size_t vertex_count, std::span<const Arc<Weight>> arcs) {
      const auto end_of = [arcs](std::size_t number, unsigned is_target) {
         const Arc<Weight>& arc = arcs[number >> shift];
         return (number & shift) == is_target ? arc.from : arc.to;
      };
      const std::size_t count = arcs.size() << shift;
      out_ = {{}, LargeVector<Vertex>(count)};
      detail::EdgeRows numbers = detail::sort_into_rows(
         vertex_count, count,
         [=](std::size_t number) { return end_of(number, 0); },
         [=](std::size_t number) {
            return Tail{end_of(number, 1), arcs[number >> shift].weight};
         },
         Tails{*this, vertex_count});
      out_.starts = std::move(numbers.starts);
      indices_ = std::move(numbers.ends);
      if constexpr (shift > 0) {
         for (std::uint32_t& index : indices_) {
            index >>= shift;
         }
      }
   }

   void store(std::size_t place, const Weight& weight) {
      weights_[place] = weight;
      if constexpr (Number<Weight>) {
         if (!(weight >= Weight{} && weight <= heaviest_)) [[unlikely]] {
            valid_weights_ = valid_weights_ && is_valid_weight(weight);
            heaviest_ = std::max(heaviest_, weight);
         }
      }
   }

   void make_quads() {
      quads_.resize(out_.row_count());
      const Vertex* const end = out_.ends.data() + out_.ends.size();
      for (Vertex vertex = 0; vertex < quads_.size(); ++vertex) {
         const std::span row = targets(vertex);
         quads_[vertex] = end - row.data() >= std::ssize(detail::Quad{})
                             ? detail::quad_reading_on(row, vertex)
                             : detail::quad_from(row, vertex);
      }
   }

   detail::EdgeRows out_;
   /// Each arc's place in the input; empty if that is its place here.
   LargeVector<std::uint32_t> indices_;
   /// With a Quad's worth to spare. A vector of bool would pack its bits.
   LargeVector<
      std::conditional_t<std::same_as<Weight, bool>, std::uint8_t, Weight>>
      weights_;
   LargeVector<detail::Quad> quads_;
   std::shared_ptr<detail::LazyInEdges> in_edges_;
   bool undirected_ = false;
   bool valid_weights_ = true;
   std::conditional_t<Number<Weight>, Weight, int> heaviest_{};
   std::size_t assignments_ = 0;
};

template <std::ranges::contiguous_range Arcs, class... Rest>
CompactGraph(std::size_t, const Arcs&, Rest...)
   -> CompactGraph<decltype(std::ranges::range_value_t<Arcs>::weight)>;

/// A CompactGraph that is undirected by its type, which is how BGL tells.
template <class Weight = int>
class UndirectedGraph : public CompactGraph<Weight> {
public:
   static constexpr bool is_always_undirected = true;

   UndirectedGraph(std::size_t vertex_count, std::span<const Arc<Weight>> edges)
      : CompactGraph<Weight>(vertex_count, edges, Directedness::undirected) {}
   UndirectedGraph(std::size_t vertex_count,
                   std::initializer_list<Arc<Weight>> edges)
      : CompactGraph<Weight>(vertex_count, edges, Directedness::undirected) {}
   /// Throws std::invalid_argument unless `graph` is undirected.
   explicit UndirectedGraph(CompactGraph<Weight> graph)
      : CompactGraph<Weight>(std::move(graph)) {
      if (!this->is_undirected()) {
         throw std::invalid_argument("that graph is directed");
      }
   }
};

template <std::ranges::contiguous_range Arcs>
UndirectedGraph(std::size_t, const Arcs&)
   -> UndirectedGraph<decltype(std::ranges::range_value_t<Arcs>::weight)>;

} // namespace graphplay

#endif
