#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_CALENDAR_QUEUE_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_CALENDAR_QUEUE_HPP

// Dijkstra's priority queue, after Brown's "Calendar Queues" (1988).
//
// It has a ring of buckets, one for each coming "day", a range of keys. New
// entries wait in a tray and are filed when today's are done. A bucket is
// sorted only when its day comes. A key for today is slipped into its place
// if that list is short. Otherwise it goes in a heap, as do keys past the ring.
//
// The length of a day comes from the keys in the queue, and is chosen again
// whenever the heap gets busy. So neither time nor memory depends on the size
// of the weights, and the order is exact whatever the length.

#include <graphplay/search/detail/dijkstra/binary_heap.hpp>
#include <graphplay/search/detail/dijkstra/spread_sorter.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace graphplay::detail {

/// Gives back the entries of entries.hpp in order. A key must be a number, at
/// least 0 and less than the largest of its type. Each bucket keeps the memory
/// of its busiest day, unless the queue is frugal, which is a little slower.
template <class Entry, bool is_frugal = false>
class CalendarQueue {
   using Key = decltype(Entry::key);

public:
   GRAPHPLAY_ALWAYS_INLINE void push(Entry entry) {
      if (Entry::breaks_ties ? entry.key > last_today_
                             : entry.key >= last_today_) {
         tray_.push(entry);
      } else {
         push_for_today(entry);
      }
   }

   /// Takes the first entry whose vertex `is_wanted`, and drops the unwanted
   /// before it. Once unwanted, a vertex must stay so until it is pushed again.
   /// Gives no_vertex if there is none; g++ passes an optional through memory.
   template <class IsWanted>
   GRAPHPLAY_ALWAYS_INLINE Entry pop(IsWanted is_wanted) {
      for (;;) {
         while (today_.empty() && (in_ring_ > 0 || !tray_.empty())) {
            start_next_day(is_wanted);
         }
         Entry entry{};
         if (!today_.empty() &&
             (heap_.empty() || !heap_.top().precedes(today_.back()))) {
            entry = today_.pop();
         } else if (heap_.empty()) {
            entry.vertex = no_vertex;
            return entry;
         } else {
            entry = pop_from_heap();
         }
         if (is_wanted(entry.vertex)) [[likely]] {
            return entry;
         }
      }
   }

   /// For prefetching: the entries likely to be popped next, the first last.
   std::span<const Entry> coming() const {
      return {today_.begin(), today_.end()};
   }
   /// Whether coming() has been refilled since this was last asked.
   bool has_news() { return std::exchange(has_news_, false); }

   /// Whether memory ran out while it was moving its entries. It is then of no
   /// more use, even to drain().
   bool is_spoilt() const { return is_moving_; }

   /// Empties the queue, calling `action` with each entry.
   template <class Action>
   void drain(Action action) {
      const auto take = [&](Stack<Entry>& entries) {
         for (const Entry& entry : entries) {
            action(entry);
         }
         entries.clear();
      };
      take(today_);
      heap_.drain(action);
      take(tray_);
      for (; in_ring_ > 0; ++day_) {
         in_ring_ -= bucket(day_).size();
         take(bucket(day_));
      }
      days_per_key_ = 0;
      last_today_ = std::numeric_limits<Key>::max();
      ring_pops_ = heap_pops_ = 0;
      patience_ = small_heap;
   }

private:
   static constexpr std::size_t ring_size = 128;
   /// Three quarters of the keys are spread over about so many a day, within
   /// these bounds on the number of days.
   static constexpr std::size_t entries_a_day = 64;
   static constexpr std::size_t fewest_days = 16;
   static constexpr std::size_t most_days = 48;
   /// A list this short is quicker to keep sorted than a heap.
   static constexpr std::size_t short_day = 32;
   /// A heap this small is as quick as buckets.
   static constexpr std::size_t small_heap = 32;

   static std::size_t days_for(std::size_t size) {
      return std::clamp(size / entries_a_day, fewest_days, most_days);
   }

   std::int64_t day_of(Key key) const {
      constexpr double last_day = 0x1p62;
      return static_cast<std::int64_t>(
         std::min(static_cast<double>(key) * days_per_key_, last_day));
   }

   Stack<Entry>& bucket(std::int64_t day) {
      return ring_[static_cast<std::size_t>(day) % ring_size];
   }

