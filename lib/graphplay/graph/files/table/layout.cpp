// The rules that tell an edge list's header, counts and columns.

#include <graphplay/graph/files/table/layout.hpp>

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>

namespace graphplay {
namespace {

using SampledRows = std::span<const SampledRow>;

bool has_whole_numbers(const SampledRow& row) {
   return are_whole_numbers({row.cells.data(), row.cells.data() + row.filled});
}

/// Whether `row` has as many fields as `header`, apart from empty ones.
bool fits_under(const SampledRow& header, const SampledRow& row) {
   return row.filled <= header.cells.size() &&
          row.cells.size() >= header.filled;
}

/// Whether a heading of `row` is a name at either end `below` it. A name such
/// as node3 counts for the headings node1 and node2.
bool recurs(const SampledRow& row, SampledRows below, NamedEnds ends) {
   const std::string_view from = row[ends.from];
   const std::string_view to = row[ends.to];
   const std::string_view stem = from.substr(0, from.size() - 1);
   const auto is_heading = [&](std::string_view name) {
      return name == from || name == to ||
             (!stem.empty() && to.starts_with(stem) && name.starts_with(stem));
   };
   return std::ranges::any_of(below, [&](const SampledRow& other) {
      return other.cells != row.cells &&
             (is_heading(other[ends.from]) || is_heading(other[ends.to]));
   });
}

/// Whether there are values in a column `below` a row, and all pass `test`.
template <class Test>
bool holds_only(const SampledRow& row, SampledRows below, std::size_t column,
                Test test) {
   bool has_any = false;
   for (const SampledRow& other : below) {
      const std::string_view cell = other[column];
      if (other.cells != row.cells && !cell.empty() && !means_missing(cell)) {
         if (!test(cell)) {
            return false;
         }
         has_any = true;
      }
   }
   return has_any;
}

/// Whether `row` is 0, 1, 2 and so on from its column `first`, as pandas heads
/// columns that have no names.
bool numbers_columns(const SampledRow& row, std::size_t first) {
   std::size_t column = first;
   while (row[column] == std::to_string(column - first)) {
      ++column;
   }
   return column == row.filled && column >= first + 2;
}

class LayoutFinder {
public:
   LayoutFinder(const Opening& opening, GraphBuilder& builder)
      : builder_(builder), columns_(builder.options().columns),
        sample_(opening, builder.graph().name) {
      layout_.separator = sample_.separator;
      layout_.aligns_tabs = sample_.aligns_tabs;
      builder_.judge_points(sample_.separator);
      const auto first = std::ranges::find_if_not(
         opening.lines, [](auto& line) { return line.empty(); });
      if (first != opening.lines.end()) {
         read_konect_line(*first);
      }
   }

   EdgeLayout find() && {
      if (builder_.options().format == GraphFormat::counted || !find_header()) {
         find_title_and_counts();
      }
      if (layout_.header == Header::none) {
         if (rows_.empty() && layout_.counts.empty()) {
            fail(0, "the file has no edges (a name that starts with # or % "
                    "needs quotes, and a grid needs --format=grid)");
         }
         if (rows_.empty()) {
            return std::move(layout_);
         }
         layout_.top = rows_[0];
         find_header_in_comment();
      }
      choose_ends();
      if (!is_unweighted_ || columns_.size() == 3 ||
          !builder_.options().weight.empty()) {
         choose_weights();
      }
      return std::move(layout_);
   }

private:
   void read_konect_line(std::string_view line) {
      const std::vector<std::string> words = words_in_name(line);
      is_konect_ = line.starts_with('%') && !words.empty() &&
                   words.size() <= 2 && is_among(words[0], "sym asym bip");
      layout_.has_two_sides = is_konect_ && words[0] == "bip";
      is_unweighted_ = is_konect_ && words.back() == "unweighted";
      if (is_konect_ && words[0] != "asym") {
         builder_.graph().directedness = Directedness::undirected;
      }
   }

   bool are_headings_given() const {
      return !columns_.empty() &&
             !are_whole_numbers({columns_.begin(), columns_.end()});
   }

   bool has_given_headings(const SampledRow& row) const {
      return std::ranges::all_of(columns_, [&](const std::string& name) {
         return are_whole_numbers({name}) ||
                column_called(name, row.cells) < row.filled;
      });
   }

