#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/terminal.hpp"
#include "tools/inroads-common/town_input.hpp"
#include "viz/inroads/picture.hpp"
#include <system/signals.hpp>

#include <graphplay/inroads/files/move_text.hpp>
#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/inroads/review.hpp>
#include <graphplay/support/json.hpp>
#include <graphplay/support/workers.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <iostream>
#include <mutex>

namespace {

using namespace graphplay;
using namespace inroads;

constexpr double shortest_time_limit = 0.001;
constexpr double longest_time_limit = 1e7;
constexpr unsigned most_threads = 256;

cli::Program describe_program() {
   return {
      .name = "inroads-solve",
      .summary = "find the best plan for Inroads, or review a game",
      .description =
         "Prints the best plan for the town in MAP, or for the built-in town, "
         "as moves that inroads-play can read. The last line gives the score, "
         "and says \"optimal\" if it is proved best or else gives an upper "
         "bound.\n"
         "Ctrl-C stops the search and prints the best plan so far.",
      .operand = "MAP",
      .options =
         {cli::turns_option(),
          {"time-limit", "SECONDS", "Stop after this long (default 30)"},
          {"threads", "N", "How many threads (default one for each core)"},
          {.name = "review",
           .value_name = "SAVED_GAME",
           .help = "List each move of a saved game, the best move and the "
                   "points given away",
           .path = cli::Path::file},
          cli::draw_option("the best plan, or in a review both plans,"),
          {"json", "", "Print JSON, one object on each line"}},
      .examples = {
         {"inroads-solve town.map", "Find the best plan and prove it"},
         {"inroads-solve town.map | inroads-play town.map",
          "Watch the best plan being played"},
         {"inroads-solve --review game.save --draw review.png",
          "See where a game lost points"}}};
}

/// "9025, optimal"
std::string verdict(const Plan& plan) {
   return plan.optimal ? fmt::format("{}, optimal", plan.score)
                       : fmt::format("{}, not proved best; upper bound {}",
                                     plan.score, plan.upper_bound);
}

Json road_json(const Town& town, RoadId id) {
   const Road& road = town.road(id);
   return Json::array(
      {town.location(road.from).name, town.location(road.to).name});
}

Json plan_object(const Town& town, const Plan& plan) {
   Json roads = Json::array();
   for (const RoadId road : plan.roads) {
      roads.push_back(road_json(town, road));
   }
   return Json::object({{"score", plan.score},
                        {"optimal", plan.optimal},
                        {"upper_bound", plan.upper_bound},
                        {"greedy_score", plan.greedy_score},
                        {"plan", roads},
                        {"points", Json(plan.points)}});
}

std::string review_table(const Town& town, const Review& review) {
   constexpr std::string_view best_heading = "Best move";
   std::size_t width = best_heading.size();
   for (const ReviewedMove& move : review.moves) {
      width = std::max({width, town.road_name(move.played).size(),
                        town.road_name(move.best).size()});
   }
   const auto row = [width](const auto&... cells) {
      return fmt::format("{1:>4}  {2:{0}}  {3:{0}}  {4:>10}  {5:>12}{6}\n",
                         width, cells...);
   };
   std::string table =
      row("Turn", "Move", best_heading, "Given away", "Within reach", "");
   std::size_t turn = 0;
   for (const ReviewedMove& move : review.moves) {
      table +=
         row(++turn, town.road_name(move.played), town.road_name(move.best),
             fmt::format("{}{}", move.proved ? "" : "~", move.given_away),
             move.within_reach, move.costly ? "  <- costly" : "");
   }
   return table;
}

/// The moves, which inroads-play can read, and the score as a comment.
std::string plan_text(const Town& town, const Plan& plan) {
   std::string text;
   for (const RoadId road : plan.roads) {
      text += move_text(town, road) + '\n';
   }
   return text + fmt::format("# score {}\n", verdict(plan));
}

std::string review_text(const Game& game, const Review& review) {
   std::string text;
   if (!review.moves.empty()) {
      text = review_table(game.town(), review) + '\n';
   }
   if (!std::ranges::all_of(review.moves, &ReviewedMove::proved)) {
      text += "A figure marked ~ compares the best plans found, not proved.\n";
   }
   if (review.moves.size() < game.moves().size()) {
      text +=
         fmt::format("The review stopped after {} of {}.\n",
                     review.moves.size(), counted(game.moves().size(), "move"));
   }
   text += game.is_over()
              ? fmt::format("Your score: {}\n", game.score())
              : fmt::format("Your score: {} so far, with {} left\n",
                            game.score(), counted(game.turns_left(), "turn"));
   return text + fmt::format("Best score: {}\n", verdict(review.best));
}

/// An object for each move, and last one for the best plan.
std::string review_json(const Game& game, const Review& review) {
   std::string text;
   std::size_t turn = 0;
   for (const ReviewedMove& move : review.moves) {
      text += json_line({{"turn", ++turn},
                         {"road", road_json(game.town(), move.played)},
                         {"best_road", road_json(game.town(), move.best)},
                         {"given_away", move.given_away},
                         {"within_reach", move.within_reach},
                         {"proved", move.proved},
                         {"costly", move.costly}});
   }
   Json best = plan_object(game.town(), review.best);
   best["player_score"] = game.score();
   return text + json_line(best);
}

/// The time limit, counted from the program's start, and the progress line.
class TimedSearch {
public:
   explicit TimedSearch(const cli::Arguments& arguments)
      : limit_(
           arguments.real("time-limit", shortest_time_limit, longest_time_limit)
              .value_or(PlanOptions::default_time_limit.count())),
        threads_(arguments.integer<unsigned>("threads", 1, most_threads)
                    .value_or(0)) {}

