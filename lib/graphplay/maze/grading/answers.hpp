#ifndef GRAPHPLAY_MAZE_GRADING_ANSWERS_HPP
#define GRAPHPLAY_MAZE_GRADING_ANSWERS_HPP

#include <graphplay/text/line_reader.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::maze {

/// A line of an answer file that is not blank.
struct AnswerLine {
   std::size_t line = 0;
   std::size_t blank_lines_before = 0;
   std::optional<std::size_t> maze; ///< From a label such as `Maze 2:`.
   /// Without any label or comment; empty for a maze that was left blank.
   std::string text;
   /// It may be a name, a heading or a remark, or else a garbled answer.
   bool is_prose = false;
};

struct AnswerSheet {
   std::vector<AnswerLine> answers;
   std::size_t blank_lines_at_end = 0;
};

/// Reads an answer file. Throws InputError only if it is empty or not text:
/// whatever else is amiss is a wrong answer, for the checker to find.
AnswerSheet read_answers(LineReader lines);

} // namespace graphplay::maze

#endif
