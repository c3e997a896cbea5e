#ifndef GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_BINARY_HEAP_HPP
#define GRAPHPLAY_SEARCH_DETAIL_DIJKSTRA_BINARY_HEAP_HPP

#include <graphplay/search/detail/dijkstra/entries.hpp>
#include <graphplay/search/detail/tree/stack.hpp>

namespace graphplay::detail {

/// A heap of the entries of entries.hpp. Unlike std::priority_queue it picks
/// the earlier child without a branch. It can give the lowest numbered of tied
/// vertices first, as a student working by hand would.
template <class Entry, bool ties_by_number = false>
class BinaryHeap {
public:
   bool empty() const { return entries_.empty(); }
   std::size_t size() const { return entries_.size(); }
   const Entry& top() const { return entries_[0]; }

   void push(const Entry& entry) {
      entries_.push(entry);
      sift_up(entries_.size() - 1, entry);
   }

   Entry pop() {
      Entry first = top();
      // Still in its place, the last entry stands in for a missing sibling.
      const Entry last = entries_.pop();
      const std::size_t count = size();
      std::size_t hole = 0;
      for (std::size_t child = 1; child < count; child = 2 * hole + 1) {
         child += std::size_t{precedes(entries_[child + 1], entries_[child])};
         entries_[hole] = entries_[child];
         hole = child;
      }
      sift_up(hole, last);
      return first;
   }

   // These two are as in CalendarQueue.

   template <class IsWanted>
   Entry pop(IsWanted is_wanted) {
      while (!empty()) {
         if (Entry entry = pop(); is_wanted(entry.vertex)) {
            return entry;
         }
      }
      Entry none{};
      none.vertex = no_vertex;
      return none;
   }
   template <class Action>
   void drain(Action action) {
      for (const Entry& entry : entries_) {
         action(entry);
      }
      entries_.clear();
   }

private:
   static bool precedes(const Entry& one, const Entry& other) {
      return one.precedes(other) || (ties_by_number && !other.precedes(one) &&
                                     one.vertex < other.vertex);
   }

   void sift_up(std::size_t hole, const Entry& entry) {
      for (; hole > 0 && precedes(entry, entries_[(hole - 1) / 2]);
           hole = (hole - 1) / 2) {
         entries_[hole] = entries_[(hole - 1) / 2];
      }
      entries_[hole] = entry;
   }

   Stack<Entry> entries_;
};

} // namespace graphplay::detail

#endif
