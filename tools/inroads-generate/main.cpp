#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "viz/inroads/picture.hpp"

#include <graphplay/inroads/generator.hpp>
#include <graphplay/inroads/map_file.hpp>

#include <fmt/format.h>

#include <optional>
#include <ostream>
#include <string>
#include <utility>

namespace {

using namespace graphplay;

constexpr std::size_t most_towns = 100'000;

cli::Program describe_program() {
   return {
      .name = "inroads-generate",
      .summary = "make a town for Inroads",
      .description =
         "Grows a connected town, with a library at its centre, stores on its "
         "main streets and no roads that cross, and writes it as a .map file.\n"
         "The same options and seed always give the same town. The exit status "
         "is 1 if no puzzle was found.",
      .options =
         {{"locations", "N",
           "How many locations, from 5 to 1000000 (default 27)"},
          {"roads", "M",
           "Exactly this many roads, from N-1 to nearly 3N (default 1.4N)"},
          {"puzzle", "",
           "Make a town of 12 to 64 locations whose proved best plan beats "
           "greedy play by 14% or more"},
          {"count", "K",
           "Write the towns of K seeds in a row; --output NAME.map becomes "
           "NAME-1.map and so on"},
          {"seed", "NUMBER", "Which town to make (default 1)"},
          cli::output_option(),
          cli::draw_option("the town")},
      .examples = {
         {"inroads-generate --locations 30 --seed 7 --output town.map",
          "Make a town to play with inroads-play town.map"},
         {"inroads-generate --puzzle --count 30 --output town.map",
          "Make 30 towns that reward planning, one for each student"},
         {"inroads-generate --locations 40 --roads 64 | inroads-solve -",
          "Find the best plan for a town of 64 roads"}}};
}

inroads::TownRequest read_request(const cli::Arguments& arguments) {
   using Request = inroads::TownRequest;
   Request request;
   request.locations =
      arguments
         .integer<std::size_t>("locations", Request::fewest_locations,
                               Request::most_locations)
         .value_or(request.locations);
   request.roads = arguments.integer<std::size_t>("roads");
   request.seed =
      arguments.integer<std::uint64_t>("seed").value_or(request.seed);
   return request;
}

/// The town that was asked for; of a puzzle, it tells the scores to aim at.
std::optional<inroads::Town> make_town(const inroads::TownRequest& request,
                                       bool is_puzzle) {
   if (!is_puzzle) {
      return inroads::generate_town(request);
   }
   std::optional<inroads::Puzzle> puzzle = inroads::generate_puzzle(request);
   if (!puzzle) {
      cli::note(fmt::format("found no puzzle of this size for seed {}; try "
                            "another --seed, or a size nearer the default of "
                            "27 locations and 38 roads",
                            request.seed));
      return std::nullopt;
   }
   cli::note(fmt::format("puzzle {}: greedy play scores {}, and the best plan "
                         "{}, proved",
                         request.seed, puzzle->best.greedy_score,
                         puzzle->best.score));
   return std::move(puzzle->town);
}

cli::Status generate(const cli::Arguments& arguments) {
   inroads::TownRequest request = read_request(arguments);
   const auto count = arguments.integer<std::size_t>("count", 1, most_towns);
   const std::string path = arguments.text("output").value_or("-");
   if (count && cli::names_no_file(path)) {
      throw cli::UsageError("a map holds one town, so --count needs --output "
                            "NAME.map, and writes NAME-1.map and so on");
   }
   const cli::Drawings drawings(arguments);
   for (std::size_t made = 0; made < count.value_or(1);
        ++made, ++request.seed) {
      const auto number = count ? std::optional(made + 1) : std::nullopt;
      cli::OutputFile output(cli::numbered_path(path, number));
      auto town = make_town(request, arguments.has("puzzle"));
      if (!town) {
         return cli::Status::negative_answer;
      }
      output.stream() << inroads::map_text(*town);
      output.commit();
      if (!drawings.empty()) {
         drawings.write(viz::town_picture(inroads::Game(std::move(*town))),
                        number);
      }
   }
   return cli::Status::done;
}

} // namespace

int main(int argc, char** argv) {
   return cli::run_main(argc, argv, describe_program(), generate);
}
