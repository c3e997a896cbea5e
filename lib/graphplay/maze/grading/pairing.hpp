#ifndef GRAPHPLAY_MAZE_GRADING_PAIRING_HPP
#define GRAPHPLAY_MAZE_GRADING_PAIRING_HPP

#include <graphplay/maze/grading/answers.hpp>
#include <graphplay/maze/maze.hpp>

#include <optional>
#include <span>
#include <vector>

namespace graphplay::maze {

/// Each maze's answer, or nothing if it is missing; then any extra answers,
/// which are never blank.
using Pairing = std::vector<std::optional<AnswerLine>>;

/// Gives each answer to the maze that its label names, or else to the maze in
/// its position. No answer is ever moved to a maze that it would suit better.
Pairing pair_answers(std::span<const Maze> mazes, const AnswerSheet& sheet);

} // namespace graphplay::maze

#endif
