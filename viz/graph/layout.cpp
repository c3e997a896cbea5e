#include "viz/graph/layout.hpp"

#include "viz/graph/layout_stages.hpp"
#include "viz/scene/lettering.hpp"
#include "viz/scene/positions.hpp"

#include <graphplay/text/wrapping.hpp>

#include <algorithm>
#include <numbers>

namespace graphplay::viz {
namespace {

constexpr std::size_t vertex_line_bytes = 14;
constexpr double vertex_diameter = 48;
constexpr double vertex_gap = 16;
/// How much of an edge shows besides its label and its arrowhead.
constexpr double bare_edge_length = 34;
constexpr double widest_given_layout = 12'000;
/// A crowded picture grows by this factor, so many times, to separate its
/// labels.
constexpr double growth = 1.15;
constexpr int most_growths = 5;
constexpr std::size_t most_edges_regrown = 200;

/// Circles if every name is short, and otherwise boxes. Each has room for a
/// remark a digit longer than any edge's label.
std::vector<GraphLayout::Node> sized_nodes(const MarkedGraph& graph) {
   constexpr double padding = 12;
   double least_width = vertex_diameter;
   for (const MarkedGraph::Edge& edge : graph.edges) {
      least_width = std::max(
         least_width, text_width(edge.label + '0', GraphLayout::remark_size));
   }
   std::vector<GraphLayout::Node> nodes;
   bool are_circles = true;
   for (const std::string& label : labels_of(graph)) {
      std::string text = wrapped(label, vertex_line_bytes);
      const auto breaks = static_cast<double>(std::ranges::count(text, '\n'));
      const Point size{
         std::max(least_width,
                  text_width(text, GraphLayout::name_size, true) + padding),
         vertex_diameter + breaks * GraphLayout::name_size * 1.2};
      are_circles = are_circles && size.x <= vertex_diameter;
      nodes.push_back({.size = size, .text = std::move(text)});
   }
   for (GraphLayout::Node& node : nodes) {
      node.shape = are_circles ? Shape::ellipse : Shape::rounded_box;
   }
   return nodes;
}

/// The least factor for `points` that keeps nodes apart, and leaves each edge
/// room for its label. It is infinite if two points coincide.
double least_scale(const MarkedGraph& graph,
                   const std::vector<GraphLayout::Node>& nodes,
                   const std::vector<Point>& points) {
   double scale = 0;
   for (std::size_t one = 0; one < nodes.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
         const Point apart = points[one] - points[other];
         const Point room = (nodes[one].size + nodes[other].size) * 0.5;
         scale = std::max(scale,
                          std::min((room.x + vertex_gap) / std::abs(apart.x),
                                   (room.y + vertex_gap) / std::abs(apart.y)));
      }
   }
   for (const MarkedGraph::Edge& edge : graph.edges) {
      const Point apart = points[edge.to] - points[edge.from];
      if (apart.length() > 0) {
         const auto reach = [&](Shape shape, Point size) {
            return outline_distance(shape, size * 0.5, apart.unit());
         };
         const double length =
            reach(nodes[edge.from].shape, nodes[edge.from].size) +
            reach(nodes[edge.to].shape, nodes[edge.to].size) +
            2 * reach(Shape::box, plate_size(edge.label)) + bare_edge_length +
            (graph.is_directed ? GraphLayout::arrow_length : 0);
         scale = std::max(scale, length / apart.length());
      }
   }
   return scale;
}

/// The given positions, shrunk or stretched to lie within 1 of the first.
std::vector<Point> given_points(const MarkedGraph& graph) {
   std::vector<Point> points;
   double extent = std::numeric_limits<double>::min();
   for (const MarkedGraph::Node& node : graph.nodes) {
      // Halving first keeps the difference finite.
      const Point offset = node.position * 0.5 - graph.nodes[0].position * 0.5;
      extent = std::max({extent, std::abs(offset.x), std::abs(offset.y)});
      points.push_back(offset);
   }
   for (Point& point : points) {
      point = {point.x / extent, point.y / extent};
   }
   return points;
}

Point mean_size(const std::vector<GraphLayout::Node>& nodes) {
   Point sum;
   for (const GraphLayout::Node& node : nodes) {
      sum = sum + node.size;
   }
   return sum * (1 / static_cast<double>(nodes.size()));
}

bool is_given(const std::optional<Point>& centre) {
   return centre.has_value();
}

/// Keeps the given `centres`, and puts each other node on one of some rings
/// round its neighbours, where it crowds least and its edges cross least.
void place_around(const MarkedGraph& graph,
                  std::vector<std::optional<Point>> centres, Point room,
                  GraphLayout& layout) {
   constexpr int directions = 12;
   constexpr int rings = 4;
   centres.resize(graph.nodes.size());
   for (std::size_t node = 0; node < centres.size(); ++node) {
      std::vector<Point> neighbours;
      std::vector<Segment> edges;
      for (const MarkedGraph::Edge& edge : graph.edges) {
         const auto& from = centres[edge.from];
         const auto& to = centres[edge.to];
         if (from && to) {
            edges.push_back({*from, *to});
         } else if ((from && edge.to == node) || (to && edge.from == node)) {
            neighbours.push_back(from ? *from : *to);
         }
      }
      const auto harm_at = [&](Point spot) {
         double harm = 0;
         for (const auto& other : centres) {
            const Point apart = other ? *other - spot : room;
            harm += 100 * std::max(0.0, 1 - std::hypot(apart.x / room.x,
                                                       apart.y / room.y));
         }
         for (const Segment& edge : edges) {
            harm += edge.offset_from(spot).length() < room.y / 2 ? 3 : 0;
            for (const Point neighbour : neighbours) {
               harm += edge.crosses({spot, neighbour}) ? 1 : 0;
            }
         }
         return harm;
      };
      if (!centres[node]) {
         const Point middle = neighbours.empty()
                                 ? **std::ranges::find_if(centres, is_given)
                                 : Bounds::of(neighbours).centre();
         std::vector<Point> spots;
         for (int spot = 0; spot < directions * rings; ++spot) {
            const int ring = 1 + spot / directions;
            const double angle = 2 * std::numbers::pi * spot / directions;
            spots.push_back(middle + Point{room.x * std::cos(angle),
                                           room.y * std::sin(angle)} *
                                        (1.25 * ring));
         }
         centres[node] = least_harmful(spots, harm_at);
      }
      layout.nodes[node].centre = *centres[node];
   }
}

} // namespace

