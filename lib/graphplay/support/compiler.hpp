#ifndef GRAPHPLAY_SUPPORT_COMPILER_HPP
#define GRAPHPLAY_SUPPORT_COMPILER_HPP

// Everything that the core takes from a compiler or a system beyond standard
// C++. Each has a standard alternative, which gives the same results more
// slowly. Define GRAPHPLAY_PLAIN_CXX, for a whole program, to choose those.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <version>

// <windows.h> defines these, which breaks every call of std::min and std::max.
// libstdc++ removes them too.
#undef min
#undef max

#if !defined(__GNUC__) && !defined(GRAPHPLAY_PLAIN_CXX)
#define GRAPHPLAY_PLAIN_CXX
#endif

#if !defined(GRAPHPLAY_PLAIN_CXX) && defined(__OPTIMIZE__)
#define GRAPHPLAY_ALWAYS_INLINE __attribute__((always_inline))
#define GRAPHPLAY_NEVER_INLINE __attribute__((noinline))
#define GRAPHPLAY_INLINE_ALL_CALLS __attribute__((flatten))
#else
#define GRAPHPLAY_ALWAYS_INLINE
#define GRAPHPLAY_NEVER_INLINE
#define GRAPHPLAY_INLINE_ALL_CALLS
#endif

#ifdef __cpp_lib_source_location
#include <source_location>
#endif

#if !defined(GRAPHPLAY_PLAIN_CXX) && defined(__linux__) &&                     \
   __has_include(<sys/mman.h>)
#include <sys/mman.h>
#define GRAPHPLAY_ADVISES_PAGES
#endif

namespace graphplay {

/// Whether a program can start threads.
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
inline constexpr bool has_threads = false;
#else
inline constexpr bool has_threads = true;
#endif

/// A function's name in which the compiler spells out `Type`.
template <class Type>
constexpr auto signature_with() {
#if defined(GRAPHPLAY_PLAIN_CXX) && defined(__cpp_lib_source_location)
   return std::source_location::current().function_name();
#else
   return __PRETTY_FUNCTION__;
#endif
}

/// How much memory a processor loads at once, on nearly all of them.
inline constexpr std::size_t cache_line_bytes = 64;

/// Starts loading memory that will be needed soon: at `address`, or so many
/// cache lines from it, even outside its array.
inline void prefetch([[maybe_unused]] const void* address,
                     [[maybe_unused]] int lines = 0) {
#ifndef GRAPHPLAY_PLAIN_CXX
   __builtin_prefetch(std::bit_cast<const void*>(
      std::bit_cast<std::uintptr_t>(address) +
      static_cast<std::uintptr_t>(lines) * cache_line_bytes));
   // Or g++ takes a function that only prefetches for one that does nothing.
   __asm__ volatile("");
#endif
}

/// Asks the system to back a large block with huge pages, where it can. They
/// spare a search most of its page faults and address-translation misses.
inline void advise_huge_pages([[maybe_unused]] void* block,
                              [[maybe_unused]] std::size_t bytes) {
#if defined(GRAPHPLAY_ADVISES_PAGES) && defined(MADV_HUGEPAGE)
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
#if defined(GRAPHPLAY_ADVISES_PAGES) && defined(MADV_DONTNEED)
   constexpr std::size_t page = std::size_t{1} << 16;
   if (std::align(page, page, block, bytes) != nullptr) {
      madvise(block, bytes - bytes % page, MADV_DONTNEED);
   }
#endif
}

/// The sum of two integers that are not negative, or the largest Sum if it
/// would be more.
template <class Sum, class Term>
Sum saturating_sum(Sum one, Term other) {
   constexpr Sum most = std::numeric_limits<Sum>::max();
#ifndef GRAPHPLAY_PLAIN_CXX
   Sum sum{};
   return __builtin_add_overflow(one, other, &sum) ? most : sum;
#else
   return std::cmp_greater(+other, most - one)
             ? most
             : static_cast<Sum>(one + static_cast<Sum>(other));
#endif
}

// Simd<Lane, count> is so many integers that are worked on at once. An operator
// takes two of them, or one and a number for every lane. A comparison gives
// all ones in the lanes where it holds, and its type needs a std::bit_cast.
// GRAPHPLAY_CONVERT_LANES(lanes, Type) converts each lane to a wider type.

#if !defined(GRAPHPLAY_PLAIN_CXX) && (!defined(__i386__) || defined(__SSE2__))

namespace detail {
template <class Lane, std::size_t count>
struct NativeSimd {
   using Type [[gnu::vector_size(count * sizeof(Lane))]] = Lane;
};
} // namespace detail

template <class Lane, std::size_t count>
using Simd = typename detail::NativeSimd<Lane, count>::Type;
// A function could not return 32 bytes without a warning about the ABI.
#define GRAPHPLAY_CONVERT_LANES(lanes, Type)                                   \
   __builtin_convertvector(lanes, Type)

#else

template <class Lane, std::size_t count>
struct Simd {
   Lane& operator[](std::size_t lane) { return lanes[lane]; }
   Lane operator[](std::size_t lane) const { return lanes[lane]; }

