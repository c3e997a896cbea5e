#include "viz/scene/lettering.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <map>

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

std::string abbreviated(std::string_view name) {
   constexpr std::size_t head = 24;
   constexpr std::size_t tail = 16;
   std::string text = printable(name);
   if (cut_short(text, head + tail) == text) {
      return text;
   }
   std::size_t start = text.size();
   for (std::size_t kept = 0; kept < tail;) {
      kept += starts_character(text[--start]) ? 1 : 0;
   }
   return cut_short(text, head) + text.substr(start);
}

std::vector<std::string> distinct_labels(std::vector<std::string> names) {
   std::map<std::string, std::vector<std::size_t>> alike;
   for (std::size_t index = 0; index < names.size(); ++index) {
      alike[abbreviated(names[index])].push_back(index);
   }
   for (const auto& [label, owners] : alike) {
      for (std::size_t place = 0; place < owners.size(); ++place) {
         names[owners[place]] =
            owners.size() > 1 ? label + " (" + std::to_string(place + 1) + ')'
                              : label;
      }
   }
   return names;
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
