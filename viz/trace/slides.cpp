#include "viz/trace/slides.hpp"

#include "viz/graph/picture.hpp"
#include "viz/scene/geometry.hpp"
#include "viz/scene/lettering.hpp"
#include "viz/trace/table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::viz::trace {
namespace {

using Role = MarkedGraph::Role;
using EdgeRole = MarkedGraph::EdgeRole;

constexpr std::size_t most_slides = 300;
constexpr std::size_t most_told_steps = 9;
/// In a panel under a wide picture. The frontier needs as many.
constexpr std::size_t lines_below = 6;
constexpr std::size_t panel_characters = 40;
/// In sizes of the panel's font.
constexpr double panel_width = 26;
constexpr double line_pitch = 1.5;
constexpr double told_height = (most_told_steps + 2.5) * line_pitch;
constexpr double frontier_height = (lines_below + 1.8) * line_pitch;

Bounds bounds_of(const GraphLayout& layout) {
   std::vector<Point> points;
   for (const GraphLayout::Node& node : layout.nodes) {
      points.push_back(node.centre - node.size * 0.8);
      points.push_back(node.centre + node.size * 0.8);
   }
   for (const GraphLayout::Edge& edge : layout.edges) {
      points.push_back(edge.label_centre - Point{20, 20});
      points.push_back(edge.label_centre + Point{20, 20});
   }
   return Bounds::of(points);
}

std::vector<LegendEntry> legend_of(const Subject& subject, const Stage& stage,
                                   Algorithm search) {
   std::vector<LegendEntry> legend{
      {style_of(Role::other), "Not seen"},
      {style_of(Role::waiting),
       fmt::format("{} the {}", search == Algorithm::dfs ? "On" : "In",
                   frontier_name(search))},
      {style_of(Role::current), "Taken up"},
      {style_of(Role::finished), "Finished"},
      {style_of(EdgeRole::taken), "Tree edge"}};
   if (subject.has_target) {
      legend.insert(legend.end() - 1, {style_of(Role::reached), "Route"});
   }
   if (search != Algorithm::dfs) {
      legend.push_back({style_of(EdgeRole::tried), "Tried, no use"});
   } else {
      legend.push_back({style_of(EdgeRole::back), "Back"});
      if (stage.scene.is_directed) {
         legend.push_back({style_of(EdgeRole::forward), "Forward"});
         legend.push_back({style_of(EdgeRole::cross), "Cross"});
      }
   }
   return legend;
}

/// Marks one search's steps on the stage, and paints a slide at each turn.
class SlideMaker {
public:
   SlideMaker(const Subject& subject, const Stage& stage, Algorithm search,
              std::vector<Scene>& slides)
      : subject_(subject), stage_(stage), search_(search),
        table_(subject, search), scene_(stage.scene),
        tree_edges_(scene_.nodes.size()), slides_(slides) {
      for (MarkedGraph::Node& node : scene_.nodes) {
         node.remark =
            search == Algorithm::dfs || stage.layout.hides_edges ? " " : "∞";
      }
   }

   void hear(const Step& step, const Tracer& tracer) {
      // DFS turns to a new vertex as it follows the tree edge.
      if (step.event == Event::tree || step.event == Event::visit) {
         turn();
      }
      mark(step);
      frontier_ = table_.frontier(tracer, panel_characters);
      if (step.event == Event::visit) {
         heading_ = fmt::format("{}. {}", ++visits_, table_.action(step));
         told_.clear();
      }
      told_.push_back(step.event == Event::visit
                         ? table_.result(step)
                         : (step.tries_edge() ? "   " : "") +
                              table_.action(step) + ": " + table_.result(step));
      // A search may find its target before it takes anything up.
      if (step.event >= Event::found) {
         heading_ = visits_ == 0 ? table_.action(step) : heading_;
         turn();
      }
   }

private:
   void turn() {
      if (heading_.empty()) {
         return;
      }
      slides_.push_back(paint());
      heading_.clear();
      for (MarkedGraph::Node& node : scene_.nodes) {
         if (node.role == Role::current) {
            node.role =
               search_ == Algorithm::dfs ? Role::waiting : Role::finished;
         }
      }
      for (MarkedGraph::Edge& edge : scene_.edges) {
         if (edge.role == EdgeRole::tried || stage_.layout.hides_edges) {
            edge.role = EdgeRole::other;
         }
      }
   }

   void mark(const Step& step) {
      if (step.event >= Event::found) {
         for (const Vertex vertex : step.route) {
            scene_.nodes[stage_.node_of(vertex)].role = Role::reached;
         }
         for (std::size_t node = 0; node < tree_edges_.size(); ++node) {
            if (step.event == Event::found && tree_edges_[node] != nullptr &&
                scene_.nodes[node].role != Role::reached) {
               *tree_edges_[node] = EdgeRole::other;
            }
         }
         return;
      }
      const std::size_t index = stage_.node_of(step.vertex);
      MarkedGraph::Node& node = scene_.nodes[index];
      if (step.event == Event::finish) {
         node.role = Role::finished;
         node.remark += text_of(step.value);
      } else if (step.event <= Event::lower) {
         node.role = step.event == Event::visit ? Role::current : Role::waiting;
         node.remark =
            text_of(step.value) + (search_ == Algorithm::dfs ? "/" : "");
      }
      if (step.tries_edge()) {
         mark_edge(step.event, scene_.edges[stage_.edge_of(step.edge)].role,
                   tree_edges_[index]);
      }
   }

