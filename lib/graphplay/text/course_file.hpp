#ifndef GRAPHPLAY_TEXT_COURSE_FILE_HPP
#define GRAPHPLAY_TEXT_COURSE_FILE_HPP

#include <graphplay/text/fields.hpp>
#include <graphplay/text/line_reader.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace graphplay {

/// A `vertex` or an `edge` of a course file, with the line of each field.
struct CourseRecord {
   struct Field {
      std::string text;
      std::size_t line = 0;
   };
   struct Position {
      double x = 0, y = 0;
   };

   bool is_edge = false;
   Field name;                       ///< The vertex, or the edge's first end.
   std::optional<Position> position; ///< A vertex's, if the file gives it.
   Field other;                      ///< The edge's second end.
   Field weight;                     ///< The edge's, for the caller to parse.
};

/// Takes a record and returns true. If `may_wait`, it may instead return false
/// for an edge to a vertex that it has not been given yet.
using CourseRecordTaker = std::function<bool(CourseRecord&, bool may_wait)>;

/// Reads a `.map` or `.graph` file as far as its `end`. It has one field a
/// line: `vertex`, name and perhaps x and y; `edge`, name, name, weight. From
/// the first edge that waits, edges are given after `end`, still in their
/// order. Throws InputError for anything else, and when there is no `end`.
void read_course_records(LineReader& lines, const CourseRecordTaker& take);

/// Whether `field` is `vertex`, `edge` or `end`.
bool is_course_keyword(std::string_view field);

/// Throws InputError unless only blank lines and `#` comments are left.
void expect_nothing_after_end(LineReader& lines);

/// The next line that holds a field and is no `#` comment, without a
/// spreadsheet's quotes and padding; nothing at the end of the input.
std::optional<std::string> next_statement(LineReader& lines);

} // namespace graphplay

#endif
