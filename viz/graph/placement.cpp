#include "viz/graph/layout_stages.hpp"

#include "viz/scene/geometry.hpp"

#include <graphplay/graph/compact_graph.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace graphplay::viz {
namespace {

/// The shape of a screen or a slide.
constexpr double page_aspect = 1.6;

/// The graph's edges among `members`, which are in rising order and numbered
/// by their places, without loops or repeats.
std::vector<Arc<int>> simple_arcs(const MarkedGraph& marked,
                                  const std::vector<Vertex>& members) {
   const auto place = [&](std::size_t node) {
      return static_cast<Vertex>(std::ranges::lower_bound(members, node) -
                                 members.begin());
   };
   std::set<std::pair<std::size_t, std::size_t>> seen;
   std::vector<Arc<int>> arcs;
   for (const MarkedGraph::Edge& edge : marked.edges) {
      if (edge.from != edge.to &&
          std::ranges::binary_search(members, edge.from) &&
          seen.insert(std::minmax(edge.from, edge.to)).second) {
         arcs.push_back({place(edge.from), place(edge.to), 1});
      }
   }
   return arcs;
}

std::vector<Point> winding_rows(std::span<const Vertex> path) {
   constexpr std::size_t fewest_columns = 6;
   const auto columns = std::max(
      fewest_columns,
      static_cast<std::size_t>(std::sqrt(static_cast<double>(path.size()))));
   std::vector<Point> points(path.size());
   for (std::size_t index = 0; index < path.size(); ++index) {
      const std::size_t row = index / columns;
      const std::size_t along = index % columns;
      const std::size_t column = row % 2 == 0 ? along : columns - 1 - along;
      points[path[index]] = {static_cast<double>(column),
                             static_cast<double>(row)};
   }
   return points;
}

/// Leaves side by side, and each parent above the middle of its children.
std::vector<Point> tree_levels(const DepthTree& tree) {
   constexpr double leaf_spacing = 0.8;
   const std::span<const Vertex> order = tree.order();
   std::vector<std::vector<Vertex>> children(order.size());
   for (const Vertex vertex : order.subspan(1)) {
      children[*tree.parent(vertex)].push_back(vertex);
   }
   std::vector<Point> points(order.size());
   double next_leaf = 0;
   for (std::size_t index = order.size(); index-- > 0;) {
      const std::vector<Vertex>& below = children[order[index]];
      points[order[index]] = {
         below.empty() ? next_leaf -= leaf_spacing
                       : (points[below.front()].x + points[below.back()].x) / 2,
         static_cast<double>(*tree.depth(order[index]))};
   }
   return points;
}

/// Lines up the points that are nearly in line along one axis.
void align(std::vector<Point>& points, double Point::* axis) {
   constexpr double nearly = 0.09;
   std::vector<double> lines;
   for (Point& point : points) {
      const auto line = std::ranges::find_if(
         lines, [&](double at) { return std::abs(at - point.*axis) < nearly; });
      point.*axis =
         line == lines.end() ? lines.emplace_back(point.*axis) : *line;
   }
}

/// Turns a drawing to fit a page, with edges level where they can be, arrows
/// pointing right, and the first vertices at the left and the top.
std::vector<Point> upright(const std::vector<Point>& points,
                           std::span<const Arc<int>> arcs, bool is_directed) {
   std::vector<Point> best;
   double best_merit = -std::numeric_limits<double>::infinity();
   const auto consider = [&](Point turn) {
      std::vector<Point> tried = points;
      for (Point& point : tried) {
         point = turned(point, turn);
      }
      const Bounds bounds = Bounds::of(tried);
      double edges = 0;
      for (const Arc<int>& arc : arcs) {
         const Point way = (tried[arc.to] - tried[arc.from]).unit();
         edges += std::pow(way.x * way.x - way.y * way.y, 16) * 0.6 +
                  (is_directed ? way.x * 0.5 : 0);
      }
      const double merit =
         edges / static_cast<double>(arcs.size()) -
         std::log(std::max(bounds.size().x, bounds.size().y * page_aspect)) -
         0.25 * (tried[0].x - bounds.low.x) / bounds.size().x;
      if (merit > best_merit + 1e-6) {
         best_merit = merit;
         best = std::move(tried);
      }
   };
   for (const Arc<int>& arc : arcs) {
      const Point way = (points[arc.to] - points[arc.from]).unit();
      for (const Point quarter : {Point{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
         consider(turned({way.x, -way.y}, quarter));
      }
   }
   const Bounds bounds = Bounds::of(best);
   if (best[0].y + best[1].y > bounds.low.y + bounds.high.y) {
      for (Point& point : best) {
         point.y = -point.y;
      }
   }
   std::vector<Point> aligned = best;
   align(aligned, &Point::x);
   align(aligned, &Point::y);
   // No scale could separate two points that have met.
   std::set<std::pair<double, double>> places;
   for (const Point point : aligned) {
      places.emplace(point.x, point.y);
   }
   return places.size() == aligned.size() ? aligned : best;
}

/// Places a connected graph, with edges about 1 long.
std::vector<Point> place_piece(std::size_t count,
                               const std::vector<Arc<int>>& arcs,
                               bool is_directed, Point room, bool is_quick) {
   constexpr double widest_tree = 16;
   const CompactGraph<int> graph(count, arcs, Directedness::undirected);
   if (arcs.size() >= count) {
      return upright(spring_positions(graph, is_quick), arcs, is_directed);
   }
   std::vector<int> degrees(count);
   std::vector<int> arrivals(count);
   for (const Arc<int>& arc : arcs) {
      ++degrees[arc.from];
      ++degrees[arc.to];
      arrivals[arc.to] += is_directed ? 1 : 0;
   }
   const auto least_of = [](const std::vector<int>& numbers) {
      return static_cast<Vertex>(std::ranges::min_element(numbers) -
                                 numbers.begin());
   };
   if (std::ranges::max(degrees) <= 2) {
      const DepthTree path = dfs(graph, least_of(degrees));
      return winding_rows(path.order());
   }
   std::vector<Point> points = tree_levels(dfs(graph, least_of(arrivals)));
   const Point size = Bounds::of(points).size();
   if (std::max(size.x, size.y) > widest_tree) {
      return upright(spring_positions(graph, is_quick), arcs, is_directed);
   }
   // Long names are better stacked than side by side.
   if (room.x > 1.3 * room.y && size.x > size.y) {
      for (Point& point : points) {
         point = {point.y * 1.2, point.x};
      }
   }
   return points;
}

} // namespace

std::vector<Point> place_vertices(const MarkedGraph& marked, Point room,
                                  bool is_quick) {
   std::vector<Vertex> all(marked.nodes.size());
   std::iota(all.begin(), all.end(), 0);
   const CompactGraph<int> graph(all.size(), simple_arcs(marked, all),
                                 Directedness::undirected);
   const double shelf_width =
      std::sqrt(2 * page_aspect * static_cast<double>(all.size()));
   std::vector<Point> places(all.size());
   std::vector<bool> is_placed(all.size());
   Point corner;
   double next_shelf = 0;
   for (const Vertex first : all) {
      if (is_placed[first]) {
         continue;
      }
      const DepthTree piece = bfs(graph, first);
      std::vector<Vertex> members(piece.order().begin(), piece.order().end());
      std::ranges::sort(members);
      const std::vector<Point> points =
         place_piece(members.size(), simple_arcs(marked, members),
                     marked.is_directed, room, is_quick);
      const Bounds bounds = Bounds::of(points);
      if (corner.x > 0 && corner.x + bounds.size().x > shelf_width) {
         corner = {0, next_shelf};
      }
      for (std::size_t index = 0; index < members.size(); ++index) {
         const Point place = corner + points[index] - bounds.low;
         places[members[index]] = {place.x * room.x, place.y * room.y};
         is_placed[members[index]] = true;
      }
      corner.x += bounds.size().x + 1;
      next_shelf = std::max(next_shelf, corner.y + bounds.size().y + 1);
   }
   return places;
}

} // namespace graphplay::viz
