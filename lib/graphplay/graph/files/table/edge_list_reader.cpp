#include <graphplay/graph/files/duplicates.hpp>
#include <graphplay/graph/files/numbered_vertices.hpp>
#include <graphplay/graph/files/table/arc_namer.hpp>
#include <graphplay/graph/files/table/layout.hpp>
#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>

namespace graphplay {
namespace {

bool is_plain_number(std::string_view text, std::uint32_t& number) {
   return take_number(text, number) && text.empty();
}

/// How many bytes come before `gap`, or before a blank, a quote or a mark,
/// which are all early in ASCII.
GRAPHPLAY_ALWAYS_INLINE inline std::size_t plain_length(std::string_view text,
                                                        char gap) {
   constexpr std::uint64_t ones = 0x0101010101010101;
   std::size_t size = 0;
   // Eight at a time: subtracting sets the top bit of the first that is too
   // low.
   for (std::uint64_t word = 0; std::endian::native == std::endian::little &&
                                size + sizeof word <= text.size();
        size += sizeof word) {
      std::memcpy(&word, &text[size], sizeof word);
      const std::uint64_t gaps = word ^ ones * static_cast<unsigned char>(gap);
      const std::uint64_t stops =
         (((word - ones * ('%' + 1)) & ~word) | ((gaps - ones) & ~gaps)) &
         ones * 0x80;
      if (stops != 0) {
         return size + static_cast<std::size_t>(std::countr_zero(stops)) / 8;
      }
   }
   while (size < text.size() && text[size] != gap &&
          static_cast<unsigned char>(text[size]) > '%') {
      ++size;
   }
   return size;
}

/// As take_number(), for a plain name.
GRAPHPLAY_ALWAYS_INLINE inline bool
take_name(std::string_view& text, std::string_view& name, char gap) {
   const std::size_t size = plain_length(text, gap);
   name = text.substr(0, size);
   text.remove_prefix(size);
   const bool is_whole = text.empty() || text[0] == gap;
   text.remove_prefix(text.empty() ? 0 : 1);
   return is_whole && size > 0 && name.back() != ',' && name.back() != ';' &&
          name.back() != '/' && !means_missing(name);
}

class EdgeListReader {
public:
   EdgeListReader(LineReader& lines, GraphBuilder& builder)
      : lines_(lines), builder_(builder),
        layout_(find_edge_layout(lines, builder)) {}

   void read() {
      while (lines_.line_number() < layout_.skipped_lines && lines_.next()) {
      }
      const bool is_usual = layout_.from == 0 && layout_.to == 1 &&
                            !layout_.has_two_sides &&
                            layout_.reverse_cost == EdgeLayout::none &&
                            layout_.width == (layout_.weight == 2 ? 3 : 2);
      while (const auto line = lines_.next()) {
         if (!(is_usual && read_plain_row(*line))) {
            read_row(*line);
         }
      }
      name_vertices();
      check_names();
      check_first_row();
   }

private:
   /// The quick way, for a correct row with nothing unusual. False for others.
   bool read_plain_row(std::string_view row) {
      const char gap = layout_.separator;
      const bool is_numbered = namer_.has_only_numbers();
      Vertex source = 0;
      Vertex target = 0;
      std::string_view from;
      std::string_view to;
      if (!(is_numbered
               ? take_number(row, source, gap) && take_number(row, target, gap)
               : take_name(row, from, gap) && take_name(row, to, gap) &&
                    (!has_header() || from != layout_.top[0])) ||
          lines_.untrimmed().starts_with('\t') ||
          row.empty() != (layout_.width == 2) ||
          (gap == ',' && std::ranges::count(row, gap) > 0) ||
          !builder_.add_edge(source, target,
                             layout_.weight_key ? entry_in(row) : row,
                             lines_.line_number())) {
         return false;
      }
      is_numbered ? namer_.take_numbers(source, target)
                  : namer_.take_names(from, to);
      return true;
   }

   /// The weight in one of NetworkX's dictionaries.
   std::string_view entry_in(std::string_view dictionary) const {
      if (!dictionary.starts_with('{') || !dictionary.ends_with('}')) {
         return dictionary;
      }
      const std::string& wanted = *layout_.weight_key;
      // The quick way, for {'weight': 2}.
      const std::size_t start =
         std::min(wanted.size() + 5, dictionary.size() - 1);
      const std::string_view weight =
         dictionary.substr(start, dictionary.size() - 1 - start);
      if (!weight.empty() && dictionary.substr(2).starts_with(wanted) &&
          dictionary[start - 2] == ':' &&
          std::ranges::all_of(
             weight, [](char byte) { return byte >= '.' && byte <= '9'; })) {
         return weight;
      }
      for (const auto& [key, value] : entries_of(dictionary)) {
         if (key == wanted) {
            return value;
         }
      }
      return "";
   }

   bool has_header() const { return layout_.header != Header::none; }

   bool fits() const {
      return row_.size() >= std::max<std::size_t>(layout_.top.filled, 2) &&
             row_.filled() <= layout_.width;
   }

