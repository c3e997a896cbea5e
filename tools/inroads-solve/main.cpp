#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/common/terminal.hpp"
#include "tools/inroads-common/town_input.hpp"
#include "tools/inroads-solve/report.hpp"
#include "viz/inroads/picture.hpp"
#include <system/signals.hpp>

#include <graphplay/inroads/files/saved_game.hpp>
#include <graphplay/support/workers.hpp>

#include <fmt/format.h>

#include <future>
#include <iostream>
#include <mutex>

namespace {

using namespace graphplay;
using inroads::Seconds;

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

/// The time limit, counted from the program's start, and the progress line.
class Search {
public:
   explicit Search(const cli::Arguments& arguments)
      : limit_(
           arguments.real("time-limit", shortest_time_limit, longest_time_limit)
              .value_or(inroads::PlanOptions::default_time_limit.count())),
        threads_(arguments.integer<unsigned>("threads", 1, most_threads)
                    .value_or(0)) {}

   /// Calls `job` with the options for a search, and returns its result.
   auto run(const auto& job) {
      constexpr Seconds tick{0.1};
      const inroads::PlanOptions options{
         limit_ - elapsed(), threads_, &system::stop_on_interrupt(),
         [this](inroads::Score score, inroads::Score upper_bound) {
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

inroads::Game played_out(const inroads::Position& start,
                         const inroads::Plan& plan) {
   inroads::Game game(start.town, start.turns);
   for (const inroads::RoadId road : plan.roads) {
      game.play(road);
   }
   return game;
}

std::string_view label_of(const inroads::Plan& plan) {
   return plan.optimal ? "Best plan" : "Best plan found";
}

/// Fails now, not after the search, if the town cannot be drawn.
cli::Drawings drawings_of(const inroads::Town& town,
                          const cli::Arguments& arguments) {
   cli::Drawings drawings(arguments);
   if (!drawings.empty()) {
      viz::check_drawable(town);
   }
   return drawings;
}

void solve(const cli::Arguments& arguments, Search& search) {
   const std::size_t turns = cli::chosen_turns(arguments);
   const inroads::Position start{
      std::make_shared<inroads::Town>(cli::chosen_town(arguments)), turns};
   const cli::Drawings drawings = drawings_of(*start.town, arguments);
   const inroads::Plan plan = search.run(
      [&](const auto& options) { return inroads::best_plan(start, options); });
   std::cout << (arguments.has("json")
                    ? inroads_solve::plan_json(*start.town, plan)
                    : inroads_solve::plan_text(*start.town, plan))
             << std::flush;
   if (!drawings.empty()) {
      drawings.write(
         viz::town_picture(played_out(start, plan), label_of(plan)));
   }
}

void review(const cli::Arguments& arguments, Search& search) {
   arguments.forbid_together("review", {"turns"});
   if (arguments.operand()) {
      throw cli::UsageError(
         "--review takes no MAP, since a saved game holds its town");
   }
   LineReader lines = cli::open_input(*arguments.text("review"));
   const inroads::Game game = inroads::read_saved_game(lines);
   const cli::Drawings drawings = drawings_of(game.town(), arguments);
   const inroads::Review result = search.run(
      [&](const auto& options) { return inroads::review_game(game, options); });
   std::cout << (arguments.has("json")
                    ? inroads_solve::review_json(game, result)
                    : inroads_solve::review_text(game, result))
             << std::flush;
   if (!drawings.empty()) {
      drawings.write(viz::plans_picture(
         game, "Your game", played_out(inroads::start_of(game), result.best),
         label_of(result.best)));
   }
}

cli::Status solve_or_review(const cli::Arguments& arguments) {
   Search search(arguments);
   if (arguments.has("review")) {
      review(arguments, search);
   } else {
      solve(arguments, search);
   }
   return cli::Status::done;
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), solve_or_review);
}
