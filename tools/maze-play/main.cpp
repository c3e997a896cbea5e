#include "tools/common/files.hpp"
#include "tools/common/play/launch.hpp"
#include "tools/maze-play/maze_prompt.hpp"
#include "viz/maze/pictures.hpp"

#include <graphplay/maze/play/catalogue.hpp>
#include <graphplay/maze/play/maze_match.hpp>

namespace graphplay::cli {
namespace {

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