   /// A line that starts with # or % is a comment unless it would do as an
   /// edge.
   bool is_comment(std::string_view text, bool is_closed) {
      const std::string_view weight = row_[layout_.weight];
      if (is_closed &&
          (!fits() || row_[layout_.to].empty() ||
           !(weight.empty() || weight[0] == '{' || quantity_in(weight)))) {
         return true;
      }
      if (!starts_with_bare_mark(text)) {
         if (layout_.are_marked_rows_edges == true ||
             (is_closed && means_missing(row_[0]))) {
            return false;
         }
         if (is_closed && !layout_.are_marked_rows_edges) {
            refuse_marked_line(lines_.name(), lines_.line_number());
         }
      }
      constexpr std::size_t most_kept = 10'000;
      if (is_closed && marked_names_.size() < most_kept) {
         marked_names_.emplace(row_[0], lines_.line_number());
      }
      return true;
   }

   void read_row(std::string_view text) {
      const std::size_t line = lines_.line_number();
      const bool is_closed = row_.split(lines_.untrimmed());
      const std::string unwrapped = row_.is_wrapped() ? only_field(text) : "";
      const std::string_view start = row_.is_wrapped() ? unwrapped : text;
      if ((is_closed && row_.filled() == 0) ||
          (is_remark(start) && is_comment(start, is_closed))) {
         return;
      }
      if (!is_closed) {
         row_.split_on(lines_);
         text = row_[0];
      }
      if (!fits()) {
         refuse(
            text, line,
            (row_.size() < 2
                ? "has only one field"
                : fmt::format("has {} where line {} has {}",
                              counted(row_.filled(), "field"), layout_.top.line,
                              layout_.top.filled)) +
               "; write one edge to a row, with quotes round names that hold a "
               "separator, or add --format=adjacency or --format=grid");
      }
      const std::string_view from = end_in(layout_.from, text, line);
      const std::string_view to = end_in(layout_.to, text, line);
      if (has_header() && from == layout_.top[layout_.from] &&
          row_.cells() == layout_.top.cells) {
         return; // Files joined end to end repeat their header.
      }
      std::string_view weight =
         layout_.weight_key ? entry_in(row_[2]) : row_[layout_.weight];
      if (std::ranges::count(weight, '#') > 0) {
         weight = trim(weight.substr(0, weight.find(" #")));
      }
      if (!has_header() && builder_.options().columns.empty() &&
          !layout_.weight_key && !weight.empty() && !is_digit(weight[0]) &&
          !quantity_in(weight) && !means_missing(weight)) {
         refuse(text, line,
                "has no number for its weight; give it one, and put names with "
                "spaces in quotes");
      }
      if (layout_.reverse_cost != EdgeLayout::none) {
         add_both_ways(from, to, weight, line);
         return;
      }
      add_edge(from, to, weight, line);
      bool is_two_way = false;
      for (DirectionColumn& direction : layout_.directions) {
         is_two_way |=
            direction.is_two_way(row_[direction.column()], lines_.name(), line);
      }
      if (is_two_way) {
         builder_.make_two_way();
      }
   }

   std::string_view end_in(std::size_t column, std::string_view text,
                           std::size_t line) {
      const std::string_view name = row_[column];
      if (name.empty()) {
         refuse(text, line, "lacks one end; fill it in");
      }
      if (!row_.is_quoted(column) && means_missing(name)) {
         refuse(text, line,
                "has " + excerpt(name) +
                   " at one end, which may mean that it is missing; put it in "
                   "double quotes if it is a name");
      }
      has_quoted_number_ |=
         name[0] >= '+' && name[0] <= '9' && row_.is_quoted(column);
      return name;
   }

   void add_both_ways(std::string_view from, std::string_view to,
                      std::string_view weight, std::size_t line) {
      const std::string_view back = row_[layout_.reverse_cost];
      if (!quantity_in(back)) {
         throw InputError(lines_.name(), line,
                          "expected a number under " +
                             excerpt(layout_.top[layout_.reverse_cost]) +
                             "; write -1 if there is no way back");
      }
      const auto is_open = [](std::string_view cost) {
         return written_number(cost).value_or(0) >= 0;
      };
      if (is_open(row_[layout_.cost])) {
         add_edge(from, to, weight, line);
      }
      if (is_open(back)) {
         add_edge(to, from, layout_.weight == layout_.cost ? back : weight,
                  line);
      }
   }

   void add_edge(std::string_view from, std::string_view to,
                 std::string_view weight, std::size_t line) {
      Vertex source = 0;
      Vertex target = 0;
      if (namer_.has_only_numbers() &&
          (layout_.has_two_sides || !is_plain_number(from, source) ||
           !is_plain_number(to, target))) {
         namer_.give_up_numbers();
      }
      builder_.add_edge_anyway(source, target, weight, line);
      if (namer_.has_only_numbers()) {
         namer_.take_numbers(source, target);
      } else if (layout_.has_two_sides) {
         namer_.take_names("left:" + std::string(from),
                           "right:" + std::string(to));
      } else {
         namer_.take_names(from, to);
      }
   }

