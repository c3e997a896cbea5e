#ifndef GRAPHPLAY_TEXT_FIELDS_HPP
#define GRAPHPLAY_TEXT_FIELDS_HPP

#include <graphplay/text/numbers.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay {

constexpr bool is_blank(char byte) {
   return byte == ' ' || byte == '\t';
}

/// `text` without the spaces and tabs around it.
constexpr std::string_view trim(std::string_view text) {
   while (!text.empty() && is_blank(text.front())) {
      text.remove_prefix(1);
   }
   while (!text.empty() && is_blank(text.back())) {
      text.remove_suffix(1);
   }
   return text;
}

/// The length of the string in double quotes that starts `text`; 0 if none
/// does, or it is never closed.
std::size_t quoted_length(std::string_view text);

/// Gives the parts of a line between any of some ASCII separators.
///
/// Fields are trimmed and keep their quotes, inside which nothing separates,
/// unless the quote is a separator itself. Blanks next to a separator belong to
/// it, but if `counts_tabs`, two tabs hold an empty field as two commas do.
class FieldSplitter {
public:
   FieldSplitter(std::string_view line, std::string_view separators,
                 bool counts_tabs = false)
      : rest_(line), padding_(counts_tabs ? ' ' : '\t') {
      for (const char byte : separators) {
         separators_[word_of(byte)] |= bit_of(byte);
      }
      skip_padding();
      has_next_ = !rest_.empty();
   }

   bool has_next() const { return has_next_; }
   /// The line from the next field on.
   std::string_view rest() const { return rest_; }

   /// The next field, in whose first `unbroken` bytes nothing separates.
   std::string_view next(std::size_t unbroken = 0) {
      std::size_t length = rest_.starts_with('"') && !separates('"')
                              ? std::max(unbroken, quoted_length(rest_))
                              : unbroken;
      while (length < rest_.size() && !separates(rest_[length])) {
         ++length;
      }
      const std::string_view field = trim(rest_.substr(0, length));
      rest_.remove_prefix(length);
      skip_padding();
      has_next_ = !rest_.empty();
      if (has_next_ && separates(rest_.front())) {
         rest_.remove_prefix(1);
         skip_padding();
      }
      return field;
   }

private:
   static std::size_t word_of(char byte) {
      return static_cast<unsigned char>(byte) / 64U;
   }
   static std::uint64_t bit_of(char byte) {
      return std::uint64_t{1} << static_cast<unsigned char>(byte) % 64U;
   }
   bool separates(char byte) const {
      return (separators_[word_of(byte)] & bit_of(byte)) != 0;
   }
   void skip_padding() {
      while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == padding_)) {
         rest_.remove_prefix(1);
      }
   }

   std::array<std::uint64_t, 4> separators_{}; ///< A bit for each byte.
   std::string_view rest_;
   char padding_;
   bool has_next_ = false;
};

/// Replaces `fields` with all that a FieldSplitter gives, except empty ones at
/// the end of the line, where spreadsheets pad.
void split_fields(std::string_view line, std::string_view separators,
                  std::vector<std::string_view>& fields);

/// `field` without the double quotes that a spreadsheet puts around it, and
/// with its doubled quotes single. Any other field comes back unchanged.
std::string unquote(std::string_view field);

/// `text` in double quotes with its own doubled, as unquote() reads it.
std::string quote(std::string_view text);

/// The one field on `line`, without a spreadsheet's quotes and padding.
std::string only_field(std::string_view line);

/// Compares with a keyword, which must be lower-case ASCII, in either case.
bool is_keyword(std::string_view text, std::string_view keyword);

} // namespace graphplay

#endif
