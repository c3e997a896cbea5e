#ifndef GRAPHPLAY_SEARCH_CALENDAR_QUEUE_HPP
#define GRAPHPLAY_SEARCH_CALENDAR_QUEUE_HPP

// Dijkstra's priority queue, after Brown's "Calendar Queues" (1988).
//
// It has a ring of buckets, one for each coming "day", a range of keys. New
// entries wait in a tray and are filed when today's are done. A bucket is
// sorted only when its day comes. Keys too near or too far for the ring go in
// a heap, as do all of them while there are few.
//
// The length of a day comes from the keys in the queue, and is chosen again
// whenever the heap gets busy. So neither time nor memory depends on the size
// of the weights, and the order is exact whatever the length.

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/binary_heap.hpp>
#include <graphplay/search/spread_sorter.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace graphplay {

/// Gives back vertices in order of their keys, which must be at least 0 and
/// less than the largest Key.
template <class Key>
class CalendarQueue {
public:
   struct Entry {
      Key key;
      Vertex vertex;
   };

   void push(Key key, Vertex vertex) {
      if (key >= last_today_) {
         tray_.push({key, vertex});
      } else {
         heap_.push({key, vertex});
      }
   }

   /// Takes the vertex of least key for which `is_wanted` is true, and drops
   /// the unwanted before it. Once unwanted, a vertex must stay so.
   template <class IsWanted>
   std::optional<Vertex> pop(IsWanted is_wanted) {
      for (;;) {
         while (left_today_ == 0 && (in_ring_ > 0 || !tray_.empty())) {
            start_next_day(is_wanted);
         }
         Vertex vertex = 0;
         if (left_today_ > 0 &&
             (heap_.empty() ||
              today_.end()[-left_today_].key <= heap_.top().key)) {
            vertex = today_.end()[-left_today_--].vertex;
         } else if (heap_.empty()) {
            return std::nullopt;
         } else {
            vertex = pop_from_heap();
         }
         if (is_wanted(vertex)) [[likely]] {
            return vertex;
         }
      }
   }

   /// A vertex likely to be popped after `count` others.
   std::optional<Vertex> coming(std::ptrdiff_t count) const {
      return count < left_today_
                ? std::optional(today_.end()[count - left_today_].vertex)
                : std::nullopt;
   }

   /// Empties the queue, calling `action` with each entry.
   template <class Action>
   void drain(Action action) {
      const auto take = [&](Stack<Entry>& entries) {
         std::ranges::for_each(entries, action);
         entries.clear();
      };
      std::for_each(today_.end() - left_today_, today_.end(), action);
      take(heap_.entries());
      take(tray_);
      for (; in_ring_ > 0; ++day_) {
         in_ring_ -= bucket(day_).size();
         take(bucket(day_));
      }
      left_today_ = 0;
      days_per_key_ = 0;
      last_today_ = std::numeric_limits<Key>::max();
      ring_pops_ = heap_pops_ = 0;
      patience_ = small_heap;
   }

private:
   static constexpr std::size_t ring_size = 128;
   /// Three quarters of the keys are spread over this many days.
   static constexpr double days_in_use = 40;
   /// A heap this small is as quick as buckets.
   static constexpr std::size_t small_heap = 32;

   std::int64_t day_of(Key key) const {
      constexpr double last_day = 0x1p62;
      return static_cast<std::int64_t>(
         std::min(static_cast<double>(key) * days_per_key_, last_day));
   }

   Stack<Entry>& bucket(std::int64_t day) {
      return ring_[static_cast<std::size_t>(day) % ring_size];
   }

   Vertex pop_from_heap() {
      const Entry least = heap_.pop();
      if (days_per_key_ > 0 && in_ring_ == 0 && left_today_ == 0) {
         day_ = day_of(least.key);
      }
      if (++heap_pops_ >= patience_) [[unlikely]] {
         review_days(least.key);
      }
      return least.vertex;
   }

   /// If the heap has had much to do, chooses the length of a day afresh.
   [[gnu::noinline]] void review_days(Key now) {
      constexpr std::size_t tolerated_share = 6;
      const std::size_t size = heap_.entries().size() + in_ring_ +
                               tray_.size() +
                               static_cast<std::size_t>(left_today_);
      if (size >= small_heap && heap_pops_ * tolerated_share > ring_pops_) {
         refile(now, size);
      }
      ring_pops_ = heap_pops_ = 0;
      patience_ = small_heap + size / 8;
   }

   void refile(Key now, std::size_t size) {
      Stack<Entry> entries;
      entries.spare(size);
      drain([&](const Entry& entry) { entries.push(entry); });
      Entry* const late = entries.begin() + size * 3 / 4;
      std::ranges::nth_element(entries, late, {}, &Entry::key);
      // Any length will do if most of the keys are equal.
      const double span =
         static_cast<double>(late->key > now ? late->key - now : 1);
      days_per_key_ =
         std::min(days_in_use / span, std::numeric_limits<double>::max());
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
   [[gnu::noinline]] void start_next_day(IsWanted is_wanted) {
      file_tray();
      if (in_ring_ == 0) {
         return;
      }
      while (bucket(day_).empty()) {
         ++day_;
      }
      Stack<Entry>& entries = bucket(day_);
      in_ring_ -= entries.size();
      ring_pops_ += entries.size();
      Entry* kept = entries.begin();
      for (const Entry entry : entries) {
         *kept = entry;
         kept += int{is_wanted(entry.vertex)};
      }
      entries.set_end(kept);
      sorter_.sort(entries, today_);
      entries.clear();
      left_today_ = std::ssize(today_);
      last_today_ = today_.empty() ? last_today_ : today_.back().key;
   }

   Stack<Entry> today_; ///< Sorted; the last left_today_ are still to come.
   std::ptrdiff_t left_today_ = 0;
   /// Keys from here on can wait in the tray until today's are done.
   Key last_today_ = std::numeric_limits<Key>::max();
   Stack<Entry> tray_;
   BinaryHeap<Entry> heap_;
   std::vector<Stack<Entry>> ring_;
   std::size_t in_ring_ = 0;
   std::int64_t day_ = 0;
   double days_per_key_ = 0; ///< 0 until the ring is in use.
   SpreadSorter<Entry> sorter_;
   // Since the last review:
   std::size_t ring_pops_ = 0;
   std::size_t heap_pops_ = 0;
   std::size_t patience_ = small_heap;
};

} // namespace graphplay

#endif
