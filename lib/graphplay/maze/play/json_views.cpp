#include <graphplay/maze/play/catalogue.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/play/maze_match.hpp>
#include <graphplay/maze/play/remarks.hpp>
#include <graphplay/support/json.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace graphplay::maze {
namespace {

constexpr int max_page_side = 100;

bool fits_page(const play::Match& match) {
   const Maze& maze = game_of(match).maze();
   return std::max(maze.rows, maze.columns) <= max_page_side;
}

Json grid_json(const play::Match& match) {
   if (!fits_page(match)) {
      throw std::runtime_error("the page holds a maze of up to 100 a side; "
                               "play this one at the prompt");
   }
   const Game& game = game_of(match);
   const Maze& maze = game.maze();
   Json numbers = Json::array();
   for (Cell cell; cell.row < maze.rows; ++cell.row) {
      for (cell.column = 0; cell.column < maze.columns; ++cell.column) {
         numbers.push_back((maze.is_red(cell) ? "-" : "") +
                           std::to_string(written_number(maze, cell)));
      }
   }
   return {
      {"rows", maze.rows},
      {"columns", maze.columns},
      {"numbers", numbers},
      {"start", maze.index_of(maze.start)},
      {"goal", maze.index_of(maze.goal)},
      {"shortest", game.shortest() ? Json(game.shortest()->size()) : Json()}};
}

Json walk_json(const Game& game) {
   Json trail = Json::array();
   for (const Position position : game.trail()) {
      trail.push_back(game.maze().index_of(position.cell));
   }
   Json landings = Json::array();
   for (const Landing& landing : game.landings()) {
      landings.push_back(
         Json{{"move", static_cast<play::Move>(landing.direction)},
              {"cell", game.maze().index_of(landing.position.cell)}});
   }
   return {{"trail", trail},
           {"route", to_text(game.moves())},
           {"mode", name_of(game.jim().mode)},
           {"landings", landings},
           {"remark", next_jump_remark(game)},
           {"verdict", game.is_solved() ? maze_verdict(game) : ""}};
}

/// In the page, the letters of the compass are keys with other meanings.
std::string_view arrow_of(Direction direction) {
   constexpr std::array arrows{"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
   return arrows.at(static_cast<play::Move>(direction));
}

Json advice_json(const Advice& advice) {
   return {{"text", advice.text},
           {"move",
            advice.jump ? Json(static_cast<play::Move>(*advice.jump)) : Json()},
           {"back_to", advice.back_to}};
}

Json shortest_json(const play::Match& match) {
   if (!match.is_over()) {
      throw std::runtime_error("the maze is not solved yet");
   }
   return walk_json(shortest_played(game_of(match)));
}

std::string jump_line(const play::Match& match, std::size_t index) {
   const Game& game = game_of(match);
   const Position to = game.trail()[index + 1];
   return json_line({{"move", name_of(game.moves()[index])},
                     {"cell", {to.cell.row + 1, to.cell.column + 1}},
                     {"mode", name_of(to.mode)},
                     {"jumps", index + 1},
                     {"solved", to.cell == game.maze().goal}});
}

} // namespace

play::JsonViews json_views() {
   const auto position = [](const play::Match& match) {
      return walk_json(game_of(match));
   };
   const auto hint = [](const play::Match& match) {
      return advice_json(maze_hint(game_of(match), arrow_of));
   };
   const auto check = [](const play::Match& match) {
      return advice_json(outlook(game_of(match)));
   };
   return {
      .fits_page = fits_page,
      .puzzle = grid_json,
      .position = position,
      .questions = {{"hint", hint}, {"check", check}, {"best", shortest_json}},
      .turn_line = jump_line};
}

} // namespace graphplay::maze
