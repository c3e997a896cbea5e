#include "viz/maze/pictures.hpp"

#include "viz/maze/arrows.hpp"
#include "viz/maze/board.hpp"

#include <graphplay/maze/state_graph.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <set>
#include <vector>

namespace graphplay::viz {
namespace {

using maze::Mode;

constexpr double graph_pitch = 62;
constexpr double vertex_width = 28;

/// The two halves of the state graph, side by side, each laid out as the maze.
struct Halves {
   maze::StateGraph graph;
   Board straight;
   Board diagonal;

   Point centre(Vertex state) const {
      return (graph.mode_of(state) == Mode::straight ? straight : diagonal)
         .centre(graph.cell_of(state));
   }

   /// An arc that bends to its left, clear of the vertices in its line and of
   /// an edge that comes back. One cubic segment.
   Spline arc(Vertex from, Vertex to, double bend = 1) const {
      const Point start = centre(from);
      const Point way = centre(to) - start;
      const Point aside = left_of(way).unit() *
                          std::min(way.length() * 0.17, graph_pitch * 0.72) *
                          bend;
      const Point first = way * 0.25 + aside;
      const Point last = aside - way * 0.25;
      const double rim = vertex_width / 2 + 1;
      return {start + first.unit() * rim, start + first, start + way + last,
              start + way + last.unit() * rim};
   }

   /// How far `place` is from the middle of the nearest vertex.
   double clearance(Point place) const {
      const Board& half = place.x < diagonal.corner.x ? straight : diagonal;
      const Point offset = (place - half.corner) * (1 / graph_pitch);
      const maze::Cell nearest{
         std::clamp(static_cast<int>(offset.y), 0, half.maze.rows - 1),
         std::clamp(static_cast<int>(offset.x), 0, half.maze.columns - 1)};
      return (place - half.centre(nearest)).length();
   }

