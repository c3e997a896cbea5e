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
   constexpr Vertex nearby = 1 << 12;
   if (count <= fits_in_cache) {
      return false;
   }
   std::size_t far_apart = 0;
   for (std::size_t number = 0; number + gap < count;
        number += count / samples | 1) {
      const Vertex one = row_of(number);
      const Vertex other = row_of(number + gap);
      far_apart += std::max(one, other) - std::min(one, other) > nearby ? 1 : 0;
   }
   return far_apart > samples / 4;
}

/// The bands lie where their rows will, so the items are in memory only once.
template <class RowOf, class ItemOf, class Store>
EdgeRows sort_by_bands(std::size_t row_count, std::size_t count, RowOf row_of,
                       ItemOf item_of, Store store) {
   using RowInBand = std::uint16_t;
   constexpr std::size_t usual_bands = 256;
   constexpr std::size_t most_height = std::size_t{1} << 16;
   const std::size_t height =
      std::min(std::bit_ceil(row_count / usual_bands + 1), most_height);
   const int shift = std::countr_zero(height);
   EdgeRows rows{LargeVector<std::uint32_t>(row_count + 1),
                 LargeVector<Vertex>(count)};
   LargeVector<RowInBand> rows_in_bands(count);
   const auto bands =
      deal((row_count + height - 1) / height, count,
           [=](std::size_t number) {
              return checked_row(row_of(number), row_count) >> shift;
           },
           [&](std::size_t place, std::uint32_t number) {
              rows_in_bands[place] =
                 static_cast<RowInBand>(row_of(number) & (height - 1));
              rows.ends[place] = number;
              store.put(place, item_of(number));
              prefetch(&rows_in_bands[place], 1);
              prefetch(&rows.ends[place], 1);
              store.look_ahead(place);
           });

   struct Entry {
      std::uint32_t number;
      std::invoke_result_t<ItemOf, std::size_t> item;
   };
   LargeVector<Entry> entries;
   for (std::size_t band = 0; band + 1 < bands.size(); ++band) {
      const std::uint32_t first = bands[band];
      entries.resize(bands[band + 1] - first);
      const auto starts = deal(
         std::min(height, row_count - band * height), entries.size(),
         [&](std::size_t at) { return rows_in_bands[first + at]; },
         [&](std::size_t place, std::size_t at) {
            entries[place] = {rows.ends[first + at], store.take(first + at)};
         });
      for (std::size_t row = 0; row < starts.size(); ++row) {
         rows.starts[band * height + row] = first + starts[row];
      }
      for (std::size_t at = 0; at < entries.size(); ++at) {
         rows.ends[first + at] = entries[at].number;
         store.put(first + at, entries[at].item);
      }
   }
   return rows;
}

/// Gives the numbers below `count` in rows, as EdgeRows::sorted() does, and
/// leaves `item_of(number)` at each one's place in `store`, which has
/// put(place, item), take(place) and look_ahead(place).
template <class RowOf, class ItemOf, class Store>
EdgeRows sort_into_rows(std::size_t row_count, std::size_t count, RowOf row_of,
                        ItemOf item_of, Store store) {
   if (is_scattered(count, row_of)) {
      return sort_by_bands(row_count, count, row_of, item_of, store);
   }
   EdgeRows rows = EdgeRows::sorted(row_count, count, row_of);
   for (std::size_t place = 0; place < count; ++place) {
      store.put(place, item_of(rows.ends[place]));
   }
   return rows;
}

} // namespace graphplay::detail

#endif
