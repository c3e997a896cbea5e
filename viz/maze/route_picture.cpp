#include "viz/maze/pictures.hpp"

#include "viz/maze/arrows.hpp"
#include "viz/maze/board.hpp"

#include <graphplay/maze/notation.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graphplay::viz {
namespace {

constexpr std::size_t caption_columns = 72;
constexpr std::size_t most_listed_jumps = 100;

std::string wrapped_caption(std::string_view text) {
   return wrapped(text, caption_columns);
}

LegendEntry red_number_entry() {
   return {red_number_style(), "Switches straight / diagonal"};
}

std::vector<LegendEntry> route_legend(const maze::Maze& maze) {
   if (!has_red_cells(maze)) {
      return {{jump_style(maze::Mode::straight), "Jump"}};
   }
   return {{jump_style(maze::Mode::straight), "Straight jump"},
           {jump_style(maze::Mode::diagonal), "Diagonal jump"},
           red_number_entry()};
}

/// Widens the cells under a route that would crowd them with arrows.
Board board_for_route(const maze::Maze& maze, std::size_t jumps) {
   constexpr double roomy_jumps_per_cell = 0.45;
   constexpr double most_widening = 1.8;
   Board board{.maze = maze};
   const double crowding = static_cast<double>(jumps) / roomy_jumps_per_cell /
                           static_cast<double>(maze.numbers.size());
   if (jumps <= most_numbered_jumps) {
      board.pitch *= std::clamp(std::sqrt(crowding), 1.0, most_widening);
   }
   return board;
}

void draw_route(Scene& scene, const Board& board, const maze::Route& route) {
   const auto positions = maze::positions_along(board.maze, route);
   draw_grid(scene, board);
   draw_numbers(scene, board, positions);
   draw_arrows(scene, board, positions);
}

std::string listed_route(const std::optional<maze::Route>& route) {
   const bool listed =
      route && !route->empty() && route->size() <= most_listed_jumps;
   return route_summary(route) + (listed ? ": " + to_text(*route) : "");
}

constexpr LineStyle bad_move_style{
   .colour = palette::ink, .width = 2.5, .stroke = Stroke::dotted, .arrow = 11};

NodeStyle stop_sign_style(double emphasis = 1) {
   return {.shape = Shape::box,
           .width = 18 * emphasis,
           .height = 18 * emphasis,
           .fill = palette::yellow,
           .outline = palette::ink,
           .font = {13 * emphasis, palette::ink, true}};
}

/// Draws a jump to `target`, cut short just beyond the board's edge.
void draw_bad_move(Scene& scene, const Board& board, maze::Cell from,
                   maze::Cell target) {
   const Point start = board.centre(from);
   const Point way = board.centre(target) - start;
   constexpr double rim = Board::rim;
   const auto share_inside = [&](double along, double place, double size) {
      const double room = (along > 0 ? size - place : place) + rim;
      return along == 0 ? 1 : room / std::abs(along);
   };
   const Point place = start - board.corner;
   const double share =
      board.maze.contains(target)
         ? 1 - rim / way.length()
         : std::min(share_inside(way.x, place.x, board.size().x),
                    share_inside(way.y, place.y, board.size().y));
   scene.line(start + way.unit() * rim, start + way * share, bad_move_style);
}

Scene titled_puzzle(const maze::Maze& maze, const std::string& title) {
   require_drawable(maze, MazeView::puzzle);
   Scene scene;
   const Board board{.maze = maze, .pitch = 66};
   draw_grid(scene, board);
   draw_numbers(scene, board, {});
   const bool has_red = has_red_cells(maze);
   Caption caption{.title = title,
                   .subtitle = wrapped_caption(rules_in_words(has_red))};
   if (has_red) {
      caption.legend = {red_number_entry()};
   }
   return captioned(std::move(scene), caption);
}

} // namespace

Scene puzzle_picture(const maze::Maze& maze, MazeNumber number) {
   return titled_puzzle(maze, maze_title(maze, number));
}

Scene game_picture(const maze::Game& game) {
   const maze::Maze& maze = game.maze();
   if (game.moves().empty()) {
      return titled_puzzle(maze, game.title());
   }
   require_drawable(maze, MazeView::route);
   Scene scene;
   draw_route(scene, board_for_route(maze, game.moves().size()), game.moves());
   return captioned(std::move(scene),
                    {.title = game.title(),
                     .subtitle = wrapped_caption(listed_route(game.moves())),
                     .legend = route_legend(maze)});
}

Scene route_picture(const maze::Maze& maze, std::span<const MazeRun> runs,
                    MazeNumber number) {
   require_drawable(maze, MazeView::route);
   Scene scene;
   std::size_t most_jumps = 0;
   for (const MazeRun& run : runs) {
      const auto& route = run.solution.route;
      most_jumps = std::max(most_jumps, route ? route->size() : 0);
   }
   Board board = board_for_route(maze, most_jumps);
   for (const auto& [algorithm, solution] : runs) {
      draw_route(scene, board, solution.route.value_or(maze::Route{}));
      if (runs.size() > 1) {
         draw_heading(
            scene, board,
            fmt::format("{}: {}", algorithm, route_summary(solution.route)));
      }
      board.corner = board.corner + board.stride();
   }
   return captioned(std::move(scene),
                    {.title = maze_title(maze, number),
                     .subtitle = runs.size() > 1 ? ""
                                                 : wrapped_caption(listed_route(
                                                      runs[0].solution.route)),
                     .legend = route_legend(maze)});
}

Scene attempt_picture(const maze::Maze& maze, const maze::Grade& grade,
                      MazeNumber number) {
   require_drawable(maze, MazeView::route);
   Scene scene;
   const maze::Attempt& attempt = grade.attempt;
   const Board board = board_for_route(maze, attempt.route.size());
   draw_route(scene, board, attempt.route);
   const std::string_view title = grade.is_valid() ? "Correct answer"
                                  : grade.verdict == maze::Verdict::missing
                                     ? "Missing answer"
                                     : "Wrong answer";
   Caption caption{.title = numbered_title(title, number),
                   .subtitle = wrapped_caption(grade.reason),
                   .legend = route_legend(maze)};
   if (attempt.mistake || (!attempt.route.empty() && !attempt.solves(maze))) {
      scene.node(board.centre(attempt.end.cell) + Point{20, -20}, "!",
                 stop_sign_style(board.emphasis()));
      caption.legend.push_back({stop_sign_style(), "Stops here", "!"});
   }
   if (const auto target =
          attempt.mistake ? attempt.mistake->target : std::nullopt;
       target && target != attempt.end.cell) {
      draw_bad_move(scene, board, attempt.end.cell, *target);
      caption.legend.push_back({bad_move_style, "Bad move"});
   }
   return captioned(std::move(scene), caption);
}

} // namespace graphplay::viz
