#include <graphplay/maze/play/catalogue.hpp>
#include "tools/maze-play/maze_prompt.hpp"
#include <graphplay/maze/play/json_views.hpp>

#include "tools/common/play/launch.hpp"

namespace graphplay::cli {
namespace {

Program maze_play() {
   return {
      .name = "maze-play",
      .summary = "play Jumping Jim mazes",
      .description =
         "Get Jim to the goal. He jumps exactly as far as the number he stands "
         "on, and landing on a red number switches him between straight and "
         "diagonal jumps. With no FILE you choose among Robert Abbott's maze, "
         "a ladder of graded mazes, today's maze and new ones.\n"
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
   const std::vector<maze::Game> own = arguments.operand()
                                          ? games_in_file(*arguments.operand())
                                          : std::vector<maze::Game>{};
   const Catalogue catalogue = maze_catalogue(own);
   const bool daily = arguments.has("daily");
   const std::string first = daily         ? "daily"
                             : own.empty() ? "abbott"
                                           : "maze 1";
   const std::vector<Offer> offers = catalogue.offers();
   std::vector<std::string> later_puzzles;
   for (std::size_t index = 1; index < own.size(); ++index) {
      later_puzzles.push_back(offers[index].puzzle);
   }
   return launch_game(arguments,
                      {.catalogue = catalogue,
                       .first_match = [&] { return catalogue.make(first); },
                       .names_puzzle = daily || !own.empty(),
                       .later_puzzles = later_puzzles,
                       .offers_choice = true,
                       .prompt = maze_prompt,
                       .site = maze_site});
}

} // namespace
} // namespace graphplay::cli

int main(int argc, char** argv) {
   using namespace graphplay::cli;
   return run_main(argc, argv, maze_play(), play_mazes);
}
