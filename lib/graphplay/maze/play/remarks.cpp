#include <graphplay/maze/play/remarks.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

namespace graphplay::maze {

Advice outlook(const Game& game) {
   if (game.is_solved()) {
      return {"Jim is on the goal."};
   }
   if (!game.shortest()) {
      return {"This maze has no route to its goal."};
   }
   const std::size_t kept = game.hopeful_moves();
   if (kept == game.moves().size()) {
      return {"The goal can still be reached from here."};
   }
   return {.text = fmt::format("The goal can no longer be reached. It could {} "
                               "ago.",
                               counted(game.moves().size() - kept, "jump")),
           .back_to = kept};
}

Advice maze_hint(const Game& game, std::string_view (*spell)(Direction)) {
   const std::optional<Route> way = game.way_on();
   if (!way || way->empty()) {
      return outlook(game);
   }
   const Direction jump = way->front();
   return {fmt::format("Hint: jump {} to {}. The goal is {} away.", spell(jump),
                       to_text(after_jump(game.maze(), game.jim(), jump)->cell),
                       counted(way->size(), "jump")),
           jump};
}

std::string next_jump_remark(const Game& game) {
   const Position jim = game.jim();
   if (game.landings().empty()) {
      return game.is_solved() ? "Jim is on the goal."
                              : "Jim is stuck: no jump stays on the board.";
   }
   return fmt::format("Jim jumps {} {} next.", game.maze().jump(jim.cell),
                      jim.mode == Mode::straight ? "straight" : "diagonally");
}

std::string maze_verdict(const Game& game) {
   const std::size_t jumps = game.moves().size();
   const std::size_t fewest = game.shortest()->size();
   return fmt::format("Solved in {}{}", counted(jumps, "jump"),
                      jumps == fewest
                         ? ", the fewest possible. Well played!"
                         : fmt::format("; the shortest route has {}.", fewest));
}

Game shortest_played(const Game& game) {
   Game played = game.restarted();
   for (const Direction direction : *game.shortest()) {
      played.play(direction);
   }
   return played;
}

} // namespace graphplay::maze
