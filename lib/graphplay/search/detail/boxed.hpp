#ifndef GRAPHPLAY_SEARCH_DETAIL_BOXED_HPP
#define GRAPHPLAY_SEARCH_DETAIL_BOXED_HPP

#include <memory>
#include <stdexcept>
#include <utility>

namespace graphplay::detail {

/// What `pointer` owns, unless that was moved away: then std::logic_error.
template <class Pointer>
auto& unless_moved(const Pointer& pointer) {
   if (!pointer) [[unlikely]] {
      throw std::logic_error("this object was moved from; assign to it first");
   }
   return *pointer;
}

/// A value on the heap. Its parts may refer to one another and it need not be
/// assignable, yet its holder can be copied, moved and assigned.
template <class Value>
class Boxed {
public:
   template <class... Arguments>
   explicit Boxed(std::in_place_t /*tag*/, Arguments&&... arguments)
      : value_(std::make_unique<Value>(std::forward<Arguments>(arguments)...)) {
   }
   Boxed(const Boxed& other)
      : value_(other.value_ ? std::make_unique<Value>(*other.value_)
                            : nullptr) {}
   Boxed(Boxed&&) noexcept = default;
   Boxed& operator=(Boxed other) noexcept {
      value_.swap(other.value_);
      return *this;
   }
   ~Boxed() = default;

   Value* operator->() const { return &unless_moved(value_); }

private:
   std::unique_ptr<Value> value_;
};

} // namespace graphplay::detail

#endif
