#include <graphplay/graph/files/table/header.hpp>

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>

namespace graphplay {
namespace {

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

/// Whether `row` is 0, 1, 2 and so on from its column `first`.
bool numbers_columns(const SampledRow& row, std::size_t first) {
   std::size_t column = first;
   while (row[column] == std::to_string(column - first)) {
      ++column;
   }
   return column == row.filled && column >= first + 2;
}

bool has_headings(const SampledRow& row, const Cells& columns) {
   return std::ranges::all_of(columns, [&](const std::string& name) {
      return are_whole_numbers({name}) ||
             column_called(name, row.cells) < row.filled;
   });
}

Header judge_row(const SampledRow& row, SampledRows below, bool is_csv,
                 const Cells& columns, const std::string& file) {
   if (are_headings(columns)) {
      return has_headings(row, columns) ? Header::certain : Header::none;
   }
   if (row[0].empty() && numbers_columns(row, 1)) {
      return Header::certain;
   }
   if (row.filled < 2 || std::ranges::any_of(
                            row.cells,
                            [](auto& cell) {
                               return is_number(cell) || is_dictionary(cell) ||
                                      means_missing(cell);
                            })) {
      return Header::none;
   }
   const std::optional<NamedEnds> named = named_ends(row.cells);
   NamedEnds ends = named.value_or(
      NamedEnds{row[0].empty() ? 1U : 0U, row[0].empty() ? 2U : 1U});
   if (!columns.empty()) {
      ends.from = *parse_number<std::uint64_t>(columns[0]) - 1;
      ends.to = *parse_number<std::uint64_t>(columns[1]) - 1;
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
   if (is_named_below) {
      if (ends.is_plain && is_csv && columns.empty()) {
         throw header_question(file, row, ends.from, ends.to);
      }
      return Header::none;
   }
   const bool heads_numbers = holds_only(row, below, ends.from, is_number) &&
                              holds_only(row, below, ends.to, is_number);
   if (ends.is_plain || (named && heads_numbers) ||
       ((named || heads_numbers) && is_csv && row.filled > 2)) {
      return Header::likely;
   }
   return (named || heads_numbers) && columns.empty() && !below.empty()
             ? Header::unsure
             : Header::none;
}

} // namespace

bool are_headings(const Cells& columns) {
   return !columns.empty() &&
          !are_whole_numbers({columns.begin(), columns.end()});
}

FoundHeader header_in_rows(const TableSample& sample, const Cells& columns,
                           const std::string& file) {
   constexpr std::size_t most_title_rows = 10;
   const SampledRows rows = sample.rows;
   FoundHeader found;
   for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
      const SampledRow& row = rows[at];
      const SampledRows below = rows.subspan(at + 1);
      const Header header =
         judge_row(row, below, sample.separator != ' ', columns, file);
      if (header != Header::none &&
          (found.row == nullptr || named_ends(row.cells))) {
         found = {header, &row};
         if (below.empty() || fits_under(row, below[0])) {
            break;
         }
      }
      const std::size_t last = row.filled - 1;
      const bool could_be_edge =
         last > 0 && row.filled == rows.back().filled &&
         (is_number(row[last]) || !is_number(rows.back()[last]));
      if (could_be_edge && !are_headings(columns)) {
         break;
      }
   }
   return found;
}

FoundHeader header_in_comments(const TableSample& sample,
                               const SampledRow& edge, const Cells& columns) {
   FoundHeader found;
   for (const SampledRow& comment : sample.comments) {
      if (fits_under(comment, edge) &&
          (are_headings(columns) ? has_headings(comment, columns)
                                 : named_ends(comment.cells).has_value())) {
         found = {Header::certain, &comment};
      }
   }
   return found;
}

bool may_number_columns(SampledRows rows, char separator) {
   const SampledRow& top = rows[0];
   const SampledRows below = rows.subspan(1);
   return numbers_columns(top, 0) && !below.empty() &&
          (separator != ' ' || !is_number(rows.back()[0])) &&
          (!recurs(top, below, {0, 1}) || top.filled > 3 ||
           holds_only(top, below, 2, [](std::string_view weight) {
              return weight.find('.') < weight.size();
           }));
}

InputError header_question(const std::string& file, const SampledRow& row,
                           std::size_t from, std::size_t to) {
   const auto field = [](std::string_view heading) {
      return heading.find_first_of(",\"") < heading.size()
                ? quote(heading)
                : std::string(heading);
   };
   return {file, row.line,
           "this could be a header or an edge; add --columns " +
              shell_word(field(row[from]) + ',' + field(row[to])) +
              " if it is a header, or else --columns 1,2"};
}

} // namespace graphplay
