#include "tools/common/files.hpp"
#include "tools/common/play/launch.hpp"
#include "tools/common/play/prompt/prompt.hpp"
#include "tools/common/shell_text.hpp"
#include "viz/maze/maze_grid.hpp"
#include "viz/maze/pictures.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/play/catalogue.hpp>
#include <graphplay/maze/play/maze_match.hpp>
#include <graphplay/maze/play/remarks.hpp>
#include <graphplay/maze/play/typed_jump.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/nearest_names.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace graphplay::cli {
namespace {

std::vector<std::string_view> maze_verbs() {
   std::vector<std::string_view> names = offered_shared_verbs();
   names.insert(names.end(), {"check", "back"});
   return names;
}

std::string unknown_word(std::string_view word) {
   NearestNames nearest(word);
   for (const std::string_view name : maze_verbs()) {
      nearest.consider(name);
   }
   return "unknown command " + excerpt(word) +
          (nearest.names().empty()
              ? "; a jump is a direction, such as NE, or a cell, such as 5,1"
              : nearest.suggestion());
}

BoardView grid_view(const maze::Game& game, const TextArea& area) {
   viz::MazeGrid grid =
      viz::maze_grid(game, area.columns, area.rows, area.style);
   return {std::move(grid.lines), viz::maze_grid_legend(area.style),
           grid.is_whole};
}

/// The end of the route, in one line.
std::string trail_line(const maze::Route& route, const TextArea& area) {
   constexpr std::size_t preface = 12;
   const auto shown = static_cast<std::ptrdiff_t>(
      std::min(route.size(), (std::max(area.columns, preface) - preface) / 3));
   return fmt::format(
      "Trail: {}{}", shown < std::ssize(route) ? "... " : "",
      maze::to_text(maze::Route(route.end() - shown, route.end())));
}

class MazePrompt : public Prompt {
public:
   using Prompt::Prompt;

private:
   const maze::Game& game() const { return maze::game_of(session().match()); }

   void obey(std::string_view line) override {
      line = without_extras(trim(line));
      if (Phrase(line).verb) {
         obey_shared(line);
      } else if (is_keyword(line, "check")) {
         advise(outlook(game()));
      } else if (is_keyword(line, "back")) {
         go_back();
      } else if (!line.empty()) {
         jump(line);
      }
   }

   /// Plays a line's jumps as far as the first mistake.
   void jump(std::string_view line) {
      std::optional<maze::WrittenMove> move = take_first_jump(game(), line);
      if (!move || (!move->direction && !move->cell)) {
         refuse(unknown_word(move ? move->text : line));
         return;
      }
      const std::size_t before = game().moves().size();
      for (; move; move = maze::take_move(line)) {
         const auto direction = jump_meant(game(), *move);
         if (!direction) {
            break;
         }
         session().play(static_cast<play::Move>(*direction));
         if (!is_watched()) {
            tell_of_move();
         }
      }
      if (is_watched() && game().moves().size() > before) {
         tell_of_move();
      }
      if (move && game().is_solved()) {
         remark("Jim is on the goal, so the jump is ignored");
      } else if (move) {
         refuse(why_not(game(), *move));
      }
   }

   void advise(const maze::Advice& advice) {
      Lines lines = screen().list_area().paragraph("", advice.text);
      if (advice.back_to) {
         lines.emplace_back("'back' takes Jim there.");
      } else if (is_watched() && !game().is_solved()) {
         lines.push_back(next_moves());
      }
      answer(lines);
   }

   void go_back() {
      const maze::Advice advice = outlook(game());
      if (advice.back_to) {
         rewind(*advice.back_to);
      } else {
         advise(advice);
      }
   }

   void give_hint() override { advise(maze_hint(game(), maze::name_of)); }

   void show_best() override {
      if (!game().is_solved()) {
         remark("the shortest route is shown once the maze is solved; try "
                "'hint'");
         return;
      }
      const maze::Game best = shortest_played(game());
      answer(screen().list_area().paragraph(
                fmt::format("Shortest, in {}: ", best.moves().size()),
                maze::to_text(best.moves())),
             [&](const TextArea& area) { return grid_view(best, area); });
   }

   Completion complete(std::string_view line) const override {
      Completion completion{.word_start = word_starts(line).back()};
      completion.is_file_name =
         completion.word_start > 0 && Phrase(trim(line)).takes_file();
      for (const std::string_view name : maze_verbs()) {
         if (name.starts_with(fold_case(line))) {
            completion.words.emplace_back(name);
         }
      }
      return completion;
   }

   std::string misplaced_file(std::string_view line) const override {
      // A maze starts with its size, and no jump is a single number.
      return parse_number<int>(line) && session().is_untouched()
                ? "this is a maze, not jumps; name it on the command line"
                : "";
   }

   std::string status(const TextArea& area) const override {
      const auto& shortest = game().shortest();
      return area.style.paint(
         viz::Ink::strong,
         fmt::format("{}    Jumps {}    {}    {}", session().match().title(),
                     game().moves().size(),
                     shortest ? fmt::format("Shortest {}", shortest->size())
                              : "No route",
                     game().is_solved() ? "Solved"
                     : game().jim().mode == maze::Mode::straight
                        ? "+ Straight"
                        : "x Diagonal"));
   }

