#include "viz/graph/layout_stages.hpp"

#include "viz/scene/geometry.hpp"

#include <map>
#include <numbers>

namespace graphplay::viz {
namespace {

constexpr double outline_gap = 2;
constexpr double node_margin = 5;
constexpr double loop_reach = 58;

/// How far a curve cuts into the ellipse with these half axes: 0 if not at
/// all, and 1 if it passes through the centre.
double cut_depth(const Bezier& curve, Point centre, Point half) {
   constexpr int pieces = 8;
   if (!Bounds::of(curve).is_near(Bounds::of({&centre, 1}), half)) {
      return 0;
   }
   const auto seen = [&](int piece) {
      const Point offset = point_on(curve, 1.0 * piece / pieces) - centre;
      return Point{offset.x / half.x, offset.y / half.y};
   };
   double nearest = 1;
   Segment segment{{}, seen(0)};
   for (int piece = 1; piece <= pieces; ++piece) {
      segment = {segment.to, seen(piece)};
      const Point offset = segment.offset_from({});
      nearest = std::min(nearest, dot_product(offset, offset));
   }
   return 1 - std::sqrt(nearest);
}

/// The half axes of an ellipse that about covers a node.
Point cover_of(const GraphLayout::Node& node) {
   return node.size * (node.shape == Shape::ellipse ? 0.5 : 0.62) +
          Point{node_margin, node_margin};
}

/// How much two boxes overlap, from 0 to 1.
double box_overlap(Point apart, Point both_sizes) {
   return std::max(0.0, 1 - 2 * std::max(std::abs(apart.x) / both_sizes.x,
                                         std::abs(apart.y) / both_sizes.y));
}

Point on_outline(const GraphLayout::Node& node, Point direction) {
   return node.centre +
          direction *
             (outline_distance(node.shape, node.size * 0.5, direction) +
              outline_gap);
}

/// The edges between two nodes fan out, and the fan bends as little as gets it
/// past the other nodes.
void route_bundle(const MarkedGraph& graph, GraphLayout& layout,
                  const std::vector<std::size_t>& bundle) {
   constexpr std::array swerves{0,  1, -1, 2, -2, 3, -3, 4,
                                -4, 5, -5, 6, -6, 7, -7};
   const MarkedGraph::Edge& first = graph.edges[bundle[0]];
   const Point apart =
      layout.nodes[first.to].centre - layout.nodes[first.from].centre;
   double spacing = 0;
   for (const std::size_t edge : bundle) {
      const Point plate = plate_size(graph.edges[edge].label);
      spacing = std::max(spacing, std::abs(apart.unit().y) * plate.x +
                                     std::abs(apart.unit().x) * plate.y + 12);
   }
   const auto bend_by = [&](double shift) {
      double bend =
         shift - spacing * static_cast<double>(bundle.size() - 1) / 2;
      double harm = 0;
      for (const std::size_t index : bundle) {
         const MarkedGraph::Edge& edge = graph.edges[index];
         layout.edges[index] =
            bent_edge(layout.nodes[edge.from], layout.nodes[edge.to],
                      edge.from == first.from ? bend : -bend);
         bend += spacing;
         for (std::size_t node = 0; node < layout.nodes.size(); ++node) {
            if (node != edge.from && node != edge.to) {
               harm += cut_depth(layout.edges[index].curve,
                                 layout.nodes[node].centre,
                                 cover_of(layout.nodes[node]));
            }
         }
      }
      return harm;
   };
   const double step = std::max(10.0, apart.length() / 16);
   bend_by(step * least_harmful(swerves, [&](int swerve) {
              return bend_by(step * swerve);
           }));
}

/// Points a loop where there is most room, given the edges routed so far.
void route_loop(const GraphLayout::Node& node, GraphLayout& layout,
                std::size_t index) {
   constexpr int directions = 16;
   const Point splay = at_angle(0.45);
   double least_harm = std::numeric_limits<double>::infinity();
   Point best;
   for (int turn = 0; turn < directions; ++turn) {
      const double angle = 2 * std::numbers::pi * turn / directions;
      const Point way{std::sin(angle), -std::cos(angle)};
      const Point middle = on_outline(node, way) + way * (loop_reach / 2);
      const Point half = Point{1, 1} * (loop_reach * 0.7);
      double harm = 0;
      for (const GraphLayout::Edge& edge : layout.edges) {
         harm += cut_depth(edge.curve, middle, half);
      }
      for (const GraphLayout::Node& other : layout.nodes) {
         harm += &other == &node ? 0
                                 : 4 * box_overlap(other.centre - middle,
                                                   other.size + half * 2);
      }
      if (harm < least_harm) {
         least_harm = harm;
         best = way;
      }
   }
   const Point out = turned(best, {splay.x, -splay.y});
   const Point in = turned(best, splay);
   layout.edges[index].curve = {
      on_outline(node, out), on_outline(node, out) + out * loop_reach,
      on_outline(node, in) + in * loop_reach, on_outline(node, in)};
}

/// What a label would cover at `centre`. Other labels count most, then
/// arrowheads and nodes, then lines, which a plate hides but is not hurt by.
double label_harm(const MarkedGraph& graph, const GraphLayout& layout,
                  std::size_t index, std::span<const std::size_t> neighbours,
                  std::span<const Point> plates, Point centre) {
   const Point margin{3, 3};
   const Point size = plates[index] + margin;
   const auto penalty = [](double overlap, double weight) {
      return overlap > 0 ? weight * (1 + overlap) : 0;
   };
   double harm = 0;
   for (const std::size_t other : neighbours) {
      const GraphLayout::Edge& edge = layout.edges[other];
      if (other != index) {
         harm += cut_depth(edge.curve, centre, size * 0.62);
         harm += penalty(
            box_overlap(edge.label_centre - centre, size + plates[other]), 10);
      }
      if (graph.is_directed) {
         constexpr double length = GraphLayout::arrow_length;
         const Point head =
            edge.curve[3] +
            (edge.curve[2] - edge.curve[3]).unit() * (length / 2);
         harm += penalty(
            box_overlap(head - centre, size + Point{length, length}), 5);
      }
   }
   for (const GraphLayout::Node& node : layout.nodes) {
      const Point apart = node.centre - centre;
      if (const double overlap = box_overlap(apart, size + node.size);
          overlap > 0) {
         const Point corner{std::max(0.0, std::abs(apart.x) - size.x / 2),
                            std::max(0.0, std::abs(apart.y) - size.y / 2)};
         const bool misses =
            node.shape == Shape::ellipse && corner.length() > node.size.x / 2;
         harm += misses ? 0 : penalty(overlap, 10);
      }
   }
   return harm;
}

} // namespace

GraphLayout::Edge bent_edge(const GraphLayout::Node& from,
                            const GraphLayout::Node& to, double bend) {
   const Point across = left_of(to.centre - from.centre).unit();
   const Point middle = (from.centre + to.centre) * 0.5 + across * bend;
   const Point aim = middle + across * (bend / 2);
   const Point start = on_outline(from, (aim - from.centre).unit());
   const Point end = on_outline(to, (aim - to.centre).unit());
   const Point chord = (start + end) * 0.5;
   return {bowed(start, end, across * dot_product(middle - chord, across)),
           middle};
}

void route_edges(const MarkedGraph& graph, GraphLayout& layout) {
   std::map<std::pair<std::size_t, std::size_t>, std::vector<std::size_t>>
      bundles;
   layout.edges.assign(graph.edges.size(), {});
   for (std::size_t index = 0; index < graph.edges.size(); ++index) {
      const MarkedGraph::Edge& edge = graph.edges[index];
      layout.edges[index].curve.fill(layout.nodes[edge.from].centre);
      if (edge.from != edge.to) {
         bundles[std::minmax(edge.from, edge.to)].push_back(index);
      }
   }
   for (const auto& bundle : bundles) {
      route_bundle(graph, layout, bundle.second);
   }
   for (std::size_t index = 0; index < graph.edges.size(); ++index) {
      if (const auto& edge = graph.edges[index]; edge.from == edge.to) {
         route_loop(layout.nodes[edge.from], layout, index);
      }
   }
}

bool place_labels(const MarkedGraph& graph, GraphLayout& layout) {
   constexpr int passes = 3;
   constexpr int slides = 21;
   constexpr double slide_step = 0.035;
   constexpr double tolerable_harm = 0.1;
   std::vector<Point> plates;
   std::vector<Bounds> bounds;
   for (std::size_t index = 0; index < layout.edges.size(); ++index) {
      GraphLayout::Edge& edge = layout.edges[index];
      edge.label_centre = point_on(edge.curve, 0.5);
      plates.push_back(plate_size(graph.edges[index].label));
      bounds.push_back(Bounds::of(edge.curve));
   }
   std::vector<bool> is_clear(layout.edges.size());
   for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t index = 0; index < layout.edges.size(); ++index) {
         if (is_clear[index] || graph.edges[index].label.empty()) {
            is_clear[index] = true;
            continue;
         }
         std::vector<std::size_t> neighbours;
         for (std::size_t other = 0; other < bounds.size(); ++other) {
            if (bounds[index].is_near(bounds[other],
                                      plates[index] + plates[other])) {
               neighbours.push_back(other);
            }
         }
         GraphLayout::Edge& edge = layout.edges[index];
         double least_harm = std::numeric_limits<double>::infinity();
         for (int slide = 1; slide <= slides && least_harm > 0; ++slide) {
            const int steps = slide % 2 == 0 ? -slide / 2 : slide / 2;
            const Point centre = point_on(edge.curve, 0.5 + slide_step * steps);
            const double harm =
               label_harm(graph, layout, index, neighbours, plates, centre);
            if (harm < least_harm) {
               least_harm = harm;
               edge.label_centre = centre;
            }
         }
         is_clear[index] = least_harm <= tolerable_harm;
      }
   }
   return std::find(is_clear.begin(), is_clear.end(), false) == is_clear.end();
}

} // namespace graphplay::viz
