// The rules that tell an edge list's counts and columns.

#include <graphplay/graph/files/table/layout.hpp>

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace graphplay {
namespace {

bool has_whole_numbers(const SampledRow& row) {
   return are_whole_numbers({row.cells.data(), row.cells.data() + row.filled});
}

class LayoutFinder {
public:
   LayoutFinder(const FirstLines& first_lines, GraphBuilder& builder)
      : builder_(builder), columns_(builder.options().columns),
        sample_(first_lines, builder.graph().name) {
      layout_.separator = sample_.separator;
      layout_.aligns_tabs = sample_.aligns_tabs;
      builder_.judge_points(sample_.separator);
      const auto first = std::ranges::find_if_not(
         first_lines.lines, [](auto& line) { return line.empty(); });
      if (first != first_lines.lines.end()) {
         read_konect_line(*first);
      }
   }

   EdgeLayout find() && {
      if (builder_.options().format != GraphFormat::counted) {
         take(header_in_rows(sample_, columns_, file()));
      }
      if (layout_.header == Header::none) {
         find_title_and_counts();
         if (rows_.empty() && layout_.counts.empty()) {
            fail(0, "the file has no edges (a name that starts with # or % "
                    "needs quotes, and a grid needs --format=grid)");
         }
         if (rows_.empty()) {
            return std::move(layout_);
         }
         layout_.top = rows_[0];
         take(header_in_comments(sample_, rows_[0], columns_));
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

   void take(FoundHeader found) {
      if (found.row != nullptr) {
         layout_.header = found.header;
         layout_.top = *found.row;
         layout_.skipped_lines =
            std::max(layout_.skipped_lines, found.row->line);
      }
      while (!rows_.empty() && rows_[0].line <= layout_.skipped_lines) {
         rows_ = rows_.subspan(1);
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
         if (columns_.empty() || are_headings(columns_)) {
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
      if (layout_.skipped_lines == 0 &&
          may_number_columns(rows_, sample_.separator)) {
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
   const FirstLines first_lines(lines);
   builder.graph().directedness = first_lines.declared_direction();
   return LayoutFinder(first_lines, builder).find();
}

} // namespace graphplay
