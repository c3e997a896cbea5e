#include <graphplay/question/checking/claims.hpp>

#include <graphplay/graph/files/name_rows.hpp>
#include <graphplay/reference/explanation.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graphplay::question {
namespace {

std::vector<NameRow> claimed_rows(LineReader& lines, const GraphFile& file) {
   std::vector<NameRow> rows =
      read_name_rows(lines, [&](std::string_view name) {
         return file.names.find(name).has_value();
      });
   if (rows.empty()) {
      throw InputError(lines.name(), 0, "the file holds no answer");
   }
   return rows;
}

bool is_length(const std::string& field) {
   return reference::means_unreachable(field) || written_number(field);
}

/// Removes and returns the first row if it names no vertex and gives no length.
std::vector<std::string> take_heading(std::vector<NameRow>& rows,
                                      const GraphFile& file) {
   if (rows.size() < 2 || rows[0].fields.size() < 2 ||
       std::ranges::any_of(rows[0].fields, [&](const std::string& field) {
          return is_length(field) || file.names.find(field);
       })) {
      return {};
   }
   std::vector<std::string> heading = std::move(rows[0].fields);
   rows.erase(rows.begin());
   return heading;
}

std::optional<std::size_t>
column_headed(const std::vector<std::string>& heading,
              std::initializer_list<std::string_view> words) {
   for (const std::string_view word : words) {
      const auto found = std::ranges::find(heading, word, fold_case);
      if (found != heading.end()) {
         return static_cast<std::size_t>(found - heading.begin());
      }
   }
   return std::nullopt;
}

Vertex claimed_vertex(const std::string& name, const GraphFile& file,
                      const std::string& source, std::size_t line) {
   try {
      return file.vertex(name);
   } catch (const InputError& error) {
      throw InputError(source, line, std::string("in ") + error.what());
   }
}

/// The vertices in the order of their numbers, if their names are numbers.
std::vector<Vertex> by_number(const GraphFile& file) {
   std::map<std::int64_t, Vertex> numbered;
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      const auto number = parse_number<std::int64_t>(file.names.name(vertex));
      if (!number || !numbered.emplace(*number, vertex).second) {
         return {};
      }
   }
   std::vector<Vertex> vertices;
   vertices.reserve(numbered.size());
   for (const auto& entry : numbered) {
      vertices.push_back(entry.second);
   }
   return vertices;
}

/// Gives each number of a bare list its vertex, if `rows` are such a list.
void name_bare_list(std::vector<NameRow>& rows, const GraphFile& file,
                    const std::string& source) {
   const bool is_column = std::ranges::all_of(
      rows, [](const NameRow& row) { return row.fields.size() == 1; });
   const std::size_t count = is_column ? rows.size() : rows[0].fields.size();
   if (!is_column && (rows.size() > 1 || !is_length(rows[0].fields[0]) ||
                      (count == 2 && file.names.size() != 2))) {
      return;
   }
   const std::vector<Vertex> vertices = by_number(file);
   if (vertices.size() != count) {
      throw InputError(
         source, rows[0].line,
         vertices.empty()
            ? "write a vertex and its length on each line; to check a path, "
              "add --to"
            : fmt::format("the list has {} for {} vertices; to check a path, "
                          "add --to",
                          counted(count, "number"), vertices.size()));
   }
   std::vector<NameRow> named;
   for (const NameRow& row : rows) {
      for (const std::string& field : row.fields) {
         named.push_back(
            {row.line, {file.names.name(vertices[named.size()]), field}});
      }
   }
   rows = std::move(named);
}

/// Takes "3 edges, distance 17" into `route`. False for any other fields.
bool take_summary(const std::vector<std::string>& fields, const GraphFile& file,
                  ClaimedRoute& route) {
   const std::string text = joined(fields, " ");
   std::vector<std::string_view> words;
   split_fields(text, " ", words);
   const bool has_distance =
      words.size() == 4 && words[2] == "distance" && written_number(words[3]);
   if ((words.size() != 2 && !has_distance) || file.names.find(words[1]) ||
       (words[1] != "edge" && words[1] != "edges")) {
      return false;
   }
   route.edges = parse_number<std::size_t>(words[0]);
   route.distance =
      has_distance ? std::optional(std::string(words[3])) : std::nullopt;
   return route.edges.has_value();
}

} // namespace

ClaimedRoute read_claimed_route(LineReader& lines, const GraphFile& file) {
   std::vector<NameRow> rows = claimed_rows(lines, file);
   const std::string first = fold_case(joined(rows[0].fields, " "));
   ClaimedRoute route;
   if (rows.size() == 1 && (first == "no path" || first == "no path.")) {
      return route;
   }
   const bool is_table = rows.size() > 1 && first.starts_with("vertex ") &&
                         !take_heading(rows, file).empty();
   for (NameRow& row : rows) {
      if (&row != rows.data() && take_summary(row.fields, file, route)) {
         continue;
      }
      row.fields.resize(is_table ? 1 : row.fields.size());
      for (const std::string& name : row.fields) {
         if (!name.empty()) {
            route.vertices.push_back(
               claimed_vertex(name, file, lines.name(), row.line));
         }
      }
   }
   return route;
}

std::vector<std::string> read_claimed_lengths(LineReader& lines,
                                              const GraphFile& file) {
   std::vector<NameRow> rows = claimed_rows(lines, file);
   const std::vector<std::string> heading = take_heading(rows, file);
   if (heading.empty()) {
      name_bare_list(rows, file, lines.name());
   }
   const auto headed =
      column_headed(heading, {"distance", "dist", "depth", "edges", "length"});
   const std::size_t name =
      column_headed(heading, {"vertex", "node"}).value_or(headed == 0U ? 1 : 0);
   const std::size_t length = headed.value_or(name == 0 ? 1 : 0);
   if (!headed && heading.size() > 2) {
      throw InputError(lines.name(), 0,
                       "head the column to be judged 'distance'");
   }
   std::vector<std::string> lengths(file.names.size());
   for (const NameRow& row : rows) {
      const std::vector<std::string>& fields = row.fields;
      if (fields.size() <= std::max(name, length) ||
          fields.size() > std::max<std::size_t>(heading.size(), 2) ||
          !is_length(fields[length])) {
         throw InputError(
            lines.name(), row.line,
            fmt::format(
               "write a vertex and a length, such as 1250.5 or inf, not {}; "
               "more columns need a heading, and a path needs --to",
               excerpt(joined(fields, " | "))));
      }
      std::string& claimed =
         lengths[claimed_vertex(fields[name], file, lines.name(), row.line)];
      if (!claimed.empty()) {
         throw InputError(lines.name(), row.line,
                          excerpt(fields[name]) + " has a length already");
      }
      claimed = fields[length];
   }
   return lengths;
}

} // namespace graphplay::question
