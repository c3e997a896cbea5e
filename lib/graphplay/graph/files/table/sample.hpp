#ifndef GRAPHPLAY_GRAPH_FILES_TABLE_SAMPLE_HPP
#define GRAPHPLAY_GRAPH_FILES_TABLE_SAMPLE_HPP

#include <graphplay/graph/files/readers.hpp>
#include <graphplay/graph/files/table/headings.hpp>

namespace graphplay {

struct SampledRow {
   Cells cells;
   std::size_t filled = 0; ///< How many, without the empty ones at the end.
   std::size_t line = 0;
   bool is_indented = false;

   std::string_view operator[](std::size_t column) const {
      return column < cells.size() ? std::string_view(cells[column]) : "";
   }
};

/// A table's separator, and up to 1,000 of the rows in its first lines.
struct TableSample {
   /// Throws InputError if the separator is in doubt.
   TableSample(const FirstLines& first_lines, const std::string& file);

   char separator = ' ';             ///< A space stands for any blanks.
   bool aligns_tabs = false;         ///< A run of tabs is one separator.
   std::vector<SampledRow> comments; ///< Those at the top, without the mark.
   std::vector<SampledRow> rows;
};

} // namespace graphplay

#endif