   [[noreturn]] void refuse(std::string_view row, std::size_t line,
                            const std::string& fault) const {
      throw InputError(
         lines_.name(), line,
         fmt::format("{} {}, or put '# ' before a line that is no edge",
                     excerpt(row), fault));
   }

   /// Counts are `n m`, a matrix's `n n m`, or `n m` and a source.
   bool are_counts_of(std::size_t edges) const {
      const std::vector<std::uint64_t>& counts = layout_.counts;
      return counts[1] == edges ||
             (counts.back() == edges && counts[0] == counts[1]);
   }

   void name_vertices() {
      const std::size_t edges = builder_.edge_count();
      const VertexNames& names = builder_.graph().names;
      const auto fail = [&](const std::string& cause) {
         throw InputError(lines_.name(), layout_.counts_line, cause);
      };
      const std::uint64_t vertices =
         layout_.counts.empty() ? 0 : layout_.counts[0];
      if (layout_.counts.empty() ||
          layout_.counts_line > layout_.skipped_lines) {
         const bool could_count = !layout_.counts.empty() &&
                                  builder_.options().columns.empty() &&
                                  are_counts_of(edges - 1);
         const bool are_numbers = could_count && namer_.has_only_numbers();
         const std::uint32_t highest = are_numbers ? namer_.span(1).second : 0;
         namer_.finish(edges);
         // As an edge, the line has added its own two numbers as names.
         if (could_count && (are_numbers ? highest <= vertices
                                         : names.size() - 2 <= vertices)) {
            fail("this line could count the vertices and edges, or be an edge; "
                 "add --format=counted if it counts, or else --columns 1,2");
         }
         return;
      }
      const auto [lowest, highest] = namer_.span(0);
      const std::uint32_t first = lowest == 0 ? 0 : 1;
      if (are_counts_of(edges) && namer_.has_only_numbers() &&
          highest - first + 1 <= vertices) {
         if (first == 1 && highest < vertices) {
            builder_.note("the vertices were taken to be numbered from 1");
         }
         namer_.count_from(first);
         NumberedVertices(lines_.name(), layout_.counts_line, vertices, edges)
            .finish(builder_, edges, first);
         return;
      }
      namer_.finish(edges);
      if (!are_counts_of(edges) || names.size() != vertices) {
         fail(fmt::format("these counts do not fit the {} that follow, between "
                          "{} vertices, which must all be named or else be "
                          "numbered from 0 or 1; correct them, or put '# ' "
                          "before them to read a plain edge list",
                          counted(edges, "edge"), names.size()));
      }
   }

   void check_names() const {
      const VertexNames& names = builder_.graph().names;
      if (layout_.has_two_sides) {
         builder_.note("the graph has two sides, whose vertices are called "
                       "left:1, right:1 and so on");
      }
      for (const auto& [name, line] : marked_names_) {
         if (names.find(name)) {
            refuse_marked_line(lines_.name(), line);
         }
      }
      require_one_spelling(names, has_quoted_number_, lines_.name());
   }

   /// A header's words are no names, so as an edge it would touch no other.
   void check_first_row() const {
      GraphFile& graph = builder_.graph();
      const SampledRow& top = layout_.top;
      const std::string_view from = top[layout_.from];
      const std::string_view to = top[layout_.to];
      const bool is_told = !builder_.options().columns.empty();
      if (layout_.header == Header::certain || graph.names.are_numbers()) {
         return;
      }
      const InputError question =
         header_question(lines_.name(), top, layout_.from, layout_.to);
      if (has_header() && (graph.names.find(from) || graph.names.find(to))) {
         if (!is_told) {
            throw InputError(question);
         }
         const Vertex source = graph.names.add(from);
         builder_.add_edge(source, graph.names.add(to), "", top.line);
      }
      const auto is_lone = [](const auto& arcs) {
         return arcs.size() > 2 && arcs[0].from != arcs[0].to &&
                std::none_of(arcs.begin() + 1, arcs.end(), [](const auto& arc) {
                   return arc.from < 2 || arc.to < 2;
                });
      };
      if (layout_.header == Header::unsure ||
          (!has_header() && !is_told && !is_number(from) && !is_number(to) &&
           ((layout_.width == 2 && layout_.separator != ' ') ||
            named_ends({std::string(from), std::string(to)})) &&
           std::visit(is_lone, graph.arcs))) {
         builder_.note(fmt::format("line {} was read as {}, but {}", top.line,
                                   has_header() ? "a header" : "an edge",
                                   question.cause()));
         graph.header_doubt = question;
      }
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   EdgeLayout layout_;
   TableRow row_{layout_.separator, layout_.aligns_tabs};
   ArcNamer namer_{builder_.graph()};
   /// The first word and the line of comments that have the shape of an edge.
   std::map<std::string, std::size_t> marked_names_;
   bool has_quoted_number_ = false;
};

} // namespace

void read_listed_edges(LineReader& lines, GraphBuilder& builder) {
   EdgeListReader(lines, builder).read();
}

} // namespace graphplay