   Header judge(const SampledRow& row, SampledRows below) const {
      if (are_headings_given()) {
         return has_given_headings(row) ? Header::certain : Header::none;
      }
      if (row[0].empty() && numbers_columns(row, 1)) {
         return Header::certain;
      }
      if (row.filled < 2 || std::ranges::any_of(
                               row.cells,
                               [](auto& cell) {
                                  return is_number(cell) ||
                                         is_dictionary(cell) ||
                                         means_missing(cell);
                               })) {
         return Header::none;
      }
      const std::optional<NamedEnds> named = named_ends(row.cells);
      NamedEnds ends = named.value_or(
         NamedEnds{row[0].empty() ? 1U : 0U, row[0].empty() ? 2U : 1U});
      if (!columns_.empty()) {
         ends.from = *parse_number<std::uint64_t>(columns_[0]) - 1;
         ends.to = *parse_number<std::uint64_t>(columns_[1]) - 1;
      }
      const bool is_named_below = recurs(row, below, ends);
      // An edge would have a number where the rows below it have.
      for (std::size_t column = 0; column < row.filled; ++column) {
         if (column != ends.from && column != ends.to &&
             (named || !is_named_below) &&
             holds_only(row, below, column, quantity_in)) {
            return Header::certain;
         }
      }
      const bool is_csv = sample_.separator != ' ';
      if (is_named_below) {
         if (ends.is_plain && is_csv && columns_.empty()) {
            throw header_question(file(), row, ends.from, ends.to);
         }
         return Header::none;
      }
      const bool heads_numbers = holds_only(row, below, ends.from, is_number) &&
                                 holds_only(row, below, ends.to, is_number);
      if (ends.is_plain || (named && heads_numbers) ||
          ((named || heads_numbers) && is_csv && row.filled > 2)) {
         return Header::likely;
      }
      return (named || heads_numbers) && columns_.empty() && !below.empty()
                ? Header::unsure
                : Header::none;
   }

   /// Only rows that cannot be edges may stand above a header.
   bool find_header() {
      constexpr std::size_t most_title_rows = 10;
      const SampledRows all = rows_;
      for (std::size_t at = 0; at < std::min(all.size(), most_title_rows);) {
         const SampledRow& row = all[at++];
         const Header verdict = judge(row, all.subspan(at));
         if (verdict != Header::none &&
             (layout_.header == Header::none || named_ends(row.cells))) {
            layout_.header = verdict;
            layout_.top = row;
            layout_.skipped_lines = row.line;
            rows_ = all.subspan(at);
            if (rows_.empty() || fits_under(row, rows_[0])) {
               break;
            }
         }
         const SampledRow& edge = all.back();
         if (!are_headings_given() && row.filled > 1 &&
             row.filled == edge.filled &&
             (is_number(row[row.filled - 1]) ||
              !is_number(edge[row.filled - 1]))) {
            break;
         }
      }
      return layout_.header != Header::none;
   }

   void find_header_in_comment() {
      for (const SampledRow& comment : sample_.comments) {
         const auto ends = named_ends(comment.cells);
         if (fits_under(comment, rows_[0]) &&
             (are_headings_given() ? has_given_headings(comment)
                                   : ends.has_value())) {
            layout_.header = Header::certain;
            layout_.top = comment;
            layout_.skipped_lines =
               std::max(layout_.skipped_lines, comment.line);
         }
      }
   }

   void skip_row() {
      layout_.skipped_lines = rows_[0].line;
      rows_ = rows_.subspan(1);
   }

   /// A title is one word. Counts are one line of two or three whole numbers,
   /// or two lines of one, and are sure to be counts if no edge is as wide.
   void find_title_and_counts() {
      while (rows_.size() > 1 && rows_[0].filled == 1 &&
             !is_number(rows_[0][0])) {
         builder_.note(
            fmt::format("line {} was read as a title", rows_[0].line));
         skip_row();
      }
      const std::size_t width = rows_.empty() ? 0 : rows_[0].filled;
      const std::size_t lines = width == 1 ? 2 : 1;
      const bool is_asked = builder_.options().format == GraphFormat::counted;
      if (rows_.size() < lines + (is_asked ? 0 : 1) || width > 3 ||
          rows_[lines - 1].filled != width ||
          !std::ranges::all_of(rows_.first(lines), has_whole_numbers)) {
         if (is_asked) {
            fail(rows_.empty() ? 0 : rows_[0].line,
                 "expected the numbers of vertices and edges, such as '5 8'");
         }
         return;
      }
      layout_.counts_line = rows_[0].line;
      for (std::size_t at = 0; at < width * lines; ++at) {
         layout_.counts.push_back(
            *parse_number<std::uint64_t>(rows_[at / width][at % width]));
      }
      if (is_asked || lines == 2 ||
          (rows_[1].filled != width && rows_[1].filled > 1 &&
           rows_[rows_.size() / 2].filled != width)) {
         rows_ = rows_.subspan(lines - 1);
         skip_row();
      }
   }

