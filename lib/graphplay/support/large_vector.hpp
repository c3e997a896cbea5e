#ifndef GRAPHPLAY_SUPPORT_LARGE_VECTOR_HPP
#define GRAPHPLAY_SUPPORT_LARGE_VECTOR_HPP

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace graphplay {

/// Asks the system to back a large block with huge pages, where it can. They
/// spare a search most of its page faults and address-translation misses.
inline void advise_huge_pages([[maybe_unused]] void* block,
                              [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
   constexpr std::size_t huge_page = std::size_t{2} << 20;
   if (std::align(huge_page, huge_page, block, bytes) != nullptr) {
      madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
   }
#endif
}

/// Gives the system back the memory of a large block whose contents are no
/// longer wanted. The allocator may keep what a growing array has left, in
/// vain.
inline void release_pages([[maybe_unused]] void* block,
                          [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_DONTNEED
   constexpr std::size_t page = std::size_t{1} << 16;
   if (std::align(page, page, block, bytes) != nullptr) {
      madvise(block, bytes - bytes % page, MADV_DONTNEED);
   }
#endif
}

/// Frees a vector in that way.
template <class Vector>
void release_outgrown(Vector& vector) {
   vector.clear();
   release_pages(static_cast<void*>(vector.data()),
                 vector.capacity() * sizeof(*vector.data()));
   vector = Vector();
}

/// How much memory a processor loads at once, on nearly all of them.
inline constexpr std::size_t cache_line_bytes = 64;

/// Starts loading memory that will be needed soon.
inline void prefetch(const void* address) {
   __builtin_prefetch(address);
   // Or g++ takes a function that only prefetches for one that does nothing.
   __asm__ volatile("");
}

/// The same, so many bytes from `address`, even outside its array.
inline void prefetch_at(const void* address, std::ptrdiff_t bytes) {
   prefetch(std::bit_cast<const void*>(std::bit_cast<std::intptr_t>(address) +
                                       bytes));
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