   static void mark_edge(Event event, EdgeRole& role, EdgeRole*& tree_edge) {
      if (event <= Event::lower || event == Event::tree) {
         if (tree_edge != nullptr) {
            *tree_edge = EdgeRole::other;
         }
         tree_edge = &role;
         role = EdgeRole::taken;
      } else if (role == EdgeRole::other) {
         role = event == Event::back      ? EdgeRole::back
                : event == Event::forward ? EdgeRole::forward
                : event == Event::cross   ? EdgeRole::cross
                                          : EdgeRole::tried;
      }
   }

   /// Cuts from the middle, as the last line may hold the outcome.
   void tell_at_most(std::size_t lines) {
      if (told_.size() > lines) {
         const std::size_t cut = told_.size() - lines + 1;
         told_[lines - 2] = fmt::format("… {} more steps", cut);
         told_[lines - 1] = told_.back();
         told_.resize(lines);
      }
   }

   /// The panel has the same place and size on every slide, so nothing jumps.
   Scene paint() {
      Scene canvas;
      paint_graph(canvas, scene_, stage_.layout);
      const Bounds picture = bounds_of(stage_.layout);
      const bool is_below = picture.size().x > 1.7 * picture.size().y;
      const double unit = std::max(
         11.0, is_below ? picture.size().x / (2.6 * panel_width)
                        : picture.size().y / (told_height + frontier_height));
      const Point corner = is_below
                              ? Point{picture.low.x, picture.high.y}
                              : Point{picture.high.x + unit, picture.low.y};
      const Point size =
         is_below ? Point{std::max(2 * panel_width, picture.size().x / unit),
                          frontier_height}
                  : Point{panel_width, told_height + frontier_height};
      tell_at_most(is_below ? lines_below : most_told_steps);
      const Point inset = Point{0.8, 1.3} * unit;
      canvas.node(corner + size * (unit / 2), "",
                  {.shape = Shape::box,
                   .width = size.x * unit,
                   .height = size.y * unit,
                   .outline = palette::grid});
      canvas.include(picture.low);
      canvas.include(picture.high);
      write_block(canvas, corner + inset, unit, heading_, told_);
      write_block(
         canvas,
         corner + inset +
            (is_below ? Point{panel_width, 0} : Point{0, told_height}) * unit,
         unit, table_.frontier_heading(), frontier_);
      return captioned(std::move(canvas),
                       {subject_.title(search_), subject_.remark,
                        legend_of(subject_, stage_, search_)});
   }

   static void write_block(Scene& canvas, Point at, double unit,
                           const std::string& heading,
                           const std::vector<std::string>& lines) {
      const auto write = [&](const std::string& line, Font font) {
         const double room = (panel_width - 1.6) * unit;
         font.size = std::min(font.size, room / text_width(line, 1, font.bold));
         canvas.text(at, line, font, Align::left);
         at.y += line_pitch * unit;
      };
      write(heading, {1.15 * unit, palette::ink, true});
      for (const std::string& line : lines) {
         write(line, {unit, palette::slate});
      }
   }

   const Subject& subject_;
   const Stage& stage_;
   Algorithm search_;
   Table table_;
   MarkedGraph scene_;
   std::vector<EdgeRole*> tree_edges_; ///< By node; they point into scene_.
   std::vector<Scene>& slides_;
   std::size_t visits_ = 0;
   std::string heading_; ///< Empty between slides.
   std::vector<std::string> told_;
   std::vector<std::string> frontier_;
};

} // namespace

std::vector<Scene> slides_of(const Subject& subject) {
   const Stage stage = subject.stage();
   std::size_t visits = 0;
   for (const Algorithm search : subject.searches) {
      Tracer counter(search, [&](const Step& step, const Tracer&) {
         visits += step.event == Event::visit ? 1 : 0;
      });
      subject.run(counter);
   }
   if (visits > most_slides) {
      throw DrawingError(fmt::format(
         "{} slides are too many (the limit is {}); draw to a .html file, or "
         "use --trace alone",
         visits, most_slides));
   }
   std::vector<Scene> slides;
   for (const Algorithm search : subject.searches) {
      SlideMaker maker(subject, stage, search, slides);
      Tracer tracer(search, [&](const Step& step, const Tracer& after) {
         maker.hear(step, after);
      });
      subject.run(tracer);
   }
   return slides;
}

} // namespace graphplay::viz::trace
