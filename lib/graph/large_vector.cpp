#include <graphplay/graph/large_vector.hpp>

#include <memory>

#include <sys/mman.h>

namespace graphplay {
namespace {

std::size_t mapped_bytes(std::size_t bytes) {
   return (bytes + huge_page_bytes - 1) / huge_page_bytes * huge_page_bytes;
}

} // namespace

void* allocate_huge_pages(std::size_t bytes) {
   // Map a page too many, and give back what lies outside an aligned block.
   const std::size_t size = mapped_bytes(bytes);
   std::size_t space = size + huge_page_bytes;
   void* const mapping = mmap(nullptr, space, PROT_READ | PROT_WRITE,
                              MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
   if (mapping == MAP_FAILED) {
      throw std::bad_alloc();
   }
   void* block = mapping;
   std::align(huge_page_bytes, size, block, space);
   if (block != mapping) {
      munmap(mapping, size + huge_page_bytes - space);
   }
   munmap(static_cast<char*>(block) + size, space - size);
#ifdef MADV_HUGEPAGE
   madvise(block, size, MADV_HUGEPAGE);
#endif
   return block;
}

void free_huge_pages(void* block, std::size_t bytes) {
   munmap(block, mapped_bytes(bytes));
}

} // namespace graphplay
