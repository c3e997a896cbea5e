#ifndef GRAPHPLAY_SUPPORT_LARGE_VECTOR_HPP
#define GRAPHPLAY_SUPPORT_LARGE_VECTOR_HPP

#include <graphplay/support/compiler.hpp>

#include <cstddef>
#include <memory>
#include <new>
#include <utility>
#include <vector>

namespace graphplay {

/// Frees a vector and gives its pages back to the system.
template <class Vector>
void release_outgrown(Vector& vector) {
   vector.clear();
   release_pages(static_cast<void*>(vector.data()),
                 vector.capacity() * sizeof(*vector.data()));
   vector = Vector();
}

/// The allocator of LargeVector.
template <class Value>
struct LargeAllocator {
   using value_type = Value;

   LargeAllocator() = default;
   template <class Other>
   LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

   Value* allocate(std::size_t count) {
      Value* const block = std::allocator<Value>().allocate(count);
      advise_huge_pages(static_cast<void*>(block), count * sizeof(Value));
      return block;
   }
   void deallocate(Value* block, std::size_t count) {
      std::allocator<Value>().deallocate(block, count);
   }
   template <class Other>
   void construct(Other* place) {
      ::new (static_cast<void*>(place)) Other;
   }
   bool operator==(const LargeAllocator&) const = default;
};

/// A vector for per-vertex and per-edge data. Unless given a value to fill
/// with, it leaves new numbers unset, so memory never written costs nothing.
template <class Value>
using LargeVector = std::vector<Value, LargeAllocator<Value>>;

/// A plain vector, as a caller expects, on the pages of a LargeVector.
template <class Value>
std::vector<Value> filled_vector(std::size_t count, Value value) {
   std::vector<Value> vector;
   vector.reserve(count);
   advise_huge_pages(vector.data(), count * sizeof(Value));
   vector.resize(count, value);
   return vector;
}

} // namespace graphplay

#endif
