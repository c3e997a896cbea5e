#include "viz/graph/picture.hpp"

#include "viz/graph/layout_stages.hpp"
#include "viz/scene/lettering.hpp"

#include <algorithm>
#include <array>

namespace graphplay::viz {
namespace {

constexpr double cell_name_size = 14;

Tag numbered_tag(char kind, std::size_t index) {
   return {.id = kind + std::to_string(index)};
}

void paint_node(Scene& scene, const MarkedGraph::Node& node,
                const GraphLayout& layout, std::size_t index) {
   const GraphLayout::Node& place = layout.nodes[index];
   NodeStyle style = style_of(node.role);
   style.shape = place.shape;
   style.width = place.size.x;
   style.height = place.size.y;
   if (layout.is_board && node.role == MarkedGraph::Role::other) {
      style.outline = palette::shade;
      style.font.colour = palette::muted;
   }
   Tag tag = numbered_tag('v', index);
   tag.tooltip = place.text.find("…") != std::string::npos ? node.name : "";
   scene.node(place.centre, "", style, tag);

   Font font = style.font;
   if (node.remark.find_first_not_of(' ') != std::string::npos) {
      const Bounds box = remark_box(layout, index);
      const auto lines =
         static_cast<double>(std::ranges::count(node.remark, '\n') + 1);
      const double size =
         std::min({layout.is_board ? GraphLayout::cell_remark_size
                                   : GraphLayout::remark_size,
                   box.size().y / lines / text_line_height,
                   box.size().x / text_width(node.remark, 1)});
      scene.text(box.centre(), node.remark, {size, font.colour}, Align::centre,
                 numbered_tag('r', index));
   }
   Point name_centre = place.centre - Point{0, node.remark.empty() ? 0.0 : 7.0};
   if (layout.is_board) {
      font.size = cell_name_size;
      name_centre.y = place.centre.y - place.size.y / 2 + 0.7 * cell_name_size;
   }
   if (!place.text.empty()) {
      scene.text(name_centre, place.text, font, Align::centre,
                 numbered_tag('n', index));
   }
}

/// A board's arrow. Between neighbours' outlines there would be no room for it.
Bezier hop(GraphLayout::Node from, GraphLayout::Node to) {
   constexpr double widest_bend = 26;
   from.size = to.size = from.size * 0.6;
   const double length = (to.centre - from.centre).length();
   return bent_edge(from, to, std::min(widest_bend, length / 7)).curve;
}

/// The edge's label, and the letter of any class that DFS gave it.
std::string marked_label(const MarkedGraph::Edge& edge) {
   constexpr std::array<std::string_view, 6> letters{"", "", "", "B", "F", "C"};
   const std::string_view letter =
      letters.at(static_cast<std::size_t>(edge.role));
   return edge.label + (edge.label.empty() || letter.empty() ? "" : " ") +
          std::string(letter);
}

void paint_label(Scene& scene, const MarkedGraph::Edge& edge, Point centre,
                 std::size_t index) {
   const std::string label = marked_label(edge);
   if (!label.empty()) {
      const bool is_marked = edge.role != MarkedGraph::EdgeRole::other;
      scene.node(
         centre, label,
         {.shape = Shape::box,
          .width = plate_size(label).x,
          .height = plate_size(label).y,
          .fill = palette::paper,
          .outline = palette::none,
          .font = {GraphLayout::label_size,
                   is_marked ? style_of(edge.role).colour : palette::slate,
                   is_marked}},
         numbered_tag('w', index));
   }
}

} // namespace

NodeStyle style_of(MarkedGraph::Role role) {
   struct Look {
      std::string_view fill, outline, text;
      double pen_width;
      Stroke stroke = Stroke::solid;
   };
   constexpr std::array<Look, 7> looks{{
      {palette::white, palette::muted, palette::ink, 1.3},
      {palette::pale_teal, palette::teal, palette::ink, 2.5},
      {palette::teal, palette::teal, palette::white, 2.5},
      {palette::yellow, palette::brown, palette::ink, 4.5},
      {palette::pale_blue, palette::blue, palette::ink, 2.5, Stroke::dashed},
      {palette::yellow, palette::brown, palette::ink, 4.5},
      {palette::slate, palette::slate, palette::white, 1.3},
   }};
   const Look& look = looks.at(static_cast<std::size_t>(role));
   return {.fill = look.fill,
           .outline = look.outline,
           .pen_width = look.pen_width,
           .stroke = look.stroke,
           .font = {GraphLayout::name_size, look.text, true}};
}

LineStyle style_of(MarkedGraph::EdgeRole role) {
   constexpr std::array<LineStyle, 6> styles{{
      {palette::faint, 1.4},
      {palette::teal, 4},
      {palette::orange, 2.5, Stroke::dashed},
      {palette::red, 2, Stroke::dashed},
      {palette::blue, 2, Stroke::dashed},
      {palette::indigo, 2, Stroke::dotted},
   }};
   return styles.at(static_cast<std::size_t>(role));
}

Bounds remark_box(const GraphLayout& layout, std::size_t index) {
   const GraphLayout::Node& node = layout.nodes[index];
   const double width =
      node.size.x * (node.shape == Shape::ellipse ? 0.8 : 0.92);
   Bounds box;
   if (layout.is_board) {
      const double name = node.text.empty() ? 0 : cell_name_size;
      box.include(node.centre + Point{0, name / 2},
                  {width, node.size.y - name});
   } else {
      box.include(node.centre + Point{0, node.size.y / 2 - 14}, {width, 16});
   }
   return box;
}

void paint_graph(Scene& scene, const MarkedGraph& graph,
                 const GraphLayout& layout) {
   for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
      paint_node(scene, graph.nodes[index], layout, index);
   }
   for (std::size_t index = 0; index < graph.edges.size(); ++index) {
      const MarkedGraph::Edge& edge = graph.edges[index];
      LineStyle style = style_of(edge.role);
      style.arrow = graph.is_directed ? GraphLayout::arrow_length : 0;
      if (layout.is_board) {
         scene.lift_curves();
         scene.curve(hop(layout.nodes[edge.from], layout.nodes[edge.to]),
                     style);
      } else {
         scene.curve(layout.edges[index].curve, style,
                     numbered_tag('e', index));
         paint_label(scene, edge, layout.edges[index].label_centre, index);
      }
   }
}

Scene graph_picture(const MarkedGraph& graph) {
   Scene scene;
   paint_graph(scene, graph, lay_out(graph));
   return captioned(std::move(scene), {graph.title, graph.subtitle});
}

} // namespace graphplay::viz
