#include <graphplay/text/unicode.hpp>

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

namespace graphplay {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
   return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// As take_character(), with U+FFFD for what is not UTF-8.
utf8proc_int32_t take_code_point(std::string_view& text) {
   return static_cast<utf8proc_int32_t>(
      take_character(text).value_or(U'\uFFFD'));
}

} // namespace

std::optional<char32_t> take_character(std::string_view& text) {
   utf8proc_int32_t point = 0;
   const utf8proc_ssize_t length = utf8proc_iterate(
      bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &point);
   text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
   return length > 0 ? std::optional(static_cast<char32_t>(point))
                     : std::nullopt;
}

void append_character(std::string& text, char32_t character) {
   std::array<utf8proc_uint8_t, 4> bytes{};
   const utf8proc_ssize_t length = utf8proc_encode_char(
      static_cast<utf8proc_int32_t>(character), bytes.data());
   text.append(reinterpret_cast<const char*>(bytes.data()),
               static_cast<std::size_t>(length));
}

std::string normalised(std::string_view text) {
   // Composing changes nothing below U+0300, whose first byte this is.
   constexpr unsigned char first_accent = 0xCC;
   if (std::ranges::all_of(text, [](char byte) {
          return static_cast<unsigned char>(byte) < first_accent;
       })) {
      return std::string(text);
   }
   utf8proc_uint8_t* composed = nullptr;
   const utf8proc_ssize_t length = utf8proc_map(
      bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &composed,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
   const std::unique_ptr<void, void (*)(void*)> owner(composed, std::free);
   if (length == UTF8PROC_ERROR_NOMEM) {
      throw std::bad_alloc();
   }
   return length < 0 ? std::string(text)
                     : std::string(composed, composed + length);
}

std::string fold_case(std::string_view text) {
   std::string folded;
   folded.reserve(text.size());
   while (!text.empty()) {
      if (const char byte = text[0]; (byte & 0x80) == 0) {
         folded += byte >= 'A' && byte <= 'Z'
                      ? static_cast<char>(byte - 'A' + 'a')
                      : byte;
         text.remove_prefix(1);
      } else {
         append_character(folded, static_cast<char32_t>(
                                     utf8proc_tolower(take_code_point(text))));
      }
   }
   return folded;
}

std::size_t terminal_columns(std::string_view text) {
   std::size_t columns = 0;
   while (!text.empty()) {
      columns +=
         static_cast<std::size_t>(utf8proc_charwidth(take_code_point(text)));
   }
   return columns;
}

} // namespace graphplay
