#include "viz/maze/maze_problem.hpp"

#include "viz/graph/layout_stages.hpp"
#include "viz/maze/board.hpp"

#include <graphplay/maze/notation.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz::trace {
namespace {

constexpr std::size_t most_staged_cells = 400;
constexpr double state_pitch = 52;
constexpr double state_size = 46;
constexpr std::size_t jump_directions = maze::direction_steps.size();

char mode_sign(maze::Mode mode) {
   return mode == maze::Mode::straight ? '+' : 'x';
}

void add_headings(GraphLayout& layout, const Board& board, maze::Mode mode) {
   constexpr Point up{0, -36};
   const Font font{13, palette::muted};
   layout.headings.push_back(
      {board.corner + Point{board.size().x / 2, up.y},
       fmt::format("{} ({})", name_of(mode), mode_sign(mode)),
       {17, palette::ink, true}});
   for (int row = 0; row < board.maze.rows; ++row) {
      layout.headings.push_back({board.centre({row, 0}) + Point{up.y, 0},
                                 std::to_string(row + 1), font});
   }
   for (int column = 0; column < board.maze.columns; ++column) {
      layout.headings.push_back(
         {board.centre({0, column}) + up, std::to_string(column + 1), font});
   }
}

/// A red number gets an R, so that it can be told without colour.
std::string cell_text(const maze::Maze& maze, maze::Cell cell) {
   return cell == maze.goal
             ? "goal"
             : cell_label(maze, cell) + (maze.is_red(cell) ? "R" : "");
}

} // namespace

std::string state_name(const maze::StateGraph& graph, Vertex state) {
   const maze::Cell cell = graph.cell_of(state);
   return fmt::format("{},{}{}", cell.row + 1, cell.column + 1,
                      mode_sign(graph.mode_of(state)));
}

std::size_t jump_number(maze::Jump jump) {
   return jump.from * jump_directions +
          static_cast<std::size_t>(jump.direction);
}

std::string_view direction_name(std::size_t jump) {
   return name_of(static_cast<maze::Direction>(jump % jump_directions));
}

Stage maze_stage(const maze::StateGraph& graph) {
   const maze::Maze& maze = graph.maze();
   if (graph.vertex_count() > 2 * most_staged_cells) {
      throw DrawingError(fmt::format(
         "a maze of {}x{} is too large to show step by step (the limit is {} "
         "cells); --trace alone prints the steps of any maze",
         maze.rows, maze.columns, most_staged_cells));
   }
   const Board straight{.maze = maze, .pitch = state_pitch};
   const Board diagonal{.maze = maze,
                        .corner = {straight.size().x + state_pitch, 0},
                        .pitch = state_pitch};
   Stage stage{.layout = {.hides_edges = true}};
   add_headings(stage.layout, straight, maze::Mode::straight);
   add_headings(stage.layout, diagonal, maze::Mode::diagonal);
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      const maze::Cell cell = graph.cell_of(state);
      const bool is_straight = graph.mode_of(state) == maze::Mode::straight;
      stage.scene.nodes.push_back({.name = state_name(graph, state)});
      stage.layout.nodes.push_back(
         {(is_straight ? straight : diagonal).centre(cell),
          {state_size, state_size},
          Shape::box,
          cell_text(maze, cell),
          maze.is_red(cell)});
   }
   std::vector<std::size_t> jumps;
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      for (const maze::Jump jump : graph.out_edges(state)) {
         // Between neighbours' outlines there would be no room for an arrow.
         GraphLayout::Node from = stage.layout.nodes[state];
         GraphLayout::Node to = stage.layout.nodes[graph.target(jump)];
         from.size = to.size = Point{state_size, state_size} * 0.55;
         const double bend =
            std::min(state_pitch / 2, (to.centre - from.centre).length() / 7);
         jumps.push_back(jump_number(jump));
         stage.scene.edges.push_back({state, graph.target(jump)});
         stage.layout.edges.push_back(bent_edge(from, to, bend));
         stage.links.push_back({std::to_string(graph.weight(jump)),
                                std::string(name_of(jump.direction))});
      }
   }
   stage.node_of = [](Vertex state) { return state; };
   stage.edge_of = [jumps](std::size_t jump) {
      return std::ranges::lower_bound(jumps, jump) - jumps.begin();
   };
   return stage;
}

} // namespace graphplay::viz::trace
