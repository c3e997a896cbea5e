#ifndef GRAPHPLAY_GRAPH_ADJACENCY_LIST_HPP
#define GRAPHPLAY_GRAPH_ADJACENCY_LIST_HPP

#include <graphplay/graph/concepts.hpp>
#include <graphplay/graph/detail/quad.hpp>
#include <graphplay/graph/edge_range.hpp>
#include <graphplay/support/large_vector.hpp>

#include <array>
#include <iterator>
#include <map>
#include <stdexcept>
#include <tuple>
#include <vector>

namespace graphplay {

/// A graph that can change, even while it is searched. Each vertex
/// has a row of its edges, in the order added. Adding or removing an edge takes
/// constant time on average.
///
/// Removing a vertex leaves the others' numbers as they were, and its own is
/// never used again. Naming a missing vertex or edge throws std::out_of_range.
template <class Weight = int>
class AdjacencyList {
   using Index = std::uint32_t;
   static constexpr Index none = no_vertex;

   struct Entry {
      Vertex to;
      Index index; ///< `none` in a removed edge's gap, which poses as a loop.
      Weight weight;
   };
   using Row = std::vector<Entry>;

public:
   /// What out_edges() yields: an EdgeId that spares looking its edge up.
   struct Edge : EdgeId {
      Vertex from = 0;
      Vertex to = 0;
   };

   /// Holds a place and not an address, as a visitor may add to the row.
   class EdgeIterator {
   public:
      using value_type = Edge;
      using difference_type = std::ptrdiff_t;

      EdgeIterator() = default;
      EdgeIterator(const AdjacencyList& graph, Vertex from)
         : graph_(&graph), from_(from), closings_(graph.closings_) {}

      Edge operator*() const {
         const Entry& entry = row()[place_];
         return {{entry.index, place_}, from_, entry.to};
      }
      EdgeIterator& operator++() {
         ++place_;
         return *this;
      }
      EdgeIterator operator++(int) {
         const EdgeIterator before = *this;
         ++place_;
         return before;
      }
      bool operator==(const EdgeIterator&) const = default;
      /// Gaps are skipped only now, in case one has just been made.
      bool operator==(std::default_sentinel_t) const {
         if (closings_ != graph_->closings_ &&
             closings_ < graph_->vertices_[from_].last_closing) [[unlikely]] {
            throw std::logic_error("most of a vertex's edges were replaced "
                                   "while they were being read");
         }
         for (; place_ < row().size(); ++place_) {
            if (row()[place_].index != none) [[likely]] {
               return false;
            }
         }
         return true;
      }

   private:
      const Row& row() const { return graph_->rows_[from_]; }

      const AdjacencyList* graph_ = nullptr;
      Vertex from_ = 0;
      mutable Index place_ = 0;
      std::size_t closings_ = 0;
   };

   explicit AdjacencyList(std::size_t vertex_count = 0)
      : rows_(checked_count(vertex_count)), vertices_(vertex_count),
        quads_(vertex_count), vertex_count_(vertex_count) {
      for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
         quads_[vertex].fill(vertex);
      }
   }

   AdjacencyList(const AdjacencyList&) = default;
   /// Leaves `other` empty.
   AdjacencyList(AdjacencyList&& other) noexcept { exchange_with(other); }
   AdjacencyList& operator=(AdjacencyList other) noexcept {
      exchange_with(other);
      return *this;
   }
   ~AdjacencyList() = default;

   /// A copy of any weighted graph, with the same vertex numbers. An undirected
   /// graph's edges stay undirected.
   template <WeightedGraph G>
   static AdjacencyList copy_of(const G& graph) {
      AdjacencyList copy(graphplay::vertex_bound(graph));
      for_each_vertex(graph, [&](Vertex from) {
         copy.rows_[from].reserve(static_cast<std::size_t>(
            std::ranges::distance(graph.out_edges(from))));
         for (const auto& edge : graph.out_edges(from)) {
            copy.add_edge(from, target_of(graph, edge), graph.weight(edge));
         }
      });
      if (is_undirected_graph(graph)) {
         copy.pair_opposite_arcs();
      }
      for (Vertex vertex = 0; vertex < copy.vertex_bound(); ++vertex) {
         if (!has_vertex(graph, vertex)) {
            copy.remove_vertex(vertex);
         }
      }
      return copy;
   }

   Vertex add_vertex() {
      const auto vertex = static_cast<Vertex>(rows_.size());
      vertices_.resize(checked_count(rows_.size() + 1));
      quads_.resize(vertices_.size(), {vertex, vertex, vertex, vertex});
      rows_.emplace_back();
      ++vertex_count_;
      ++revision_;
      return vertex;
   }