   /// An entry that breaks a tie mostly goes to the front, however long the
   /// list.
   GRAPHPLAY_ALWAYS_INLINE void push_for_today(Entry entry) {
      if (today_.size() < short_day ||
          (Entry::breaks_ties && entry.precedes(*(today_.end() - short_day)))) {
         Entry* hole = today_.spare(1);
         today_.set_end(hole + 1);
         for (; hole > today_.begin() && !entry.precedes(hole[-1]); --hole) {
            *hole = hole[-1];
         }
         *hole = entry;
      } else {
         heap_.push(entry);
      }
   }

   Entry pop_from_heap() {
      const Entry least = heap_.pop();
      if (days_per_key_ > 0 && in_ring_ == 0 && today_.empty()) {
         day_ = day_of(least.key);
      }
      if (++heap_pops_ >= patience_) [[unlikely]] {
         review_days(least.key);
      }
      return least;
   }

   /// Chooses the length of a day afresh if the heap has had much to do, or the
   /// queue has outgrown it.
   GRAPHPLAY_NEVER_INLINE void review_days(Key now) {
      constexpr std::size_t tolerated_share = 6;
      const std::size_t size =
         heap_.size() + in_ring_ + tray_.size() + today_.size();
      if (size >= small_heap &&
          (heap_pops_ * tolerated_share > ring_pops_ ||
           (size > 2 * size_at_filing_ &&
            days_for(size) > days_for(size_at_filing_)))) {
         is_moving_ = true;
         refile(now, size);
         is_moving_ = false;
      }
      ring_pops_ = heap_pops_ = 0;
      patience_ = small_heap + size / 8;
   }

   void refile(Key now, std::size_t size) {
      Stack<Entry> entries;
      entries.spare(size);
      drain([&](const Entry& entry) { entries.push(entry); });
      Entry* const late = entries.begin() + size * 3 / 4;
      std::nth_element(entries.begin(), late, entries.end(),
                       [](const Entry& one, const Entry& other) {
                          return one.key < other.key;
                       });
      // Any length will do if most of the keys are equal.
      const double span =
         static_cast<double>(late->key > now ? late->key - now : 1);
      days_per_key_ = std::min(static_cast<double>(days_for(size)) / span,
                               std::numeric_limits<double>::max());
      size_at_filing_ = size;
      ring_.resize(ring_size);
      day_ = day_of(now);
      last_today_ = now;
      tray_ = std::move(entries);
   }

   void file_tray() {
      const std::int64_t today = day_;
      std::size_t filed = 0;
      for (const Entry entry : tray_) {
         const std::int64_t day = day_of(entry.key);
         if (static_cast<std::uint64_t>(day - today) < ring_size) [[likely]] {
            bucket(day).push(entry);
            ++filed;
         } else {
            heap_.push(entry);
         }
      }
      in_ring_ += filed;
      tray_.clear();
   }

   template <class IsWanted>
   GRAPHPLAY_NEVER_INLINE void start_next_day(IsWanted is_wanted) {
      is_moving_ = true;
      file_tray();
      if (in_ring_ == 0) {
         is_moving_ = false;
         return;
      }
      while (bucket(day_).empty()) {
         ++day_;
      }
      Stack<Entry>& entries = bucket(day_);
      in_ring_ -= entries.size();
      ring_pops_ += entries.size();
      const std::size_t bytes = entries.size() * sizeof(Entry);
      Entry* kept = entries.begin();
      for (const Entry entry : entries) {
         *kept = entry;
         kept += int{is_wanted(entry.vertex)};
      }
      entries.set_end(kept);
      sorter_.sort_descending(entries, today_);
      entries.clear();
      if constexpr (is_frugal) {
         release_pages(entries.begin(), bytes);
      }
      has_news_ = true;
      last_today_ = today_.empty() ? last_today_ : today_[0].key;
      is_moving_ = false;
   }

   Stack<Entry> today_; ///< Sorted, with the least key at the back.
   bool has_news_ = false;
   bool is_moving_ = false;
   /// Keys from here on can wait in the tray until today's are done.
   Key last_today_ = std::numeric_limits<Key>::max();
   Stack<Entry> tray_;
   BinaryHeap<Entry> heap_;
   std::vector<Stack<Entry>> ring_;
   std::size_t in_ring_ = 0;
   std::int64_t day_ = 0;
   double days_per_key_ = 0; ///< 0 until the ring is in use.
   std::size_t size_at_filing_ = 0;
   SpreadSorter<Entry> sorter_;
   // Since the last review:
   std::size_t ring_pops_ = 0;
   std::size_t heap_pops_ = 0;
   std::size_t patience_ = small_heap;
};

} // namespace graphplay::detail

#endif
