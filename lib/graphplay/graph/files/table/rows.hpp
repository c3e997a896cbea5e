#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_ROWS_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_ROWS_HPP

// Cutting a table's lines into fields.

#include <graphplay/graph/files/words.hpp>
#include <graphplay/text/line_reader.hpp>

#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graphplay {

/// The place of the first of `stops` in `text` that is outside brackets and
/// Python's strings; past the end if there is none.
std::size_t find_outside_brackets(std::string_view text,
                                  std::string_view stops);

/// The length of the `(...)`, `[...]` or `{...}` that starts `text`, or 0.
std::size_t bracketed_length(std::string_view text);

/// Whether `text` starts as NetworkX's dictionary of an edge's attributes does.
inline bool is_dictionary(std::string_view text) {
   return text.starts_with("{'") || text.starts_with("{\"") ||
          text.starts_with("{}");
}

/// The outer keys and values of a Python or JSON dictionary, without quotes.
std::vector<std::pair<std::string_view, std::string_view>>
entries_of(std::string_view dictionary);

/// Cuts lines into fields as RFC 4180 says, and trims and unquotes them. A
/// field that starts with a bracket, as Python's tuples and dictionaries do, is
/// not cut before that closes. A row that a spreadsheet quoted whole is
/// unquoted.
class TableRow {
public:
   /// A space stands for any blanks, between which `#` starts a comment after
   /// two fields. A run of tabs is one separator if `aligns_tabs`.
   explicit TableRow(char separator, bool aligns_tabs = false)
      : separators_(separator == ' ' ? " \t" : std::string(1, separator)),
        counts_tabs_(separator == '\t' && !aligns_tabs) {}

   /// False if a quote is left open. The fields last as long as the line.
   bool split(std::string_view line);
   /// As split(), but a row of one quoted field stays so.
   bool cut(std::string_view line);
   /// Finishes the latest of `lines`, which split() left open, from the next.
   void split_on(LineReader& lines);

   /// Empty past the last field.
   std::string_view operator[](std::size_t column) const {
      return column < fields_.size() ? fields_[column].text : "";
   }
   bool is_quoted(std::size_t column) const {
      return column < fields_.size() && fields_[column].is_quoted;
   }
   bool is_wrapped() const { return is_wrapped_; }
   std::size_t size() const { return fields_.size(); }
   /// How many fields there are without the empty ones at the end.
   std::size_t filled() const { return filled_; }
   std::vector<std::string> cells() const;

private:
   struct Field {
      std::string_view text;
      bool is_quoted = false;
   };

   std::string separators_;
   bool counts_tabs_;
   bool is_wrapped_ = false;
   std::vector<Field> fields_;
   std::size_t filled_ = 0;
   std::string joined_;
   std::deque<std::string> rewritten_;
};

} // namespace graphplay

#endif
