#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/maze/grading/pairing.hpp>
#include <graphplay/maze/grading/written_moves.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/reader.hpp>
#include <graphplay/maze/state_graph.hpp>
#include <graphplay/reference/reference.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::maze::checking {
namespace {

/// BGL's route; nothing at all if the task excludes what BGL finds.
std::optional<Solution> bgl_solution(const Maze& board, const MazeTask& task) {
   const StateGraph graph(board, Cost::jumps);
   const Vertex start = graph.start();
   const auto answer =
      reference::copy_of(graph).answer(Algorithm::bfs, std::span(&start, 1));
   std::optional<Vertex> goal;
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      if (!answer.lengths[state] || !graph.is_goal(state)) {
         continue;
      }
      // The goal is not red, so Jim's mode there is that of his last jump.
      if (!task.diagonal_goal && graph.mode_of(state) == Mode::diagonal) {
         return std::nullopt;
      }
      if (!goal || answer.lengths[state] < answer.lengths[*goal]) {
         goal = state;
      }
   }
   if (!goal) {
      return task.unsolvable ? std::optional(Solution{}) : std::nullopt;
   }
   Solution solution{.route = Route{}};
   const std::vector<Vertex> path = reference::path_to(answer.parents, *goal);
   for (std::size_t step = 1; step < path.size(); ++step) {
      for (const Jump jump : graph.out_edges(path[step - 1])) {
         if (graph.target(jump) == path[step]) {
            solution.route->push_back(jump.direction);
            solution.distance += jump.length;
         }
      }
   }
   return solution;
}

void mend(Maze& board, const MazeTask& task) {
   for (std::size_t index = 0; index + 1 < board.numbers.size(); ++index) {
      std::int16_t& number = board.numbers[index];
      if (number < 0 && (!task.red || (index == 0 && !task.red_start))) {
         number = static_cast<std::int16_t>(-number);
      }
      if (number == 0 && (index == 0 || !task.dead_ends)) {
         // Every jump that long leaves the board.
         number =
            static_cast<std::int16_t>(std::max(board.rows, board.columns));
      }
   }
}

AnswerSheet sheet_of(std::string_view output) {
   // To print nothing is to leave the answer blank.
   return read_answers(LineReader::from_text(
      output.empty() ? "\n" : std::string(output), "the output"));
}

/// A program keeps to one layout. So if it prints as many lines as there are
/// mazes, each is an answer, even a blank one that could be just a gap.
AnswerSheet sheet_for(std::size_t maze_count, std::string_view output) {
   AnswerSheet sheet = sheet_of(output);
   std::vector<AnswerLine> lines;
   const auto add_blanks = [&](std::size_t count) {
      while (count-- > 0 && lines.size() <= maze_count) {
         lines.push_back({.maze = lines.size() + 1});
      }
   };
   for (AnswerLine answer : sheet.answers) {
      if (answer.maze || answer.is_prose) {
         return sheet;
      }
      add_blanks(answer.blank_lines_before);
      answer.maze = lines.size() + 1;
      lines.push_back(std::move(answer));
   }
   add_blanks(sheet.blank_lines_at_end);
   return lines.size() == maze_count && maze_count > 1 ? AnswerSheet{lines}
                                                       : sheet;
}

/// The directions that an answer names, or that lead between its cells. They
/// stop at the first move that is neither.
Route directions_in(std::string_view answer, Cell cell) {
   const auto sign = [](int number) { return std::clamp(number, -1, 1); };
   Route route;
   while (const auto move = take_move(answer)) {
      if (move->direction) {
         route.push_back(*move->direction);
      } else if (!move->cell) {
         break;
      } else if (*move->cell != cell) {
         const Cell step{sign(move->cell->row - cell.row),
                         sign(move->cell->column - cell.column)};
         route.push_back(
            static_cast<Direction>(std::ranges::find(direction_steps, step) -
                                   direction_steps.begin()));
         cell = *move->cell;
      }
   }
   return route;
}

std::string answer_lines(const Routes& routes) {
   return joined(routes, "\n", [](const std::optional<Route>& route) {
      return (route ? to_text(*route) : std::string(no_solution)) + '\n';
   });
}

} // namespace

Maze maze_of(int columns, const std::vector<int>& numbers) {
   Maze board{.rows = static_cast<int>(numbers.size()) / columns,
              .columns = columns};
   for (const int number : numbers) {
      board.numbers.push_back(static_cast<std::int16_t>(number));
   }
   board.numbers.back() = 0;
   board.goal = {board.rows - 1, columns - 1};
   return board;
}

bool has_maze_answer(std::string_view output) {
   try {
      return std::ranges::any_of(
         sheet_of(output).answers, [](const AnswerLine& answer) {
            return !answer.is_prose && !answer.text.empty();
         });
   } catch (const InputError&) {
      return false;
   }
}

std::shared_ptr<const MazeCase> MazeCase::make(const MazeTask& task,
                                               std::vector<Maze> mazes) {
   if (mazes.empty() ||
       (mazes.size() > 1 &&
        (task.header != MazeHeader::course || !task.several))) {
      return nullptr;
   }
   const auto made = std::make_shared<MazeCase>();
   for (Maze& board : mazes) {
      mend(board, task);
      auto solution = bgl_solution(board, task);
      if (!solution ||
          (board.rows != board.columns &&
           (task.header != MazeHeader::rows_cols || !task.oblong))) {
         return nullptr;
      }
      made->best_.push_back(std::move(*solution));
   }
   made->task_ = task;
   made->mazes_ = std::move(mazes);
   return made;
}

