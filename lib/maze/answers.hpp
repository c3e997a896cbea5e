#ifndef GRAPHPLAY_MAZE_ANSWERS_HPP
#define GRAPHPLAY_MAZE_ANSWERS_HPP

#include <graphplay/maze/maze.hpp>
#include <graphplay/text/line_reader.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::maze {

/// A line of an answer file that is not blank.
struct Answer {
   std::size_t line = 0;
   std::size_t blank_lines_before = 0;
   std::string text; ///< Without any label or comment.
};

struct AnswerSheet {
   std::vector<Answer> answers;
   std::size_t blank_lines_at_end = 0;
};

/// Reads an answer file. Throws InputError only if it is empty or not text:
/// whatever else is amiss is a wrong answer, for the checker to find.
AnswerSheet read_answers(LineReader lines);

/// Whether `text` says `no solution`, in one of the usual wordings.
bool claims_no_solution(std::string_view text);

/// A move as someone wrote it: a direction, a cell, or neither.
struct WrittenMove {
   std::string_view text;
   std::optional<Direction> direction;
   std::optional<Cell> cell;
};

/// Removes the first move from `text`; nothing if there are no more.
std::optional<WrittenMove> take_move(std::string_view& text);

} // namespace graphplay::maze

#endif