   BoardView board(const TextArea& area) override {
      return grid_view(game(), area);
   }

   std::string next_moves() const override {
      const std::string list = landing_list(game());
      return next_jump_remark(game()) + (list.empty() ? "" : " " + list);
   }

   Lines welcome() const override {
      return {"Get Jim to the goal. He jumps exactly as far as the number he "
              "stands on.",
              "Type a direction or a row,column; or: help, hint, check, undo, "
              "new, quit."};
   }

   Lines latest_move(const TextArea& area) const override {
      const std::vector<maze::Position>& trail = game().trail();
      const maze::Position jim = game().jim();
      const bool switched =
         jim.mode != trail[trail.size() - 2].mode && !game().is_solved();
      Lines lines{fmt::format(
         "Jump {}: {} to {}{}.", game().moves().size(),
         name_of(game().moves().back()), to_text(jim.cell),
         switched ? fmt::format(", which is red: now {}", name_of(jim.mode))
                  : "")};
      if (is_watched()) {
         lines.push_back(trail_line(game().moves(), area));
      }
      return lines;
   }

   Lines after_undo(play::Move move) const override {
      return {fmt::format("Took back jump {}, {}. Jim is on {}.",
                          game().moves().size() + 1,
                          name_of(static_cast<maze::Direction>(move)),
                          to_text(game().jim().cell))};
   }

   Lines result(const TextArea& area) override {
      return {area.style.paint(viz::Ink::strong, maze_verdict(game()))};
   }

   std::string afterwards() const override { return "best, restart"; }

   Lines farewell(const std::string& path) const override {
      if (game().is_solved()) {
         return {};
      }
      Lines lines{fmt::format("Stopped after {}, on {}.",
                              counted(game().moves().size(), "jump"),
                              to_text(game().jim().cell))};
      if (!path.empty()) {
         lines.push_back("To continue: " + resume_command("maze-play", path));
      }
      return lines;
   }

   Lines help(const TextArea& area) const override {
      Lines lines = area.paragraph(
         "", "Get Jim to the goal in as few jumps as you can. He jumps exactly "
             "as far as the number he stands on, at first N, E, S or W. Each "
             "time he lands on a red (negative) number, he switches between "
             "those jumps and NE, SE, SW and NW.");
      lines.emplace_back();
      append(lines,
             area.entry("S, ne", "jump that way; a line may hold several"));
      append(lines, area.entry("5,1", "jump to row 5, column 1"));
      append(lines,
             area.entry("check", "say whether the goal can still be reached"));
      append(
         lines,
         area.entry("back", "go back to the last place from which it could"));
      append(lines,
             area.entry("hint", "show the next jump of a shortest way on"));
      append(
         lines,
         area.entry("best", "show the shortest route, once you have finished"));
      return lines;
   }
};

std::unique_ptr<Prompt> maze_prompt(play::Session& session,
                                    const PromptOptions& options) {
   return std::make_unique<MazePrompt>(session, options);
}

Program maze_play() {
   return {
      .name = "maze-play",
      .summary = "play Jumping Jim mazes",
      .description =
         "Get Jim to the goal. He jumps exactly as far as the number he stands "
         "on, and landing on a red number switches him between straight and "
         "diagonal jumps. With no FILE you choose among a ladder of graded "
         "mazes, Robert Abbott's maze, today's maze and new ones.\n"
         "Type a direction (S, ne) or a cell (5,1), or `help` for the rules "
         "and commands. A maze that you type or click is saved after every "
         "jump, and the next start goes on with it. Piped commands play FILE "
         "or Abbott's maze afresh.",
      .operand = "FILE",
      .options = play_options("maze", "jump"),
      .examples = {
         {"maze-play", "Choose a maze, or go on with yours"},
         {"maze-play --daily --web", "Play today's maze in a browser"},
         {"maze-play puzzle.txt", "Play the mazes in a file"},
         {"maze-solve | maze-play --json", "Follow the shortest route"}}};
}

Status play_mazes(const Arguments& arguments) {
   check_play_options(arguments);
   maze::OwnMazes own;
   if (const auto& path = arguments.operand()) {
      LineReader lines = open_input(*path);
      own = maze::read_own_mazes(lines, *path);
   }
   if (own.has_more) {
      note("only the first " + std::to_string(maze::OwnMazes::most) +
           " mazes are offered");
   }
   Launch launch{.catalogue = maze::catalogue(own.games),
                 .page = "maze",
                 .picture =
                    [](const play::Match& match) {
                       return viz::game_picture(maze::game_of(match));
                    },
                 .prompt = maze_prompt};
   for (const maze::Game& game : own.games) {
      if (launch.first.match) {
         launch.first.later_puzzles.push_back(maze_match(game)->puzzle());
      } else {
         launch.first.match = maze_match(game);
      }
   }
   return launch_game(arguments, std::move(launch));
}

} // namespace
} // namespace graphplay::cli

int main(int argc, char** argv) {
   using namespace graphplay::cli;
   return run_main(argc, argv, maze_play(), play_mazes);
}
