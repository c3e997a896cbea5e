#include <graphplay/maze/play/json_views.hpp>

#include <graphplay/maze/play/maze_match.hpp>
#include <graphplay/maze/play/remarks.hpp>
#include <graphplay/support/json.hpp>

#include <graphplay/maze/notation.hpp>

#include <array>
#include <stdexcept>

namespace graphplay::cli {
namespace {

Json grid_json(const Match& match) {
   if (!match.fits_page()) {
      throw std::runtime_error("the page holds a maze of up to 100 a side; "
                               "play this one at the prompt");
   }
   const maze::Game& game = maze_game_of(match);
   const maze::Maze& maze = game.maze();
   Json numbers = Json::array();
   for (maze::Cell cell; cell.row < maze.rows; ++cell.row) {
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

Json walk_json(const maze::Game& game) {
   Json trail = Json::array();
   for (const maze::Position position : game.trail()) {
      trail.push_back(game.maze().index_of(position.cell));
   }
   Json landings = Json::array();
   for (const maze::Landing& landing : game.landings()) {
      landings.push_back(
         Json{{"move", static_cast<Move>(landing.direction)},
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
std::string_view arrow_of(maze::Direction direction) {
   constexpr std::array arrows{"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
   return arrows.at(static_cast<Move>(direction));
}

Json advice_json(const Advice& advice) {
   return {
      {"text", advice.text},
      {"move", advice.jump ? Json(static_cast<Move>(*advice.jump)) : Json()},
      {"back_to", advice.back_to}};
}

Json shortest_json(const Match& match) {
   if (!match.is_over()) {
      throw std::runtime_error("the maze is not solved yet");
   }
   return walk_json(shortest_played(maze_game_of(match)));
}

} // namespace

Site maze_site() {
   return {.page = "maze",
           .puzzle = grid_json,
           .position =
              [](const Match& match) { return walk_json(maze_game_of(match)); },
           .questions = {{"hint",
                          [](const Match& match) {
                             return advice_json(
                                maze_hint(maze_game_of(match), arrow_of));
                          }},
                         {"check",
                          [](const Match& match) {
                             return advice_json(outlook(maze_game_of(match)));
                          }},
                         {"best", shortest_json}}};
}

} // namespace graphplay::cli
