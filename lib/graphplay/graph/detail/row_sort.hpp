#ifndef GRAPHPLAY_GRAPH_DETAIL_ROW_SORT_HPP
#define GRAPHPLAY_GRAPH_DETAIL_ROW_SORT_HPP

// Sorts a graph's arcs into rows. Sending each straight to its place would cost
// a cache miss for each of its parts. So only their numbers are sorted, and
// then the arcs are read in that order. Where that too would jump about in
// memory, they are first dealt into bands of rows that each fit in a cache.

#include <graphplay/graph/detail/edge_rows.hpp>

#include <algorithm>
#include <bit>

namespace graphplay::detail {

/// Whether many items lie in rows far from those of the items just before them.
template <class RowOf>
bool is_scattered(std::size_t count, RowOf row_of) {
   constexpr std::size_t fits_in_cache = 1 << 18;
   constexpr std::size_t samples = 128;
   constexpr std::size_t gap = 32;
   constexpr Vertex near = 1 << 12;
   if (count <= fits_in_cache) {
      return false;
   }
   std::size_t far_apart = 0;
   for (std::size_t number = 0; number + gap < count;
        number += count / samples | 1) {
      const Vertex one = row_of(number);
      const Vertex other = row_of(number + gap);
      far_apart += std::max(one, other) - std::min(one, other) > near ? 1 : 0;
   }
   return far_apart > samples / 4;
}

template <class RowOf, class ItemOf, class Put>
EdgeRows sort_by_bands(std::size_t row_count, std::size_t count, RowOf row_of,
                       ItemOf item_of, Put put) {
   constexpr std::size_t most_bands = 1024;
   struct Entry {
      Vertex row; ///< Within its band.
      std::uint32_t number;
      std::invoke_result_t<ItemOf, std::size_t> item;
   };
   const std::size_t height = std::bit_ceil(row_count / most_bands + 1);
   const int shift = std::countr_zero(height);
   auto bands = Rows<Entry>::sorted(
      (row_count + height - 1) / height, count,
      [=](std::size_t number) {
         return checked_row(row_of(number), row_count) >> shift;
      },
      [=](std::size_t number) {
         return Entry{static_cast<Vertex>(row_of(number) & (height - 1)),
                      static_cast<std::uint32_t>(number), item_of(number)};
      });

   EdgeRows rows{LargeVector<std::uint32_t>(row_count + 1),
                 LargeVector<Vertex>(count)};
   rows.starts.back() = static_cast<std::uint32_t>(count);
   std::size_t released = 0;
   for (Vertex band = 0; band < bands.row_count(); ++band) {
      const std::span<const Entry> entries = bands.row(band);
      const std::uint32_t first = bands.starts[band];
      const EdgeRows order = EdgeRows::sorted(
         std::min(height, row_count - band * height), entries.size(),
         [=](std::size_t at) { return entries[at].row; });
      for (std::size_t row = 0; row < order.row_count(); ++row) {
         rows.starts[band * height + row] = first + order.starts[row];
      }
      for (std::size_t at = 0; at < entries.size(); ++at) {
         // That is in the next band.
         prefetch(
            &bands.ends[std::min(first + entries.size() + at, count - 1)]);
         const Entry& entry = entries[order.ends[at]];
         rows.ends[first + at] = entry.number;
         put(first + at, entry.item);
      }
      // So that the arcs are not in memory twice.
      constexpr std::size_t worth_releasing = 1 << 18;
      if (std::is_trivially_destructible_v<Entry> &&
          first - released >= worth_releasing) {
         release_pages(&bands.ends[released],
                       (first - released) * sizeof(Entry));
         released = first;
      }
   }
   return rows;
}

/// Gives the numbers below `count` in rows, as EdgeRows::sorted() does, and
/// calls `put(place, item_of(number))` for each.
template <class RowOf, class ItemOf, class Put>
EdgeRows sort_into_rows(std::size_t row_count, std::size_t count, RowOf row_of,
                        ItemOf item_of, Put put) {
   if (is_scattered(count, row_of)) {
      return sort_by_bands(row_count, count, row_of, item_of, put);
   }
   EdgeRows rows = EdgeRows::sorted(row_count, count, row_of);
   for (std::size_t place = 0; place < count; ++place) {
      put(place, item_of(rows.ends[place]));
   }
   return rows;
}

} // namespace graphplay::detail

#endif
