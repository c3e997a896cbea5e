#include <graphplay/maze/notation.hpp>

#include <graphplay/text/fields.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

namespace graphplay::maze {

std::string to_text(Cell cell) {
   return fmt::format("({}, {})", cell.row + 1, cell.column + 1);
}

std::optional<Cell> parse_cell(std::string_view text) {
   text = trim(text);
   if (text.starts_with('(') && text.ends_with(')')) {
      text = text.substr(1, text.size() - 2);
   }
   const std::size_t comma = text.find(',');
   if (comma == std::string_view::npos) {
      return std::nullopt;
   }
   const int row = parse_number<int>(trim(text.substr(0, comma))).value_or(0);
   const int column =
      parse_number<int>(trim(text.substr(comma + 1))).value_or(0);
   return row >= 1 && column >= 1 ? std::optional(Cell{row - 1, column - 1})
                                  : std::nullopt;
}

std::string to_text(const Route& route) {
   std::string text(3 * route.size(), ' ');
   std::size_t length = 0;
   for (const Direction direction : route) {
      const std::string_view name = name_of(direction);
      text[length] = name.front();
      text[length + name.size() - 1] = name.back();
      length += name.size() + 1;
   }
   text.resize(route.empty() ? 0 : length - 1);
   return text;
}

std::uint64_t written_number(const Maze& maze, Cell cell) {
   const auto found = maze.oversize_numbers.find(cell);
   return found != maze.oversize_numbers.end()
             ? found->second
             : static_cast<std::uint64_t>(maze.jump(cell));
}

} // namespace graphplay::maze
