#include <graphplay/text/course_file.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <utility>
#include <vector>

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

class CourseRecordReader {
public:
   explicit CourseRecordReader(LineReader& lines) : lines_(lines) {}

   /// False on reading `end`.
   bool read(CourseRecord& record) {
      const std::string keyword = plain_field(next_statement(lines_));
      if (!is_course_keyword(keyword)) {
         lines_.fail("expected 'vertex', 'edge' or 'end', but found " +
                     excerpt(keyword));
      }
      if (is_keyword(keyword, "end")) {
         return false;
      }
      record.is_edge = is_keyword(keyword, "edge");
      record.name = name_line();
      if (record.is_edge) {
         record.other = name_line();
         record.weight = {plain_field(next_course_field(lines_)),
                          lines_.line_number()};
         unwrap(record.other.text);
      } else {
         record.position = position(record.name.text);
      }
      unwrap(record.name.text);
      return true;
   }

private:
   /// The whole line that `field`, which must be there, has just come from.
   std::string_view line_of(const std::optional<std::string>& field) {
      if (!field) {
         lines_.fail(lines_.line_number() == 0
                        ? "the file is empty"
                        : "the file stops without 'end'; it may have been cut "
                          "short");
      }
      lines_.put_back();
      return *lines_.next();
   }

   /// A keyword or a number, after which a separator can only be padding.
   std::string plain_field(std::optional<std::string> field) {
      const char last = line_of(field).back();
      is_padded_ = is_padded_ || last == ',' || last == ';';
      return std::move(*field);
   }

   CourseRecord::Field name_line() {
      return {std::string(line_of(next_course_field(lines_))),
              lines_.line_number()};
   }

   /// A comma or semicolon that ends a name is part of it, unless the file has
   /// shown that a spreadsheet wrote it.
   void unwrap(std::string& name) const {
      if (is_padded_ || name.starts_with('"')) {
         name = only_field(name);
      }
   }

   std::optional<CourseRecord::Position> position(std::string_view name) {
      const auto coordinate = [&](const std::string& field, char axis) {
         const auto number = written_number(field);
         if (!number) {
            lines_.fail(
               fmt::format("expected a number, the {} of {}, but found {}",
                           axis, excerpt(only_field(name)), excerpt(field)));
         }
         return *number;
      };
      const std::string field = plain_field(next_statement(lines_));
      if (is_course_keyword(field)) {
         lines_.put_back();
         return std::nullopt;
      }
      const double x = coordinate(field, 'x');
      return {{x, coordinate(plain_field(next_statement(lines_)), 'y')}};
   }

   LineReader& lines_;
   bool is_padded_ = false;
};

} // namespace

std::optional<std::string> next_statement(LineReader& lines) {
   auto field = next_course_field(lines);
   while (field && field->starts_with('#')) {
      field = next_course_field(lines);
   }
   return field;
}

void read_course_records(LineReader& lines, const CourseRecordTaker& take) {
   CourseRecordReader reader(lines);
   std::vector<CourseRecord> waiting;
   for (CourseRecord record; reader.read(record);) {
      if ((record.is_edge && !waiting.empty()) || !take(record, true)) {
         waiting.push_back(record);
      }
   }
   for (CourseRecord& edge : waiting) {
      take(edge, false);
   }
}

bool is_course_keyword(std::string_view field) {
   return is_keyword(field, "vertex") || is_keyword(field, "edge") ||
          is_keyword(field, "end");
}

void expect_nothing_after_end(LineReader& lines) {
   if (const auto field = next_statement(lines)) {
      lines.fail(fmt::format("found {} after 'end', which must be last",
                             excerpt(*field)));
   }
}

} // namespace graphplay
