#include "viz/graph/picture.hpp"

#include "viz/scene/lettering.hpp"

#include <algorithm>
#include <array>

namespace graphplay::viz {
namespace {

Tag numbered_tag(char kind, std::size_t index) {
   return {.id = kind + std::to_string(index)};
}

void paint_node(Scene& scene, const MarkedGraph::Node& node,
                const GraphLayout::Node& place, std::size_t index) {
   NodeStyle style = style_of(node.role);
   style.shape = place.shape;
   style.width = place.size.x;
   style.height = place.size.y;
   Tag tag = numbered_tag('v', index);
   tag.tooltip = place.text.ends_with("…") ? node.name : "";
   scene.node(place.centre, "", style, tag);

   Font font = style.font;
   Point name_centre = place.centre;
   if (!node.remark.empty()) {
      const double room =
         place.size.x * (place.shape == Shape::ellipse ? 0.8 : 0.92);
      const double size =
         std::min(GraphLayout::remark_size, room / text_width(node.remark, 1));
      scene.text(place.centre + Point{0, place.size.y / 2 - 14}, node.remark,
                 {size, font.colour}, Align::centre, numbered_tag('r', index));
      name_centre.y -= 7;
   }
   if (place.is_red && font.colour != palette::white) {
      font.colour = palette::red;
   }
   scene.text(name_centre, place.text, font, Align::centre,
              numbered_tag('n', index));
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

void paint_graph(Scene& scene, const MarkedGraph& graph,
                 const GraphLayout& layout) {
   if (layout.hides_edges) {
      scene.lift_curves();
   }
   for (const GraphLayout::Heading& heading : layout.headings) {
      scene.text(heading.centre, heading.text, heading.font);
   }
   for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
      paint_node(scene, graph.nodes[index], layout.nodes[index], index);
   }
   for (std::size_t index = 0; index < graph.edges.size(); ++index) {
      const MarkedGraph::Edge& edge = graph.edges[index];
      const GraphLayout::Edge& place = layout.edges[index];
      if (!layout.hides_edges || edge.role != MarkedGraph::EdgeRole::other) {
         LineStyle style = style_of(edge.role);
         style.arrow = graph.is_directed ? GraphLayout::arrow_length : 0;
         scene.curve(place.curve, style, numbered_tag('e', index));
         if (!layout.hides_edges) {
            paint_label(scene, edge, place.label_centre, index);
         }
      }
   }
}

Scene graph_picture(const MarkedGraph& graph) {
   Scene scene;
   paint_graph(scene, graph, lay_out(graph));
   return captioned(std::move(scene), {graph.title, graph.subtitle});
}

} // namespace graphplay::viz
