#include <graphplay/graph/readers/edge_layout.hpp>

#include <graphplay/graph/readers/graph_builder.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

namespace graphplay {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t most_title_rows = 5;
constexpr std::string_view from_headings = " from source src origin ";
constexpr std::string_view to_headings = " to target dst dest destination ";
constexpr std::string_view weight_headings = " weight length distance cost ";

/// A heading without its filler, between spaces: "Source_ID" is " source ".
std::string heading_of(std::string_view cell) {
   std::string heading = fold_case(cell);
   for (const std::string_view filler :
        {"node", "vertex", "name", "city", "id", "_", "-", " ", "."}) {
      for (auto at = heading.find(filler); at != std::string::npos;
           at = heading.find(filler, at)) {
         heading.erase(at, filler.size());
      }
   }
   return ' ' + heading + ' ';
}

std::optional<std::size_t> column_among(const Cells& cells,
                                        std::string_view headings) {
   const auto cell = std::ranges::find_if(cells, [&](const std::string& text) {
      return headings.find(heading_of(text)) != std::string_view::npos;
   });
   return cell == cells.end()
             ? std::nullopt
             : std::optional<std::size_t>(cell - cells.begin());
}

std::vector<Cells> table_of(std::span<const NumberedLine> rows,
                            char separator) {
   const EdgeLayout layout{.separator = separator};
   std::vector<Cells> table;
   Fields fields;
   for (const NumberedLine& row : rows) {
      layout.split(row.text, fields);
      std::ranges::transform(fields, std::back_inserter(table.emplace_back()),
                             unquote);
   }
   return table;
}

/// Whether a row such as `a b 1,5`, which a separator cuts in two, is better
/// read as three fields between blanks.
bool is_split_by_blanks(const Cells& cut, const Cells& words) {
   return cut.size() <= 2 && words.size() == 3 && looks_like_weight(words[2]) &&
          !words[1].ends_with(',') && !words[1].ends_with(';') &&
          (cut.size() < 2 || looks_like_weight(cut[1]));
}

/// Whether tabs and spaces are used alike: split at both, all the rows after
/// any header have a weight, and some row needs both.
bool mixes_blanks(const std::vector<Cells>& cut,
                  const std::vector<Cells>& words) {
   return cut != words && words.size() > 1 &&
          std::all_of(words.begin() + 1, words.end(), [](const Cells& cells) {
             return cells.size() == 3 && looks_like_weight(cells[2]);
          });
}

/// The separator that cuts the most rows, if it cuts half of them.
char separator_of(std::span<const NumberedLine> rows) {
   const std::vector<Cells> words = table_of(rows, ' ');
   char best = ' ';
   std::size_t best_votes = (rows.size() - 1) / 2;
   for (const char separator : {'\t', ';', ','}) {
      const std::vector<Cells> table = table_of(rows, separator);
      std::size_t votes = 0;
      for (std::size_t row = 0; row < rows.size(); ++row) {
         const bool is_cut =
            table[row].size() >= 2 &&
            rows[row].text.find(separator) < rows[row].text.find("{'");
         votes += is_cut && !is_split_by_blanks(table[row], words[row]) ? 1 : 0;
      }
      if (votes > best_votes &&
          !(separator == '\t' && mixes_blanks(table, words))) {
         best = separator;
         best_votes = votes;
      }
   }
   return best;
}

bool names_both_ends(const Cells& cells) {
   const auto from = column_among(cells, from_headings);
   const auto to = column_among(cells, to_headings);
   return from && to && !std::ranges::any_of(cells, looks_like_weight);
}

/// Whether the first row is words above numbers, or is like `node1 node2` with
/// neither name used below.
bool stands_out(std::span<const Cells> table) {
   const Cells& first = table.front();
   const auto rest = table.subspan(1);
   if (rest.empty() ||
       first.size() != std::max(rest[0].size(), std::size_t{2}) ||
       std::ranges::any_of(first, looks_like_weight)) {
      return false;
   }
   if (first.size() > 2) {
      return std::any_of(rest[0].begin() + 2, rest[0].end(), looks_like_weight);
   }
   const bool is_numbered_pair =
      heading_of(first[0]) == " 1 " && heading_of(first[1]) == " 2 ";
   return std::ranges::all_of(rest, [&](const Cells& cells) {
      return are_whole_numbers({cells.begin(), cells.end()}) ||
             (is_numbered_pair && std::ranges::none_of(cells, [&](auto& cell) {
                 return cell.starts_with(
                    first[0].substr(0, first[0].size() - 1));
              }));
   });
}

/// Passes over a title: lone words or, above a header, rows of another width.
void find_header(std::span<const Cells> table, EdgeLayout& layout) {
   const std::size_t last = std::min(table.size() - 1, most_title_rows);
   while (layout.title_rows < last && table[layout.title_rows].size() == 1 &&
          !looks_like_weight(table[layout.title_rows][0])) {
      ++layout.title_rows;
   }
   layout.has_header = stands_out(table.subspan(layout.title_rows));
   for (std::size_t row = layout.title_rows; row <= last && !layout.has_header;
        ++row) {
      if (names_both_ends(table[row])) {
         layout.title_rows = row;
         layout.has_header = true;
      } else if (table[row].size() == table.back().size()) {
         break;
      }
   }
}

void choose_weights(const Cells& header, const Cells& first_edge,
                    EdgeLayout& layout) {
   std::vector<std::size_t> numeric;
   for (std::size_t column = 0;
        column < std::min(header.size(), first_edge.size()); ++column) {
      if (column != layout.from_column && column != layout.to_column &&
          looks_like_weight(first_edge[column]) &&
          heading_of(header[column]) != "  ") {
         numeric.push_back(column);
      }
   }
   layout.weight_column = column_among(header, " weight ");
   if (!layout.weight_column && numeric.size() > 1) {
      layout.weight_doubt = fmt::format(
         "several columns hold numbers, such as {} and {}; choose one with "
         "--weight",
         excerpt(header[numeric[0]]), excerpt(header[numeric[1]]));
   } else if (!layout.weight_column) {
      layout.weight_column = numeric.empty()
                                ? column_among(header, weight_headings)
                                : numeric.front();
   }
}

/// The value of 'weight' in a Python dictionary, or nothing.
std::string_view weight_in(std::string_view dictionary) {
   constexpr std::string_view key = "'weight':";
   const std::size_t at = dictionary.find(key);
   if (at == std::string_view::npos) {
      return "";
   }
   const std::string_view rest = dictionary.substr(at + key.size());
   return trim(rest.substr(0, rest.find_first_of(",}")));
}

} // namespace

