#ifndef GRAPHPLAY_GRAPH_FILES_TYPED_TYPED_NAMES_HPP
#define GRAPHPLAY_GRAPH_FILES_TYPED_TYPED_NAMES_HPP

// What arrows and adjacency lists share: in both, a name may have spaces and
// yet need no quotes.

#include <graphplay/graph/files/duplicates.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>
#include <vector>

namespace graphplay {

/// The first place in `line`, outside double quotes, from which on the text
/// passes `test`; past the end if there is none.
template <class Test>
std::size_t find_unquoted(std::string_view line, Test test) {
   bool is_quoted = false;
   for (std::size_t at = 0; at < line.size(); ++at) {
      is_quoted ^=
         line[at] == '"' && (is_quoted || at == 0 || line[at - 1] == '"' ||
                             words_in_name(line.substr(at - 1, 1)).empty());
      if (!is_quoted && test(line.substr(at))) {
         return at;
      }
   }
   return std::string_view::npos;
}

/// A line without a spreadsheet's quotes and padding, or a comment at its end.
inline std::string typed_text(std::string_view line) {
   const std::string text = only_field(line);
   return only_field(text.substr(0, find_unquoted(text, [](auto rest) {
                                    return rest.starts_with(" # ") ||
                                           rest.starts_with("\t# ") ||
                                           rest.starts_with(" // ");
                                 })));
}

/// Whether `name` has a comma, semicolon, tab or brace that is no part of a
/// number or a tuple, as a row of a table has.
inline bool is_like_a_row(std::string_view name) {
   const std::size_t start = std::max(
      quoted_length(name), name.starts_with('(') ? bracketed_length(name) : 0);
   return !is_number(name) && name.find_first_of(",;\t{", start) < name.size();
}

/// Adds a graph's names, and asks about any that may be more than a name: `B
/// C`, `B 3 km` or `B=3`.
class TypedNames {
public:
   explicit TypedNames(GraphFile& graph) : graph_(graph) {}

   /// A name `is_sure` where nothing else could stand, or if it is in quotes.
   Vertex add(std::string_view written, bool is_sure, std::size_t line) {
      const std::string name = unquote(written);
      if (name.empty()) {
         throw InputError(graph_.name, line, "a name is missing on this line");
      }
      if (name == written && means_missing(name)) {
         throw InputError(
            graph_.name, line,
            excerpt(name) +
               " may mean that a name is missing; "
               "put it in double quotes if it is a name, or else delete it");
      }
      has_quotes_ = has_quotes_ || name != written;
      const Vertex vertex = graph_.names.add(name);
      if (vertex == doubts_.size()) {
         doubts_.push_back(line);
      }
      if (is_sure || name != written) {
         doubts_[vertex] = 0;
      }
      return vertex;
   }

   bool is_in_doubt(Vertex vertex) const { return doubts_[vertex] > 0; }

   /// Throws InputError for a name in doubt that starts with another, or holds
   /// punctuation or a number as a word. `form` shows how to write a line.
   void check(std::string_view form) const {
      for (Vertex vertex = 0; vertex < doubts_.size(); ++vertex) {
         const std::string_view name = graph_.names.texts()[vertex];
         const std::size_t end = name.find_first_of(" \t(:=,");
         if (!is_in_doubt(vertex) || end >= name.size() ||
             name.starts_with('(')) {
            continue;
         }
         // `2,3` is one name only in a file whose first name has a comma too.
         if (is_number(name)
                ? graph_.names.texts()[0].find(',') == std::string_view::npos
                : graph_.names.find(name.substr(0, end)) ||
                     is_like_a_row(name) ||
                     name.find_first_of("=[]<>") < name.size() ||
                     has_number_as_word(name)) {
            refuse(vertex, form);
         }
      }
      require_one_spelling(graph_.names, has_quotes_, graph_.name);
   }

   [[noreturn]] void refuse(Vertex vertex, std::string_view form) const {
      throw InputError(
         graph_.name, doubts_[vertex],
         excerpt(graph_.names.name(vertex)) +
            " may not be one name; put it in double quotes if it is, or else "
            "write the line as " +
            std::string(form) + " (an edge list needs --format=edges)");
   }

   static bool has_number_as_word(std::string_view name) {
      const Fields words = words_of(name);
      return words.size() > 1 &&
             std::any_of(words.begin() + 1, words.end(), [](auto word) {
                take_minus(word);
                return quantity_in(word).has_value();
             });
   }

private:
   GraphFile& graph_;
   bool has_quotes_ = false;
   /// The line that first gave each name, or 0 if it is sure to be one.
   std::vector<std::size_t> doubts_;
};

} // namespace graphplay

#endif
