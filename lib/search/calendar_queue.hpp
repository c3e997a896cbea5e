#ifndef GRAPHPLAY_SEARCH_CALENDAR_QUEUE_HPP
#define GRAPHPLAY_SEARCH_CALENDAR_QUEUE_HPP

// Dijkstra's priority queue, after Brown's "Calendar Queues" (1988).
//
// Like a diary with a page for each day, it has a ring of buckets, each for a
// range of keys. Pushing appends to a bucket. A bucket is sorted only when its
// turn comes, and is then taken in order. Keys that are too near or too far
// for the ring go in a heap, as do all of them while there are few.
//
// The width of a bucket comes from the keys in the queue, and is chosen again
// whenever the heap gets busy. So neither time nor memory depends on the size
// of the weights, and the order is exact whatever the width.

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/spread_sorter.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace graphplay {

/// Gives back vertices in order of their keys, which must not be negative.
template <class Key>
class CalendarQueue {
public:
   struct Entry {
      Key key;
      Vertex vertex;
   };

   void push(Key key, Vertex vertex) {
      ++pushes_;
      const std::int64_t day = day_of(key);
      if (static_cast<std::uint64_t>(day - today_ - 1) < ring_size - 1) {
         bucket(day).push({key, vertex});
         ++in_ring_;
      } else {
         push_on_heap({key, vertex});
      }
   }

   /// Takes the vertex of least key for which `is_wanted` is true, and drops
   /// the unwanted before it. Once unwanted, a vertex must stay so.
   template <class IsWanted>
   std::optional<Vertex> pop(IsWanted is_wanted) {
      for (;;) {
         while (next_ == sorted_.end() && in_ring_ > 0) {
            open_next_bucket(is_wanted);
         }
         Vertex vertex = 0;
         if (next_ != sorted_.end() &&
             (heap_.empty() || next_->key <= heap_[0].key)) [[likely]] {
            vertex = next_++->vertex;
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
      return sorted_.end() - next_ > count ? std::optional(next_[count].vertex)
                                           : std::nullopt;
   }

   /// Empties the queue, calling `action` with each entry.
   template <class Action>
   void drain(Action action) {
      const auto take = [&](Stack<Entry>& entries, const Entry* first) {
         std::for_each(first, std::as_const(entries).end(), action);
         entries.clear();
      };
      take(sorted_, next_);
      take(heap_, heap_.begin());
      for (std::int64_t day = today_ + 1; in_ring_ > 0; ++day) {
         in_ring_ -= bucket(day).size();
         take(bucket(day), bucket(day).begin());
      }
      next_ = sorted_.begin();
      days_per_key_ = 0;
      today_ = 0;
      pushes_ = heap_pops_ = 0;
   }

   CalendarQueue() = default;
   CalendarQueue(CalendarQueue&&) noexcept = default;
   CalendarQueue& operator=(CalendarQueue&&) = delete;

private:
   static constexpr std::size_t ring_size = 256;
   /// Three quarters of the keys are spread over this many buckets.
   static constexpr double days_in_use = 24;
   /// A heap this small is as quick as buckets.
   static constexpr std::size_t small_heap = 24;

   static bool is_earlier(const Entry& one, const Entry& other) {
      return one.key < other.key;
   }

   std::int64_t day_of(Key key) const {
      constexpr double last_day = 0x1p62;
      const double day = static_cast<double>(key) * days_per_key_;
      return static_cast<std::int64_t>(day < last_day ? day : last_day);
   }

   Stack<Entry>& bucket(std::int64_t day) {
      return ring_[static_cast<std::size_t>(day) % ring_size];
   }

   void push_on_heap(Entry entry) {
      heap_.push(entry);
      sift_up(heap_.size() - 1, entry);
   }

   void sift_up(std::size_t hole, Entry entry) {
      for (; hole > 0 && entry.key < heap_[(hole - 1) / 2].key;
           hole = (hole - 1) / 2) {
         heap_[hole] = heap_[(hole - 1) / 2];
      }
      heap_[hole] = entry;
   }

   Vertex pop_from_heap() {
      const Entry least = heap_[0];
      // The hole sinks to a leaf with no branch on the keys. The last entry
      // stays in place meanwhile, as the second child of an only child's
      // parent.
      const Entry last = heap_.pop();
      const std::size_t size = heap_.size();
      std::size_t hole = 0;
      for (std::size_t child = 1; child < size; child = 2 * hole + 1) {
         child +=
            static_cast<std::size_t>(heap_[child + 1].key < heap_[child].key);
         heap_[hole] = heap_[child];
         hole = child;
      }
      sift_up(hole, last);

      if (in_ring_ == 0 && next_ == sorted_.end()) {
         today_ = day_of(least.key);
      }
      if (++heap_pops_ >= patience_) [[unlikely]] {
         review_width(least.key);
      }
      return least.vertex;
   }

   /// Refiles all entries under a new width if the heap has had much to do.
   [[gnu::noinline]] void review_width(Key now) {
      constexpr std::size_t tolerated_share = 6;
      const std::size_t size = heap_.size() + in_ring_ +
                               static_cast<std::size_t>(sorted_.end() - next_);
      const bool is_busy =
         heap_pops_ * tolerated_share > pushes_ || days_per_key_ == 0;
      pushes_ = heap_pops_ = 0;
      patience_ = small_heap + size / 2;
      if (size < small_heap || !is_busy) {
         return;
      }
      Stack<Entry> entries;
      entries.spare(size);
      drain([&](const Entry& entry) { entries.push(entry); });
      Entry* const late = entries.begin() + size * 3 / 4;
      std::nth_element(entries.begin(), late, entries.end(), is_earlier);
      const double days_per_key =
         days_in_use / static_cast<double>(late->key - now);
      days_per_key_ =
         late->key > now && std::isfinite(days_per_key) ? days_per_key : 0;
      ring_.resize(ring_size);
      today_ = day_of(now);
      for (const Entry& entry : entries) {
         push(entry.key, entry.vertex);
      }
      pushes_ = 0;
   }

   template <class IsWanted>
   [[gnu::noinline]] void open_next_bucket(IsWanted is_wanted) {
      while (bucket(++today_).empty()) {
      }
      Stack<Entry>& entries = bucket(today_);
      in_ring_ -= entries.size();
      Entry* kept = entries.begin();
      for (const Entry entry : entries) {
         *kept = entry;
         kept += static_cast<int>(is_wanted(entry.vertex));
      }
      entries.set_end(kept);
      sorter_.sort(entries, sorted_);
      entries.clear();
      next_ = sorted_.begin();
   }

   std::vector<Stack<Entry>> ring_;
   Stack<Entry> sorted_; ///< Today's bucket, taken up to next_.
   const Entry* next_ = nullptr;
   Stack<Entry> heap_;
   SpreadSorter<Entry> sorter_;
   double days_per_key_ = 0; ///< 0 sends every key to the heap.
   std::int64_t today_ = 0;
   std::size_t in_ring_ = 0;
   // Since the width was last reviewed:
   std::size_t pushes_ = 0;
   std::size_t heap_pops_ = 0;
   std::size_t patience_ = small_heap;
};

} // namespace graphplay

#endif
