#ifndef GRAPHPLAY_VIZ_SCENE_SCENE_HPP
#define GRAPHPLAY_VIZ_SCENE_SCENE_HPP

#include "viz/scene/palette.hpp"

#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graphplay::viz {

/// A position or offset in points; y grows downward.
struct Point {
   double x = 0;
   double y = 0;

   friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
   friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
   friend Point operator*(Point a, double by) { return {a.x * by, a.y * by}; }
   double length() const { return std::hypot(x, y); }
   /// The same direction with length 1; zero stays zero.
   Point unit() const { return length() > 0 ? *this * (1 / length()) : *this; }
};

enum class Shape { ellipse, box, rounded_box, diamond, hexagon };
enum class Stroke { solid, dashed, dotted };
enum class Align { left, centre };

/// From a shape's centre to its outline, along the unit vector `direction`.
double outline_distance(Shape shape, Point half_size, Point direction);

struct Font {
   double size = 12;
   std::string_view colour = palette::ink;
   bool bold = false;
};

/// Sizes are in points. A shape does not grow to fit its label.
struct NodeStyle {
   Shape shape = Shape::ellipse;
   double width = 36;
   double height = 36;
   std::string_view fill = palette::white;
   std::string_view outline = palette::slate;
   double pen_width = 1.5;
   Stroke stroke = Stroke::solid;
   Font font;
};

struct LineStyle {
   std::string_view colour = palette::slate;
   double width = 1.5;
   Stroke stroke = Stroke::solid;
   double arrow = 0; ///< The length of the arrowhead at the end; 10 is usual.
};

/// What an SVG element carries. Only the tooltip may hold users' text.
struct Tag {
   std::string id;
   std::string css_class;
   std::string tooltip;
};

struct LegendEntry {
   std::variant<NodeStyle, LineStyle> sample;
   std::string text;
   std::string sample_label; ///< Written inside a node.
};

/// The words around a picture. Any part may be empty.
struct Caption {
   std::string title;
   std::string subtitle;
   std::vector<LegendEntry> legend;
};

/// Builds DOT in which everything is pinned, so Graphviz only paints it.
///
/// Lines, curves and areas are painted first, in the order given; then edges;
/// then nodes and text, in the order given. Labels may be any text at all.
class Scene {
public:
   using Node = std::size_t;

   Node node(Point centre, std::string_view label, const NodeStyle& style,
             const Tag& tag = {});
   /// `at` is the text's vertical middle, and its left end or centre.
   void text(Point at, std::string_view words, const Font& font,
             Align align = Align::centre, const Tag& tag = {});

   /// A straight line between nodes; an arrow stops at the target's outline.
   void edge(Node from, Node to, const LineStyle& style, const Tag& tag = {});
   /// An edge along `points`, which are as for curve().
   void edge(Node from, Node to, std::vector<Point> points,
             const LineStyle& style);
   void line(Point from, Point to, const LineStyle& style, const Tag& tag = {});
   /// Cubic Bézier segments: 3k+1 points, the last being the tip of any arrow.
   void curve(std::vector<Point> points, const LineStyle& style,
              const Tag& tag = {});
   /// A filled rectangle that, unlike a node, can lie under lines.
   void area(Point top_left, Point bottom_right, std::string_view fill);

   /// Makes the picture reach `point`, though nothing is drawn there.
   void include(Point point);
   /// Has the lines and edges painted over the nodes and the text.
   void lift_lines() { lines_are_lifted_ = true; }

   /// Puts the title above what is drawn and the legend below, both in
   /// proportion to it, and returns the DOT. Call it once, last.
   std::string finish(const Caption& caption);
   /// In place of finish(): a white page of `size` points, on which the scene
   /// from (0, 0) is printed `zoom` times as large.
   std::string finish_page(Point size, double zoom);

private:
   struct Placed {
      Point centre;
      Point half_size;
      Shape shape;
   };
   static constexpr double far = std::numeric_limits<double>::infinity();

   Node place(Point centre, const std::string& label, const NodeStyle& style,
              const Tag& tag);
   void connect(std::string_view ends, std::vector<Point> points,
                const LineStyle& style, const Tag& tag);
   std::string graph_text(std::string_view attributes) const;
   void set_style(std::string& current, std::string wanted);
   void add_heading(const Caption& caption, Point corner, double scale);
   void add_legend(const std::vector<LegendEntry>& legend, Point corner,
                   double scale);

   std::string body_;
   std::string node_style_;
   std::string edge_style_;
   std::vector<Placed> nodes_;
   bool lines_are_lifted_ = false;
   Point lowest_{far, far};
   Point highest_{-far, -far};
};

} // namespace graphplay::viz

#endif