void EdgeLayout::split(std::string_view row, Fields& fields) const {
   split_fields(row, separator == ' ' ? " \t" : std::string_view(&separator, 1),
                fields);
   if (separator == '\t' && fields.size() == 1) {
      split_fields(row, " ", fields);
   }
   for (std::size_t index = 2; index < fields.size(); ++index) {
      if (fields[index].starts_with('{') && row.ends_with('}')) {
         fields[index] = weight_in({fields[index].begin(), row.end()});
         fields.resize(fields[index].empty() ? index : index + 1);
      } else if (fields[index].starts_with('#') && !has_header) {
         fields.resize(index);
      }
   }
   // A comment after the last field of a row that blanks do not separate.
   if (fields.size() > 1 && fields.back().find('#') != std::string_view::npos &&
       separator != ' ' && !fields.back().ends_with('"')) {
      fields.back() = trim(fields.back().substr(0, fields.back().find(" # ")));
   }
}

EdgeLayout find_edge_layout(std::span<const NumberedLine> rows,
                            const std::string& weight_column,
                            const std::string& file) {
   EdgeLayout layout{.separator = separator_of(rows)};
   const std::vector<Cells> table = table_of(rows, layout.separator);
   find_header(table, layout);
   const std::size_t header_row = layout.title_rows;
   const Cells header = layout.has_header ? table[header_row] : Cells();
   if (names_both_ends(header)) {
      layout.from_column = *column_among(header, from_headings);
      layout.to_column = *column_among(header, to_headings);
   } else if (layout.has_header && header.size() == 2) {
      layout.note = fmt::format("line {} was read as a header, not an edge",
                                rows[header_row].number);
   }
   if (layout.title_rows > 0 && !layout.has_header) {
      layout.note = fmt::format("line {} was read as a title", rows[0].number);
   }

   if (!weight_column.empty()) {
      const auto column =
         std::ranges::find(header, fold_case(weight_column), fold_case);
      if (column == header.end()) {
         throw InputError(file, rows[header_row].number,
                          "no header row has a column called " +
                             excerpt(weight_column));
      }
      layout.weight_column = column - header.begin();
   } else if (header.size() > 2) {
      choose_weights(header, table[std::min(header_row + 1, rows.size() - 1)],
                     layout);
   }
   layout.columns = std::max(layout.columns, header.size());
   return layout;
}

} // namespace graphplay