   const Cells& headings() const {
      static const Cells no_headings;
      return layout_.header == Header::none ? no_headings : layout_.top.cells;
   }

   std::size_t column_named(const std::string& name) const {
      const auto number = parse_number<std::size_t>(name);
      const std::size_t column =
         number ? *number - 1 : column_called(name, headings());
      if (column >= layout_.width) {
         fail(layout_.top.line, fmt::format("there is no column {}; choose {}",
                                            excerpt(name), choices()));
      }
      return column;
   }

   std::string choices() const {
      constexpr std::size_t most_shown = 12;
      const SampledRow& top = layout_.top;
      std::string text = fmt::format("by number from 1 to {}", layout_.width);
      for (std::size_t column = 0; column < std::min(top.filled, most_shown) &&
                                   std::ranges::none_of(top.cells, is_number);
           ++column) {
         text += (column == 0 ? " or, if this line is a header, by heading: "
                              : ", ") +
                 excerpt(top[column]);
      }
      return text;
   }

   void choose_ends() {
      const SampledRow& top = layout_.top;
      // R leaves no heading above its row names.
      if (!headings().empty() && !rows_.empty() &&
          rows_[0].filled == top.cells.size() + 1 &&
          rows_.back().filled == rows_[0].filled) {
         if (columns_.empty() || are_headings_given()) {
            fail(top.line,
                 "the header has one field fewer than the rows; add the "
                 "missing heading, or give the ends by number, as in --columns "
                 "2,3 if the first column names the rows");
         }
         layout_.header = Header::none;
         layout_.top = rows_[0];
      }
      const bool is_bare = headings().empty() && columns_.empty();
      layout_.width =
         std::max<std::size_t>(is_bare ? top.filled : top.cells.size(), 2);
      if (!columns_.empty()) {
         layout_.from = column_named(columns_[0]);
         layout_.to = column_named(columns_[1]);
         if (layout_.from == layout_.to) {
            fail(0, "--columns needs two different columns for the ends");
         }
      } else if (is_bare) {
         require_bare_edges();
      } else {
         take_named_ends();
      }
      const auto some_end = [&](auto test) {
         return std::ranges::any_of(rows_, [&](const SampledRow& row) {
            return test(row[layout_.from]) || test(row[layout_.to]);
         });
      };
      if ((!headings().empty() && sample_.separator != ' ' &&
           !is_commented()) ||
          some_end(
             [](auto name) { return !name.empty() && is_remark(name); })) {
         layout_.are_marked_rows_edges = true;
      } else if (!some_end([](auto name) { return !is_number(name); })) {
         layout_.are_marked_rows_edges = false;
      }
   }

   bool is_commented() const { return layout_.top.line < sample_.rows[0].line; }

   void take_named_ends() {
      const auto ends = named_ends(headings());
      if (!ends && layout_.header == Header::unsure && layout_.width == 2) {
         throw header_question(file(), layout_.top, 0, 1);
      }
      if (!ends) {
         refuse_table("no header names the two ends of an edge");
      }
      // A comment such as `# roads from to` may be no header at all.
      if (ends->is_tied || (is_commented() && sample_.separator == ' ' &&
                            ends->from + ends->to > 1)) {
         refuse_table("more than one pair of columns could be the ends");
      }
      // As in `employee,manager,from,to`.
      if (layout_.top.filled > 3 && !rows_.empty() &&
          is_date(rows_[0][ends->from])) {
         refuse_table("the columns headed as the ends of an edge hold dates");
      }
      layout_.from = ends->from;
      layout_.to = ends->to;
   }

