#include "viz/scene/scene.hpp"

#include <graphplay/text/dot_quoting.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace graphplay::viz {
namespace {

constexpr double points_per_inch = 72;
/// Larger pictures are scaled down to this many inches, which caps a PNG at
/// 4,320 pixels a side.
constexpr double largest_page = 30;
constexpr double graphviz_arrow_length = 10;
/// Graphviz spreads the head of an arrow that is drawn with a wider pen.
constexpr double widest_arrow_pen = 4;
/// Graphviz limits the length of an unbroken string.
constexpr std::size_t points_per_dot_line = 64;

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

std::string dot_label(std::string_view text, Align align = Align::centre) {
   std::string label = dot_string(printable(text, true));
   // Graphviz aligns each line by the way it ends. Version 14 crashes on a
   // label that is only such an end.
   if (align == Align::left && !text.empty()) {
      label.insert(label.size() - 1, "\\n");
      for (std::size_t index = label.find('\\'); index != std::string::npos;
           index = label.find('\\', index + 2)) {
         label[index + 1] = label[index + 1] == 'n' ? 'l' : label[index + 1];
      }
   }
   return label;
}

std::string dot_attributes(const Tag& tag) {
   // Graphviz unescapes tooltips twice; an invisible joiner stops the second.
   return (tag.id.empty() ? "" : ", id=" + dot_label(tag.id)) +
          (tag.css_class.empty() ? "" : ", class=" + dot_label(tag.css_class)) +
          (tag.tooltip.empty()
              ? ""
              : ", tooltip=" +
                   dot_string(printable(tag.tooltip, true), "\u2060"));
}

std::string page_attributes(const Scene& scene) {
   if (const auto& sheet = scene.sheet()) {
      return fmt::format(
         R"(bgcolor=white, margin=0, pad=0, viewport="{},{},{},{}")",
         sheet->size.x, sheet->size.y, sheet->zoom,
         dot_position(sheet->size * (0.5 / sheet->zoom)));
   }
   constexpr double pad = 0.3;
   const Point size = scene.bounds().size();
   const double page = std::max(size.x, size.y) / points_per_inch + 2 * pad;
   // Its SVG gives the scale to two decimals, so any other crops the picture.
   const double scale = std::floor(100 * largest_page / page) / 100;
   return fmt::format(R"(bgcolor="{0}", pad={1}, size="{2:.4g},{2:.4g}")",
                      palette::paper, pad,
                      scale > 0 && scale < 1 ? page * scale : largest_page);
}

class DotWriter {
public:
   std::string body;
   std::string ground;

   void operator()(const Scene::Node& node) {
      const NodeStyle& style = node.style;
      set_style(node_style_,
                fmt::format("   node [shape={}, width={:.3f}, height={:.3f}, "
                            "style=\"{}{}{}\", fillcolor=\"{}\", color=\"{}\", "
                            "penwidth={:.2f}, fontname=\"Helvetica{}\", "
                            "fontsize={:.1f}, fontcolor=\"{}\"]\n",
                            name_of(style.shape), style.width / points_per_inch,
                            style.height / points_per_inch,
                            name_of(style.stroke),
                            style.fill == palette::none ? "" : ",filled",
                            style.shape == Shape::rounded_box ? ",rounded" : "",
                            style.fill, style.outline, style.pen_width,
                            style.font.bold ? "-Bold" : "", style.font.size,
                            style.font.colour));
      body += fmt::format("   v{} [pos=\"{}\", label={}{}]\n", nodes_++,
                          dot_position(node.centre),
                          dot_label(node.label, node.align),
                          dot_attributes(node.tag));
   }

   void operator()(const Scene::Curve& curve) {
      const LineStyle& style = curve.style;
      if (style.arrow > 0 && style.width > widest_arrow_pen) {
         const std::vector<Point> shaft = curve.shaft();
         const Point base = shaft.back();
         write({shaft,
                {style.colour, style.width, style.stroke},
                curve.tag,
                curve.ends});
         write({{base, base, base, curve.points.back()},
                {.colour = style.colour, .arrow = style.arrow * 0.99}});
      } else {
         write(curve);
      }
   }

   /// In Graphviz's drawing language, as nothing else can lie under lines.
   void operator()(const Scene::Area& area) {
      ground +=
         fmt::format("c {0} -{1} C {0} -{1} \\\n", area.fill.size(), area.fill);
      for (const auto& [low, high] : area.boxes) {
         ground += fmt::format(
            "P 4 {0:g} {1:g} {2:g} {1:g} {2:g} {3:g} {0:g} {3:g} \\\n", low.x,
            0 - low.y, high.x, 0 - high.y);
      }
   }

private:
   /// Writes a style only when it changes, which keeps large pictures small.
   void set_style(std::string& current, std::string wanted) {
      if (wanted != current) {
         current = std::move(wanted);
         body += current;
      }
   }

   void write(const Scene::Curve& curve) {
      const LineStyle& style = curve.style;
      set_style(edge_style_,
                fmt::format("   edge [color=\"{}\", penwidth={:.2f}, style={}, "
                            "dir={}, arrowsize={:.2f}]\n",
                            style.colour, style.width, name_of(style.stroke),
                            style.arrow > 0 ? "forward" : "none",
                            style.arrow / graphviz_arrow_length));
      // Lines that join no nodes are loops on one invisible node.
      body += curve.ends ? fmt::format("   v{} -> v{}", curve.ends->first,
                                       curve.ends->second)
                         : "   pen -> pen";
      body += " [pos=\"";
      if (style.arrow > 0) {
         body += "e," + dot_position(curve.points.back()) + ' ';
      }
      const std::vector<Point> points = curve.shaft();
      for (std::size_t index = 0; index < points.size(); ++index) {
         if (index > 0) {
            body += index % points_per_dot_line == 0 ? " \\\n" : " ";
         }
         body += dot_position(points[index]);
      }
      body += '"' + dot_attributes(curve.tag) + "]\n";
   }

   std::size_t nodes_ = 0;
   std::string node_style_;
   std::string edge_style_;
};

} // namespace

std::string to_dot(const Scene& scene) {
   DotWriter writer;
   for (const Scene::Item& item : scene.items()) {
      std::visit(writer, item);
   }
   // A thin outline closes the seams between boxes.
   const std::string ground =
      writer.ground.empty()
         ? ""
         : "   _background=\"S 17 -setlinewidth(0.3) " + writer.ground + "\"\n";
   return fmt::format(
      "digraph picture {{\n"
      "   graph [layout=nop2, notranslate=true, outputorder={}, {}]\n"
      "   node [fixedsize=shape, margin=0, label=\"\"]\n"
      "   pen [pos=\"{}\", style=invis, width=0, height=0]\n"
      "   corner [pos=\"{}\", style=invis, width=0, height=0]\n"
      "{}{}}}\n",
      scene.curves_are_lifted() ? "nodesfirst" : "edgesfirst",
      page_attributes(scene), dot_position(scene.bounds().low),
      dot_position(scene.bounds().high), writer.body, ground);
}

std::vector<std::string> to_dot(std::span<const Scene> pages) {
   std::vector<std::string> texts;
   texts.reserve(pages.size());
   for (const Scene& page : pages) {
      texts.push_back(to_dot(page));
   }
   return texts;
}

} // namespace graphplay::viz
