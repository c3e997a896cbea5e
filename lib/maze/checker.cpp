#include <graphplay/maze/checker.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/core.h>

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

Grade grade_answer(const Maze& maze, const Solution& best, const Answer& answer,
                   Cost cost) {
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

bool has_moves(const Solution& solution) {
   return solution.route && !solution.route->empty();
}

Grade grade_absence(const Maze& maze, const Solution& best, bool left_blank) {
   Grade grade{.reason = "no answer", .attempt = replay(maze, "")};
   if (left_blank && !has_moves(best)) {
      grade.verdict = Verdict::shortest;
      grade.reason = best.route ? "left blank, and the start is the goal"
                                : "left blank, and the maze has no solution";
   }
   return grade;
}

/// Pairs the answers of one sheet with their mazes.
class Marking {
public:
   Marking(std::span<const Maze> mazes, std::span<const Solution> best,
           const AnswerSheet& sheet)
      : mazes_(mazes), best_(best), answers_(sheet.answers),
        blank_lines_at_end_(sheet.blank_lines_at_end) {
      skip_titles();
      spaced_ =
         answers_.size() < 2 ||
         std::all_of(
            answers_.begin() + 1, answers_.end(),
            [](const Answer& answer) { return answer.blank_lines_before > 0; });
   }

   std::vector<Grade> grades(Cost cost) {
      std::vector<Grade> grades;
      grades.reserve(std::max(mazes_.size(), answers_.size()));
      for (std::size_t index = 0; index < mazes_.size(); ++index) {
         if (was_passed_over(index)) {
            const bool left_blank = blank_lines_left() > 0;
            blank_lines_used_ += left_blank ? 1 : 0;
            grades.push_back(
               grade_absence(mazes_[index], best_[index], left_blank));
         } else {
            grades.push_back(grade_answer(mazes_[index], best_[index],
                                          answers_.front(), cost));
            answers_ = answers_.subspan(1);
            blank_lines_used_ = 0;
            any_answered_ = true;
         }
      }
      for (const Answer& answer : answers_) {
         grades.push_back(
            {.verdict = Verdict::extra,
             .reason = fmt::format("an answer on line {}, but "
                                   "only {}",
                                   answer.line, counted(mazes_.size(), "maze")),
             .line = answer.line});
      }
      return grades;
   }

private:
   /// How many mazes in a row an answer may be found to skip.
   static constexpr std::size_t look_ahead = 8;

   bool is_right_for(const Answer& answer, std::size_t index) const {
      return claims_no_solution(answer.text)
                ? !best_[index].route
                : replay(mazes_[index], answer.text).solves(mazes_[index]);
   }

   /// Drops a name or the like from the top.
   void skip_titles() {
      while (answers_.size() > 1 && !mazes_.empty()) {
         std::string_view text = answers_.front().text;
         const bool is_claim = claims_no_solution(text);
         const WrittenMove move = take_move(text).value_or(WrittenMove{});
         if (is_claim || move.direction || move.cell ||
             (answers_.size() <= mazes_.size() &&
              !is_right_for(answers_[1], 0))) {
            return;
         }
         answers_ = answers_.subspan(1);
      }
   }

   /// The blank lines before the next answer that no maze has taken as its own.
   std::size_t blank_lines_left() const {
      return (answers_.empty() ? blank_lines_at_end_
                               : answers_.front().blank_lines_before) -
             blank_lines_used_;
   }

   bool was_passed_over(std::size_t index) const {
      const std::size_t mazes_left = mazes_.size() - index;
      if (answers_.empty() || answers_.size() >= mazes_left) {
         return answers_.empty();
      }
      const std::size_t separator = spaced_ && any_answered_ ? 1 : 0;
      const bool has_spare_blank = blank_lines_left() > separator;
      if (is_right_for(answers_.front(), index)) {
         return has_spare_blank && is_right_for(answers_.front(), index + 1);
      }
      if (has_spare_blank ||
          (blank_lines_left() > 0 && !has_moves(best_[index]))) {
         return true;
      }
      const std::size_t reach =
         std::min(mazes_left - answers_.size(), look_ahead);
      for (std::size_t ahead = 1; ahead <= reach; ++ahead) {
         if (is_right_for(answers_.front(), index + ahead)) {
            return true;
         }
      }
      return false;
   }

   std::span<const Maze> mazes_;
   std::span<const Solution> best_;
   std::span<const Answer> answers_; ///< Those not yet graded.
   std::size_t blank_lines_at_end_;
   std::size_t blank_lines_used_ = 0;
   bool spaced_ = false; ///< A blank line parts every two answers.
   bool any_answered_ = false;
};

} // namespace

std::vector<Grade> grade_answers(std::span<const Maze> mazes,
                                 std::span<const Solution> best,
                                 const AnswerSheet& sheet, Cost cost) {
   return Marking(mazes, best, sheet).grades(cost);
}

} // namespace graphplay::maze
