#include "viz/scene/scene.hpp"

#include "viz/scene/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>

namespace graphplay::viz {
namespace {

constexpr double points_per_inch = 72;
constexpr double graphviz_arrow_length = 10;
/// Graphviz spreads the head of an arrow that is drawn with a wider pen.
constexpr double widest_arrow_pen = 4;
constexpr double text_line_height = 1.2;
/// Graphviz limits the length of an unbroken string.
constexpr std::size_t points_per_dot_line = 64;
/// Lines that join no nodes are loops on one invisible node.
constexpr std::string_view pen_loop = "pen -> pen";

/// A caption has its natural size on pictures up to this many points across.
constexpr double natural_picture_size = 900;
constexpr double narrowest_caption = 420;
constexpr double legend_row_height = 28;
constexpr double legend_node_height = 20;
constexpr double legend_line_length = 40;
constexpr double legend_text_gap = 8;
constexpr double legend_entry_gap = 20;

std::string_view name_of(Stroke stroke) {
   constexpr std::array names{"solid", "dashed", "dotted"};
   return names.at(static_cast<std::size_t>(stroke));
}

std::string_view name_of(Shape shape) {
   constexpr std::array names{"ellipse", "box", "box", "diamond", "hexagon"};
   return names.at(static_cast<std::size_t>(shape));
}

std::string dot_position(Point point) {
   return fmt::format("{:.1f},{:.1f}", point.x, 0 - point.y);
}

std::string tag_attributes(const Tag& tag) {
   return (tag.id.empty() ? "" : ", id=" + dot_label(tag.id)) +
          (tag.css_class.empty() ? "" : ", class=" + dot_label(tag.css_class)) +
          (tag.tooltip.empty() ? "" : ", tooltip=" + dot_tooltip(tag.tooltip));
}

std::vector<Point> straight_curve(Point from, Point to) {
   return {from, from + (to - from) * (1.0 / 3), from + (to - from) * (2.0 / 3),
           to};
}

/// Shortens a curve to leave room for an arrowhead up to its old end.
void make_room_for_arrow(std::vector<Point>& points, double length) {
   const Point tip = points.back();
   const auto before =
      std::find_if(points.rbegin(), points.rend() - 1, [&](Point point) {
         return (tip - point).length() > length;
      });
   const Point base = tip - (tip - *before).unit() * length;
   std::fill(points.rbegin(), before, base);
}

} // namespace

double outline_distance(Shape shape, Point half_size, Point direction) {
   const Point part{std::abs(direction.x) / half_size.x,
                    std::abs(direction.y) / half_size.y};
   const bool boxed = shape == Shape::box || shape == Shape::rounded_box;
   const double reach = shape == Shape::diamond ? part.x + part.y
                        : boxed                 ? std::max(part.x, part.y)
                                                : part.length();
   return reach > 0 ? 1 / reach : 0;
}

void Scene::include(Point point) {
   lowest_ = {std::min(lowest_.x, point.x), std::min(lowest_.y, point.y)};
   highest_ = {std::max(highest_.x, point.x), std::max(highest_.y, point.y)};
}

/// Writes a style only when it changes, which keeps large pictures small.
void Scene::set_style(std::string& current, std::string wanted) {
   if (wanted != current) {
      current = std::move(wanted);
      body_ += current;
   }
}

Scene::Node Scene::place(Point centre, const std::string& label,
                         const NodeStyle& style, const Tag& tag) {
   set_style(node_style_,
             fmt::format(
                "   node [shape={}, width={:.3f}, height={:.3f}, "
                "style=\"{}{}{}\", fillcolor=\"{}\", color=\"{}\", "
                "penwidth={:.2f}, fontname=\"Helvetica{}\", fontsize={:.1f}, "
                "fontcolor=\"{}\"]\n",
                name_of(style.shape), style.width / points_per_inch,
                style.height / points_per_inch, name_of(style.stroke),
                style.fill == palette::none ? "" : ",filled",
                style.shape == Shape::rounded_box ? ",rounded" : "", style.fill,
                style.outline, style.pen_width, style.font.bold ? "-Bold" : "",
                style.font.size, style.font.colour));
   body_ += fmt::format("   v{} [pos=\"{}\", label={}{}]\n", nodes_.size(),
                        dot_position(centre), label, tag_attributes(tag));
   const Point half_size = Point{style.width, style.height} * 0.5;
   include(centre - half_size);
   include(centre + half_size);
   nodes_.push_back({centre, half_size, style.shape});
   return nodes_.size() - 1;
}

Scene::Node Scene::node(Point centre, std::string_view label,
                        const NodeStyle& style, const Tag& tag) {
   return place(centre, dot_label(label), style, tag);
}

void Scene::text(Point at, std::string_view words, const Font& font,
                 Align align, const Tag& tag) {
   // Graphviz aligns each line, by the way it ends, within an unseen box.
   const double width = text_width(words, font.size, font.bold);
   const auto lines = static_cast<double>(std::ranges::count(words, '\n') + 1);
   std::string label = dot_label(words);
   if (align == Align::left) {
      label.insert(label.size() - 1, "\\n");
      for (std::size_t index = label.find('\\'); index != std::string::npos;
           index = label.find('\\', index + 2)) {
         label[index + 1] = label[index + 1] == 'n' ? 'l' : label[index + 1];
      }
      at.x += width / 2;
   }
   place(at, label,
         {.shape = Shape::box,
          .width = width,
          .height = lines * font.size * text_line_height,
          .fill = palette::none,
          .outline = palette::none,
          .font = font},
         tag);
}

void Scene::connect(std::string_view ends, std::vector<Point> points,
                    const LineStyle& style, const Tag& tag) {
   set_style(edge_style_,
             fmt::format("   edge [color=\"{}\", penwidth={:.2f}, style={}, "
                         "dir={}, arrowsize={:.2f}]\n",
                         style.colour, style.width, name_of(style.stroke),
                         style.arrow > 0 ? "forward" : "none",
                         style.arrow / graphviz_arrow_length));
   body_.append("   ").append(ends).append(" [pos=\"");
   if (style.arrow > 0) {
      include(points.back());
      body_ += "e," + dot_position(points.back()) + ' ';
      make_room_for_arrow(points, style.arrow);
   }
   for (std::size_t index = 0; index < points.size(); ++index) {
      include(points[index]);
      if (index > 0) {
         body_ += index % points_per_dot_line == 0 ? " \\\n" : " ";
      }
      body_ += dot_position(points[index]);
   }
   body_ += '"' + tag_attributes(tag) + "]\n";
}

void Scene::edge(Node from, Node to, const LineStyle& style, const Tag& tag) {
   const Point start = nodes_.at(from).centre;
   const Placed& target = nodes_.at(to);
   const Point direction = (target.centre - start).unit();
   const double gap =
      style.arrow > 0
         ? outline_distance(target.shape, target.half_size, direction) +
              style.width
         : 0;
   connect(fmt::format("v{} -> v{}", from, to),
           straight_curve(start, target.centre - direction * gap), style, tag);
}

void Scene::edge(Node from, Node to, std::vector<Point> points,
                 const LineStyle& style) {
   connect(fmt::format("v{} -> v{}", from, to), std::move(points), style, {});
}

void Scene::line(Point from, Point to, const LineStyle& style, const Tag& tag) {
   curve(straight_curve(from, to), style, tag);
}

void Scene::curve(std::vector<Point> points, const LineStyle& style,
                  const Tag& tag) {
   if (style.arrow > 0 && style.width > widest_arrow_pen) {
      const Point tip = points.back();
      make_room_for_arrow(points, style.arrow);
      const Point base = points.back();
      connect(pen_loop, std::move(points),
              {style.colour, style.width, style.stroke}, tag);
      connect(pen_loop, {base, base, base, tip},
              {.colour = style.colour, .arrow = style.arrow * 0.99}, {});
   } else {
      connect(pen_loop, std::move(points), style, tag);
   }
}

void Scene::area(Point top_left, Point bottom_right, std::string_view fill) {
   const double middle = (top_left.y + bottom_right.y) / 2;
   include(top_left);
   include(bottom_right);
   line({top_left.x, middle}, {bottom_right.x, middle},
        {.colour = fill, .width = bottom_right.y - top_left.y});
}

void Scene::add_heading(const Caption& caption, Point corner, double scale) {
   const auto add_above = [&](const std::string& words, const Font& font) {
      if (!words.empty()) {
         const auto breaks =
            static_cast<double>(std::ranges::count(words, '\n'));
         const double height = font.size * (breaks * text_line_height + 1.7);
         text({corner.x, corner.y - height / 2}, words, font, Align::left);
         corner.y -= height;
      }
   };
   add_above(caption.subtitle, {12 * scale, palette::slate});
   add_above(caption.title, {22 * scale, palette::ink, true});
}

void Scene::add_legend(const std::vector<LegendEntry>& legend, Point corner,
                       double scale) {
   const double right =
      std::max(highest_.x, corner.x + narrowest_caption * scale);
   const Font font{11 * scale, palette::slate};
   Point at = corner;
   for (LegendEntry entry : legend) {
      auto* const shape = std::get_if<NodeStyle>(&entry.sample);
      const double shrink =
         shape ? scale * std::min(1.0, legend_node_height / shape->height) : 1;
      const double sample_width =
         shape ? shape->width * shrink : legend_line_length * scale;
      const double text_offset = sample_width + legend_text_gap * scale;
      const double width = text_offset + text_width(entry.text, font.size);
      if (at.x > corner.x && at.x + width > right) {
         at = {corner.x, at.y + legend_row_height * scale};
      }
      if (shape) {
         shape->width *= shrink;
         shape->height *= shrink;
         shape->font.size *= shrink;
         shape->pen_width *= scale;
         node(at + Point{sample_width / 2, 0}, entry.sample_label, *shape);
      } else {
         auto& stroke = std::get<LineStyle>(entry.sample);
         stroke.width *= scale;
         stroke.arrow *= scale;
         line(at, at + Point{sample_width, 0}, stroke);
      }
      text(at + Point{text_offset, 0}, entry.text, font, Align::left);
      at.x += width + legend_entry_gap * scale;
   }
}

std::string Scene::finish(const Caption& caption) {
   if (body_.empty()) {
      include({});
   }
   const Point top_left = lowest_;
   const Point size = highest_ - lowest_;
   const double scale =
      std::max(1.0, std::max(size.x, size.y) / natural_picture_size);
   add_legend(caption.legend,
              top_left + Point{0, size.y + legend_row_height * scale}, scale);
   add_heading(caption, top_left - Point{0, legend_row_height * scale / 2},
               scale);
   // The page's own margin does not grow with the picture.
   const Point margin = Point{1, 1} * (legend_entry_gap * (scale - 1));
   include(lowest_ - margin);
   include(highest_ + margin);
   const Point page = highest_ - lowest_;
   return graph_text(page_attributes(std::max(page.x, page.y)));
}

std::string Scene::finish_page(Point size, double zoom) {
   include({});
   include(size * (1 / zoom));
   return graph_text(
      fmt::format(R"(bgcolor=white, margin=0, pad=0, viewport="{},{},{},{}")",
                  size.x, size.y, zoom, dot_position(size * (0.5 / zoom))));
}

std::string Scene::graph_text(std::string_view attributes) const {
   return fmt::format(
      "digraph picture {{\n"
      "   graph [layout=nop2, notranslate=true, outputorder={}, {}]\n"
      "   node [fixedsize=shape, margin=0, label=\"\"]\n"
      "   pen [pos=\"{}\", style=invis, width=0, height=0]\n"
      "   corner [pos=\"{}\", style=invis, width=0, height=0]\n"
      "{}}}\n",
      lines_are_lifted_ ? "nodesfirst" : "edgesfirst", attributes,
      dot_position(lowest_), dot_position(highest_), body_);
}

} // namespace graphplay::viz
