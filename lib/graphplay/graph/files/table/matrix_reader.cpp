// An adjacency matrix whose headings are its rows' names.

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/graph/files/table/sample.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace graphplay {
namespace {

bool means_no_edge(std::string_view cell) {
   std::string_view rest = cell;
   return cell.empty() || (take_minus(rest) && rest.empty()) ||
          is_keyword(cell, "inf") || is_keyword(cell, "infinity") ||
          cell == "∞";
}

/// The names in `header`, which may start with a cell above the rows' names.
std::span<const std::string> column_names(const SampledRow& header,
                                          const SampledRow& row) {
   const bool has_corner =
      header[0].empty() || row.cells.size() <= header.cells.size();
   return std::span(header.cells)
      .first(header.filled)
      .subspan(has_corner ? 1 : 0);
}

/// The place of a matrix's headings in `rows`, at the top or under a title.
std::optional<std::size_t> matrix_header(const std::vector<SampledRow>& rows) {
   constexpr std::size_t most_title_rows = 3;
   for (std::size_t at = 0; at <= most_title_rows && at + 1 < rows.size();
        ++at) {
      const SampledRow& header = rows[at];
      const SampledRow& first = rows[at + 1];
      const auto names = column_names(header, first);
      const auto is_named = [&](const SampledRow& row) {
         return std::ranges::count(names, row[0]) == 1;
      };
      // Few numbers could as well be an edge, or the counts, of an edge list.
      const bool has_empty_corner =
         header[0].empty() || (header.is_indented && !first.is_indented &&
                               names.size() == header.filled);
      const bool is_plain =
         has_empty_corner ||
         (std::ranges::none_of(names, is_number)
             ? names.size() > 1
             : names.size() > 2 &&
                  (names.size() == header.filled || !is_number(header[0])));
      if (is_plain && is_named(first) && first.filled <= names.size() + 1 &&
          (first.cells.size() > names.size() || header[0].empty()) &&
          ((has_empty_corner && !is_number(names[0])) ||
           std::all_of(first.cells.begin() + 1, first.cells.end(),
                       [](const std::string& cell) {
                          return is_number(cell) || means_no_edge(cell);
                       })) &&
          (!is_number(names[0]) ||
           std::ranges::all_of(std::span(rows).subspan(at + 1), is_named))) {
         return at;
      }
      if (std::ranges::any_of(header.cells, is_number)) {
         break;
      }
   }
   return std::nullopt;
}

class AdjacencyMatrixReader {
public:
   AdjacencyMatrixReader(LineReader& lines, GraphBuilder& builder,
                         const TableSample& sample)
      : lines_(lines), builder_(builder), separator_(sample.separator) {
      if (sample.rows.size() < 2) {
         throw InputError(lines.name(), 0,
                          "a matrix needs a row of names, and then a row that "
                          "starts with each name");
      }
      const std::size_t at = matrix_header(sample.rows).value_or(0);
      header_line_ = sample.rows[at].line;
      first_row_line_ = sample.rows[at + 1].line;
      const auto names = column_names(sample.rows[at], sample.rows[at + 1]);
      // A number in the corner is the first entry of a matrix without names.
      const bool is_bare =
         names.size() < sample.rows[at].filled && is_number(sample.rows[at][0]);
      for (const auto& name : names) {
         if (is_bare || name.empty() || names_.find(name)) {
            throw InputError(lines.name(), header_line_,
                             "give each column of the matrix a name of its "
                             "own, and start each row with its name");
         }
         names_.add(name);
      }
      has_row_.resize(names_.size());
   }

   void read() {
      while (const auto line = lines_.next()) {
         const bool is_row = lines_.line_number() >= first_row_line_;
         const bool is_closed = row_.cut(lines_.untrimmed());
         const bool is_comment = is_remark(only_field(*line)) &&
                                 !(is_closed && names_.find(row_[0]));
         if (!is_closed && !is_comment) {
            row_.split_on(lines_);
         }
         if (is_row && !is_comment && row_.filled() > 0) {
            read_row();
         }
      }
      const auto lacking = std::find(has_row_.begin(), has_row_.end(), false);
      if (lacking != has_row_.end()) {
         throw InputError(
            lines_.name(), header_line_,
            "the matrix has no row for " +
               excerpt(names_.name(
                  static_cast<Vertex>(lacking - has_row_.begin()))) +
               "; add one, or add --format=edges if this is an edge list");
      }
      if (marks_gaps_) {
         return;
      }
      const std::size_t entries = builder_.edge_count();
      builder_.remove_edges_of_weight_0();
      if (marks_diagonal_ && builder_.edge_count() < entries) {
         throw InputError(lines_.name(), first_row_line_,
                          "0 could mean no edge, or an edge of weight 0; write "
                          "0 on the diagonal too if it means no edge, or else "
                          "write the edges as a list");
      }
   }

private:
   void read_row() {
      const auto from = names_.find(row_[0]);
      if (!from || has_row_[*from]) {
         lines_.fail(excerpt(row_[0]) +
                     (from ? " has a row already"
                           : " heads no column; start each row of the matrix "
                             "with its name"));
      }
      has_row_[*from] = true;
      // An editor may have taken the tabs off a row's end.
      if (row_.filled() > names_.size() + 1 ||
          (row_.size() <= names_.size() && separator_ != '\t')) {
         lines_.fail(fmt::format("this row has {} for {}",
                                 counted(row_.filled() - 1, "value"),
                                 counted(names_.size(), "column")));
      }
      for (Vertex to = 0; to < names_.size(); ++to) {
         const std::string_view cell = row_[to + std::size_t{1}];
         if (means_no_edge(cell)) {
            (to == *from ? marks_diagonal_ : marks_gaps_) = true;
         } else if ((to != *from || written_number(cell) != 0.0) &&
                    (means_missing(cell) ||
                     !builder_.add_edge(*from, to, cell,
                                        lines_.line_number()))) {
            lines_.fail("expected a number, or - for no edge, but found " +
                        excerpt(cell));
         }
      }
   }

   LineReader& lines_;
   GraphBuilder& builder_;
   VertexNames& names_ = builder_.graph().names;
   char separator_;
   TableRow row_{separator_};
   std::size_t header_line_ = 0;
   std::size_t first_row_line_ = 0;
   std::vector<bool> has_row_;
   bool marks_gaps_ = false; ///< So 0 is a weight, except on the diagonal.
   bool marks_diagonal_ = false;
};

} // namespace

bool is_adjacency_matrix(const FirstLines& first_lines,
                         const std::string& file) {
   return matrix_header(TableSample(first_lines, file).rows).has_value();
}

void read_matrix_edges(LineReader& lines, GraphBuilder& builder) {
   const FirstLines first_lines(lines);
   const TableSample sample(first_lines, lines.name());
   builder.graph().directedness = first_lines.declared_direction();
   builder.judge_points(sample.separator);
   builder.expect_mirrors();
   AdjacencyMatrixReader(lines, builder, sample).read();
}

} // namespace graphplay
