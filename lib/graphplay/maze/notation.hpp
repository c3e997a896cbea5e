#ifndef GRAPHPLAY_MAZE_NOTATION_HPP
#define GRAPHPLAY_MAZE_NOTATION_HPP

#include <graphplay/maze/maze.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace graphplay::maze {

/// What stands for the route of a maze that has none.
inline constexpr std::string_view no_solution = "no solution";

constexpr std::string_view name_of(Mode mode) {
   return mode == Mode::straight ? "straight" : "diagonal";
}

/// "(1, 1)" for the top left cell: people count from 1.
std::string to_text(Cell cell);

/// The cell that "2,5" or "(2, 5)" names, if `text` is of that form.
std::optional<Cell> parse_cell(std::string_view text);

/// "S SE NE".
std::string to_text(const Route& route);

/// The number on `cell` without its sign, even if it is oversize.
std::uint64_t written_number(const Maze& maze, Cell cell);

} // namespace graphplay::maze

#endif
