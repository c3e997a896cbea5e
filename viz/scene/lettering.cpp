#include "viz/scene/lettering.hpp"

#include <graphplay/text/names.hpp>

#include <algorithm>

namespace graphplay::viz {
namespace {

/// In ems, for the character that starts with `byte`, in DejaVu Sans: the
/// widest font that commonly stands in for Helvetica.
double character_width(char byte) {
   const auto is_among = [byte](std::string_view letters) {
      return letters.find(byte) != std::string_view::npos;
   };
   if (static_cast<unsigned char>(byte) >= 0xE0 || is_among("mwMW@%")) {
      return 1.0;
   }
   if (is_among(" fijlrtIJ.,:;'!|()[]/-")) {
      return 0.37;
   }
   return (byte >= 'a' && byte <= 'z') || is_among("0123456789") ? 0.64 : 0.76;
}

} // namespace

std::string shortened(std::string_view text, std::size_t characters) {
   return printable(cut_short(text, characters));
}

double text_width(std::string_view text, double font_size, bool bold) {
   constexpr double bold_widening = 1.14;
   double widest = 0;
   double line = 0;
   for (const char byte : text) {
      if (starts_character(byte)) {
         line = byte == '\n' ? 0 : line + character_width(byte);
         widest = std::max(widest, line);
      }
   }
   return widest * font_size * (bold ? bold_widening : 1);
}

} // namespace graphplay::viz
