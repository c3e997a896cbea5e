#include <graphplay/play/naming.hpp>

#include <system/journal.hpp>

#include <graphplay/text/names.hpp>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include <cstdlib>
#include <stdexcept>

namespace graphplay::cli {

std::filesystem::path state_folder() {
   using Folder = std::filesystem::path;
   const char* const state = std::getenv("XDG_STATE_HOME");
   const char* const home = std::getenv("HOME");
   if (state != nullptr && Folder(state).is_absolute()) {
      return Folder(state) / "graphplay";
   }
   return home != nullptr && *home != '\0'
             ? Folder(home) / ".local/state/graphplay"
             : Folder();
}

std::filesystem::path writable_state_folder() {
   std::filesystem::path folder = state_folder();
   if (folder.empty()) {
      throw std::runtime_error("neither XDG_STATE_HOME nor HOME is set");
   }
   system::make_private_folder(folder);
   return folder;
}

std::string file_stem(std::string_view title) {
   using Utf8 = boost::locale::utf::utf_traits<char>;
   constexpr std::size_t longest = 48;
   std::string stem;
   for (const char byte : fold_case(printable(title))) {
      if (stem.size() >= longest && Utf8::is_lead(byte)) {
         break;
      }
      if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
          Utf8::trail_length(byte) != 0) {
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

} // namespace graphplay::cli
