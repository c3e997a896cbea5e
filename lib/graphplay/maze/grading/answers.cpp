#include <graphplay/maze/grading/answers.hpp>

#include <graphplay/maze/grading/written_moves.hpp>
#include <graphplay/text/fields.hpp>

namespace graphplay::maze {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

/// Removes and returns the start of `text` that is made of `bytes`.
std::string_view take_run(std::string_view& text, std::string_view bytes) {
   const std::string_view run = text.substr(0, text.find_first_not_of(bytes));
   text.remove_prefix(run.size());
   return run;
}

/// Removes `Maze 2`, `Case #2`, `2.`, `2)` or `2:` and gives the number. A bare
/// number before an answer goes too, but may be its length and so is not given.
std::optional<std::size_t> take_maze_number(std::string_view& text) {
   std::string_view rest = text;
   for (const std::string_view word : {"maze", "puzzle", "case"}) {
      if (is_keyword(text.substr(0, word.size()), word)) {
         rest.remove_prefix(word.size());
      }
   }
   const bool says_maze = rest.size() < text.size();
   take_run(rest, " \t#");
   const auto number =
      parse_number<std::size_t>(take_run(rest, decimal_digits));
   const bool punctuated = !take_run(rest, ".):").empty();
   const bool spaced = !take_run(rest, " \t,;").empty();
   const bool digit_follows =
      rest.substr(0, 1).find_first_of(decimal_digits) == 0;
   const bool is_label =
      says_maze || (punctuated && (spaced || !digit_follows));
   if (number && (is_label || (!digit_follows && looks_like_answer(rest)))) {
      text = rest;
   }
   return is_label ? number : std::nullopt;
}

/// `text` without labels such as `bfs:` or `Test #2:` before it.
std::string_view without_labels(std::string_view text) {
   for (std::size_t colon = text.find(':'); colon != std::string_view::npos;
        colon = text.find(':')) {
      const std::string_view label = text.substr(0, colon);
      const std::size_t hash = label.find('#');
      const bool in_comment = hash != std::string_view::npos &&
                              !parse_number<int>(label.substr(hash + 1));
      if (in_comment || looks_like_answer(label)) {
         break;
      }
      text.remove_prefix(colon + 1);
   }
   return text;
}

/// `text` without a comment, or a remark such as `(16 jumps)`, after it.
std::string_view without_remarks(std::string_view text) {
   text = trim(text.substr(0, text.find('#')));
   const std::size_t bracket = text.rfind('(');
   return text.ends_with(')') && bracket != std::string_view::npos &&
                bracket > 0 && !looks_like_answer(text.substr(bracket))
             ? trim(text.substr(0, bracket))
             : text;
}

AnswerLine parse_answer(std::string_view text) {
   AnswerLine answer{.maze = take_maze_number(text)};
   text = without_remarks(without_labels(text));
   if (std::string_view rest = text; take_move(rest)) {
      answer.text = text;
      answer.is_prose = !looks_like_answer(text);
   }
   return answer;
}

/// Whether `above` is like `Maze 2`, and has `below` as its answer.
bool is_heading_of(const AnswerLine& above, const AnswerLine& below) {
   return above.maze && !below.maze &&
          (above.text.empty() || (above.is_prose && !below.is_prose));
}

} // namespace

AnswerSheet read_answers(LineReader lines) {
   std::vector<AnswerLine> answers;
   std::size_t blank_lines = 0;
   while (const auto line = lines.next()) {
      const std::string field = only_field(*line);
      if (field.starts_with('#')) {
         continue;
      }
      AnswerLine answer = parse_answer(field);
      if (answer.text.empty() && !answer.maze) {
         ++blank_lines;
         continue;
      }
      answer.line = lines.line_number();
      answer.blank_lines_before = blank_lines;
      blank_lines = 0;
      if (!answers.empty() && is_heading_of(answers.back(), answer)) {
         answer.maze = answers.back().maze;
         answer.blank_lines_before = answers.back().blank_lines_before;
         answers.pop_back();
      }
      answers.push_back(std::move(answer));
   }
   if (lines.line_number() == 0) {
      lines.fail("the file is empty: it holds no answers");
   }
   return {std::move(answers), blank_lines};
}

} // namespace graphplay::maze