   EdgeId add_edge(VertexArgument from, VertexArgument to,
                   WeightArgument<Weight> weight = default_weight<Weight>()) {
      Row& row = rows_[checked_vertex(*this, from)];
      Index& first_in = vertices_[checked_vertex(*this, to)].first_in;
      if (row.size() == row.capacity() &&
          2 * vertices_[from].gaps > row.size()) {
         close_gaps(from);
      }
      if (first_free_ == none) {
         checked_count(edges_.size() + 1);
         edges_.emplace_back();
         first_free_ = static_cast<Index>(edges_.size() - 1);
      }
      const Index index = first_free_;
      const auto place = static_cast<Index>(row.size());
      row.push_back({to, index, std::move(weight)});
      first_free_ = edges_[index].next_in;
      edges_[index] = {from, place, first_in, none};
      if (first_in != none) {
         edges_[first_in].previous_in = index;
      }
      first_in = index;
      ++edge_count_;
      note_change(from, 0, is_invalid(row.back().weight));
      return {index, place};
   }

   /// Adds both arcs. Either of them then stands for the whole edge, in
   /// set_weight() and remove_edge().
   std::array<EdgeId, 2> add_undirected_edge(
      VertexArgument one, VertexArgument other,
      WeightArgument<Weight> weight = default_weight<Weight>()) {
      const std::array arcs{add_edge(one, other, weight),
                            add_edge(other, one, std::move(weight))};
      pair_arcs(arcs[0], arcs[1]);
      return arcs;
   }

   void set_weight(EdgeId edge, WeightArgument<Weight> weight) {
      if (const Index twin = find(edge).twin; twin != none) {
         set_arc_weight(edges_[twin], weight);
      }
      set_arc_weight(find(edge), std::move(weight));
   }

   /// An undirected edge may be removed by one of its arcs, or by each in turn.
   void remove_edge(EdgeId edge) {
      if (edge.index() < edges_.size() &&
          edges_[edge.index()].twin == edge.index()) {
         edges_[edge.index()].twin = none;
         return;
      }
      const Index twin = find(edge).twin;
      remove_arc(find(edge));
      if (twin != none) {
         remove_arc(edges_[twin]);
         edges_[twin].twin = twin;
         paired_arcs_ -= 2;
      }
   }

   /// Removes the vertex and every edge that touches it.
   void remove_vertex(VertexArgument vertex) {
      VertexRecord& record = vertices_[checked_vertex(*this, vertex)];
      while (!rows_[vertex].empty()) {
         remove_edge({rows_[vertex].back().index, 0});
      }
      while (record.first_in != none) {
         remove_edge({record.first_in, 0});
      }
      record.removed = true;
      --vertex_count_;
      ++revision_;
   }

   std::size_t vertex_count() const { return vertex_count_; }
   std::size_t vertex_bound() const { return rows_.size(); }
   /// The number of arcs.
   std::size_t edge_count() const { return edge_count_; }
   /// Whether it has edges, and all of them are undirected.
   bool is_undirected() const {
      return edge_count_ > 0 && paired_arcs_ == edge_count_;
   }
   template <std::convertible_to<VertexArgument> Name>
   bool contains(Name vertex) const {
      return std::cmp_greater_equal(+vertex, 0) &&
             std::cmp_less(+vertex, rows_.size()) &&
             !vertices_[static_cast<Vertex>(vertex)].removed;
   }

   EdgeRange<EdgeIterator, std::default_sentinel_t>
   out_edges(Vertex vertex) const {
      return {{*this, vertex}, {}};
   }
   Vertex source(EdgeId edge) const { return find(edge).from; }
   Vertex target(EdgeId edge) const { return entry_of(edge).to; }
   Vertex target(const Edge& edge) const { return edge.to; }
   const Weight& weight(EdgeId edge) const { return entry_of(edge).weight; }
   const Weight& weight(const Edge& edge) const {
      const Row& row = rows_[edge.from];
      const Index place = edge.place();
      return place < row.size() && row[place].index == edge.index()
                ? row[place].weight
                : entry_of(edge).weight;
   }

   // The rest is for the searches; see concepts.hpp.

