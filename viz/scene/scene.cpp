#include "viz/scene/scene.hpp"

#include "viz/scene/lettering.hpp"

#include <algorithm>

namespace graphplay::viz {
namespace {

/// A caption has its natural size on pictures up to this many points across.
constexpr double natural_picture_size = 900;
constexpr double narrowest_caption = 420;
constexpr double legend_row_height = 28;
constexpr double legend_node_height = 20;
constexpr double legend_line_length = 40;
constexpr double legend_text_gap = 8;
constexpr double legend_entry_gap = 20;

double breaks_in(std::string_view words) {
   return static_cast<double>(std::ranges::count(words, '\n'));
}

void enlarge(NodeStyle& style, double zoom, double pen_zoom) {
   style.width *= zoom;
   style.height *= zoom;
   style.font.size *= zoom;
   style.pen_width *= pen_zoom;
}

void enlarge(LineStyle& style, double zoom) {
   style.width *= zoom;
   style.arrow *= zoom;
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

std::vector<Point> Scene::Curve::shaft() const {
   std::vector<Point> kept = points;
   if (style.arrow > 0) {
      const Point tip = kept.back();
      const auto before =
         std::find_if(kept.rbegin(), kept.rend() - 1, [&](Point point) {
            return (tip - point).length() > style.arrow;
         });
      const Point base = tip - (tip - *before).unit() * style.arrow;
      std::fill(kept.rbegin(), before, base);
   }
   return kept;
}

void Scene::add(Node node) {
   bounds_.include(node.centre, {node.style.width, node.style.height});
   ++node_count_;
   items_.emplace_back(std::move(node));
}

void Scene::add(Curve curve) {
   include(curve.points.back());
   for (const Point point : curve.shaft()) {
      include(point);
   }
   items_.emplace_back(std::move(curve));
}

void Scene::add(Area area) {
   for (const Bounds& box : area.boxes) {
      include(box.low);
      include(box.high);
   }
   items_.emplace_back(std::move(area));
}

void Scene::node(Point centre, std::string_view label, const NodeStyle& style,
                 const Tag& tag) {
   add(Node{centre, std::string(label), style, tag});
}

void Scene::text(Point at, std::string_view words, const Font& font,
                 Align align, const Tag& tag) {
   const double width = text_width(words, font.size, font.bold);
   add(Node{at + Point{align == Align::left ? width / 2 : 0, 0},
            std::string(words),
            {.shape = Shape::box,
             .width = width,
             .height = (breaks_in(words) + 1) * font.size * text_line_height,
             .fill = palette::none,
             .outline = palette::none,
             .font = font},
            tag,
            align});
}

void Scene::line(Point from, Point to, const LineStyle& style, const Tag& tag) {
   curve(bowed(from, to), style, tag);
}

void Scene::curve(std::span<const Point> points, const LineStyle& style,
                  const Tag& tag) {
   add(Curve{{points.begin(), points.end()}, style, tag});
}

void Scene::edge(std::size_t from, std::size_t to,
                 std::span<const Point> points, const LineStyle& style) {
   add(Curve{{points.begin(), points.end()}, style, {}, std::pair(from, to)});
}

void Scene::area(std::vector<Bounds> boxes, std::string_view fill) {
   add(Area{std::move(boxes), fill});
}

void Scene::add(const Scene& other, Point offset, double zoom) {
   const auto place = [&](Point& point) { point = point * zoom + offset; };
   const std::size_t first_node = node_count_;
   for (Item item : other.items_) {
      if (auto* const node = std::get_if<Node>(&item)) {
         place(node->centre);
         enlarge(node->style, zoom, zoom);
         add(std::move(*node));
      } else if (auto* const curve = std::get_if<Curve>(&item)) {
         std::ranges::for_each(curve->points, place);
         enlarge(curve->style, zoom);
         if (curve->ends) {
            curve->ends->first += first_node;
            curve->ends->second += first_node;
         }
         add(std::move(*curve));
      } else {
         Area& area = std::get<Area>(item);
         for (Bounds& box : area.boxes) {
            place(box.low);
            place(box.high);
         }
         add(std::move(area));
      }
   }
   curves_are_lifted_ = curves_are_lifted_ || other.curves_are_lifted_;
}

void Scene::print_on(Sheet sheet) {
   include({});
   include(sheet.size * (1 / sheet.zoom));
   sheet_ = sheet;
}

void Scene::add_legend(std::span<const LegendEntry> legend, Point corner,
                       double right, double scale) {
   const Font font{11 * scale, palette::slate};
   Point at = corner;
   for (LegendEntry entry : legend) {
      auto* const shape = std::get_if<NodeStyle>(&entry.sample);
      if (shape) {
         enlarge(*shape,
                 scale * std::min(1.0, legend_node_height / shape->height),
                 scale);
      }
      const double sample_width =
         shape ? shape->width : legend_line_length * scale;
      const double text_offset = sample_width + legend_text_gap * scale;
      const double width = text_offset + text_width(entry.text, font.size);
      if (at.x > corner.x && at.x + width > right) {
         at = {corner.x, at.y + legend_row_height * scale};
      }
      if (shape) {
         node(at + Point{sample_width / 2, 0}, entry.sample_label, *shape);
      } else {
         auto& stroke = std::get<LineStyle>(entry.sample);
         enlarge(stroke, scale);
         line(at, at + Point{sample_width, 0}, stroke);
      }
      text(at + Point{text_offset, 0}, entry.text, font, Align::left);
      at.x += width + legend_entry_gap * scale;
   }
}

Scene captioned(Scene scene, const Caption& caption) {
   const Bounds drawn = scene.bounds();
   const double scale = std::max(1.0, std::max(drawn.size().x, drawn.size().y) /
                                         natural_picture_size);
   scene.add_legend(
      caption.legend, {drawn.low.x, drawn.high.y + legend_row_height * scale},
      std::max(drawn.high.x, drawn.low.x + narrowest_caption * scale), scale);

   Point corner = drawn.low - Point{0, legend_row_height * scale / 2};
   const auto add_above = [&](const std::string& words, const Font& font) {
      if (!words.empty()) {
         const double height =
            font.size * (breaks_in(words) * text_line_height + 1.7);
         scene.text(corner - Point{0, height / 2}, words, font, Align::left);
         corner.y -= height;
      }
   };
   add_above(caption.subtitle, {12 * scale, palette::slate});
   add_above(caption.title, {22 * scale, palette::ink, true});

   // The page's own margin does not grow with the picture.
   const Point margin = Point{1, 1} * (legend_entry_gap * (scale - 1));
   scene.include(scene.bounds().low - margin);
   scene.include(scene.bounds().high + margin);
   return scene;
}

} // namespace graphplay::viz
