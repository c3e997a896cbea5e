#include "viz/maze/maze_problem.hpp"

#include "viz/maze/board.hpp"
#include "viz/scene/lettering.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/state_graph.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz::trace {
namespace {

constexpr std::size_t most_shown_cells = 400;
/// A cell has its number at the left, and its two states at the right.
constexpr double state_pitch = 66;
constexpr double number_width = 23;
constexpr Point state_size{40, 29};

std::string state_name(const maze::StateGraph& graph, Vertex state) {
   const maze::Cell cell = graph.cell_of(state);
   return fmt::format("{},{}{}", cell.row + 1, cell.column + 1,
                      graph.mode_of(state) == maze::Mode::straight ? '+' : 'x');
}

void draw_cell(Scene& scene, const Board& board, maze::Cell cell) {
   const Point centre = board.centre(cell);
   scene.node(centre, "",
              {.shape = Shape::box,
               .width = state_pitch,
               .height = state_pitch,
               .outline = palette::muted,
               .pen_width = 1.5});
   const bool is_goal = cell == board.maze.goal;
   const bool is_red = !is_goal && board.maze.is_red(cell);
   const std::string label = is_goal ? "G" : cell_label(board.maze, cell);
   const double size =
      std::min(19.0, (number_width - 4) / text_width(label, 1, true));
   scene.node(centre - Point{(state_pitch - number_width) / 2, 0}, label,
              {.width = number_width - 3,
               .height = 27,
               .fill = is_goal ? palette::teal : palette::none,
               .outline = is_red ? palette::red : palette::none,
               .font = {size,
                        is_goal  ? palette::white
                        : is_red ? palette::red
                                 : palette::ink,
                        true}});
   const Font ruler{16, palette::muted};
   constexpr double outside = state_pitch / 2 + 13;
   if (cell.column == 0) {
      scene.text(centre - Point{outside, 0}, std::to_string(cell.row + 1),
                 ruler);
   }
   if (cell.row == 0) {
      scene.text(centre - Point{0, outside}, std::to_string(cell.column + 1),
                 ruler);
   }
}

Diagram maze_diagram(const maze::StateGraph& graph) {
   const maze::Maze& maze = graph.maze();
   if (maze.numbers.size() > most_shown_cells) {
      throw DrawingError(fmt::format(
         "a maze of {}x{} is too large to show step by step (the limit is {} "
         "cells); --trace alone prints the steps of any maze",
         maze.rows, maze.columns, most_shown_cells));
   }
   const Board board{.maze = maze, .pitch = state_pitch};
   Diagram diagram{.layout = {.is_board = true}};
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      const maze::Cell cell = graph.cell_of(state);
      const bool is_straight = graph.mode_of(state) == maze::Mode::straight;
      if (is_straight) {
         draw_cell(diagram.backdrop, board, cell);
      }
      diagram.graph.nodes.push_back(
         {state_name(graph, state), is_straight ? "+" : "×"});
      const Point offset{number_width + (state_size.x - state_pitch) / 2,
                         (state_size.y / 2 + 1) * (is_straight ? -1 : 1)};
      diagram.layout.nodes.push_back(
         {board.centre(cell) + offset, state_size, Shape::box});
   }
   return diagram;
}

} // namespace

Problem maze_problem(const maze::Maze& maze, maze::Cost cost,
                     std::vector<Algorithm> algorithms, MazeNumber number) {
   const maze::StateGraph graph(maze, cost);
   Problem problem{
      .kind = Problem::Kind::maze,
      .vertex_count = graph.vertex_count(),
      .asked = {.algorithms = std::move(algorithms),
                .sources = {graph.start()},
                .targets = {graph.state(maze.goal, maze::Mode::straight),
                            graph.state(maze.goal, maze::Mode::diagonal)}},
      .name = [graph](Vertex state) { return state_name(graph, state); },
      .ends =
         fmt::format("from {} to {}{}", to_text(maze.start), to_text(maze.goal),
                     number ? fmt::format(" in maze {}", *number) : ""),
      .remark =
         "A state is a row, a column, and + for straight or x for diagonal.",
      .diagram = [graph] { return maze_diagram(graph); }};
   problem.edges_from = [graph](Vertex state) {
      std::vector<Problem::Edge> edges;
      for (const maze::Jump jump : graph.out_edges(state)) {
         edges.push_back({graph.target(jump),
                          state * maze::direction_steps.size() +
                             static_cast<std::size_t>(jump.direction),
                          std::uint64_t{graph.weight(jump)},
                          name_of(jump.direction)});
      }
      return edges;
   };
   problem.estimate = [graph, estimate = maze::estimate_to_goal(maze, cost)](
                         Vertex state) {
      return Amount(static_cast<std::uint64_t>(estimate(graph.cell_of(state))));
   };
   return problem;
}

} // namespace graphplay::viz::trace
