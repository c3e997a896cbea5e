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

/// Takes `(3)` off the end of `item`.
inline std::string_view take_bracketed_weight(std::string_view& item) {
   const std::size_t opener = item.rfind('(');
   if (!item.ends_with(')') || opener >= item.size()) {
      return "";
   }
   const std::string_view weight =
      trim(item.substr(opener + 1, item.size() - opener - 2));
   if (!is_number(weight) || (opener == 0 && item.find(',') < item.size())) {
      return "";
   }
   item = trim(item.substr(0, opener));
   return weight;
}

/// Where a name stands on its line.
enum class Place : std::uint8_t { start, end, alone };

/// Adds a graph's names, and asks about any that may be more than a name: `B
/// C`, `B 3 km`, `B=3` or `1. A`. One is beyond doubt if it stands alone, in
/// quotes, or both at a start and at an end.
class TypedNames {
public:
   explicit TypedNames(GraphFile& graph) : graph_(graph) {}

   Vertex add(std::string_view written, Place place, std::size_t line) {
      const std::string name = unquote(written);
      if (name.empty()) {
         throw InputError(graph_.name, line, "a name is missing on this line");
      }
      if (name == written &&
          (means_missing(name) || is_among(name, "none nil NIL"))) {
         throw InputError(
            graph_.name, line,
            excerpt(name) +
               " may mean that a name is missing; "
               "put it in double quotes if it is a name, or else delete it");
      }
      has_quotes_ = has_quotes_ || name != written;
      const Vertex vertex = graph_.names.add(name);
      if (vertex == uses_.size()) {
         uses_.push_back({line, place});
      }
      if (uses_[vertex].place != place || name != written) {
         uses_[vertex].place = Place::alone;
      }
      return vertex;
   }

   bool is_only_an_end(Vertex vertex) const {
      return uses_[vertex].place == Place::end;
   }

   /// Throws InputError for a name in doubt. `form` shows how to write a line.
   void check(std::string_view form) const {
      for (Vertex vertex = 0; vertex < uses_.size(); ++vertex) {
         const std::string_view name = graph_.names.texts()[vertex];
         if ((uses_[vertex].place != Place::alone && wraps_another(name)) ||
             (is_only_an_end(vertex) && may_go_on(name))) {
            refuse(vertex, form);
         }
      }
      require_one_spelling(graph_.names, has_quotes_, graph_.name);
   }

   [[noreturn]] void refuse(Vertex vertex, std::string_view form) const {
      throw InputError(
         graph_.name, uses_[vertex].line,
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
   struct Use {
      std::size_t line; ///< The first.
      Place place;
   };

   /// Whether `name` is another name with only marks and numbers around it, as
   /// `1. A`, `'B'`, `B-3` and `(1, 5)` may be.
   bool wraps_another(std::string_view name) const {
      if (is_number(name)) {
         return false;
      }
      Fields parts;
      split_fields(name, name.starts_with('\'') ? "'" : " -*=:,()[]", parts);
      const auto is_padding = [](std::string_view part) {
         return part.find_first_not_of("0123456789.") >= part.size() ||
                part == "•";
      };
      const auto is_name = [&](std::string_view part) {
         return part != name && graph_.names.find(part).has_value();
      };
      const auto first = std::ranges::find_if_not(parts, is_padding);
      if (first == parts.end()) {
         return std::ranges::any_of(parts, is_name);
      }
      const auto last =
         std::find_if_not(parts.rbegin(), parts.rend(), is_padding);
      return is_name({first->begin(), last->end()});
   }

   /// Whether `name` starts with another, or holds punctuation or a number as a
   /// word.
   bool may_go_on(std::string_view name) const {
      const std::size_t end = name.find_first_of(" \t(:=,[<>");
      if (end >= name.size() || name.starts_with('(')) {
         return false;
      }
      // `2,3` is one name only in a file whose first name has a comma too.
      if (is_number(name)) {
         return graph_.names.texts()[0].find(',') == std::string_view::npos;
      }
      return graph_.names.find(name.substr(0, end)) || is_like_a_row(name) ||
             name.find_first_of("=[]<>") < name.size() ||
             has_number_as_word(name) || !take_bracketed_weight(name).empty();
   }

   GraphFile& graph_;
   bool has_quotes_ = false;
   std::vector<Use> uses_;
};

} // namespace graphplay

#endif
