#include <graphplay/inroads/files/saved_game.hpp>

#include <graphplay/inroads/map_file.hpp>
#include <graphplay/text/course_file.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <utility>

namespace graphplay::inroads {
namespace {

Town read_saved_town(LineReader& lines, StatementReader& reader,
                     std::string name) {
   const std::size_t locations = reader.count("locations");
   const std::size_t roads = reader.count("roads");
   Town town = read_map_records(lines, std::move(name));
   if (town.locations().size() != locations || town.roads().size() != roads) {
      reader.damaged(fmt::format("its town should have {} and {}",
                                 counted(locations, "location"),
                                 counted(roads, "road")));
   }
   return town;
}

void read_saved_move(StatementReader& reader, Game& game) {
   const std::vector<std::string> names = reader.values("improve", 2);
   const auto from = game.town().find_location(names[0]);
   const auto to = game.town().find_location(names[1]);
   const auto road =
      from && to ? game.town().find_road(*from, *to) : std::nullopt;
   if (!road) {
      reader.damaged(fmt::format("there is no road between {} and {}",
                                 excerpt(names[0]), excerpt(names[1])));
   }
   if (game.network().is_improved(*road)) {
      reader.damaged(game.town().road_name(*road) + " is improved twice");
   }
   if (game.play(*road) == MoveResult::game_over) {
      reader.damaged("it has more moves than turns");
   }
}

} // namespace

std::string saved_move_text(const Town& town, RoadId road) {
   return fmt::format("improve {} {}\n",
                      quote(town.location(town.road(road).from).name),
                      quote(town.location(town.road(road).to).name));
}

std::string saved_game_text(const Game& game) {
   const Town& town = game.town();
   std::string text =
      fmt::format("{}town {}\nturns {}\nlocations {}\nroads {}\n{}moves {}\n",
                  saved_game_format.opening(), quote(printable(town.name())),
                  game.turns(), town.locations().size(), town.roads().size(),
                  map_text(town), game.moves().size());
   for (const RoadId road : game.moves()) {
      text += saved_move_text(town, road);
   }
   return text + "end\n";
}

Game read_saved_game(LineReader& lines) {
   if (const auto first = next_statement(lines)) {
      if (is_keyword(*first, "vertex")) {
         lines.fail("this is a map, not a saved game");
      }
      lines.put_back();
   }
   StatementReader reader(lines, saved_game_format);
   std::string name = reader.values("town", 1).front();
   if (name.empty()) {
      reader.damaged("its town has no name");
   }
   const std::size_t turns = reader.count("turns");
   if (turns < 1 || turns > max_turns) {
      reader.damaged(fmt::format("a game has from 1 to {} turns", max_turns));
   }
   Game game(read_saved_town(lines, reader, std::move(name)), turns);
   reader.replay_moves([&] { read_saved_move(reader, game); },
                       [&] { return game.undo().has_value(); });
   return game;
}

} // namespace graphplay::inroads