   /// Throws unless the rows can only be `FROM TO` or `FROM TO WEIGHT`.
   void require_bare_edges() const {
      const SampledRow& top = layout_.top;
      const SampledRows below = rows_.subspan(1);
      if (numbers_columns(top, 0) &&
          (sample_.separator != ' ' || !is_number(rows_.back()[0])) &&
          !below.empty() && layout_.skipped_lines == 0 &&
          (!recurs(top, below, {0, 1}) || top.filled > 3 ||
           holds_only(top, below, 2, [](std::string_view weight) {
              return weight.find('.') < weight.size();
           }))) {
         fail(top.line, "this row could number the columns, or be an edge; put "
                        "'# ' before it if it numbers them, or else add "
                        "--columns 1,2");
      }
      if (is_arrow(top[1])) {
         fail(top.line, "this row has an arrow; add --format=arrows, or "
                        "--columns 1,2 if the arrow is a name");
      }
      const bool is_matrix =
         rows_.size() == 3 && written_number(top[0]) == 0.0 &&
         written_number(rows_[1][1]) == 0.0 &&
         written_number(rows_[2][2]) == 0.0 && layout_.skipped_lines == 0;
      if (!is_konect_ && (top.filled > 3 || is_matrix ||
                          (top.filled == 3 && !is_dictionary(top[2]) &&
                           !quantity_in(top[2])))) {
         refuse_table("no header names the two ends of an edge");
      }
   }

   [[noreturn]] void refuse_table(const char* cause) const {
      fail(layout_.top.line,
           fmt::format("{}; name them with --columns FROM,TO or --columns "
                       "FROM,TO,WEIGHT, {} (a name with spaces needs quotes, a "
                       "matrix needs its rows' names as headings, and rows of "
                       "neighbours need --format=adjacency)",
                       cause, choices()));
   }

   void choose_weights() {
      if (rows_.empty()) {
         return;
      }
      LengthCandidates candidates;
      if (layout_.width == 3 && is_dictionary(rows_[0][2])) {
         for (const SampledRow& row : rows_) {
            for (const auto& [key, value] : entries_of(row[2])) {
               candidates.see(key, value);
            }
         }
         const std::string key = builder_.choose_attribute(candidates);
         layout_.weight = 2;
         layout_.weight_key = key.empty() ? "weight" : key;
         return;
      }
      const bool has_bare_third =
         headings().empty() && layout_.from + layout_.to == 1 &&
         (layout_.width == 3 || is_konect_) && quantity_in(rows_[0][2]);
      std::vector<std::size_t> columns; // Of the candidates.
      for (std::size_t column = 0; column < layout_.width; ++column) {
         const std::string name = column < headings().size()
                                     ? headings()[column]
                                  : has_bare_third && column == 2 ? "weight"
                                                                  : "";
         const bool is_called_so = !name.empty() && !is_number(name) &&
                                   column_called(name, headings()) == column;
         // A column with no name before the ends numbers the rows.
         if (column != layout_.from && column != layout_.to &&
             (!name.empty() || column > std::min(layout_.from, layout_.to))) {
            for (const SampledRow& row : rows_) {
               candidates.see(name, row[column],
                              is_called_so ? name : std::to_string(column + 1));
            }
            columns.resize(candidates.all().size(), column);
         }
      }
      const std::string& asked =
         columns_.size() == 3 ? columns_[2] : builder_.options().weight;
      const auto chosen =
         builder_.choose_lengths(candidates, asked, layout_.top.line);
      layout_.weight =
         asked.empty() ? (chosen ? columns[*chosen] : EdgeLayout::none)
         : has_bare_third && asked == "weight" ? 2
                                               : column_named(asked);
      std::tie(layout_.cost, layout_.reverse_cost) =
         cost_columns(headings(), layout_.weight);
      if (!builder_.options().directedness &&
          layout_.reverse_cost == EdgeLayout::none) {
         layout_.directions = DirectionColumn::among(columns, headings());
      }
   }

   const std::string& file() const { return builder_.graph().name; }
   [[noreturn]] void fail(std::size_t line, const std::string& cause) const {
      throw InputError(file(), line, cause);
   }

   GraphBuilder& builder_;
   const std::vector<std::string>& columns_;
   const TableSample sample_;
   SampledRows rows_ = sample_.rows; ///< Those after any title and header.
   EdgeLayout layout_;
   bool is_konect_ = false;
   bool is_unweighted_ = false; ///< So any more fields are times.
};

} // namespace

EdgeLayout find_edge_layout(LineReader& lines, GraphBuilder& builder) {
   const Opening opening(lines);
   builder.graph().directedness = opening.declared_direction();
   return LayoutFinder(opening, builder).find();
}

InputError header_question(const std::string& file, const SampledRow& row,
                           std::size_t from, std::size_t to) {
   const auto field = [](std::string_view heading) {
      return heading.find_first_of(",\"") < heading.size()
                ? quote(heading)
                : std::string(heading);
   };
   return {file, row.line,
           fmt::format("this could be a header or an edge; add --columns {} if "
                       "it is a header, or else --columns 1,2",
                       shell_word(field(row[from]) + ',' + field(row[to])))};
}

} // namespace graphplay