std::vector<std::string> labels_of(const MarkedGraph& graph) {
   std::vector<std::string> names;
   names.reserve(graph.nodes.size());
   for (const MarkedGraph::Node& node : graph.nodes) {
      names.push_back(node.name);
   }
   return distinct_labels(std::move(names));
}

Point plate_size(const std::string& label) {
   return {text_width(label, GraphLayout::label_size) + 6,
           GraphLayout::label_size + 6};
}

GraphLayout lay_out(const MarkedGraph& graph, const LayoutOptions& options) {
   GraphLayout layout{.nodes = sized_nodes(graph)};
   const Point room = mean_size(layout.nodes) + Point{1, 1} * vertex_diameter;
   if (const auto given = std::ranges::find_if(options.centres, is_given);
       given != options.centres.end() &&
       given - options.centres.begin() < std::ssize(graph.nodes)) {
      place_around(graph, options.centres, room, layout);
      route_edges(graph, layout);
      place_labels(graph, layout);
      return layout;
   }
   std::vector<Point> points =
      graph.has_positions ? given_points(graph)
                          : place_vertices(graph, room, options.is_quick);
   double scale = least_scale(graph, layout.nodes, points);
   if (!graph.has_positions) {
      scale = std::max(1.0, scale);
   } else if (scale > widest_given_layout) {
      points = spread_out(std::move(points), 1);
      scale = least_scale(graph, layout.nodes, points);
   }

   const std::size_t most_regrown =
      options.is_quick ? most_edges_regrown / 4 : most_edges_regrown;
   const int growths = graph.edges.size() <= most_regrown ? most_growths : 0;
   for (int grown = 0; grown <= growths; ++grown, scale *= growth) {
      for (std::size_t index = 0; index < points.size(); ++index) {
         layout.nodes[index].centre = points[index] * scale;
      }
      route_edges(graph, layout);
      if (place_labels(graph, layout)) {
         break;
      }
   }
   return layout;
}

} // namespace graphplay::viz
