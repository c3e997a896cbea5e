#include "viz/maze/pictures.hpp"

#include "viz/maze/board.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/state_graph.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

namespace graphplay::viz {
namespace {

using maze::Cell;
using maze::Mode;

constexpr double search_pitch = 44;

/// From first reached to last. They grow lighter, so grey tells them apart too.
constexpr std::array<std::string_view, 7> order_shades{
   "#172554", "#1e40af", "#2563eb", "#5b9cf8", "#8fc1fc", "#b9d9fe", "#dbeafe"};
constexpr std::size_t dark_shades = 3;

/// Larger boards are shrunk until numbers could not be read.
bool has_room_for_labels(const maze::Maze& maze) {
   constexpr int largest_labelled_side = 30;
   return std::max(maze.rows, maze.columns) <= largest_labelled_side;
}

/// One run's states, for drawing either mode's half of them.
class Exploration {
public:
   /// The shades are spread over `most_states`, so that runs can be compared.
   Exploration(const maze::Maze& maze, const maze::Solution& solution,
               std::size_t most_states)
      : graph_(maze), places_(graph_.vertex_count()),
        most_states_(most_states) {
      for (std::size_t index = 0; index < solution.order.size(); ++index) {
         places_[solution.order[index]] = index + 1;
      }
      if (solution.route) {
         route_ = maze::positions_along(maze, *solution.route);
      }
   }

   void draw(Scene& scene, const Board& board, Mode mode) const {
      for (int row = 0; row < board.maze.rows; ++row) {
         shade_row(scene, board, row, mode);
      }
      const bool labelled = has_room_for_labels(board.maze);
      draw_grid(scene, board, labelled);
      for (const maze::Position position : route_) {
         if (position.mode == mode && route_.size() <= most_route_marks) {
            scene.node(board.centre(position.cell), "",
                       route_mark_style(labelled ? 1 : board.emphasis()));
         }
      }
      for (Cell cell; labelled && cell.row < board.maze.rows; ++cell.row) {
         for (cell.column = 0; cell.column < board.maze.columns;
              ++cell.column) {
            label_cell(scene, board, cell, mode);
         }
      }
   }

   static NodeStyle route_mark_style(double emphasis = 1) {
      return {.width = 25 * emphasis,
              .height = 25 * emphasis,
              .fill = palette::yellow,
              .outline = palette::ink,
              .pen_width = 1.2 * emphasis};
   }

private:
   static constexpr std::size_t most_route_marks = 2000;

   /// When the state was reached, from 1; 0 if it never was.
   std::size_t place_of(Cell cell, Mode mode) const {
      return places_[graph_.state(cell, mode)];
   }

   /// An index of order_shades, or its size for a state never reached.
   std::size_t shade_of(Cell cell, Mode mode) const {
      const std::size_t place = place_of(cell, mode);
      return place == 0 ? order_shades.size()
                        : (place - 1) * order_shades.size() / most_states_;
   }

   void shade_row(Scene& scene, const Board& board, int row, Mode mode) const {
      const Point half{board.pitch / 2, board.pitch / 2};
      for (int first = 0, end = 0; first < board.maze.columns; first = end) {
         const std::size_t shade = shade_of({row, first}, mode);
         while (end < board.maze.columns &&
                shade_of({row, end}, mode) == shade) {
            ++end;
         }
         if (shade < order_shades.size()) {
            scene.area({{board.centre({row, first}) - half,
                         board.centre({row, end - 1}) + half}},
                       order_shades[shade]);
         }
      }
   }

   void label_cell(Scene& scene, const Board& board, Cell cell,
                   Mode mode) const {
      const bool dark = shade_of(cell, mode) < dark_shades;
      const bool on_route = std::ranges::any_of(route_, [&](auto position) {
         return position.cell == cell && position.mode == mode;
      });
      if (const std::size_t place = place_of(cell, mode); place > 0) {
         scene.text(board.centre(cell), std::to_string(place),
                    {place < 100    ? 13.0
                     : place < 1000 ? 10.5
                                    : 8.0,
                     dark && !on_route ? palette::white : palette::ink, true});
      }
      const bool red = board.maze.is_red(cell);
      const std::string number =
         cell == board.maze.goal
            ? "GOAL"
            : cell_label(board.maze, cell) + (red ? "R" : "");
      scene.text(board.centre(cell) - Point{19.5, 16.5}, number,
                 {7.5,
                  dark  ? palette::white
                  : red ? palette::red
                        : palette::slate,
                  red || cell == board.maze.goal},
                 Align::left);
   }

   maze::StateGraph graph_;
   std::vector<std::size_t> places_;
   std::size_t most_states_;
   std::vector<maze::Position> route_;
};

std::vector<LegendEntry> search_legend() {

   return {{swatch_of(order_shades.front()), "Reached first"},
           {swatch_of(order_shades[dark_shades]), "Later"},
           {swatch_of(order_shades.back()), "Last"},
           {swatch_of(palette::paper), "Never"},
           {Exploration::route_mark_style(), "On the route"}};
}

} // namespace

Scene search_picture(const maze::Maze& maze, std::span<const MazeRun> runs,
                     MazeNumber number) {
   require_drawable(maze, MazeView::search);
   std::size_t most_states = 1;
   for (const MazeRun& run : runs) {
      most_states = std::max(most_states, run.solution.order.size());
   }
   Scene scene;
   Board board{.maze = maze, .pitch = search_pitch};
   const Point across = board.stride();
   const Point down{0, board.size().y + board.gap()};
   Point corner;
   for (const auto& [algorithm, solution] : runs) {
      const Exploration exploration(maze, solution, most_states);
      board.corner = corner;
      draw_heading(scene, board,
                   fmt::format("{}: {}, {}", algorithm,
                               counted(solution.visited, "state"),
                               route_summary(solution.route)),
                   1);
      for (const Mode mode : {Mode::straight, Mode::diagonal}) {
         draw_heading(scene, board, fmt::format("In {} mode", name_of(mode)));
         exploration.draw(scene, board, mode);
         board.corner = corner + (runs.size() > 1 ? down : across);
      }
      corner = corner + across;
   }
   return captioned(
      std::move(scene),
      {.title = numbered_title("Order of exploration", number),
       .subtitle = has_room_for_labels(maze)
                      ? "Large numbers count the states as they were "
                        "reached. Small ones are the maze\u2019s; R is red."
                      : "",
       .legend = search_legend()});
}

} // namespace graphplay::viz
