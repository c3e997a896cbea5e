#include <graphplay/maze/grading/checker.hpp>

#include <graphplay/maze/grading/pairing.hpp>
#include <graphplay/maze/grading/written_moves.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::maze {
namespace {

std::string describe_length(const Route& route, std::uint64_t distance,
                            Cost cost) {
   return cost == Cost::jumps ? counted(route.size(), "jump")
                              : fmt::format("distance {}", distance);
}

/// A remark if the answer is right but for two directions that it confuses.
std::string swap_remark(const Maze& maze, std::string_view answer) {
   using enum Direction;
   for (const auto& [one, other] : {std::pair(ne, nw), std::pair(se, sw)}) {
      Route swapped;
      std::string_view rest = answer;
      auto move = take_move(rest);
      for (; move && move->direction; move = take_move(rest)) {
         const Direction direction = *move->direction;
         swapped.push_back(direction == one     ? other
                           : direction == other ? one
                                                : direction);
      }
      if (!move && replay(maze, to_text(swapped)).solves(maze)) {
         return fmt::format("; the route is right with {} and {} swapped",
                            name_of(one), name_of(other));
      }
   }
   return {};
}

std::string describe_failure(const Maze& maze, const Attempt& attempt) {
   const std::string place = fmt::format(
      "{} in {} mode", to_text(attempt.end.cell), name_of(attempt.end.mode));
   return attempt.mistake
             ? fmt::format("move {}, from {}: {}", attempt.route.size() + 1,
                           place, attempt.mistake->cause)
             : fmt::format("the route stops after {} at {}, but the goal is {}",
                           counted(attempt.route.size(), "jump"), place,
                           to_text(maze.goal));
}

Grade grade_answer(const Maze& maze, const Solution& best,
                   const AnswerLine& answer, Cost cost) {
   Grade grade{.verdict = Verdict::wrong, .line = answer.line};
   if (claims_no_solution(answer.text)) {
      grade.attempt = replay(maze, "");
      grade.verdict = best.route ? Verdict::wrong : Verdict::shortest;
      grade.reason = best.route ? "the answer is 'no solution', but there is a "
                                  "route of " +
                                     counted(best.route->size(), "jump")
                                : "the maze has no solution";
      return grade;
   }
   grade.attempt = replay(maze, answer.text);
   const Attempt& attempt = grade.attempt;
   if (!attempt.solves(maze)) {
      grade.reason = describe_failure(maze, attempt) +
                     (best.route ? swap_remark(maze, answer.text)
                                 : "; the maze has no solution");
      return grade;
   }
   const Route& best_route = best.route.value();
   const bool shortest = cost == Cost::jumps
                            ? attempt.route.size() == best_route.size()
                            : attempt.distance == best.distance;
   grade.verdict = shortest ? Verdict::shortest : Verdict::longer;
   grade.reason =
      describe_length(attempt.route, attempt.distance, cost) +
      (shortest ? ", a shortest route"
                : ", but the shortest route has " +
                     describe_length(best_route, best.distance, cost));
   return grade;
}

Grade grade_blank(const Maze& maze, const Solution& best) {
   Grade grade{.reason = "left blank", .attempt = replay(maze, "")};
   if (!best.route || best.route->empty()) {
      grade.verdict = Verdict::shortest;
      grade.reason += best.route ? ", and the start is the goal"
                                 : ", and the maze has no solution";
   }
   return grade;
}

Grade grade_extra(const AnswerLine& answer, const std::string& counts) {
   const std::string label =
      answer.maze ? fmt::format(" for maze {}", *answer.maze) : "";
   return {.verdict = Verdict::extra,
           .reason = fmt::format("an answer{} on line {}{}", label, answer.line,
                                 counts),
           .line = answer.line};
}

} // namespace

std::vector<Grade> grade_answers(std::span<const Maze> mazes,
                                 std::span<const Solution> best,
                                 const AnswerSheet& sheet, Cost cost,
                                 bool must_be_shortest) {
   const Pairing pairing = pair_answers(mazes, sheet);
   const auto answers = static_cast<std::size_t>(std::ranges::count_if(
      pairing, [](const auto& answer) { return answer.has_value(); }));
   const std::string counts =
      fmt::format("; the file has {} for {}", counted(answers, "answer"),
                  counted(mazes.size(), "maze"));
   std::vector<Grade> grades(pairing.size());
   for (std::size_t index = 0; index < pairing.size(); ++index) {
      const std::optional<AnswerLine>& answer = pairing[index];
      Grade& grade = grades[index];
      if (!answer) {
         grade = {.reason = "no answer" + counts,
                  .attempt = replay(mazes[index], "")};
      } else if (index >= mazes.size()) {
         grade = grade_extra(*answer, counts);
      } else if (answer->text.empty()) {
         grade = grade_blank(mazes[index], best[index]);
      } else {
         grade = grade_answer(mazes[index], best[index], *answer, cost);
      }
      if (must_be_shortest && grade.verdict == Verdict::longer) {
         grade.verdict = Verdict::wrong;
      }
   }
   return grades;
}

} // namespace graphplay::maze