std::shared_ptr<const MazeCase> MazeCase::read(const MazeTask& task,
                                               LineReader lines) {
   const std::string name = lines.name();
   const auto made = std::make_shared<MazeCase>();
   made->task_ = task;
   made->mazes_ = read_mazes(std::move(lines));
   if (made->mazes_.size() > 1 && task.header != MazeHeader::course) {
      throw InputError(name, 0, "several mazes in a file need --header=course");
   }
   for (const Maze& board : made->mazes_) {
      if (board.rows != board.columns && task.header != MazeHeader::rows_cols) {
         throw InputError(name, 0, "an oblong maze needs --header=rows-cols");
      }
      if (board.start != Cell{} ||
          board.goal != Cell{board.rows - 1, board.columns - 1}) {
         throw InputError(name, 0,
                          "a maze must start top left and end bottom right");
      }
      made->best_.push_back(*bgl_solution(board, {}));
   }
   return made;
}

std::string MazeCase::text() const {
   const bool has_count = task_.header == MazeHeader::course;
   std::string lines = has_count ? fmt::format("{}\n", mazes_.size()) : "";
   for (const Maze& board : mazes_) {
      lines += task_.header == MazeHeader::rows_cols
                  ? fmt::format("{} {}\n", board.rows, board.columns)
                  : fmt::format("{}{}\n", has_count ? "\n" : "", board.rows);
      for (int written = 0; const std::int16_t number : board.numbers) {
         lines += std::to_string(number);
         lines += ++written % board.columns == 0 ? '\n' : ' ';
      }
   }
   return lines;
}

std::string MazeCase::summary() const {
   return mazes_.size() > 1
             ? counted(mazes_.size(), "maze")
             : fmt::format("{}×{} maze", mazes_[0].rows, mazes_[0].columns);
}

std::size_t MazeCase::work() const {
   constexpr std::size_t steps_per_cell = 4;
   std::size_t steps = 0;
   for (const Maze& board : mazes_) {
      steps += steps_per_cell * board.numbers.size();
   }
   return steps;
}

std::string MazeCase::expected() const {
   Routes routes;
   for (const Solution& solution : best_) {
      routes.push_back(solution.route);
   }
   return answer_lines(routes);
}

std::vector<Grade> MazeCase::grades(std::string_view output) const {
   return grade_answers(mazes_, best_, sheet_for(mazes_.size(), output),
                        Cost::jumps, task_.shortest);
}

reference::Judgement MazeCase::judge(std::string_view output) const {
   using reference::Fault;
   std::vector<Grade> all;
   try {
      all = grades(output);
   } catch (const InputError& error) {
      return {Fault::unreadable_output,
              output.find('\0') == std::string_view::npos
                 ? error.what()
                 : "the answer has NUL bytes in it"};
   }
   const auto bad = std::ranges::find_if_not(all, &Grade::is_valid);
   if (bad == all.end()) {
      return {};
   }
   if (bad->line != 0 && !has_maze_answer(output)) {
      return {Fault::unreadable_output,
              "no line is a route, such as 'S SE E', or says 'no solution'"};
   }
   const auto index = static_cast<std::size_t>(bad - all.begin());
   const bool is_maze = index < mazes_.size();
   return {Fault::wrong_answer,
           (is_maze && mazes_.size() > 1 ? fmt::format("maze {}: ", index + 1)
                                         : "") +
              bad->reason +
              (is_maze && bad->line == 0 && best_[index].route
                  ? ", but the maze has a route"
                  : "")};
}

std::vector<reference::CaseMaker> MazeCase::simplifications() const {
   std::vector<reference::CaseMaker> makers;
   for (const auto stretch : reference::stretches(mazes_.size())) {
      makers.emplace_back([this, stretch] {
         std::vector<Maze> fewer = mazes_;
         stretch.erase_from(fewer);
         return make(task_, std::move(fewer));
      });
   }
   for (std::size_t index = 0; index < mazes_.size(); ++index) {
      for (MazeEdit& edit : maze_edits(mazes_[index])) {
         makers.emplace_back([this, index, change = std::move(edit)] {
            std::vector<Maze> simpler = mazes_;
            change(simpler[index]);
            return make(task_, std::move(simpler));
         });
      }
   }
   return makers;
}

std::string MazeCase::imitate(reference::Suspect suspect) const {
   return answer_lines(mistaken_routes(suspect, mazes_));
}

bool MazeCase::matches(reference::Suspect suspect,
                       std::string_view output) const {
   Routes routes;
   for (const auto& answer :
        pair_answers(mazes_, sheet_for(mazes_.size(), output))) {
      if (answer) {
         const bool has_route =
            !answer->text.empty() && !claims_no_solution(answer->text);
         routes.push_back(has_route
                             ? std::optional(directions_in(answer->text, {}))
                             : std::nullopt);
      }
   }
   return could_give(suspect, mazes_, routes, task_.shortest);
}

} // namespace graphplay::maze::checking
