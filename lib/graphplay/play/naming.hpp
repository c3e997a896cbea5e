#ifndef GRAPHPLAY_PLAY_NAMING_HPP
#define GRAPHPLAY_PLAY_NAMING_HPP

// The names that games and scores are stored under.

#include <boost/crc.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace graphplay::play {

/// "old-mill" for Old Mill and "żory" for Żory: the start of a file's name
/// that needs no quoting in a shell.
std::string file_stem(std::string_view title);

/// A short name for a list of values. Best scores are stored under it, so it
/// must not change from one release to the next.
class Fingerprint {
public:
   Fingerprint& add(std::string_view value);
   /// Sixteen hexadecimal digits.
   std::string text() const;

private:
   static constexpr std::uint64_t ecma_182 = 0x42F0'E1EB'A9EA'3693;
   static constexpr std::uint64_t all_ones = ~std::uint64_t{0};

   boost::crc_optimal<64, ecma_182, all_ones, all_ones, true, true> sum_;
};

} // namespace graphplay::play

#endif
