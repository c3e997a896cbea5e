#ifndef GRAPHPLAY_GRAPH_FILES_MARKUP_ENTITIES_HPP
#define GRAPHPLAY_GRAPH_FILES_MARKUP_ENTITIES_HPP

#include <graphplay/graph/files/words.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <map>
#include <string>
#include <string_view>

namespace graphplay {

/// HTML 4's names for characters, which Graphviz knows, and XML's apos. A
/// number is the code point of the name after it; each further name, or -, has
/// the next.
constexpr std::string_view entity_names =
   "34 quot - - - amp apos 60 lt - gt 160 nbsp iexcl cent pound curren yen "
   "brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
   "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
   "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute "
   "Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc "
   "Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig "
   "agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc "
   "euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
   "divide oslash ugrave uacute ucirc uuml yacute thorn yuml 338 OElig oelig "
   "352 Scaron scaron 376 Yuml 402 fnof 710 circ 732 tilde 913 Alpha Beta "
   "Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi "
   "Rho - Sigma Tau Upsilon Phi Chi Psi Omega 945 alpha beta gamma delta "
   "epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf "
   "sigma tau upsilon phi chi psi omega 977 thetasym upsih - - - piv 8194 "
   "ensp emsp - - - - - thinsp - - zwnj zwj lrm rlm - - - ndash mdash - - - "
   "lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip "
   "8240 permil - prime Prime - - - - - lsaquo rsaquo - - - oline - - - - - "
   "frasl 8364 euro 8465 image - - - - - - weierp - - - real - - - - - trade "
   "8501 alefsym 8592 larr uarr rarr darr harr 8629 crarr 8656 lArr uArr "
   "rArr dArr hArr 8704 forall - part exist - empty - nabla isin notin - ni "
   "- - - prod - sum minus - - - - lowast - - radic - - prop infin - ang - - "
   "- - - - and or cap cup int 8756 there4 8764 sim 8773 cong - - asymp 8800 "
   "ne equiv - - le ge 8834 sub sup nsub - sube supe 8853 oplus - otimes "
   "8869 perp 8901 sdot 8968 lceil rceil lfloor rfloor 9001 lang rang 9674 "
   "loz 9824 spades - - clubs - hearts diams ";

/// The character that `eacute`, `#233` or `#xE9` stands for, or 0.
inline char32_t entity_character(std::string_view name) {
   static const auto named = [] {
      std::map<std::string_view, std::uint32_t> points;
      std::uint32_t next = 0;
      for (const std::string_view word : words_of(entity_names)) {
         if (const auto number = parse_number<std::uint32_t>(word)) {
            next = *number;
         } else {
            points[word] = next++;
         }
      }
      points.erase("-");
      return points;
   }();
   if (!name.starts_with('#')) {
      return named.contains(name) ? named.at(name) : 0;
   }
   const bool is_hexadecimal = name.starts_with("#x") || name.starts_with("#X");
   const char* const end = name.data() + name.size();
   std::uint32_t point = 0;
   const bool is_read = std::from_chars(name.data() + (is_hexadecimal ? 2 : 1),
                                        end, point, is_hexadecimal ? 16 : 10)
                           .ptr == end;
   return is_read && point <= 0x10FFFF && (point < 0xD800 || point > 0xDFFF)
             ? point
             : 0;
}

/// `text` with each entity as its character, and &nbsp; as a plain space.
inline std::string without_entities(std::string_view text) {
   constexpr std::size_t longest_entity = 12;
   std::string plain;
   while (!text.empty()) {
      const std::size_t end = text[0] == '&'
                                 ? text.substr(0, longest_entity).find(';')
                                 : text.size();
      const char32_t character =
         end < text.size() ? entity_character(text.substr(1, end - 1)) : 0;
      if (character == 0) {
         plain += text[0];
      } else {
         append_character(plain, character == U'\u00A0' ? U' ' : character);
      }
      text.remove_prefix(character == 0 ? 1 : end + 1);
   }
   return plain;
}

} // namespace graphplay

#endif
