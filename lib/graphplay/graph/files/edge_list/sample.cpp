#include <graphplay/graph/files/edge_list/sample.hpp>

#include <graphplay/graph/files/lengths.hpp>
#include <graphplay/text/messages.hpp>

#include <iterator>

namespace graphplay {
namespace {

std::vector<SampledRow> first_rows(LineReader lines, Dialect dialect) {
   constexpr std::size_t most_rows = 1000;
   std::size_t comments = 0;
   RowSplitter splitter(dialect);
   std::vector<SampledRow> rows;
   for (auto line = lines.next(); line && rows.size() - comments < most_rows;
        line = lines.next()) {
      const std::string text =
         dialect.is_wrapped ? only_field(*line) : std::string(*line);
      const bool follows_header =
         dialect.separator != ' ' && !rows.empty() && !rows.back().is_remark &&
         text.size() > 1 && is_remark(text) && !is_blank(text[1]) &&
         text.find(dialect.separator) != std::string::npos &&
         named_ends(rows.back().cells);
      const bool is_comment =
         !text.empty() && is_remark(text) && !follows_header;
      if (!splitter.split(is_comment ? std::string_view(text).substr(1)
                                     : lines.untrimmed()) &&
          !is_comment) {
         try {
            splitter.split_on(lines);
         } catch (const InputError&) {
            if (rows.size() < 2) {
               throw;
            }
            break; // The sample may end inside the field.
         }
      }
      if (splitter.filled() > 0) {
         comments += is_comment ? 1 : 0;
         rows.push_back({{splitter.fields().begin(), splitter.fields().end()},
                         splitter.filled(),
                         lines.line_number(),
                         is_comment});
      }
   }
   return rows;
}

bool is_header(const SampledRow& row, const std::vector<SampledRow>& rows,
               const Cells& columns, const std::string& file) {
   if (!columns.empty() &&
       !are_whole_numbers({columns.begin(), columns.end()})) {
      return std::ranges::all_of(columns, [&](const std::string& name) {
         return are_whole_numbers({name}) ||
                column_called(name, row.cells) < row.filled;
      });
   }
   const auto ends = named_ends(row.cells);
   if (!ends || row.is_remark || row.filled > 2) {
      return ends || (!columns.empty() && !row.is_remark && row.filled > 1 &&
                      is_words_over_numbers(row, rows));
   }
   // Vertices may be called `u` and `v`, `source`, or node1, node2 and node3.
   const std::string stem = ends->is_plain || !row[0].ends_with('1')
                               ? ""
                               : row.cells[0].substr(0, row[0].size() - 1);
   const auto is_heading = [&](std::string_view name) {
      return name == row[0] || name == row[1] ||
             (!stem.empty() && name.starts_with(stem));
   };
   const bool is_named_below =
      std::ranges::any_of(rows, [&](const SampledRow& other) {
         return other.line > row.line && other.cells != row.cells &&
                (is_heading(other[0]) || is_heading(other[1]));
      });
   if (is_named_below && ends->is_plain && columns.empty()) {
      throw InputError(
         file, row.line,
         "this could be a header or an edge; add --columns " +
            shell_word(row.cells[ends->from] + ',' + row.cells[ends->to]) +
            " if it is a header, or else --columns 1,2");
   }
   return !is_named_below && (ends->is_plain || row.line < rows.back().line);
}

} // namespace

bool is_words_over_numbers(const SampledRow& row,
                           const std::vector<SampledRow>& rows) {
   for (std::size_t column = 0;
        column < row.filled && row.line < rows.back().line; ++column) {
      if (is_number(rows.back()[column]) &&
          std::ranges::all_of(rows, [&](const SampledRow& below) {
             return below.line <= row.line || below[column].empty() ||
                    is_number(below[column]);
          })) {
         return std::ranges::none_of(row.cells, is_number);
      }
   }
   return false;
}

/// The header is at the top, or under a title, or in the last comment before
/// the edges.
Sample::Sample(const std::string& text, const std::string& file,
               Dialect dialect, const Cells& columns) {
   constexpr std::size_t most_title_rows = 10;
   const std::vector<SampledRow> all =
      first_rows(LineReader::from_text(text, file), dialect);
   std::ranges::remove_copy_if(all, std::back_inserter(rows),
                               &SampledRow::is_remark);
   const bool are_numbered =
      columns.empty() || are_whole_numbers({columns.begin(), columns.end()});
   bool follows_edge = false; // Or a title that is as wide as one.
   std::size_t passed = 0;    // Of `rows`.
   for (auto row = all.begin(); passed < std::min(rows.size(), most_title_rows);
        ++row) {
      passed += row->is_remark ? 0 : 1;
      const bool fits = passed < rows.size() &&
                        rows[passed].filled <= row->cells.size() &&
                        rows[passed].cells.size() >= row->filled;
      const bool may_be =
         row->is_remark ? fits && passed == 0
                        : !follows_edge || is_words_over_numbers(*row, rows);
      if (may_be && is_header(*row, rows, columns, file)) {
         header = *row;
      }
      if (!row->is_remark && header && (fits || header->line != row->line)) {
         break;
      }
      follows_edge |= !row->is_remark && row->filled > 1 &&
                      row->filled == rows.back().filled && are_numbered;
   }
   std::erase_if(rows, [&](const SampledRow& row) {
      return header && row.line <= header->line;
   });
   if (rows.empty()) {
      throw InputError(
         file, 0,
         "the file has no edges (a name that starts with # or % needs quotes)");
   }
}

} // namespace graphplay
