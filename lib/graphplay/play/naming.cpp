#include <graphplay/play/naming.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

namespace graphplay::play {

std::string file_stem(std::string_view title) {
   constexpr std::size_t longest = 48;
   std::string stem;
   for (const char byte : fold_case(printable(title))) {
      if (stem.size() >= longest && starts_character(byte)) {
         break;
      }
      const bool is_ascii = static_cast<unsigned char>(byte) < 0x80;
      if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
          !is_ascii) {
         stem += byte;
      } else if ((byte == ' ' || byte == '-') && !stem.empty() &&
                 !stem.ends_with('-')) {
         stem += '-';
      }
   }
   return stem.empty() ? "game" : stem;
}

Fingerprint& Fingerprint::add(std::string_view value) {
   sum_.process_bytes(value.data(), value.size());
   sum_.process_byte('\n');
   return *this;
}

std::string Fingerprint::text() const {
   return fmt::format("{:016x}", sum_.checksum());
}

} // namespace graphplay::play
