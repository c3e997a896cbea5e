// Edges as arrows: `A -> B 3`, `A -- B`, `A -> B -> C`, or a vertex on its own.

#include <graphplay/graph/files/typed/typed_names.hpp>
#include <graphplay/text/messages.hpp>

#include <array>
#include <span>

namespace graphplay {
namespace {

enum class ArrowWay : std::uint8_t { forward, back, both };

struct TypedArrow {
   std::string_view text;
   ArrowWay way;
};

/// Each comes before those that it starts with. A dash counts only between
/// spaces, on a line that has no other arrow.
constexpr std::size_t first_dash = 13;
constexpr std::array<TypedArrow, 16> known_arrows{{{"<-->", ArrowWay::both},
                                                   {"<->", ArrowWay::both},
                                                   {"<=>", ArrowWay::both},
                                                   {"↔", ArrowWay::both},
                                                   {"-->", ArrowWay::forward},
                                                   {"->", ArrowWay::forward},
                                                   {"=>", ArrowWay::forward},
                                                   {"→", ArrowWay::forward},
                                                   {"<--", ArrowWay::back},
                                                   {"<-", ArrowWay::back},
                                                   {"←", ArrowWay::back},
                                                   {"---", ArrowWay::both},
                                                   {"--", ArrowWay::both},
                                                   {" - ", ArrowWay::both},
                                                   {" – ", ArrowWay::both},
                                                   {" — ", ArrowWay::both}}};

/// The texts between a line's arrows.
struct ArrowChain {
   explicit ArrowChain(std::string_view line) {
      cut(line, std::span(known_arrows).first(first_dash));
      if (ways.empty() && !is_like_a_row(line)) {
         cut(line, std::span(known_arrows).subspan(first_dash));
      }
   }

   void cut(std::string_view line, std::span<const TypedArrow> known) {
      parts.clear();
      for (auto arrow = known.begin(); arrow != known.end();) {
         const std::size_t at = find_unquoted(line, [&](std::string_view rest) {
            arrow = std::ranges::find_if(known, [&](const TypedArrow& one) {
               return rest.starts_with(one.text);
            });
            return arrow != known.end();
         });
         std::string_view part = line.substr(0, at); // Perhaps in its own cell.
         part.remove_prefix(
            std::min(part.find_first_not_of(",; \t"), part.size()));
         parts.push_back(part.substr(0, part.find_last_not_of(",; \t") + 1));
         if (at >= line.size()) {
            break;
         }
         ways.push_back(arrow->way);
         line.remove_prefix(at + arrow->text.size());
      }
   }

   Fields parts;
   std::vector<ArrowWay> ways;
};

/// Takes `3`, `: 3`, `, 3` or `(3)` off the end of `text`, if a name is left.
std::string_view take_last_weight(std::string_view& text) {
   std::size_t gap = text.find_last_of(" \t");
   if (gap >= text.size() && !is_number(text) && !text.starts_with('(')) {
      gap = text.find_last_of(",;");
   }
   if (gap >= text.size() || gap < quoted_length(text) ||
       gap < bracketed_length(text)) {
      return "";
   }
   std::string_view weight = text.substr(gap + 1);
   if (weight.size() > 2 && bracketed_length(weight) == weight.size()) {
      weight = weight.substr(1, weight.size() - 2);
   }
   if (!is_number(weight)) {
      return "";
   }
   text = text.substr(0, text.find_last_not_of(":,; \t", gap) + 1);
   return weight;
}

constexpr std::string_view arrow_form = "'A -> B 3' or 'A -- B'";

void read_chain(ArrowChain& chain, TypedNames& names, GraphBuilder& builder,
                const LineReader& lines) {
   const std::size_t line = lines.line_number();
   const std::string_view weight = take_last_weight(chain.parts.back());
   // Such a chain could be `A --3--> B`, or have the weight on any edge.
   if (chain.ways.size() > 1 &&
       (!weight.empty() || std::ranges::count(chain.ways, chain.ways[0]) <
                              std::ssize(chain.ways))) {
      lines.fail(
         "a chain must have one kind of arrow and no weight; write each "
         "edge on its own line, as " +
         std::string(arrow_form));
   }
   Vertex last =
      names.add(chain.parts[0],
                TypedNames::has_number_as_word(chain.parts[0]) ? Place::end
                                                               : Place::start,
                line);
   for (std::size_t step = 0; step < chain.ways.size(); ++step) {
      const Vertex next = names.add(chain.parts[step + 1], Place::end, line);
      const bool is_back = chain.ways[step] == ArrowWay::back;
      builder.add_edge(is_back ? next : last, is_back ? last : next, weight,
                       line);
      if (chain.ways[step] == ArrowWay::both) {
         builder.make_two_way();
      }
      last = next;
   }
}

} // namespace

bool is_arrow(std::string_view word) {
   return std::ranges::count(known_arrows, word, &TypedArrow::text) > 0;
}

bool is_arrow_line(std::string_view line) {
   const std::string text = typed_text(line);
   const ArrowChain chain(text);
   return !chain.ways.empty() && !chain.parts[0].empty() &&
          !is_like_a_row(chain.parts[0]);
}

void read_arrow_edges(LineReader& lines, GraphBuilder& builder) {
   TypedNames names(builder.graph());
   builder.judge_points(' ');
   while (const auto line = lines.next_filled()) {
      const std::string text = typed_text(*line);
      ArrowChain chain(text);
      if (is_remark(text)) {
         if (!starts_with_bare_mark(text) && is_arrow_line(text)) {
            refuse_marked_line(lines.name(), lines.line_number());
         }
      } else if (!chain.ways.empty()) {
         read_chain(chain, names, builder, lines);
      } else if (words_of(text).size() == 1 || line->starts_with('"')) {
         names.add(text, Place::alone, lines.line_number());
      } else {
         lines.fail(excerpt(text) + " has no arrow; write it as " +
                    std::string(arrow_form) +
                    ", put a lone name in quotes, or put '# ' before a title "
                    "(an edge list needs --format=edges)");
      }
   }
   names.check(arrow_form);
}

} // namespace graphplay
