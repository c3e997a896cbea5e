// Adjacency lists: `A: B C` or `A: B(3), C(1)`, and NetworkX's, with no colon.

#include <graphplay/graph/files/typed/typed_names.hpp>
#include <graphplay/text/messages.hpp>

namespace graphplay {
namespace {

constexpr std::string_view list_form = "'A: B C' or 'A: B(3) C(1)'";

std::size_t colon_in(std::string_view text) {
   return find_unquoted(text, [](std::string_view rest) {
      return rest[0] == ':' && (rest.size() == 1 || is_blank(rest[1]) ||
                                rest[1] == ',' || rest[1] == ';');
   });
}

class ListReader {
public:
   ListReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), builder_(builder) {
      const FirstLines first_lines(lines);
      builder.graph().directedness = first_lines.declared_direction();
      is_from_networkx_ = has_networkx_preface(first_lines);
      has_bare_colons_ = have_one_colon_each(first_lines.lines);
      has_colons_ =
         !is_from_networkx_ &&
         (has_bare_colons_ ||
          std::ranges::any_of(first_lines.lines, [](const std::string& line) {
             return !is_remark(line) && is_list_line(line);
          }));
   }

   void read() {
      read_lines();
      choose_separators();
      // The vertices come in the order of their own lines.
      for (List& list : lists_) {
         read_head(list);
      }
      for (const List& list : lists_) {
         read_neighbours(list);
      }
      check_names();
   }

private:
   struct List {
      std::string text;
      std::size_t line = 0;
      std::size_t start = 0; ///< Where the neighbours do.
      Vertex vertex = 0;
   };

   void read_lines() {
      constexpr std::size_t preface_lines = 3;
      while (const auto line = lines_.next_filled()) {
         std::string text =
            has_colons_ ? typed_text(*line) : std::string(*line);
         if (is_from_networkx_ ? lines_.line_number() > preface_lines
                               : !is_remark(text)) {
            const std::size_t colon = !has_colons_       ? 0
                                      : has_bare_colons_ ? text.find(':')
                                                         : colon_in(text);
            if (colon >= text.size()) {
               lines_.fail(excerpt(text) + " has no colon; write it as " +
                           std::string(list_form) +
                           ", or put '# ' before a title (an edge list needs "
                           "--format=edges)");
            }
            lists_.push_back({std::move(text), lines_.line_number(),
                              has_colons_ ? colon + 1 : 0});
         } else if (!is_from_networkx_ && !starts_with_bare_mark(text) &&
                    is_list_line(text)) {
            refuse_marked_line(lines_.name(), lines_.line_number());
         }
      }
   }

   /// Blanks separate, unless other marks do or a name before a colon has one.
   void choose_separators() {
      const auto any_has = [&](std::string_view marks, bool in_head) {
         return std::ranges::any_of(lists_, [&](const List& list) {
            const std::string_view text = list.text;
            const std::string_view part =
               in_head ? trim(text.substr(0, list.start - 1))
                       : without_brackets(text.substr(list.start));
            return find_outside_brackets(part, marks) < part.size();
         });
      };
      if (has_colons_) {
         const bool has_commas = any_has(",;", false) && !any_has(",", true);
         separators_ = has_commas || any_has(" ", true) ? ",;\t" : " \t";
         return;
      }
      for (const std::string_view marks : {",", ";", "\t"}) {
         separators_ = any_has(marks, false) ? marks : separators_;
      }
   }

   std::string_view without_brackets(std::string_view text) const {
      text = trim(text);
      return has_colons_ && (text.starts_with('[') || text.starts_with('{')) &&
                   bracketed_length(text) == text.size()
                ? text.substr(1, text.size() - 2)
                : text;
   }

   void read_head(List& list) {
      const std::string_view text = list.text;
      std::string_view head = trim(text.substr(0, list.start - 1));
      if (!has_colons_) {
         FieldSplitter splitter(text, separators_);
         head = splitter.next(bracketed_length(text));
         list.start = text.size() - splitter.rest().size();
      } else if (std::string_view rest = head;
                 !take_bracketed_weight(rest).empty()) {
         throw InputError(lines_.name(), list.line,
                          excerpt(head) + " would be read as a name with a "
                                          "weight in a list; put it in double "
                                          "quotes wherever it stands");
      }
      const std::size_t known = builder_.graph().names.size();
      list.vertex = names_.add(head, Place::start, list.line);
      if (is_from_networkx_ && list.vertex < known) {
         refuse_networkx(head, list.line, "starts two lines");
      }
   }

