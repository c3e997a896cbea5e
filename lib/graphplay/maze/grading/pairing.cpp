#include <graphplay/maze/grading/pairing.hpp>

#include <graphplay/maze/grading/replay.hpp>
#include <graphplay/maze/grading/written_moves.hpp>

#include <algorithm>
#include <iterator>

namespace graphplay::maze {
namespace {

/// Whether it holds moves, or says that there is no solution.
bool is_route(const AnswerLine& answer) {
   return !answer.is_prose && !answer.text.empty();
}

/// Whether the line below `answer` could hold more of its moves.
bool is_unfinished(const AnswerLine& answer, const Maze& maze) {
   return is_route(answer) && !claims_no_solution(answer.text) &&
          !replay(maze, answer.text).solves(maze);
}

/// An answer goes to the maze that it names, or else to the one after the
/// last. Lines directly below an unfinished route are part of it.
Pairing pair_by_labels(std::span<const Maze> mazes,
                       const std::vector<AnswerLine>& lines) {
   const bool from_zero = std::ranges::any_of(
      lines, [](const AnswerLine& line) { return line.maze == 0U; });
   Pairing pairing(mazes.size());
   std::size_t next = 0;
   bool unfinished = false;
   for (const AnswerLine& line : lines) {
      if (unfinished && !line.maze && line.blank_lines_before == 0 &&
          is_route(line) && !claims_no_solution(line.text)) {
         pairing[next - 1]->text.append(" ").append(line.text);
         continue;
      }
      unfinished = false;
      if (!line.maze && !is_route(line)) {
         continue;
      }
      const std::size_t index =
         line.maze ? *line.maze - (from_zero ? 0 : 1) : next;
      next = std::min(index, mazes.size()) + 1;
      if (index < mazes.size() &&
          (!pairing[index] || (is_route(line) && !is_route(*pairing[index])))) {
         pairing[index] = line;
         unfinished = is_unfinished(line, mazes[index]);
      } else if (is_route(line)) {
         pairing.emplace_back(line);
      }
   }
   return pairing;
}

Pairing routes_in_order(const std::vector<AnswerLine>& lines) {
   Pairing pairing;
   std::ranges::copy_if(lines, std::back_inserter(pairing), is_route);
   return pairing;
}

/// Prose above or below all the attempts is a name or a remark, and neither it
/// nor the blank lines round it may make up the count.
AnswerSheet without_outer_prose(AnswerSheet sheet) {
   std::vector<AnswerLine>& lines = sheet.answers;
   const auto is_kept = [](const AnswerLine& line) {
      // Moves that are run together, as in `SEE`, are still an attempt.
      return !line.is_prose ||
             line.text.find_first_not_of("NESWnesw ,") == std::string::npos;
   };
   const auto first = std::ranges::find_if(lines, is_kept);
   if (first == lines.end()) {
      return sheet;
   }
   if (first != lines.begin()) {
      lines.erase(lines.begin(), first)->blank_lines_before = 0;
   }
   while (!is_kept(lines.back())) {
      lines.pop_back();
      sheet.blank_lines_at_end = 0;
   }
   return sheet;
}

/// Every line, blank or not; or every second one, if a blank line follows each
/// answer. Nothing if the answers do not keep to those lines.
Pairing with_blank_answers(const AnswerSheet& sheet) {
   const std::vector<AnswerLine>& lines = sheet.answers;
   const bool spaced =
      lines.empty() ||
      std::all_of(lines.begin() + 1, lines.end(), [](const AnswerLine& line) {
         return line.blank_lines_before > 0;
      });
   const std::size_t stride = spaced ? 2 : 1;
   Pairing pairing;
   std::size_t place = 0;
   for (const AnswerLine& line : lines) {
      place += line.blank_lines_before;
      if (place % stride != 0) {
         return {};
      }
      pairing.resize(place++ / stride, AnswerLine{});
      pairing.emplace_back(line);
   }
   place += sheet.blank_lines_at_end;
   pairing.resize((place + stride - 1) / stride, AnswerLine{});
   return pairing;
}

/// The routes in order. Only where that makes an answer for each maze do lines
/// join up, or prose and blank lines count as answers.
Pairing pair_by_position(std::span<const Maze> mazes,
                         const AnswerSheet& sheet) {
   const std::vector<AnswerLine>& lines = sheet.answers;
   Pairing routes = routes_in_order(lines);
   if (routes.size() > mazes.size()) {
      Pairing joined = pair_by_labels(mazes, lines);
      const bool fits = joined.size() == mazes.size() && joined.back();
      return fits ? joined : routes;
   }
   if (routes.size() < mazes.size()) {
      const AnswerSheet body = without_outer_prose(sheet);
      for (const Pairing& fuller :
           {Pairing(body.answers.begin(), body.answers.end()),
            with_blank_answers(body)}) {
         if (fuller.size() == mazes.size()) {
            return fuller;
         }
      }
      routes.resize(mazes.size());
   }
   return routes;
}

} // namespace

Pairing pair_answers(std::span<const Maze> mazes, const AnswerSheet& sheet) {
   // A student's one maze may carry its number in the class.
   if (Pairing routes = routes_in_order(sheet.answers);
       mazes.size() == 1 && routes.size() == 1) {
      return routes;
   }
   const bool labelled =
      std::ranges::any_of(sheet.answers, [](const AnswerLine& line) {
         return line.maze.has_value();
      });
   return labelled ? pair_by_labels(mazes, sheet.answers)
                   : pair_by_position(mazes, sheet);
}

} // namespace graphplay::maze
