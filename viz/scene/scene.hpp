#ifndef GRAPHPLAY_VIZ_SCENE_SCENE_HPP
#define GRAPHPLAY_VIZ_SCENE_SCENE_HPP

#include "viz/scene/geometry.hpp"
#include "viz/scene/palette.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace graphplay::viz {

/// A picture that cannot be made; what() says why and what to do.
class DrawingError : public std::runtime_error {
public:
   using std::runtime_error::runtime_error;
};

/// A drawing with a longer side than this, in points, shrinks to nothing in
/// Graphviz's SVG.
constexpr double longest_drawing_side = 200'000;
/// From one line of a label to the next, in sizes of its font.
constexpr double text_line_height = 1.2;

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

/// A legend's sample of a colour.
inline NodeStyle swatch_of(std::string_view fill) {
   return {.shape = Shape::box, .fill = fill, .pen_width = 0.5};
}

/// The words around a picture. Any part may be empty.
struct Caption {
   std::string title;
   std::string subtitle;
   std::vector<LegendEntry> legend;
};

/// A picture, as a list of shapes at fixed places.
///
/// Areas, curves and edges are painted first, in the order given, and then
/// nodes and text, in the order given. Labels may be any text at all.
class Scene {
public:
   /// An outline with a label. Text is a node that has no outline.
   struct Node {
      Point centre;
      std::string label;
      NodeStyle style;
      Tag tag;
      Align align = Align::centre;
   };
   struct Curve {
      /// Cubic Bézier segments: 3k+1 points, the last the tip of any arrow.
      std::vector<Point> points;
      LineStyle style;
      Tag tag;
      /// The numbers of the nodes that it joins, if it is an edge.
      std::optional<std::pair<std::size_t, std::size_t>> ends;

      /// The points, cut short to leave room for the arrowhead.
      std::vector<Point> shaft() const;
   };
   /// Rectangles of one colour.
   struct Area {
      std::vector<Bounds> boxes;
      std::string_view fill;
   };
   using Item = std::variant<Node, Curve, Area>;

   /// A white sheet of `size` points, on which the scene from (0, 0) is printed
   /// `zoom` times as large.
   struct Sheet {
      Point size;
      double zoom = 1;
   };

   /// Nodes and texts are numbered from 0, in the order given.
   void node(Point centre, std::string_view label, const NodeStyle& style,
             const Tag& tag = {});
   /// `at` is the text's vertical middle, and its left end or centre.
   void text(Point at, std::string_view words, const Font& font,
             Align align = Align::centre, const Tag& tag = {});
   void line(Point from, Point to, const LineStyle& style, const Tag& tag = {});
   void curve(std::span<const Point> points, const LineStyle& style,
              const Tag& tag = {});
   /// A curve that DOT files give as an edge between two nodes.
   void edge(std::size_t from, std::size_t to, std::span<const Point> points,
             const LineStyle& style);
   void area(std::vector<Bounds> boxes, std::string_view fill);
   /// Adds the shapes of `other`, `zoom` times as large and moved by `offset`.
   void add(const Scene& other, Point offset, double zoom = 1);

   /// Makes the picture reach `point`, though nothing is drawn there.
   void include(Point point) { bounds_.include(point); }
   /// Has the curves and edges painted over the nodes and the text.
   void lift_curves() { curves_are_lifted_ = true; }
   /// Otherwise the picture is as large as its shapes.
   void print_on(Sheet sheet);

   /// Adds a legend's entries in rows, from `corner`, the left middle of the
   /// first, as far across as `right`.
   void add_legend(std::span<const LegendEntry> legend, Point corner,
                   double right, double scale);

   const std::vector<Item>& items() const { return items_; }
   Bounds bounds() const { return bounds_.empty() ? Bounds{{}, {}} : bounds_; }
   bool curves_are_lifted() const { return curves_are_lifted_; }
   const std::optional<Sheet>& sheet() const { return sheet_; }

private:
   void add(Node node);
   void add(Curve curve);
   void add(Area area);

   std::vector<Item> items_;
   std::size_t node_count_ = 0;
   Bounds bounds_;
   bool curves_are_lifted_ = false;
   std::optional<Sheet> sheet_;
};

/// `scene` with the title above it and the legend below, both in proportion.
Scene captioned(Scene scene, const Caption& caption);

/// DOT in which everything is pinned, so that Graphviz only paints it.
std::string to_dot(const Scene& scene);
std::vector<std::string> to_dot(std::span<const Scene> pages);

/// An SVG file, which may also stand inside a page. One group holds a group for
/// each shape, with its tag's id and class, and in the scene's coordinates.
/// That holds any `title`; an `ellipse`, a `polygon` or a `path`; and a `text`
/// for each line or a `polygon` for an arrowhead.
std::string to_svg(const Scene& scene);

} // namespace graphplay::viz

#endif
