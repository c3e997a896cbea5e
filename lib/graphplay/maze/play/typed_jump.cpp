#include <graphplay/maze/play/typed_jump.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/names.hpp>

#include <fmt/format.h>

namespace graphplay::cli {

std::optional<maze::WrittenMove> take_first_jump(const maze::Game& game,
                                                 std::string_view& line) {
   std::string_view rest = line;
   const auto first = maze::take_move(rest);
   if (!first) {
      return std::nullopt;
   }
   line = rest;
   return first->cell == game.jim().cell && maze::take_move(rest)
             ? maze::take_move(line)
             : first;
}

std::optional<maze::Direction> jump_meant(const maze::Game& game,
                                          const maze::WrittenMove& move) {
   for (const maze::Landing& landing : game.landings()) {
      if (landing.direction == move.direction ||
          landing.position.cell == move.cell) {
         return landing.direction;
      }
   }
   return std::nullopt;
}

std::string why_not(const maze::Game& game, const maze::WrittenMove& move) {
   const maze::Position jim = game.jim();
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

std::string landing_list(const maze::Game& game) {
   std::string list;
   for (const maze::Landing& landing : game.landings()) {
      list += fmt::format("{}{} {}", list.empty() ? "" : ", ",
                          name_of(landing.direction),
                          to_text(landing.position.cell));
   }
   return list;
}

} // namespace graphplay::cli
