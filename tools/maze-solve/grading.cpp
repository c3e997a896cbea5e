#include "tools/maze-solve/grading.hpp"

#include "tools/maze-solve/route_text.hpp"
#include "tools/maze-solve/solving.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/maze/grading/checker.hpp>
#include <graphplay/maze/notation.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::maze_solve {
namespace {

using maze::Grade;
using maze::Verdict;

std::string_view verdict_word(const Grade& grade) {
   return grade.is_valid()                    ? "correct"
          : grade.verdict == Verdict::wrong   ? "wrong"
          : grade.verdict == Verdict::missing ? "missing"
                                              : "extra";
}

std::string grade_json(std::size_t number, const Grade& grade) {
   Json object = Json::object({{"maze", number},
                               {"valid", grade.is_valid()},
                               {"shortest", grade.verdict == Verdict::shortest},
                               {"verdict", verdict_word(grade)},
                               {"reason", grade.reason}});
   if (grade.line > 0) {
      object["line"] = grade.line;
   }
   if (const maze::Attempt& attempt = grade.attempt; attempt.mistake) {
      const maze::Cell cell = attempt.end.cell;
      object["move"] = attempt.route.size() + 1;
      object["cell"] = {cell.row + 1, cell.column + 1};
      object["mode"] = name_of(attempt.end.mode);
   }
   return json_line(object);
}

std::string grade_line(std::size_t number, const Grade& grade) {
   return fmt::format("{} {}: {}: {}\n",
                      grade.verdict == Verdict::extra ? "answer" : "maze",
                      number, verdict_word(grade), grade.reason);
}

std::string score_line(const std::vector<Grade>& grades, std::size_t mazes) {
   const std::size_t extra = grades.size() - mazes;
   return fmt::format(
      "{} of {} correct, {} shortest{}\n",
      std::ranges::count_if(grades, &Grade::is_valid), mazes,
      std::ranges::count(grades, Verdict::shortest, &Grade::verdict),
      extra > 0 ? fmt::format(", {} extra", extra) : "");
}

} // namespace

void grade_all(const std::vector<maze::Maze>& mazes,
               const maze::AnswerSheet& sheet, const Settings& settings,
               Results& results) {
   maze::Solver solver;
   std::vector<maze::Solution> best;
   best.reserve(mazes.size());
   for (const maze::Maze& maze : mazes) {
      best.push_back(
         solve_maze(maze, settings.algorithms.front(), settings, solver)
            .solution);
   }
   const auto grades =
      maze::grade_answers(mazes, best, sheet, settings.cost, settings.shortest);

   Report report{.mazes = mazes.size(),
                 .negative = !std::ranges::all_of(grades, &Grade::is_valid)};
   for (std::size_t index = 0; index < grades.size(); ++index) {
      report.text += settings.json ? grade_json(index + 1, grades[index])
                                   : grade_line(index + 1, grades[index]);
   }
   if (!settings.json) {
      report.text += score_line(grades, mazes.size());
   }
   results.add(report);

   for (std::size_t index = 0;
        index < mazes.size() && !settings.pictures.empty(); ++index) {
      const maze::Maze& maze = mazes[index];
      const auto draw = [&](viz::MazeNumber number) {
         return viz::attempt_picture(maze, grades[index], number);
      };
      results.add({.pictures = {
                      picture_of({maze, index + 1, mazes.size() == 1}, draw)}});
   }
}

} // namespace graphplay::maze_solve
