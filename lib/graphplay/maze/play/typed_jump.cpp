#include <graphplay/maze/play/typed_jump.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

namespace graphplay::maze {

std::optional<WrittenMove> take_first_jump(const Game& game,
                                           std::string_view& line) {
   std::string_view rest = line;
   const auto first = take_move(rest);
   if (!first) {
      return std::nullopt;
   }
   line = rest;
   return first->cell == game.jim().cell && take_move(rest) ? take_move(line)
                                                            : first;
}

std::optional<Direction> jump_meant(const Game& game, const WrittenMove& move) {
   for (const Landing& landing : game.landings()) {
      if (landing.direction == move.direction ||
          landing.position.cell == move.cell) {
         return landing.direction;
      }
   }
   return std::nullopt;
}

std::string why_not(const Game& game, const WrittenMove& move) {
   const Position jim = game.jim();
   if (!move.direction && !move.cell) {
      return excerpt(move.text) + " is not a direction, such as NE, or a cell, "
                                  "such as 5,1";
   }
   if (game.landings().empty()) {
      return "Jim has no jump to make; 'undo' takes one back";
   }
   const std::string cause =
      move.cell ? fmt::format("Jim cannot land on {} from {}",
                              to_text(*move.cell), to_text(jim.cell))
      : mode_of(*move.direction) != jim.mode
         ? fmt::format("Jim's jumps are {} now", name_of(jim.mode))
         : fmt::format("a jump of {} {} leaves the board",
                       game.maze().jump(jim.cell), name_of(*move.direction));
   return cause + "; he can go " + landing_list(game);
}

std::string landing_list(const Game& game) {
   return joined(game.landings(), ", ", [](const Landing& landing) {
      return fmt::format("{} {}", name_of(landing.direction),
                         to_text(landing.position.cell));
   });
}

} // namespace graphplay::maze