   static constexpr bool has_stable_edges = true;
   std::size_t revision() const { return revision_; }
   bool has_valid_weights() const
      requires Number<Weight>
   {
      return invalid_weights_ == 0;
   }
   static constexpr bool has_target_rows = true;
   auto targets(Vertex vertex) const {
      return detail::TargetRow{std::span(rows_[vertex]),
                               [](const Entry& entry) { return entry.to; }};
   }
   const detail::Quad& quad(Vertex vertex) const { return quads_[vertex]; }
   const void* vertex_address(Vertex vertex) const { return &rows_[vertex]; }

private:
   struct VertexRecord {
      Index first_in = none; ///< The edges that lead here form a chain.
      Index gaps = 0;
      bool removed = false;
      std::size_t last_closing = 0;
   };
   struct Whereabouts {
      Vertex from = no_vertex;
      Index place = 0;
      Index next_in = none; ///< Or, for a removed edge, the next one free.
      Index previous_in = none;
      /// The other arc of an undirected edge. An arc that was removed along
      /// with that one names itself.
      Index twin = none;
   };

   void exchange_with(AdjacencyList& other) noexcept {
      const auto contents = [](AdjacencyList& graph) {
         ++graph.revision_;
         return std::tie(graph.rows_, graph.vertices_, graph.quads_,
                         graph.edges_, graph.vertex_count_, graph.edge_count_,
                         graph.paired_arcs_, graph.invalid_weights_,
                         graph.closings_, graph.first_free_);
      };
      auto theirs = contents(other);
      contents(*this).swap(theirs);
   }

   const Whereabouts& find(EdgeId edge) const {
      if (edge.index() >= edges_.size() ||
          edges_[edge.index()].from == no_vertex) {
         throw std::out_of_range("that edge is not in the graph");
      }
      return edges_[edge.index()];
   }
   const Entry& entry_of(EdgeId edge) const {
      const Whereabouts& where = find(edge);
      return rows_[where.from][where.place];
   }

   void pair_arcs(EdgeId one, EdgeId other) {
      edges_[one.index()].twin = static_cast<Index>(other.index());
      edges_[other.index()].twin = static_cast<Index>(one.index());
      paired_arcs_ += 2;
   }
   /// Parallel edges are paired in the order of their rows.
   void pair_opposite_arcs() {
      std::multimap<std::pair<Vertex, Vertex>, EdgeId> waiting;
      for_each_edge(*this, [&](Vertex from, const Edge& edge) {
         const auto [twin, last] = waiting.equal_range({edge.to, from});
         if (twin == last) {
            waiting.insert({{from, edge.to}, edge});
         } else {
            pair_arcs(edge, waiting.extract(twin).mapped());
         }
      });
   }

   void set_arc_weight(const Whereabouts& where, Weight weight) {
      Weight& kept = rows_[where.from][where.place].weight;
      const bool was_invalid = is_invalid(kept);
      kept = std::move(weight);
      note_change(where.from, was_invalid, is_invalid(kept));
   }

   void remove_arc(Whereabouts where) {
      Row& row = rows_[where.from];
      Entry& entry = row[where.place];
      (where.previous_in == none ? vertices_[entry.to].first_in
                                 : edges_[where.previous_in].next_in) =
         where.next_in;
      if (where.next_in != none) {
         edges_[where.next_in].previous_in = where.previous_in;
      }
      edges_[entry.index] = {.next_in = first_free_};
      first_free_ = std::exchange(entry.index, none);
      --edge_count_;
      entry.to = where.from;
      const bool was_invalid = is_invalid(entry.weight);
      Index& gaps = ++vertices_[where.from].gaps;
      for (; !row.empty() && row.back().index == none; --gaps) {
         row.pop_back();
      }
      note_change(where.from, was_invalid, 0);
   }

   void close_gaps(Vertex vertex) {
      Row& row = rows_[vertex];
      std::erase_if(row,
                    [](const Entry& entry) { return entry.index == none; });
      for (Index place = 0; place < row.size(); ++place) {
         edges_[row[place].index].place = place;
      }
      vertices_[vertex].gaps = 0;
      vertices_[vertex].last_closing = ++closings_;
   }

   static bool is_invalid([[maybe_unused]] const Weight& weight) {
      if constexpr (Number<Weight>) {
         return !is_valid_weight(weight);
      } else {
         return false;
      }
   }
   void note_change(Vertex from, std::size_t invalid_gone,
                    std::size_t invalid_come) {
      quads_[from] = detail::quad_from(targets(from), from);
      invalid_weights_ += invalid_come - invalid_gone;
      ++revision_;
   }

   LargeVector<Row> rows_;
   std::vector<VertexRecord> vertices_;
   LargeVector<detail::Quad> quads_;
   std::vector<Whereabouts> edges_; ///< By index.
   std::size_t vertex_count_ = 0;
   std::size_t edge_count_ = 0;
   std::size_t paired_arcs_ = 0;
   std::size_t invalid_weights_ = 0;
   std::size_t closings_ = 0; ///< How often close_gaps() has moved edges.
   std::size_t revision_ = 0;
   Index first_free_ = none;
};

} // namespace graphplay

#endif
