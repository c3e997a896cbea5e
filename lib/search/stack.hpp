#ifndef GRAPHPLAY_SEARCH_STACK_HPP
#define GRAPHPLAY_SEARCH_STACK_HPP

#include <graphplay/graph/large_vector.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace graphplay {

/// A vector whose spare room may be written before it is taken. That lets a
/// loop keep some of its candidates without a branch: write each one, and
/// step past only those to keep.
template <class Value>
class Stack {
public:
   Stack() = default;
   Stack(const Stack& other) { *this = other; }
   Stack(Stack&& other) noexcept { *this = std::move(other); }
   Stack& operator=(const Stack& other) {
      if (this != &other) {
         storage_.assign(other.begin(), other.end());
         top_ = limit_ = storage_.data() + storage_.size();
      }
      return *this;
   }
   Stack& operator=(Stack&& other) noexcept {
      storage_.swap(other.storage_);
      std::swap(top_, other.top_);
      std::swap(limit_, other.limit_);
      return *this;
   }
   ~Stack() = default;

   Value* begin() { return storage_.data(); }
   Value* end() { return top_; }
   const Value* begin() const { return storage_.data(); }
   const Value* end() const { return top_; }
   std::size_t size() const { return static_cast<std::size_t>(top_ - begin()); }
   bool empty() const { return top_ == begin(); }
   Value& operator[](std::size_t index) { return storage_[index]; }
   const Value& operator[](std::size_t index) const { return storage_[index]; }
   Value& back() { return top_[-1]; }

   /// Makes room for `count` more values, and says where they go.
   Value* spare(std::size_t count) {
      if (static_cast<std::size_t>(limit_ - top_) < count) [[unlikely]] {
         grow(count);
      }
      return top_;
   }
   /// Requires a place within the values or the spare room.
   void set_end(Value* place) { top_ = place; }

   void push(const Value& value) {
      *spare(1) = value;
      ++top_;
   }
   Value pop() { return *--top_; }
   void clear() { top_ = begin(); }

private:
   [[gnu::noinline]] void grow(std::size_t count) {
      constexpr std::size_t least_capacity = 32;
      LargeVector<Value> larger(
         std::max({least_capacity, size() + count, 2 * size()}));
      top_ = std::copy(begin(), end(), larger.data());
      limit_ = larger.data() + larger.size();
      storage_.swap(larger);
   }

   LargeVector<Value> storage_;
   Value* top_ = nullptr;
   Value* limit_ = nullptr;
};

} // namespace graphplay

#endif
