#include <graphplay/graph/files/table/sample.hpp>

#include <graphplay/graph/files/table/rows.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>

namespace graphplay {
namespace {

/// Where two would do, the earlier is taken, as names more often hold the
/// later.
constexpr std::string_view table_separators = "\t;, ";

/// The separators that stand in `line` outside quotes, brackets and numbers.
std::string separators_in(std::string_view line) {
   std::string found;
   for (FieldSplitter splitter(line, table_separators); splitter.has_next();) {
      const std::string_view field =
         splitter.next(bracketed_length(splitter.rest()));
      const std::string_view gap(std::to_address(field.end()),
                                 std::to_address(splitter.rest().begin()));
      const std::size_t mark = gap.find_first_of(",;");
      if (!gap.empty()) {
         found += gap[mark < gap.size()             ? mark
                      : gap.find('\t') < gap.size() ? gap.find('\t')
                                                    : 0];
      }
   }
   // As in `0,0 0,1` and `a b 1,5`.
   Fields words;
   split_fields(line, " \t", words);
   const auto is_one_number = [](std::string_view word) {
      return is_number(word) && !word.starts_with(',') && !word.ends_with(',');
   };
   const bool ends_in_fraction =
      words.size() == 3 && is_one_number(words[2]) &&
      words[2].find_first_of(".,") < words[2].size() &&
      (found == "  ," || found == " \t" || found == " \t,");
   if (words.size() > 1 && std::ranges::all_of(words, is_one_number)) {
      return found.find(' ') < found.size() ? " " : "\t";
   }
   return ends_in_fraction ? " " : found;
}

/// Whether every line is two names at `separator`, but `FROM TO WEIGHT` at
/// another. `Pier 4,Pier 5` is not counted so.
bool could_hold_weights(const std::vector<std::string>& lines, char separator) {
   TableRow two(separator);
   return std::ranges::any_of(table_separators, [&](char other) {
      TableRow three(other);
      return std::ranges::all_of(lines, [&](const std::string& line) {
         const auto is_numbered = [&](std::string_view name) {
            return name.find(' ') < name.size() &&
                   is_number(name.substr(name.rfind(' ') + 1));
         };
         return two.split(line) && two.filled() == 2 && three.split(line) &&
                three.filled() == 3 &&
                (is_number(three[2]) || is_dictionary(three[2])) &&
                !(is_numbered(two[0]) && is_numbered(two[1]));
      });
   });
}

/// That of a header, or else the one that is in most of the lines.
char separator_of(const FirstLines& first_lines, const std::string& file) {
   constexpr std::size_t most_lines = 200;
   constexpr std::size_t most_bytes = 4096;
   std::vector<std::string> lines; // Those with two fields or more.
   std::vector<std::string> marks; // The separators in each.
   for (const std::string& written : first_lines.lines) {
      std::string line = only_field(written).substr(0, most_bytes);
      if (lines.size() < most_lines && !is_remark(line) &&
          !marks.emplace_back(separators_in(line)).empty()) {
         lines.push_back(std::move(line));
      }
      marks.resize(lines.size());
   }
   char best = ' ';
   auto most_votes = (std::ssize(lines) - 1) / 2;
   for (const char separator : table_separators) {
      const auto has_it = [&](const std::string& found) {
         return separator == ' ' ? found == " " || found == "  "
                                 : found.find(separator) < found.size();
      };
      const auto first = static_cast<std::size_t>(
         std::ranges::find_if(marks, has_it) - marks.begin());
      if (TableRow row(separator); first < lines.size() &&
                                   (separator != ' ' || first == 0) &&
                                   row.split(lines[first])) {
         const auto ends = named_ends(row.cells());
         if (ends && ends->is_plain) {
            return separator;
         }
      }
      if (const auto votes = std::ranges::count_if(marks, has_it);
          votes > most_votes && separator != ' ') {
         best = separator;
         most_votes = votes;
      }
   }
   if (best != ' ' && could_hold_weights(lines, best)) {
      throw InputError(file, 0,
                       "the second names may end in numbers, or those may be "
                       "weights; add a header, 'from to' or 'from to weight', "
                       "that is separated as the rows are");
   }
   return best;
}

/// Whether rows have as many fields only if empty ones do not count.
bool are_aligned(const std::vector<SampledRow>& rows) {
   const auto fields = [](const SampledRow& row) {
      return std::ssize(row.cells) - std::ranges::count(row.cells, "");
   };
   bool differ = false;
   return std::ranges::all_of(
             rows,
             [&](const SampledRow& row) {
                differ |= row.filled > 1 && row.filled != rows.back().filled;
                return row.filled == 1 || fields(row) == fields(rows.back());
             }) &&
          differ;
}

void take_rows(TableSample& sample, LineReader lines) {
   constexpr std::size_t most_rows = 1000;
   TableRow row(sample.separator, sample.aligns_tabs);
   sample.comments.clear();
   sample.rows.clear();
   while (sample.rows.size() < most_rows && lines.next_filled()) {
      const std::size_t line = lines.line_number();
      const std::string text = only_field(lines.untrimmed());
      if (is_remark(text)) {
         if (!text.empty() && sample.rows.empty() &&
             row.split(trim(std::string_view(text).substr(1)))) {
            sample.comments.push_back({row.cells(), row.filled(), line});
         }
         continue;
      }
      try {
         if (!row.split(lines.untrimmed())) {
            row.split_on(lines);
         }
      } catch (const InputError&) {
         if (sample.rows.size() < 2) {
            throw;
         }
         break; // The first lines may end inside the field.
      }
      if (row.filled() > 0) {
         sample.rows.push_back({row.cells(), row.filled(), line,
                                lines.untrimmed().starts_with(' ')});
      }
   }
}

} // namespace

TableSample::TableSample(const FirstLines& first_lines, const std::string& file)
   : separator(separator_of(first_lines, file)) {
   take_rows(*this, LineReader::from_text(first_lines.text, file));
   if (separator == '\t' && are_aligned(rows)) {
      aligns_tabs = true;
      take_rows(*this, LineReader::from_text(first_lines.text, file));
   }
}

} // namespace graphplay
