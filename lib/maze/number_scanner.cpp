// Signs and lengths of numbers follow no pattern, so a loop that branches on
// them is mispredicted every few cells. This one marks the last digit of each
// number in 64 bytes at a time, in a loop that compilers vectorise, and then
// decodes each number with arithmetic on the eight bytes that end there.

#include <graphplay/maze/number_scanner.hpp>

#include <graphplay/maze/maze.hpp>

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace graphplay::maze {
namespace {

constexpr std::size_t word_bytes = 8;
constexpr std::size_t chunk_bytes = 64;

/// What a chunk holds besides numbers and blanks.
enum Finding : std::uint8_t { stray = 1, comma = 2, semicolon = 4 };

constexpr bool is_digit_byte(std::uint8_t byte) {
   return static_cast<std::uint8_t>(byte - '0') < 10;
}

/// A bit for each byte of the chunk that ends a number. Reads one byte beyond
/// each end of the chunk.
std::uint64_t number_ends(const std::uint8_t* chunk, std::uint8_t& findings) {
   std::array<std::uint8_t, chunk_bytes> is_end;
   std::uint8_t found = 0;
   const std::uint8_t* const before = chunk - 1;
   for (std::size_t index = 0; index < chunk_bytes; ++index) {
      const std::uint8_t byte = chunk[index];
      const std::uint8_t digit = is_digit_byte(byte);
      const std::uint8_t digit_before = is_digit_byte(before[index]);
      const std::uint8_t digit_after = is_digit_byte(chunk[index + 1]);
      const std::uint8_t is_comma = byte == ',';
      const std::uint8_t is_semicolon = byte == ';';
      const std::uint8_t expected =
         digit | (byte == ' ') | (byte == '\t') |
         ((byte == '-') & (digit_before ^ 1) & digit_after) |
         ((is_comma | is_semicolon) & digit_before);
      found |= (expected ^ stray) | is_comma * comma | is_semicolon * semicolon;
      is_end[index] = digit & (digit_after ^ 1);
   }
   findings |= found;

   constexpr std::uint64_t gather_bits = 0x0102'0408'1020'4080;
   std::uint64_t ends = 0;
   for (std::size_t index = 0; index < chunk_bytes; index += word_bytes) {
      ends |= boost::endian::load_little_u64(&is_end[index]) * gather_bits >>
              56 << index;
   }
   return ends;
}

/// The number that ends at `last`. Raises `largest` to its magnitude, or
/// beyond any cell's if it has more than five digits.
std::int16_t number_ending_at(const std::uint8_t* last,
                              std::uint64_t& largest) {
   constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
   // The last digit is the lowest byte, and digits become 0 to 9.
   const std::uint64_t word =
      boost::endian::load_big_u64(last - (word_bytes - 1)) ^ '0' * each_byte;
   const std::uint64_t others =
      ((word + 6 * each_byte) | 1ULL << 60) & 0x30 * each_byte;
   const int digit_bits = std::countr_zero(others) & ~7;
   const std::uint64_t digits = word & ((1ULL << digit_bits) - 1);
   const bool red =
      static_cast<std::uint8_t>(word >> digit_bits) == ('-' ^ '0');

   const std::uint64_t pairs = (digits + (digits >> 8) * 10) & 0x00FF'00FF;
   const std::uint64_t magnitude =
      (pairs & 0xFF) + (pairs >> 16) * 100 + (digits >> 32) * 10'000;
   largest =
      std::max<std::uint64_t>(largest, others << 16 == 0 ? ~0ULL : magnitude);
   const std::uint64_t sign = -static_cast<std::uint64_t>(red);
   return static_cast<std::int16_t>((magnitude ^ sign) - sign);
}

} // namespace

bool NumberScanner::scan(std::string_view line,
                         LargeVector<std::int16_t>& numbers) {
   padded_line_.resize(word_bytes + line.size() + chunk_bytes);
   std::uint8_t* const text = padded_line_.data() + word_bytes;
   std::memset(padded_line_.data(), ' ', word_bytes);
   std::memset(text + line.size(), ' ', chunk_bytes);
   std::ranges::copy(line, reinterpret_cast<char*>(text));

   numbers.resize(line.size() / 2 + 1);
   std::int16_t* next = numbers.data();
   std::uint8_t findings = 0;
   std::uint64_t largest = 0;
   for (std::size_t offset = 0; offset < line.size(); offset += chunk_bytes) {
      const std::uint8_t* const chunk = text + offset;
      for (std::uint64_t ends = number_ends(chunk, findings); ends != 0;
           ends &= ends - 1) {
         *next++ = number_ending_at(chunk + std::countr_zero(ends), largest);
      }
   }
   numbers.resize(static_cast<std::size_t>(next - numbers.data()));
   // Commas among semicolons may be decimal commas.
   return (findings & stray) == 0 && findings != (comma | semicolon) &&
          largest < Maze::oversize;
}

} // namespace graphplay::maze
