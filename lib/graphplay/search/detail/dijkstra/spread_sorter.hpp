#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_SPREAD_SORTER_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_SPREAD_SORTER_HPP

#include <graphplay/search/detail/tree/stack.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace graphplay::detail {

/// Sorts the entries of entries.hpp, in linear time and almost without branches
/// when the keys are spread evenly, as those in one bucket of a queue are. A
/// counting sort puts each entry about where it belongs; insertion finishes.
template <class Entry>
class SpreadSorter {
public:
   /// Replaces `sorted` with `entries`, the first of them last.
   void sort_descending(const Stack<Entry>& entries, Stack<Entry>& sorted) {
      sorted.clear();
      if (entries.empty()) {
         return;
      }
      Entry least = entries[0];
      Entry greatest = least;
      for (const Entry& entry : entries) {
         least.key = std::min(least.key, entry.key);
         greatest.key = std::max(greatest.key, entry.key);
         if constexpr (Entry::breaks_ties) {
            least.rest = std::min(least.rest, entry.rest);
            greatest.rest = std::max(greatest.rest, entry.rest);
         }
      }
      const std::size_t size = entries.size();
      if (!least.precedes(greatest)) {
         sorted.set_end(std::reverse_copy(entries.begin(), entries.end(),
                                          sorted.spare(size)));
         return;
      }

      // Where keys seem to be whole, ties are spread over the gaps between
      // them.
      [[maybe_unused]] double per_rest = 0;
      if constexpr (Entry::breaks_ties) {
         const auto keys = static_cast<double>(greatest.key - least.key);
         const auto rests = static_cast<double>(greatest.rest - least.rest);
         per_rest = keys == std::floor(keys) ? 1 / (rests + 1) : 0;
      }
      const auto place_of = [=](const Entry& entry) {
         auto place = static_cast<double>(greatest.key - entry.key);
         if constexpr (Entry::breaks_ties) {
            place += static_cast<double>(greatest.rest - entry.rest) * per_rest;
         }
         return place;
      };
      constexpr bool is_whole =
         std::is_integral_v<decltype(Entry::key)> && !Entry::breaks_ties;
      const double range = place_of(least);
      const auto most_slots = static_cast<double>(slots_per_entry * size);
      const double last_slot =
         is_whole ? std::min(most_slots, range) : most_slots;
      const double scale = std::min(last_slot / range, 0x1p1000);
      const auto slot_of = [=](const Entry& entry) {
         return static_cast<std::int64_t>(place_of(entry) * scale);
      };
      const std::size_t slot_count = static_cast<std::size_t>(last_slot) + 1;
      std::uint32_t* const ends = ends_.spare(slot_count);
      std::fill_n(ends, slot_count, 0);
      for (const Entry& entry : entries) {
         ++ends[slot_of(entry)];
      }
      std::partial_sum(ends, ends + slot_count, ends);
      Entry* const first = sorted.spare(size);
      for (const Entry& entry : entries) {
         first[--ends[slot_of(entry)]] = entry;
      }
      sorted.set_end(first + size);
      if (!is_whole || last_slot < range) {
         finish(first, first + size);
      }
   }

private:
   static constexpr std::size_t slots_per_entry = 2;
   static constexpr std::ptrdiff_t moves_per_entry = 8;

   /// Insertion sort, which hands over to std::sort if the keys were clumped.
   static void finish(Entry* first, Entry* last) {
      std::ptrdiff_t moves_left = moves_per_entry * (last - first);
      for (Entry* next = first + 1; next < last; ++next) {
         if (next[-1].precedes(*next)) {
            const Entry entry = *next;
            Entry* hole = next;
            for (; hole > first && hole[-1].precedes(entry); --hole) {
               *hole = hole[-1];
            }
            *hole = entry;
            moves_left -= next - hole;
            if (moves_left < 0) {
               std::sort(first, last, [](const Entry& one, const Entry& other) {
                  return other.precedes(one);
               });
               return;
            }
         }
      }
   }

   Stack<std::uint32_t> ends_;
};

} // namespace graphplay::detail

#endif