   /// The lanes `value(0)`, `value(1)` and so on.
   static Simd of(auto value) {
      Simd all;
      for (std::size_t lane = 0; lane < count; ++lane) {
         all[lane] = static_cast<Lane>(value(lane));
      }
      return all;
   }
   static Simd converted(auto other) {
      return of([&](std::size_t lane) { return other[lane]; });
   }

// Sums and products are unsigned, so that they wrap round.
// NOLINTBEGIN(bugprone-macro-parentheses): `op` is an operator.
#define GRAPHPLAY_LANEWISE(op, Operand, sign)                                  \
   friend Simd operator op(Simd one, Simd other) {                             \
      return of([&](std::size_t lane) {                                        \
         return sign(static_cast<Operand>(one[lane])                           \
                        op static_cast<Operand>(other[lane]));                 \
      });                                                                      \
   }                                                                           \
   friend Simd operator op(Simd one, std::integral auto other) {               \
      return one op of([&](std::size_t) { return other; });                    \
   }
   // NOLINTEND(bugprone-macro-parentheses)
   GRAPHPLAY_LANEWISE(+, std::uint64_t, +)
   GRAPHPLAY_LANEWISE(-, std::uint64_t, +)
   GRAPHPLAY_LANEWISE(*, std::uint64_t, +)
   GRAPHPLAY_LANEWISE(&, Lane, +)
   GRAPHPLAY_LANEWISE(|, Lane, +)
   GRAPHPLAY_LANEWISE(^, Lane, +)
   GRAPHPLAY_LANEWISE(==, Lane, -1 *)
   GRAPHPLAY_LANEWISE(<, Lane, -1 *)
   GRAPHPLAY_LANEWISE(>, Lane, -1 *)
   GRAPHPLAY_LANEWISE(>=, Lane, -1 *)
#undef GRAPHPLAY_LANEWISE
   Simd operator~() const { return *this ^ -1; }
   Simd& operator+=(auto other) { return *this = *this + other; }
   Simd& operator&=(Simd other) { return *this = *this & other; }
   Simd& operator|=(Simd other) { return *this = *this | other; }

   Lane lanes[count];
};
#define GRAPHPLAY_CONVERT_LANES(lanes, Type) Type::converted(lanes)

#endif

/// A bit for each lane of a comparison's result that holds, the first lowest.
inline std::uint64_t lane_bits(Simd<std::int8_t, 16> mask) {
#if !defined(GRAPHPLAY_PLAIN_CXX) && defined(__SSE2__)
   return static_cast<std::uint64_t>(
      __builtin_ia32_pmovmskb128(std::bit_cast<Simd<char, 16>>(mask)));
#else
   // Each byte keeps a bit of its own, and a product adds up eight bytes.
   constexpr Simd<std::int8_t, 16> places{1, 2, 4, 8, 16, 32, 64, -128,
                                          1, 2, 4, 8, 16, 32, 64, -128};
   constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
   const auto halves =
      std::bit_cast<std::array<std::uint64_t, 2>>(mask & places);
   return halves[0] * ones >> 56 | halves[1] * ones >> 56 << 8;
#endif
}

} // namespace graphplay

#endif