   void read_neighbours(const List& list) {
      const std::string_view text =
         without_brackets(std::string_view(list.text).substr(list.start));
      if (has_colons_ && (text == "-" || text == "∅")) {
         return;
      }
      for (FieldSplitter splitter(text, separators_); splitter.has_next();) {
         std::string_view item =
            splitter.next(bracketed_length(splitter.rest()));
         if (item.empty()) {
            continue;
         }
         std::string_view weight =
            has_colons_ ? take_bracketed_weight(item) : "";
         if (FieldSplitter ahead = splitter; has_colons_ && weight.empty()) {
            std::string_view next = ahead.next(); // As in `B (3)`.
            if (const auto later = take_bracketed_weight(next);
                !later.empty() && next.empty()) {
               weight = later;
               splitter = ahead;
            }
         }
         const std::size_t known = builder_.graph().names.size();
         const Vertex to = names_.add(item, Place::end, list.line);
         if (is_from_networkx_ && to == known) {
            refuse_networkx(item, list.line, "has no line of its own");
         }
         builder_.add_edge(list.vertex, to, weight, list.line);
      }
   }

   [[noreturn]] void refuse_networkx(std::string_view name, std::size_t line,
                                     const std::string& fault) const {
      throw InputError(
         lines_.name(), line,
         excerpt(name) + ' ' + fault +
            "; put names that hold a separator in quotes, or if "
            "this is a multiline adjacency list, convert it to an "
            "edge list or GraphML");
   }

   /// A neighbour with no list of its own may hold a weight if it is a number,
   /// or like `B:3`, and no name with a list is.
   void check_names() const {
      const detail::NameList& texts = builder_.graph().names.texts();
      const auto is_odd = [](std::string_view name) {
         return is_number(name) || name.find_first_of("(:") < name.size();
      };
      const bool are_heads_odd = std::ranges::any_of(
         lists_, [&](const List& list) { return is_odd(texts[list.vertex]); });
      for (Vertex vertex = 0; vertex < texts.size(); ++vertex) {
         if (names_.is_only_an_end(vertex) &&
             (is_arrow(texts[vertex]) ||
              (is_odd(texts[vertex]) && !are_heads_odd))) {
            names_.refuse(vertex, list_form);
         }
      }
      names_.check(list_form);
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   TypedNames names_{builder_.graph()};
   bool is_from_networkx_ = false; ///< So each vertex has exactly one line.
   bool has_colons_ = false;
   bool has_bare_colons_ = false; ///< So no blank need follow one.
   std::string_view separators_ = " \t";
   std::vector<List> lists_;
};

} // namespace

bool has_networkx_preface(const FirstLines& first_lines) {
   return first_lines.lines.size() > 2 &&
          first_lines.lines[0].starts_with('#') &&
          first_lines.lines[1].starts_with("# GMT ") &&
          first_lines.lines[2].starts_with('#');
}

bool have_one_colon_each(std::span<const std::string> lines) {
   return std::ranges::all_of(lines, [](const std::string& line) {
      const std::string text = typed_text(line);
      return text.empty() || is_remark(text) ||
             (std::ranges::count(text, ':') == 1 &&
              text.find(':') < text.find_first_of(",;\t\""));
   });
}

bool is_list_line(std::string_view line) {
   const std::string text = typed_text(line);
   const std::size_t colon = colon_in(text);
   const std::string_view head = trim(std::string_view(text).substr(0, colon));
   return colon < text.size() && !head.empty() && !is_like_a_row(head) &&
          !is_arrow_line(head);
}

void read_adjacency_lists(LineReader& lines, GraphBuilder& builder) {
   builder.judge_points(' ');
   builder.expect_mirrors();
   ListReader(lines, builder).read();
}

} // namespace graphplay
