#include <graphplay/graph/files/numbered_vertices.hpp>
#include <graphplay/graph/files/readers.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

namespace graphplay {
namespace {

struct DimacsKind {
   std::string_view name;
   std::string_view edge_mark; ///< What starts an edge's line.
   Directedness directedness;
};

constexpr std::array<DimacsKind, 5> dimacs_kinds{{
   {"sp", "a", Directedness::directed},
   {"edge", "e", Directedness::undirected},
   {"edges", "e", Directedness::undirected},
   {"col", "e", Directedness::undirected},
   {"tw", "", Directedness::undirected},
}};

class DimacsReader {
public:
   DimacsReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), builder_(builder) {}

   void read() {
      read_header();
      while (const auto line = lines_.next()) {
         if (!read_plain_edge(*line)) {
            read_other_line(*line);
         }
      }
      // Colouring files often count or list each edge from both its ends.
      const bool is_counted_twice = kind_.edge_mark == "e" && edge_count_ > 0 &&
                                    edge_count_ == 2 * builder_.edge_count();
      if (is_counted_twice) {
         builder_.note("the header was taken to count each edge twice");
      }
      vertices_.finish(builder_,
                       is_counted_twice ? edge_count_ : builder_.edge_count());
      builder_.graph().directedness = kind_.directedness;
      if (kind_.edge_mark == "e") {
         builder_.expect_mirrors();
      }
   }

private:
   static bool is_comment(const Fields& words) {
      return words.empty() || is_remark(words[0]) ||
             is_keyword(words[0].substr(0, 1), "c");
   }

   void read_header() {
      Fields words;
      while (is_comment(words)) {
         const auto line = lines_.next();
         if (!line) {
            lines_.fail("there is no DIMACS header, such as 'p sp 5 8'");
         }
         words = words_of(*line);
      }
      if (words.size() != 4 || !is_keyword(words[0], "p") ||
          !are_whole_numbers({words[2], words[3]})) {
         lines_.fail("expected a DIMACS header: p sp VERTICES EDGES");
      }
      const auto kind = std::ranges::find_if(dimacs_kinds, [&](auto known) {
         return is_keyword(words[1], known.name);
      });
      if (kind == dimacs_kinds.end()) {
         lines_.fail("the DIMACS problem " + excerpt(words[1]) +
                     " is not supported, as sp, edge and tw are; convert the "
                     "file to an edge list or GraphML");
      }
      kind_ = *kind;
      edge_count_ = *parse_number<std::uint64_t>(words[3]);
      vertices_ = {lines_.name(), lines_.line_number(),
                   *parse_number<std::uint64_t>(words[2]), edge_count_};
   }

   /// The quick way, for a correct line with single spaces. False for others.
   bool read_plain_edge(std::string_view line) {
      if (!kind_.edge_mark.empty()) {
         if (line.size() < 2 || line[0] != kind_.edge_mark[0] ||
             line[1] != ' ') {
            return false;
         }
         line.remove_prefix(2);
      }
      std::uint32_t from = 0;
      std::uint32_t to = 0;
      return take_number(line, from) && take_number(line, to) &&
             vertices_.has(from) && vertices_.has(to) &&
             !(line.empty() && needs_weights()) && !line.ends_with(',') &&
             builder_.add_edge(from - 1, to - 1, line, lines_.line_number());
   }

   void read_other_line(std::string_view line) {
      const Fields words = words_of(line);
      // An `n` line gives a vertex a value, which no search uses.
      if (is_comment(words) || is_keyword(words[0], "n")) {
         return;
      }
      const std::size_t first = kind_.edge_mark.empty() ? 0 : 1;
      const std::size_t count = words.size() - first;
      if ((first > 0 && !is_keyword(words[0], kind_.edge_mark)) ||
          count < (needs_weights() ? 3 : 2) || count > 3 ||
          !builder_.add_edge(vertex(words[first]), vertex(words[first + 1]),
                             count == 3 ? words.back() : "",
                             lines_.line_number())) {
         lines_.fail(fmt::format("expected '{}{}FROM TO{}' but found {}",
                                 kind_.edge_mark, first > 0 ? " " : "",
                                 needs_weights() ? " WEIGHT" : "",
                                 excerpt(line)));
      }
   }

   Vertex vertex(std::string_view word) const {
      return vertices_.vertex(word, lines_);
   }

   bool needs_weights() const {
      return kind_.directedness == Directedness::directed;
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   DimacsKind kind_{};
   NumberedVertices vertices_;
   std::uint64_t edge_count_ = 0;
};

} // namespace

void read_dimacs_edges(LineReader& lines, GraphBuilder& builder) {
   DimacsReader(lines, builder).read();
}

} // namespace graphplay
