#ifndef GRAPHPLAY_SEARCH_DETAIL_LASTING_LIST_HPP
#define GRAPHPLAY_SEARCH_DETAIL_LASTING_LIST_HPP

// Before C++23, `for (auto item : make()->list)` destroys what make() gave
// before the loop begins. So such a list is kept on the heap, where the thread
// owns it until the loop asks for its iterators, and those own it from then on.

#include <memory>
#include <vector>

namespace graphplay::detail {

/// Keeps `owner` until this thread's next call.
inline void keep_until_looped_over(std::shared_ptr<const void> owner) {
   thread_local std::shared_ptr<const void> latest;
   latest.swap(owner);
}

/// A vector's iterator that also keeps the vector alive.
template <class Position>
struct OwningIterator : Position {
   OwningIterator& operator+=(std::ptrdiff_t steps) {
      Position::operator+=(steps);
      return *this;
   }
   OwningIterator& operator-=(std::ptrdiff_t steps) { return *this += -steps; }
   OwningIterator& operator++() { return *this += 1; }
   OwningIterator& operator--() { return *this -= 1; }
   OwningIterator operator++(int) { return (*this += 1) - 1; }
   OwningIterator operator--(int) { return (*this -= 1) + 1; }
   OwningIterator operator+(std::ptrdiff_t steps) const {
      return OwningIterator(*this) += steps;
   }
   OwningIterator operator-(std::ptrdiff_t steps) const {
      return *this + -steps;
   }
   friend OwningIterator operator+(std::ptrdiff_t steps, OwningIterator from) {
      return from += steps;
   }

   std::shared_ptr<const void> owner;
};

/// A vector that lies within `owner`.
template <class Item, class Base = std::vector<Item>>
struct LastingList : Base {
   using iterator = OwningIterator<typename Base::iterator>;
   using const_iterator = OwningIterator<typename Base::const_iterator>;

   iterator begin() { return {Base::begin(), owner.lock()}; }
   iterator end() { return {Base::end(), {}}; }
   const_iterator begin() const { return {Base::begin(), owner.lock()}; }
   const_iterator end() const { return {Base::end(), {}}; }

   std::weak_ptr<const void> owner{};
};

} // namespace graphplay::detail

#endif
