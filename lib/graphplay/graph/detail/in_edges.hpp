#ifndef GRAPHPLAY_GRAPH_DETAIL_IN_EDGES_HPP
#define GRAPHPLAY_GRAPH_DETAIL_IN_EDGES_HPP

// Where a dense graph's edges come from, which lets BFS work bottom-up.

#include <graphplay/graph/detail/edge_rows.hpp>

#include <array>
#include <atomic>
#include <bit>
#include <optional>

namespace graphplay::detail {

inline bool is_dense(const EdgeRows& out) {
   constexpr std::size_t fewest_vertices = 128;
   constexpr std::size_t least_mean_degree = 5;
   return out.row_count() >= fewest_vertices &&
          out.ends.size() >= least_mean_degree * out.row_count();
}

/// `vertices` in the order in which they may claim a child: those with about
/// the most edges first, as hubs are reached early, and otherwise as given.
inline LargeVector<Vertex> hubs_first(const EdgeRows& out,
                                      std::span<const Vertex> vertices) {
   const auto smallness = [&](std::size_t index) {
      return static_cast<Vertex>(std::countl_zero(
         static_cast<std::uint32_t>(out.row(vertices[index]).size())));
   };
   return EdgeRows::sorted(std::numeric_limits<std::uint32_t>::digits + 1,
                           vertices.size(), smallness,
                           [&](std::size_t index) { return vertices[index]; })
      .ends;
}

struct InEdgeRows {
   static constexpr unsigned word_bits = 64;

   explicit InEdgeRows(const EdgeRows& out)
      : entered((out.row_count() + word_bits - 1) / word_bits),
        likeliest(out.row_count()) {
      std::iota(likeliest.begin(), likeliest.end(), 0);
      const LargeVector<Vertex> claimants = hubs_first(out, likeliest);
      LargeVector<Vertex> targets;
      targets.reserve(out.ends.size());
      for (const Vertex from : claimants) {
         targets.insert(targets.end(), out.row(from).begin(),
                        out.row(from).end());
      }
      auto after_source = claimants.begin();
      std::size_t row_end = 0;
      rows = EdgeRows::sorted(
         out.row_count(), targets.size(),
         [&](std::size_t edge) { return targets[edge]; },
         [&](std::size_t edge) {
            while (edge >= row_end) {
               row_end += out.row(*after_source++).size();
            }
            return after_source[-1];
         });
      for (Vertex vertex = 0; vertex < rows.row_count(); ++vertex) {
         if (!rows.row(vertex).empty()) {
            likeliest[vertex] = rows.row(vertex).front();
            entered[vertex / word_bits] |= std::uint64_t{1}
                                           << vertex % word_bits;
            ++entered_count;
         }
      }
   }

   /// Each vertex's in-neighbours, in the order of hubs_first().
   EdgeRows rows;
   /// A bit for each vertex that some edge leads to.
   std::vector<std::uint64_t> entered;
   std::size_t entered_count = 0;
   /// The first of each row, which often saves reading the row.
   LargeVector<Vertex> likeliest;
};

/// InEdgeRows that are built once the searches that lacked them have cost
/// about as much as building does. Any number of threads may share it.
class LazyInEdges {
public:
   /// Null until they are built.
   const InEdgeRows* get() const { return ready_; }

   /// Says that a search read `count` edges for want of them.
   void were_missed(const EdgeRows& out, std::size_t count) {
      constexpr std::size_t searches_to_pay = 3;
      missed_ += count;
      if (missed_ > searches_to_pay * out.ends.size()) {
         build(out);
      }
   }

   void build(const EdgeRows& out) {
      if (!is_claimed_.exchange(true)) {
         try {
            ready_ = &rows_.emplace(out);
         } catch (const std::bad_alloc&) {
            return; // The searches do without.
         }
      }
   }

private:
   std::atomic<std::size_t> missed_ = 0;
   std::atomic<bool> is_claimed_ = false;
   std::atomic<const InEdgeRows*> ready_ = nullptr;
   std::optional<InEdgeRows> rows_;
};

} // namespace graphplay::detail

#endif