   /// Calls `job` with the options for a search, and returns its result.
   auto run(const auto& job) {
      constexpr Seconds tick{0.1};
      const PlanOptions options{
         limit_ - elapsed(), threads_, &system::stop_on_interrupt(),
         [this](Score score, Score upper_bound) {
            const std::lock_guard lock(mutex_);
            status_ = fmt::format("best {}, at most {}", score, upper_bound);
         }};
      cli::ProgressLine progress;
      auto result = start_job([&] { return job(options); });
      while (result.wait_for(tick) == std::future_status::timeout) {
         const std::lock_guard lock(mutex_);
         progress.show(fmt::format("{:.0f} s, {} (Ctrl-C stops)",
                                   elapsed().count(), status_),
                       std::min(1.0, elapsed() / limit_));
      }
      return result.get();
   }

private:
   using Clock = std::chrono::steady_clock;

   Seconds elapsed() const { return Clock::now() - start_; }

   Clock::time_point start_ = Clock::now();
   Seconds limit_;
   unsigned threads_;
   std::mutex mutex_;
   std::string status_ = "searching";
};

Game played_out(const Position& start, const Plan& plan) {
   Game game(start.town, start.turns);
   for (const RoadId road : plan.roads) {
      game.play(road);
   }
   return game;
}

std::string_view label_of(const Plan& plan) {
   return plan.optimal ? "Best plan" : "Best plan found";
}

/// Fails now, not after the search, if the town cannot be drawn.
cli::Drawings drawings_of(const Town& town, const cli::Arguments& arguments) {
   cli::Drawings drawings(arguments);
   if (!drawings.empty()) {
      viz::check_drawable(town);
   }
   return drawings;
}

void print_plan(const cli::Arguments& arguments, TimedSearch& search) {
   const std::size_t turns = cli::chosen_turns(arguments);
   const Position start{std::make_shared<Town>(cli::chosen_town(arguments)),
                        turns};
   const cli::Drawings drawings = drawings_of(*start.town, arguments);
   const Plan plan = search.run(
      [&](const auto& options) { return best_plan(start, options); });
   std::cout << (arguments.has("json")
                    ? json_line(plan_object(*start.town, plan))
                    : plan_text(*start.town, plan))
             << std::flush;
   if (!drawings.empty()) {
      drawings.write(
         viz::town_picture(played_out(start, plan), label_of(plan)));
   }
}

void print_review(const cli::Arguments& arguments, TimedSearch& search) {
   arguments.forbid_together("review", {"turns"});
   if (arguments.operand()) {
      throw cli::UsageError(
         "--review takes no MAP, since a saved game holds its town");
   }
   LineReader lines = cli::open_input(*arguments.text("review"));
   const Game game = read_saved_game(lines);
   const cli::Drawings drawings = drawings_of(game.town(), arguments);
   const Review result = search.run(
      [&](const auto& options) { return review_game(game, options); });
   std::cout << (arguments.has("json") ? review_json(game, result)
                                       : review_text(game, result))
             << std::flush;
   if (!drawings.empty()) {
      drawings.write(viz::plans_picture(game, "Your game",
                                        played_out(start_of(game), result.best),
                                        label_of(result.best)));
   }
}

cli::Status solve_or_review(const cli::Arguments& arguments) {
   TimedSearch search(arguments);
   if (arguments.has("review")) {
      print_review(arguments, search);
   } else {
      print_plan(arguments, search);
   }
   return cli::Status::done;
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), solve_or_review);
}
