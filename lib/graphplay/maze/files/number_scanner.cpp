// Signs and lengths of numbers follow no pattern, so a loop that branches on
// them is mispredicted every few cells. This one works out, for 16 bytes at
// once and without a branch, the number that would end at each byte, and then
// keeps those where a number does end.

#include <graphplay/maze/files/number_scanner.hpp>

#include <graphplay/support/compiler.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace graphplay::maze {
namespace {

constexpr std::size_t lanes = 16;
constexpr std::size_t chunk_bytes = 64; ///< A bit for each fills a word.
constexpr int most_digits = 5;

using ByteLanes = Simd<std::int8_t, lanes>;
using UnsignedLanes = Simd<std::uint8_t, lanes>;
using NumberLanes = Simd<std::uint16_t, lanes>;

ByteLanes load_lanes(const char* text) {
   ByteLanes bytes;
   std::memcpy(&bytes, text, lanes);
   return bytes;
}

ByteLanes digit_lanes(ByteLanes bytes) {
   // Moves '0' to the least signed byte, so that one comparison is enough.
   return std::bit_cast<ByteLanes>(std::bit_cast<UnsignedLanes>(bytes) +
                                   (128 - '0')) < -128 + 10;
}

bool has_any(ByteLanes mask) {
   const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
   return (halves[0] | halves[1]) != 0;
}

/// What a line holds besides ordinary numbers and blanks.
struct Oddities {
   ByteLanes strays{};
   ByteLanes long_numbers{};
   ByteLanes commas{};
};

/// A bit for each of the bytes at `text` that ends a number.
GRAPHPLAY_ALWAYS_INLINE inline std::uint64_t
find_number_ends(const char* text, Oddities& oddities) {
   const ByteLanes bytes = load_lanes(text);
   const ByteLanes digit = digit_lanes(bytes);
   const ByteLanes digit_before = digit_lanes(load_lanes(text - 1));
   const ByteLanes digit_after = digit_lanes(load_lanes(text + 1));
   oddities.commas |= bytes == ',';
   oddities.strays |= ~(digit | (bytes == ' ') | (bytes == '\t') |
                        ((bytes == '-') & ~digit_before & digit_after) |
                        (((bytes == ',') | (bytes == ';')) & digit_before));
   return lane_bits(digit & ~digit_after);
}

/// Stores the number that would end at each of the bytes at `text`.
template <int Digits>
void decode_numbers(const char* text, std::int16_t* numbers,
                    Oddities& oddities) {
   std::array<UnsignedLanes, most_digits> digits{}; // Units first.
   ByteLanes in_number = digit_lanes(load_lanes(text));
   ByteLanes red{};
   for (int place = 0; place < Digits; ++place) {
      digits[place] =
         std::bit_cast<UnsignedLanes>(load_lanes(text - place) & in_number) &
         0xF;
      const ByteLanes before = load_lanes(text - place - 1);
      red |= in_number & (before == '-');
      in_number &= digit_lanes(before);
   }
   oddities.long_numbers |=
      in_number | (std::bit_cast<ByteLanes>(digits[4]) > 2);

   const NumberLanes sign = GRAPHPLAY_CONVERT_LANES(red, NumberLanes);
   const NumberLanes magnitude =
      GRAPHPLAY_CONVERT_LANES(digits[0] + digits[1] * 10, NumberLanes) +
      GRAPHPLAY_CONVERT_LANES(digits[2] + digits[3] * 10, NumberLanes) * 100 +
      GRAPHPLAY_CONVERT_LANES(digits[4], NumberLanes) * 10'000;
   const NumberLanes signed_numbers = (magnitude ^ sign) - sign;
   std::memcpy(numbers, &signed_numbers, sizeof signed_numbers);
}

/// Requires `lanes` blanks on each side of the text.
template <int Digits>
Oddities scan_padded(const char* text, std::size_t length,
                     LargeVector<std::int16_t>& numbers) {
   numbers.resize(length / 2 + 1);
   std::int16_t* next = numbers.data();
   Oddities oddities;
   for (std::size_t chunk = 0; chunk < length; chunk += chunk_bytes) {
      std::array<std::int16_t, chunk_bytes> candidates;
      std::uint64_t ends = 0;
      const std::size_t size = std::min(chunk_bytes, length - chunk);
      for (std::size_t offset = 0; offset < size; offset += lanes) {
         ends |= find_number_ends(text + chunk + offset, oddities) << offset;
         decode_numbers<Digits>(text + chunk + offset, &candidates[offset],
                                oddities);
      }
      for (; ends != 0; ends &= ends - 1) {
         *next++ = candidates[std::countr_zero(ends)];
      }
   }
   numbers.resize(static_cast<std::size_t>(next - numbers.data()));
   return oddities;
}

/// Shorter numbers take less work, so each is tried until a line outgrows it.
constexpr std::array scans_by_digits{scan_padded<1>, scan_padded<4>,
                                     scan_padded<most_digits>};

} // namespace

bool NumberScanner::scan(std::string_view line,
                         LargeVector<std::int16_t>& numbers) {
   padded_line_.resize(lanes + line.size() + lanes);
   char* const text = padded_line_.data() + lanes;
   std::memset(text - lanes, ' ', lanes);
   std::memset(text + line.size(), ' ', lanes);
   std::ranges::copy(line, text);

   Oddities found = scans_by_digits[scan_](text, line.size(), numbers);
   while (has_any(found.long_numbers) && scan_ + 1 < scans_by_digits.size()) {
      found = scans_by_digits[++scan_](text, line.size(), numbers);
   }
   // A count or a size says nothing of the rows that follow it.
   scan_ = numbers.size() <= 2 ? 0 : scan_;
   // Commas between only some of the numbers may be decimal commas.
   return !has_any(found.strays | found.long_numbers) &&
          (!has_any(found.commas) ||
           std::ranges::count(line, ',') + 1 == std::ssize(numbers));
}

} // namespace graphplay::maze
