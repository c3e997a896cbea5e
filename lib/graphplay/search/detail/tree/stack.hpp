#ifndef GRAPHPLAY_SEARCH_DETAIL_TREE_STACK_HPP
#define GRAPHPLAY_SEARCH_DETAIL_TREE_STACK_HPP

#include <graphplay/support/large_vector.hpp>

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

namespace graphplay::detail {

/// The vector that the searches work in. The first few values live inside it,
/// so a search of a tiny graph allocates nothing. Its spare room may be
/// written before it is taken, which lets a loop keep some of its candidates
/// without a branch: write each one, and step past only those to keep.
template <class Value, std::size_t inner_capacity = 32>
class Stack {
public:
   // Not defaulted, or `Stack{}` would spend time on zeroing inner_.
   Stack() {}
   Stack(const Stack& other) { *this = other; }
   Stack(Stack&& other) noexcept { *this = std::move(other); }
   ~Stack() = default;

   Stack& operator=(const Stack& other) {
      if (this != &other) {
         clear();
         set_end(std::copy(other.begin(), other.end(), spare(other.size())));
      }
      return *this;
   }

   Stack& operator=(Stack&& other) noexcept {
      if (other.outer_.empty()) {
         return *this = other;
      }
      outer_ = std::exchange(other.outer_, {});
      first_ = std::exchange(other.first_, other.inner_.data());
      top_ = std::exchange(other.top_, other.first_);
      limit_ = std::exchange(other.limit_, other.first_ + inner_capacity);
      return *this;
   }

   Value* begin() { return first_; }
   Value* end() { return top_; }
   const Value* begin() const { return first_; }
   const Value* end() const { return top_; }
   std::size_t size() const { return static_cast<std::size_t>(top_ - first_); }
   bool empty() const { return top_ == first_; }
   Value& operator[](std::size_t index) { return first_[index]; }
   const Value& operator[](std::size_t index) const { return first_[index]; }
   Value& back() { return top_[-1]; }
   const Value& back() const { return top_[-1]; }

   /// Makes room for `count` more values, and says where they go.
   Value* spare(std::size_t count) {
      if (static_cast<std::size_t>(limit_ - top_) < count) [[unlikely]] {
         grow(count);
      }
      return top_;
   }
   /// The same for a loop that keeps the end in a variable of its own.
   Value* spare_after(Value* end, std::size_t count) {
      if (static_cast<std::size_t>(limit_ - end) < count) [[unlikely]] {
         top_ = end;
         return spare(count);
      }
      return end;
   }
   /// Requires a place within the values or the spare room.
   void set_end(Value* place) { top_ = place; }
   /// New values are left unset.
   void resize(std::size_t count) {
      spare(count - std::min(count, size()));
      top_ = first_ + count;
   }

   void push(const Value& value) {
      *spare(1) = value;
      ++top_;
   }
   Value pop() { return *--top_; }
   void clear() { top_ = first_; }

private:
   GRAPHPLAY_NEVER_INLINE void grow(std::size_t count) {
      LargeVector<Value> larger(std::max(size() + count, 2 * size()));
      // In pieces, so that a large stack is never in memory twice.
      constexpr std::size_t piece = (std::size_t{2} << 20) / sizeof(Value);
      std::size_t moved = 0;
      for (; std::is_trivially_destructible_v<Value> && moved + piece < size();
           moved += piece) {
         std::copy_n(begin() + moved, piece, larger.data() + moved);
         release_pages(static_cast<void*>(begin() + moved),
                       piece * sizeof(Value));
      }
      top_ = std::copy(begin() + moved, end(), larger.data() + moved);
      first_ = larger.data();
      limit_ = first_ + larger.size();
      outer_.swap(larger);
      release_outgrown(larger);
   }

   std::array<Value, inner_capacity> inner_;
   Value* first_ = inner_.data();
   Value* top_ = first_;
   Value* limit_ = first_ + inner_capacity;
   LargeVector<Value> outer_;
};

} // namespace graphplay::detail

#endif
