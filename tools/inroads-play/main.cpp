#include "tools/common/play/launch.hpp"
#include "tools/common/play/prompt/prompt.hpp"
#include "tools/common/shell_text.hpp"
#include "tools/inroads-common/town_input.hpp"
#include "tools/inroads-play/command.hpp"
#include "viz/inroads/catalogue.hpp"
#include "viz/inroads/terminal/reports.hpp"
#include "viz/inroads/terminal/road_list.hpp"
#include "viz/inroads/terminal/terminal_map.hpp"

#include <graphplay/inroads/play/town_match.hpp>
#include <graphplay/inroads/verify.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <map>
#include <memory>

namespace graphplay::cli {
namespace {

/// With more rows than this, the map gets a blank line above and below.
constexpr std::size_t least_rows_with_margins = 24;

class TownPrompt : public Prompt {
public:
   using Prompt::Prompt;

private:
   /// What has been worked out for one position. A search that is cut short may
   /// vary, and `replay` must go to the move that `review` named.
   struct Findings {
      std::vector<inroads::RoadId> moves;
      std::optional<inroads::Plan> best;
      std::optional<inroads::Regrets> regrets;
   };

   const inroads::Game& game() const {
      return inroads::game_of(session().match());
   }

   void obey(std::string_view line) override {
      const Command command = parse_command(game().town(), line);
      switch (command.verb) {
      case Verb::improve:
         improve(command.road);
         break;
      case Verb::roads:
      case Verb::all_roads:
         list_roads(command);
         break;
      case Verb::score:
         answer(
            viz::score_report(game(), command.location, screen().list_area()));
         break;
      case Verb::review:
         review();
         break;
      case Verb::replay:
         replay(command.turn);
         break;
      case Verb::shared:
         obey_shared(command.text);
         break;
      case Verb::mistake:
         refuse(command.text);
         break;
      case Verb::nothing:
         break;
      }
   }

   void improve(inroads::RoadId road) {
      if (session().play(road)) {
         tell_of_move();
      } else if (game().is_over()) {
         remark("the game is over, so the move is ignored");
      } else {
         remark(game().town().road_name(road) +
                " is already improved; no turn was used");
      }
   }

   void list_roads(const Command& command) {
      if (command.location) {
         answer(
            viz::road_report(game(), command.location, screen().list_area()));
      } else if (command.verb == Verb::roads && is_watched()) {
         answer(viz::gainful_road_report(game(), screen().message_area()));
      } else {
         screen().print(viz::road_report(game(), {}, screen().list_area()));
      }
   }

   void review() {
      if (game().moves().empty()) {
         remark("there is no move to review");
      } else {
         answer(viz::review_report(regrets(), is_watched()
                                                 ? screen().message_area()
                                                 : screen().list_area()));
      }
   }

   void replay(std::optional<std::size_t> turn) {
      if (turn && (*turn < 1 || *turn > game().moves().size())) {
         refuse(fmt::format("you made no move on turn {}", *turn));
      } else if (turn) {
         rewind(*turn - 1);
      } else if (game().moves().empty() || regrets().moves.empty()) {
         remark("no move is known to have given points away");
      } else {
         const inroads::Regret worst = regrets().moves.front();
         rewind(worst.turn - 1,
                screen().list_area().paragraph("Last time, ", worst.text));
      }
   }

   void give_hint() override {
      answer(viz::hint_report(game(), screen().list_area()));
   }

   void show_best() override {
      if (!game().is_over()) {
         remark("the best plan is shown when the game is over; try 'hint'");
         return;
      }
      inroads::Game plan(game().shared_town(), game().turns());
      for (const inroads::RoadId road : best().roads) {
         plan.play(road);
      }
      answer(viz::plan_report(plan, screen().list_area()),
             [&](const TextArea& area) { return view_of(plan, area); });
   }

   Completion complete(std::string_view line) const override {
      return complete_command(game(), line);
   }

   std::string misplaced_file(std::string_view line) const override {
      return is_keyword(line, "vertex")
                ? "this is a map, not commands; name it on the command line"
                : "";
   }

   std::string status(const TextArea& area) const override {
      return viz::status_line(game(), area);
   }

   BoardView board(const TextArea& area) override {
      return view_of(game(), area);
   }

   BoardView view_of(const inroads::Game& shown, const TextArea& area) {
      forget_other_towns();
      const std::pair room(area.columns, area.rows);
      if (!maps_.contains(room)) {
         const std::size_t margins =
            area.rows > least_rows_with_margins ? 2 : 0;
         maps_.emplace(room, viz::TerminalMap::fit(shown.town(), area.columns,
                                                   area.rows - margins));
      }
      if (const auto& map = maps_.at(room)) {
         return {map->draw(shown, area.style),
                 viz::TerminalMap::legend(area.style)};
      }
      return {viz::nearby_road_report(shown, area),
              "The map does not fit. Try a larger window, or 'draw'.", false};
   }

   Lines welcome() const override {
      return {"Improve one road a turn, to link homes to the library, stores "
              "and medical care.",
              fmt::format("Type a road's ends, such as {}, or: help, roads, "
                          "hint, new, quit.",
                          viz::example_move(game().town()))};
   }

   Lines latest_move(const TextArea& area) const override {
      return viz::turn_report(game(), area);
   }

   Lines after_undo(play::Move road) const override {
      return {fmt::format("Took back turn {}, {}. Total {}.",
                          game().history().size() + 1,
                          game().town().road_name(road), game().score())};
   }

   Lines result(const TextArea& area) override {
      return {viz::final_score(game(), area), verdict_on(game(), best())};
   }

   std::string afterwards() const override { return "review, replay, best"; }

   Lines farewell(const std::string& path) const override {
      Lines lines;
      if (!game().is_over()) {
         lines.push_back(
            fmt::format("Stopped after {} of {}, with a score of {}.",
                        game().history().size(),
                        counted(game().turns(), "turn"), game().score()));
      }
      if (!path.empty()) {
         lines.push_back(
            game().is_over()
               ? "Review: inroads-solve --review " + shell_path(path)
               : "To continue: " + resume_command("inroads-play", path));
      }
      return lines;
   }

   Lines help(const TextArea& area) const override {
      return viz::help_report(game(), area);
   }

   const inroads::Plan& best() {
      if (!findings().best) {
         findings_.best = inroads::best_known_plan(game());
      }
      return *findings_.best;
   }

   const inroads::Regrets& regrets() {
      if (!findings().regrets) {
         findings_.regrets = regrets_of(game());
      }
      return *findings_.regrets;
   }

   const Findings& findings() {
      forget_other_towns();
      if (findings_.moves != game().moves()) {
         findings_ = {game().moves()};
      }
      return findings_;
   }

   void forget_other_towns() {
      if (town_ != game().shared_town()) {
         town_ = game().shared_town();
         maps_.clear();
         findings_ = {};
      }
   }

   std::shared_ptr<const inroads::Town> town_; ///< What the rest belongs to.
   /// By columns and rows, since fitting a map is slow.
   std::map<std::pair<std::size_t, std::size_t>,
            std::optional<viz::TerminalMap>>
      maps_;
   Findings findings_;
};

std::unique_ptr<Prompt> town_prompt(play::Session& session,
                                    const PromptOptions& options) {
   return std::make_unique<TownPrompt>(session, options);
}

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
