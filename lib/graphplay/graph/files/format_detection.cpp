#include <graphplay/graph/files/readers.hpp>
#include <graphplay/graph/files/table/headings.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/unicode.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <iterator>
#include <set>

namespace graphplay {
namespace {

using Signature = std::pair<std::string_view, const char*>;

constexpr std::array<Signature, 6> compressed_signatures{
   {{"\x1F\x8B", "gzip"},
    {"\3757zXZ", "xz"},
    {"1AY&SY", "bzip2"},
    {"\x28\xB5\x2F\xFD", "zstd"},
    {"PK\x03\x04", "zip"},
    {"7z\xBC\xAF", "7z"}}};

/// How each starts, in lower case and without blanks or line ends.
constexpr std::array<Signature, 10> foreign_signatures{{{"*vertices", "Pajek"},
                                                        {"*network", "Pajek"},
                                                        {"graph[", "GML"},
                                                        {"creator\"", "GML"},
                                                        {"{\"", "JSON"},
                                                        {"[{", "JSON"},
                                                        {"[[", "JSON"},
                                                        {"[\"", "JSON"},
                                                        {"leda.graph", "LEDA"},
                                                        {"nodedef>", "GDF"}}};

[[noreturn]] void refuse_format(const LineReader& file,
                                const std::string& format) {
   throw InputError(
      file.name(), 0,
      format + " files are not supported; convert this one to an edge list or "
               "GraphML, or say that it is an edge list with --format=edges");
}

bool is_dimacs(std::span<const std::string> lines, bool is_whole_file) {
   // Any line that starts with c may be a comment, or an edge from Cairo.
   const auto line = std::ranges::find_if(lines, [](const std::string& text) {
      return !words_of(text)[0].starts_with('c');
   });
   if (line == lines.end()) {
      return !is_whole_file && std::ranges::all_of(lines, [](auto& text) {
         return words_of(text)[0] == "c";
      });
   }
   const Fields words = words_of(*line);
   const bool has_commas = line->find_first_of(",;") != std::string::npos;
   return words.size() >= 4 && words[0] == "p"
             ? is_among(words[1], "sp edge edges col tw") ||
                  (!has_commas && !is_arrow(words[1]) &&
                   are_whole_numbers({words[2], words[3]}))
             : words.size() == 4 && !has_commas && words[0] == "a" &&
                  are_whole_numbers({words[1], words[2]});
}

/// METIS has `VERTICES EDGES`, then a line of neighbours for each vertex.
bool is_metis(const FirstLines& first_lines, std::span<const std::string> lines,
              bool is_named_so) {
   const Fields header = words_of(lines[0]);
   if (header.size() < 2 || !are_whole_numbers(header) ||
       lines[0].find_first_of(",;\"") != std::string::npos) {
      return false;
   }
   const std::size_t vertices = *parse_number<std::uint64_t>(header[0]);
   const bool is_ragged = std::ranges::any_of(lines, [&](auto& line) {
      return words_of(line).size() != words_of(lines.back()).size() &&
             &line != lines.data();
   });
   // Without weights, which a third number announces, each edge is listed
   // twice.
   std::size_t words = 0;
   for (const std::string& line : lines.subspan(1)) {
      words += words_of(line).size();
   }
   const bool adds_up =
      header.size() > 2 || words == 2 * *parse_number<std::uint64_t>(header[1]);
   return (is_named_so || (is_ragged && adds_up)) &&
          vertices + 1 >= lines.size() &&
          (first_lines.is_whole_file ? vertices < first_lines.lines.size()
                                     : is_named_so);
}

/// LGL has `# VERTEX`, and then a line for each neighbour, with any weight.
bool is_lgl(const FirstLines& first_lines) {
   std::set<std::string_view> heads;
   std::set<std::string_view> neighbours;
   for (const std::string& line : first_lines.lines) {
      const Fields words = words_of(line);
      const bool is_head = words.size() == 2 && words[0] == "#";
      if (!is_head && (heads.empty() || words.empty() || words.size() > 2 ||
                       (words.size() == 2 && !is_number(words[1])))) {
         return false;
      }
      (is_head ? heads : neighbours).insert(words[is_head ? 1 : 0]);
   }
   return std::ranges::any_of(
      heads, [&](std::string_view head) { return neighbours.contains(head); });
}

/// How many commas and tabs of a line stand directly between two names.
std::size_t bare_separators(std::string_view line) {
   std::size_t count = 0;
   for (std::size_t at = 1; at + 1 < line.size(); ++at) {
      const bool is_mark =
         line[at] == ',' || line[at] == ';' || line[at] == '\t';
      count += is_mark && line[at - 1] != ':' && line[at + 1] != ' ' ? 1 : 0;
   }
   return count;
}

/// Whether the rows are `A-B`, perhaps with a number, and some B is also an A.
bool has_dashed_pairs(const std::vector<std::string>& rows) {
   std::set<std::string_view> starts;
   std::set<std::string_view> ends;
   for (const std::string& row : rows) {
      const Fields words = words_of(row);
      const std::size_t dash = words[0].find('-', 1);
      if (dash >= words[0].size() || words.size() != 2 ||
          !is_number(words[1])) {
         return false;
      }
      starts.insert(words[0].substr(0, dash));
      ends.insert(words[0].substr(dash + 1));
   }
   return std::ranges::any_of(
      ends, [&](std::string_view end) { return starts.contains(end); });
}

/// Whether the rows are like `A:B C`, and some B or C is also an A.
bool has_bare_lists(const std::vector<std::string>& rows) {
   if (!have_one_colon_each(rows)) {
      return false;
   }
   std::set<std::string_view> heads;
   for (const std::string_view row : rows) {
      heads.insert(trim(row.substr(0, row.find(':'))));
   }
   return std::ranges::any_of(rows, [&](std::string_view row) {
      return std::ranges::any_of(
         words_of(row.substr(row.find(':') + 1)),
         [&](auto word) { return heads.contains(word); });
   });
}

/// Arrows, adjacency lists or a matrix, if half the rows are written so.
GraphFormat format_of_rows(const FirstLines& first_lines,
                           const std::string& file) {
   constexpr std::size_t most_rows = 200;
   constexpr std::size_t most_bytes = 4096;
   std::vector<std::string> rows;
   std::size_t arrows = 0;
   std::size_t lists = 0;
   for (const std::string& line : first_lines.lines) {
      const std::string text = only_field(line).substr(0, most_bytes);
      if (is_remark(text) || rows.size() == most_rows) {
         continue;
      }
      const Fields words = words_of(text);
      const bool is_list = is_list_line(text);
      const bool has_arrow = !is_list && is_arrow_line(text);
      if (rows.empty() && !is_list && !has_arrow &&
          named_ends({words.begin(), words.end()})) {
         break;
      }
      lists += is_list ? 1 : 0;
      arrows += has_arrow ? 1 : 0;
      if (!words.empty() && (is_list || has_arrow || words.size() > 1)) {
         rows.push_back(text);
      }
   }
   if (has_dashed_pairs(rows)) {
      throw InputError(
         file, 0,
         "the first column may hold edges; write them as 'A - B 3', "
         "or say that they are names with --format=edges");
   }
   const bool are_lists =
      lists > 0 && lists >= arrows && 2 * lists >= rows.size();
   const auto fits_a_table = [&](const std::string& row) {
      return bare_separators(row) > 0 &&
             bare_separators(row) == bare_separators(rows[0]);
   };
   if (are_lists ? std::ranges::all_of(rows, fits_a_table)
                 : arrows == 0 && has_bare_lists(rows)) {
      throw InputError(file, 0,
                       "this could be adjacency lists, or a table whose names "
                       "have colons; add --format=adjacency or --format=edges");
   }
   if (are_lists) {
      return GraphFormat::adjacency_lists;
   }
   // A matrix's dashes look like edges.
   return is_adjacency_matrix(first_lines, file)    ? GraphFormat::matrix
          : arrows > 0 && 2 * arrows >= rows.size() ? GraphFormat::arrows
                                                    : GraphFormat::edge_list;
}

} // namespace

FirstLines::FirstLines(LineReader& file) {
   constexpr std::ptrdiff_t fewest_rows = 3;
   for (std::size_t bytes = LineReader::block_bytes;
        !is_whole_file && bytes <= 2 * LineReader::max_line_bytes &&
        std::ranges::count_if(lines, std::not_fn(is_remark)) < fewest_rows;
        bytes *= 2) {
      const std::string_view head = file.head(bytes);
      is_whole_file = head.size() < bytes;
      text =
         is_whole_file ? head : head.substr(0, head.find_last_of("\r\n") + 1);
      if (head.size() - text.size() > LineReader::max_line_bytes) {
         text = head; // Reading so long a line says what is wrong with it.
      }
      LineReader reader = LineReader::from_text(text, file.name());
      for (lines.clear(); const auto line = reader.next();) {
         lines.emplace_back(*line);
      }
   }
}

Directedness FirstLines::declared_direction() const {
   for (const std::string& line : lines) {
      const std::vector<std::string> words = words_in_name(line);
      if (!words.empty() && words[0] == "undirected" &&
          (words.size() == 1 ||
           (is_remark(line) &&
            is_among(words[1], "graph network weighted unweighted")))) {
         return Directedness::undirected;
      }
      if (!is_remark(line) && words_of(line).size() > 1) {
         break;
      }
   }
   return Directedness::directed;
}

GraphFormat detect_graph_format(LineReader& lines) {
   const std::string_view head = lines.head();
   for (const auto& [start, format] : compressed_signatures) {
      // bzip2 starts with BZh and a digit, as a name may, and goes on so.
      if (head.substr(head.starts_with("BZh") && head.size() > 4 ? 4 : 0)
             .starts_with(start)) {
         throw InputError(lines.name(), 0,
                          std::string("this file is compressed with ") +
                             format + "; unpack it first");
      }
   }
   const FirstLines first_lines(lines);
   const std::string extension =
      fold_case(lines.name().substr(lines.name().rfind('.') + 1));
   std::vector<std::string> rows; // In lower case, without comments.
   std::string start;             // Their first letters.
   for (const std::string& line : first_lines.lines) {
      std::string row = fold_case(line);
      const Fields words = words_of(row);
      if (rows.empty() && !words.empty() &&
          is_among(words[0], "%%matrixmarket %matrixmarket")) {
         return GraphFormat::matrix_market;
      }
      if (!words.empty() && !is_remark(words[0]) &&
          !(rows.empty() && row.starts_with("//"))) {
         std::ranges::remove_copy_if(row, std::back_inserter(start), is_blank);
         rows.push_back(std::move(row));
      }
   }
   if (first_lines.is_whole_file &&
       std::ranges::all_of(first_lines.lines,
                           [](auto& line) { return line.empty(); })) {
      throw InputError(lines.name(), 0, "the file is empty");
   }
   if (has_networkx_preface(first_lines)) {
      return GraphFormat::adjacency_lists;
   }
   if (rows.empty()) {
      return GraphFormat::edge_list;
   }
   const auto starts_with = [&](std::string_view starts) {
      return std::ranges::any_of(
         words_of(starts), [&](auto text) { return start.starts_with(text); });
   };
   if (starts_with("<?xml <!-- <!doctype <graphml <gexf") ||
       extension == "graphml") {
      return GraphFormat::graphml;
   }
   // Braces also hold the attributes in NetworkX's edge lists.
   const std::size_t brace = start.find('{');
   if (is_among(extension, "dot gv") || starts_with("/* digraph{ graph{") ||
       (starts_with("graph digraph strict") && brace != std::string::npos &&
        !starts_with("graph[") && !is_among(start.substr(brace, 2), "{' {}"))) {
      return GraphFormat::dot;
   }
   for (const auto& [signature, format] : foreign_signatures) {
      if (start.starts_with(signature)) {
         refuse_format(lines, format);
      }
   }
   if (start.starts_with("typeoctileheight") ||
       start.starts_with("typeoctilewidth")) {
      return GraphFormat::grid;
   }
   if (is_course_keyword(only_field(rows[0])) || extension == "map") {
      return GraphFormat::course;
   }
   if (is_dimacs(rows, first_lines.is_whole_file) || extension == "dimacs") {
      return GraphFormat::dimacs;
   }
   if (extension == "metis" ||
       is_metis(first_lines, rows, extension == "graph")) {
      refuse_format(lines, "METIS");
   }
   if (extension == "lgl" || is_lgl(first_lines)) {
      refuse_format(lines, "LGL");
   }
   return extension == "mtx"       ? GraphFormat::matrix_market
          : extension == "adjlist" ? GraphFormat::adjacency_lists
                                   : format_of_rows(first_lines, lines.name());
}

} // namespace graphplay
