#include <graphplay/text/course_file.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

#include <utility>

namespace graphplay {
namespace {

std::optional<std::string> next_course_field(LineReader& lines) {
   while (const auto line = lines.next_filled()) {
      if (std::string field = only_field(*line); !field.empty()) {
         return field;
      }
   }
   return std::nullopt;
}

std::string required(LineReader& lines, std::optional<std::string> field) {
   if (!field) {
      lines.fail(lines.line_number() == 0
                    ? "the file is empty"
                    : "the file stops without 'end'; it may have been cut "
                      "short");
   }
   return std::move(*field);
}

void read_field(LineReader& lines, CourseRecord::Field& field) {
   field.text = required(lines, next_course_field(lines));
   field.line = lines.line_number();
}

bool starts_record(std::string_view field) {
   return is_keyword(field, "vertex") || is_keyword(field, "edge") ||
          is_keyword(field, "end");
}

std::optional<CourseRecord::Position> read_position(LineReader& lines,
                                                    std::string_view name) {
   const auto coordinate = [&](const std::string& field, char axis) {
      const auto number = parse_number<double>(field);
      if (!number) {
         lines.fail(fmt::format("expected a number, the {} of {}, but found {}",
                                axis, excerpt(name), excerpt(field)));
      }
      return *number;
   };
   const std::string field = required(lines, next_statement(lines));
   if (starts_record(field)) {
      lines.put_back();
      return std::nullopt;
   }
   const double x = coordinate(field, 'x');
   return {{x, coordinate(required(lines, next_statement(lines)), 'y')}};
}

} // namespace

std::optional<std::string> next_statement(LineReader& lines) {
   auto field = next_course_field(lines);
   while (field && field->starts_with('#')) {
      field = next_course_field(lines);
   }
   return field;
}

bool read_course_record(LineReader& lines, CourseRecord& record) {
   const std::string keyword = required(lines, next_statement(lines));
   if (!starts_record(keyword)) {
      lines.fail("expected 'vertex', 'edge' or 'end', but found " +
                 excerpt(keyword));
   }
   if (is_keyword(keyword, "end")) {
      return false;
   }
   record.is_edge = is_keyword(keyword, "edge");
   read_field(lines, record.name);
   if (record.is_edge) {
      read_field(lines, record.other);
      read_field(lines, record.weight);
   } else {
      record.position = read_position(lines, record.name.text);
   }
   return true;
}

void expect_nothing_after_end(LineReader& lines) {
   if (const auto field = next_statement(lines)) {
      lines.fail(fmt::format("found {} after 'end', which must be last",
                             excerpt(*field)));
   }
}

std::string quote(std::string_view text) {
   std::string result = "\"";
   for (const char byte : text) {
      result.append(byte == '"' ? 2 : 1, byte);
   }
   return result + '"';
}

} // namespace graphplay