   /// Of several arcs, the one that runs under other vertices least.
   Spline clearest_arc(Vertex from, Vertex to) const {
      constexpr int steps_each_way = 16;
      constexpr double step = 0.15;
      std::pair<double, double> best{std::numeric_limits<double>::max(), 0};
      for (int steps = -steps_each_way; steps <= steps_each_way; ++steps) {
         const double bend = steps * step;
         double cost = 40 * std::abs(bend - 1);
         for (const Point place : samples_of(arc(from, to, bend))) {
            cost += std::pow(
               std::max(0.0, vertex_width * 0.7 - clearance(place)), 2);
         }
         best = std::min(best, {cost, bend});
      }
      return arc(from, to, best.second);
   }
};

NodeStyle vertex_style(bool red, bool on_route) {
   return {.shape = red ? Shape::ellipse : Shape::rounded_box,
           .width = vertex_width,
           .height = red ? vertex_width : vertex_width * 0.8,
           .fill = on_route ? palette::yellow : palette::white,
           .outline = red        ? palette::red
                      : on_route ? palette::ink
                                 : palette::faint,
           .pen_width = red || on_route ? 1.5 : 0.8,
           .font = {9.5, palette::ink, on_route}};
}

LineStyle other_edge_style(bool crosses) {
   return {.colour = crosses ? "#d47f7f" : "#aab6c8",
           .width = crosses ? 0.9 : 0.7,
           .stroke = crosses ? Stroke::dotted : Stroke::solid,
           .arrow = 6};
}

/// Draws them in order, so that the scene numbers its nodes as the graph does.
void draw_vertices(Scene& scene, const Halves& halves,
                   const std::vector<Vertex>& route) {
   const maze::StateGraph& graph = halves.graph;
   for (Vertex state = 0; state < graph.vertex_count(); ++state) {
      NodeStyle style = vertex_style(graph.maze().is_red(graph.cell_of(state)),
                                     std::ranges::count(route, state) > 0);
      if (state == graph.start() || graph.is_goal(state)) {
         style.outline = palette::teal;
         style.pen_width = 3;
      }
      scene.node(halves.centre(state), std::to_string(state), style);
   }
   const Point above{0, -vertex_width * 0.75};
   const Font font{9, palette::teal, true};
   scene.text(halves.centre(graph.start()) + above, "START", font);
   for (const Mode mode : {Mode::straight, Mode::diagonal}) {
      scene.text(halves.centre(graph.state(graph.maze().goal, mode)) - above,
                 "GOAL", font);
   }
}

void draw_other_edges(Scene& scene, const Halves& halves,
                      const std::vector<Vertex>& route) {
   const maze::StateGraph& graph = halves.graph;
   std::set<std::pair<Vertex, Vertex>> on_route;
   for (std::size_t index = 1; index < route.size(); ++index) {
      on_route.emplace(route[index - 1], route[index]);
   }
   for (Vertex from = 0; from < graph.vertex_count(); ++from) {
      for (const maze::Jump jump : graph.out_edges(from)) {
         const Vertex to = graph.target(jump);
         if (!on_route.contains({from, to})) {
            scene.edge(
               from, to, halves.arc(from, to),
               other_edge_style(graph.mode_of(from) != graph.mode_of(to)));
         }
      }
   }
}

void draw_route_edges(Scene& scene, const Halves& halves,
                      const std::vector<Vertex>& route) {
   std::vector<Point> badges;
   for (std::size_t index = 1; index < route.size(); ++index) {
      const Mode mode = halves.graph.mode_of(route[index - 1]);
      const Spline arc = halves.clearest_arc(route[index - 1], route[index]);
      scene.edge(route[index - 1], route[index], arc, jump_style(mode));

      // The badge goes at the first place that is clear, or else the clearest.
      const auto clearance = [&](Point place) {
         double least = std::min(vertex_width * 0.95, halves.clearance(place));
         for (const Point other : badges) {
            least = std::min(least, (place - other).length());
         }
         return least;
      };
      const Point place = std::ranges::max(samples_of(arc), {}, clearance);
      badges.push_back(place);
      scene.node(place, std::to_string(index), badge_style(mode, 0.9));
   }
}

} // namespace

Scene graph_picture(const maze::Maze& maze, const MazeRun& run,
                    MazeNumber number) {
   require_drawable(maze, MazeView::graph);
   const Board left{.maze = maze, .pitch = graph_pitch};

   const Halves halves{maze::StateGraph(maze), left,
                       Board{maze, left.stride(), graph_pitch}};
   std::vector<Vertex> route;
   if (run.solution.route) {
      for (const auto position : positions_along(maze, *run.solution.route)) {
         route.push_back(halves.graph.state(position.cell, position.mode));
      }
   }

   Scene scene;
   draw_vertices(scene, halves, route);
   const std::size_t cells = maze.numbers.size();
   for (const Board* const half : {&halves.straight, &halves.diagonal}) {
      const std::size_t first = half == &halves.straight ? 0 : cells;
      draw_grid(scene, *half, false);
      draw_heading(scene, *half,
                   fmt::format("{} mode: {} to {}",
                               first == 0 ? "Straight" : "Diagonal", first,
                               first + cells - 1));
   }
   draw_other_edges(scene, halves, route);
   draw_route_edges(scene, halves, route);
   return captioned(
      std::move(scene),
      {.title = numbered_title("State graph", number),
       .subtitle = fmt::format("{} vertices, one for each cell in each mode; "
                               "{}: {}",
                               2 * cells, run.algorithm,
                               route_summary(run.solution.route)),
       .legend = {{jump_style(Mode::straight), "Route, straight"},
                  {jump_style(Mode::diagonal), "Route, diagonal"},
                  {other_edge_style(false), "Edge within a half"},
                  {other_edge_style(true), "Edge to the other half"},
                  {vertex_style(true, false), "Red cell"}}});
}

} // namespace graphplay::viz
