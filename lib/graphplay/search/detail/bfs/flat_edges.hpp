#ifndef GRAPHPLAY_SEARCH_DETAIL_BFS_FLAT_EDGES_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BFS_FLAT_EDGES_HPP

// BFS's inner loop when only the order is kept, on a graph whose edges lie in
// one array. The processor cannot guess how many edges a vertex has. So this
// lists the edges of many vertices, four at a time, and only then runs along
// the list to ask the filter. The order is exactly the textbook loop's.

#include <graphplay/graph/detail/edge_rows.hpp>
#include <graphplay/graph/detail/look_ahead.hpp>
#include <graphplay/search/detail/tree/growing_tree.hpp>

namespace graphplay::detail {

template <class G>
concept HasEdgeArray = requires(const G& graph) {
   { graph.rows() } -> std::same_as<const EdgeRows&>;
   { graph.edge_at(std::uint32_t{}) } -> std::same_as<EdgeOf<G>>;
};

class FlatEdges {
public:
   /// Expands list[first, last), adding to `list` the target of each edge that
   /// the filter admits.
   template <HasEdgeArray G, class Q>
   GRAPHPLAY_NEVER_INLINE static void
   expand(const G& graph, Q& query, VertexList& list, std::size_t first,
          std::size_t last) {
      const std::uint32_t* const starts = graph.rows().starts.data();
      const Vertex* const ends = graph.rows().ends.data();
      Listed listed;
      std::size_t count = 0;
      for (; first < last; ++first) {
         look_ahead<Part::vertex>(
            graph, list[std::min(first + lead, list.size() - 1)]);
         const Vertex vertex = list[first];
         const Lanes parents = Lanes{} + vertex;
         std::uint32_t left = starts[vertex + 1] - starts[vertex];
         Lanes places = Lanes{0, 1, 2, 3} + starts[vertex];
         prefetch(ends + starts[vertex]);
         for (;; left -= width, places += width) {
            std::memcpy(&listed.places[count], &places, sizeof places);
            std::memcpy(&listed.parents[count], &parents, sizeof parents);
            count += std::min(left, width);
            if (count >= most_edges) [[unlikely]] {
               add_admitted(graph, query, list, listed,
                            std::exchange(count, 0));
            }
            if (left <= width) [[likely]] {
               break;
            }
         }
      }
      add_admitted(graph, query, list, listed, count);
   }

private:
   static constexpr std::uint32_t width = std::tuple_size_v<Quad>;
   static constexpr std::size_t most_edges = 512;
   /// How many vertices ahead to prefetch.
   static constexpr std::size_t lead = 16;

   template <class Value>
   using ByEdge = std::array<Value, most_edges + width>;
   struct Listed {
      ByEdge<std::uint32_t> places;
      ByEdge<Vertex> parents;
   };

   /// No loop here both reads from afar and writes to a place that depends on
   /// what it read, which would make each of its turns wait for the last.
   template <class G, class Q>
   GRAPHPLAY_NEVER_INLINE static void
   add_admitted(const G& graph, Q& query, VertexList& list,
                const Listed& listed, std::size_t count) {
      const Vertex* const ends = graph.rows().ends.data();
      ByEdge<Vertex> targets;
      ByEdge<bool> is_admitted;
      for (std::size_t at = 0; at < count; ++at) {
         targets[at] = ends[listed.places[at]];
      }
      for (std::size_t at = 0; at < count; ++at) {
         is_admitted[at] = query.admits(listed.parents[at], targets[at],
                                        graph.edge_at(listed.places[at]));
      }
      Vertex* added = list.spare(count);
      for (std::size_t at = 0; at < count; ++at) {
         *added = targets[at];
         added += int{is_admitted[at]};
      }
      list.set_end(added);
   }
};

} // namespace graphplay::detail

#endif
