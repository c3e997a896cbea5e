#include <graphplay/maze/files/row_reader.hpp>

#include <graphplay/maze/maze.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace graphplay::maze {
namespace {

constexpr std::string_view cell_separators = " \t,;";
constexpr std::string_view cell_digits = "0123456789";
constexpr std::string_view other_separators = " \t;";

struct WrittenNumber {
   std::uint64_t magnitude;
   bool red;
};

/// Reads 3, -3 (with any kind of minus) and 3R.
std::optional<WrittenNumber> parse_written_number(std::string_view text) {
   bool red = take_minus(text);
   if (text.ends_with('R') || text.ends_with('r')) {
      text.remove_suffix(1);
      red = true;
   }
   const auto magnitude = written_count(text);
   return magnitude ? std::optional(WrittenNumber{*magnitude, red})
                    : std::nullopt;
}

bool is_goal_mark(std::string_view field) {
   return is_keyword(field, "g") || is_keyword(field, "goal");
}

void append_field(std::string_view field, Row& row) {
   const std::size_t column = row.width();
   row.numbers.push_back(0);
   if (const auto number = parse_written_number(field)) {
      const auto size = static_cast<int>(
         std::min<std::uint64_t>(number->magnitude, Maze::oversize));
      row.numbers.back() =
         static_cast<std::int16_t>(number->red ? -size : size);
      if (size == Maze::oversize) {
         row.oversize[column] = number->magnitude;
      }
   } else if (is_goal_mark(field)) {
      row.goal_columns.push_back(column);
   } else {
      if (row.words++ == 0) {
         row.first_word = field;
         row.starts_with_word = column == 0;
      }
      row.near_numbers +=
         field.find_first_of(cell_digits) != std::string_view::npos ? 1 : 0;
   }
}

/// These stand for a cell, though they begin like a comment.
bool is_spreadsheet_error(std::string_view field) {
   static constexpr std::array<std::string_view, 8> errors{
      "#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
      "#NAME?", "#NUM!", "#NULL!",  "#ERROR!"};
   return field.starts_with('#') && std::ranges::count(errors, field) > 0;
}

/// Whether `line` is like `4,0;2,0` or `4,0 2`: something else separates its
/// cells, so its commas belong to them. `fields` is working memory.
bool has_decimal_commas(std::string_view line,
                        std::vector<std::string_view>& fields) {
   if (line.find(',') == std::string_view::npos) {
      return false;
   }
   split_fields(line.substr(0, line.find('#')), other_separators, fields);
   return fields.size() > 1 &&
          std::ranges::none_of(fields, [](std::string_view field) {
             return field.starts_with(',') || field.ends_with(',') ||
                    (field.find_first_of(cell_digits) ==
                        std::string_view::npos &&
                     !is_goal_mark(field));
          });
}

/// `line` without the empty cells that a spreadsheet puts around a grid.
std::string_view without_padding(std::string_view line) {
   const auto pads = [](char byte) {
      return byte == ',' || byte == ';' || is_blank(byte);
   };
   while (!line.empty() && pads(line.back())) {
      line.remove_suffix(1);
   }
   while (!line.empty() && pads(line.front())) {
      line.remove_prefix(1);
   }
   return line;
}

} // namespace

const Row* RowReader::peek(std::size_t ahead) {
   has_next_ = has_next_ || read(next_);
   if (!has_next_ || ahead == 0) {
      return has_next_ ? &next_ : nullptr;
   }
   while (later_.size() < ahead) {
      Row row;
      if (!read(row)) {
         return nullptr;
      }
      later_.push_back(std::move(row));
   }
   return &later_[ahead - 1];
}

void RowReader::pop() {
   has_next_ = !later_.empty();
   if (has_next_) {
      next_ = std::move(later_.front());
      later_.pop_front();
   }
}

void RowReader::fail(std::size_t line, const std::string& cause) const {
   throw InputError(lines_->name(), line, cause);
}

bool RowReader::read(Row& row) {
   row.follows_gap = false;
   row.oversize.clear();
   row.goal_columns.clear();
   row.words = row.near_numbers = 0;
   row.starts_with_word = false;
   while (const auto line = lines_->next()) {
      const std::string_view text = without_padding(*line);
      if (!text.empty() && !scanner_.scan(text, row.numbers)) {
         read_fields(text, row);
      }
      if (!text.empty() && row.width() > 0) {
         row.line = lines_->line_number();
         return true;
      }
      row.follows_gap = true;
   }
   return false;
}

void RowReader::read_fields(std::string_view line, Row& row) {
   // A spreadsheet quotes a whole line that was pasted into one cell.
   const std::string text = only_field(line);
   split_fields(text,
                has_decimal_commas(text, fields_) ? other_separators
                                                  : cell_separators,
                fields_);
   row.numbers.clear();
   if (text.starts_with("```")) {
      return; // Around a maze copied from Markdown.
   }
   for (const std::string_view quoted : fields_) {
      const std::string field = unquote(quoted);
      const std::size_t comment = field.find('#');
      const std::string_view cell = std::string_view(field).substr(0, comment);
      if (!cell.empty() || (field.empty() && row.width() > 0)) {
         append_field(cell, row);
      }
      if (is_spreadsheet_error(field)) {
         append_field(field, row);
      } else if (comment != std::string::npos) {
         break;
      }
   }
}

} // namespace graphplay::maze
