// text/unicode.hpp for the site, where the browser and the C library stand in
// for utf8proc.

#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <array>
#include <climits>
#include <clocale>
#include <cstdlib>
#include <cwchar>

// These are in imports.js.
extern "C" char32_t browser_lower_case(char32_t character);
extern "C" std::size_t browser_compose(const char* text, std::size_t size,
                                       char* composed, std::size_t room);

namespace graphplay {
namespace {

void use_utf8() {
   [[maybe_unused]] static const char* const locale =
      std::setlocale(LC_CTYPE, "C.UTF-8");
}

} // namespace

std::optional<char32_t> take_character(std::string_view& text) {
   use_utf8();
   wchar_t character = 0;
   const int length = std::mbtowc(&character, text.data(), text.size());
   text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
   return length >= 0 ? std::optional(static_cast<char32_t>(character))
                      : std::nullopt;
}

void append_character(std::string& text, char32_t character) {
   use_utf8();
   std::array<char, MB_LEN_MAX> bytes{};
   const int length =
      std::wctomb(bytes.data(), static_cast<wchar_t>(character));
   text.append(bytes.data(), static_cast<std::size_t>(std::max(length, 0)));
}

std::string normalised(std::string_view text) {
   if (is_ascii(text)) {
      return std::string(text);
   }
   constexpr std::size_t most_growth = 3; // Unicode promises it, for NFC.
   std::string composed(most_growth * text.size(), '\0');
   composed.resize(browser_compose(text.data(), text.size(), composed.data(),
                                   composed.size()));
   return composed.empty() ? std::string(text) : composed;
}

std::string fold_case(std::string_view text) {
   std::string folded;
   while (!text.empty()) {
      append_character(
         folded, browser_lower_case(take_character(text).value_or(U'\uFFFD')));
   }
   return folded;
}

std::size_t terminal_columns(std::string_view text) {
   std::size_t columns = 0;
   while (!text.empty()) {
      const auto character =
         static_cast<wchar_t>(take_character(text).value_or(U'\uFFFD'));
      columns += static_cast<std::size_t>(std::max(wcwidth(character), 0));
   }
   return columns;
}

} // namespace graphplay
