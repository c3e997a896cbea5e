#include "tools/common/play/launch.hpp"
#include "tools/inroads-common/town_input.hpp"
#include "tools/inroads-play/town_prompt.hpp"
#include "viz/inroads/catalogue.hpp"

#include <graphplay/inroads/play/town_match.hpp>
#include <graphplay/inroads/verify.hpp>

namespace graphplay::cli {
namespace {

Program inroads_play() {
   std::vector<Option> options = play_options("town", "turn");
   options.insert(options.begin(), turns_option());
   options.push_back(
      {.name = "verify",
       .help = "Score each turn with the Boost Graph Library too"});
   return {
      .name = "inroads-play",
      .summary = "play Inroads, a game of improving a town's roads",
      .description =
         "Each turn you improve one road. Then every home scores for the "
         "library, the stores and the medical care that it can reach over "
         "improved roads. With no MAP you play the built-in town, Millbrook, "
         "and `new` offers others.\n"
         "Type a road as its two ends, or `help` for the rules and commands. "
         "A game that you type or click is saved after every move, and the "
         "next start goes on with it. Piped commands play a fresh game.",
      .operand = "MAP",
      .options = std::move(options),
      .examples = {
         {"inroads-play", "Play, or go on with your game"},
         {"inroads-play --daily --web", "Play today's town in a browser"},
         {"inroads-play town.map --turns 10 --draw town.png",
          "Play a short game, with a picture that follows it"},
         {"inroads-play --resume monday.game", "Continue a saved game"},
         {"inroads-solve | inroads-play", "Watch the best plan being played"}}};
}

/// The turns after the last road are all alike, so only the last is checked.
void verify_turn(const play::Match& match, std::size_t index) {
   const inroads::Game& game = inroads::game_of(match);
   const inroads::Turn& turn = game.history()[index];
   if (turn.road || index + 1 == game.history().size()) {
      inroads::verify_turn(game, turn);
   }
}

Status play_inroads(const Arguments& arguments) {
   arguments.forbid_together("turns", {"resume", "daily"});
   check_play_options(arguments);
   const std::size_t turns = chosen_turns(arguments);
   Launch launch{.catalogue = viz::inroads_catalogue(turns),
                 .page = "inroads",
                 .picture =
                    [](const play::Match& match) {
                       return viz::town_picture(inroads::game_of(match));
                    },
                 .verify = arguments.has("verify") ? verify_turn : nullptr,
                 .prompt = town_prompt};
   if (arguments.operand() || arguments.has("turns")) {
      launch.first.match =
         town_match(inroads::Game(chosen_town(arguments), turns));
   }
   return launch_game(arguments, std::move(launch));
}

} // namespace
} // namespace graphplay::cli

int main(int argc, char** argv) {
   using namespace graphplay::cli;
   return run_main(argc, argv, inroads_play(), play_inroads);
}
