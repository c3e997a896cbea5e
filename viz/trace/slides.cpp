#include "viz/trace/showing.hpp"

#include "viz/graph/grid_board.hpp"
#include "viz/graph/picture.hpp"
#include "viz/scene/lettering.hpp"
#include "viz/trace/words.hpp"

#include <graphplay/text/unicode.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graphplay::viz::trace {
namespace {

using Role = MarkedGraph::Role;
using EdgeRole = MarkedGraph::EdgeRole;
using TextLines = std::vector<std::string>;

constexpr std::size_t most_slides = 300;
constexpr Point slide_size{960, 540};
constexpr double slide_margin = 24;
constexpr int largest_text = 22;
constexpr int smallest_text = 11;
constexpr double line_pitch = 1.32; ///< In sizes of the font.
constexpr double text_inset = 10;

/// Where a slide's parts go. They keep their places, so that nothing jumps.
struct Arrangement {
   Bounds picture;
   Bounds legend;
   Bounds steps;
   Bounds frontier;
   Bounds code;

   double zoom_for(const Bounds& drawn) const {
      constexpr double largest_zoom = 1.8;
      return std::min({largest_zoom, picture.size().x / drawn.size().x,
                       picture.size().y / drawn.size().y});
   }
};
constexpr Arrangement text_beside{{{24, 66}, {550, 468}},
                                  {{24, 490}, {556, 530}},
                                  {{566, 58}, {936, 250}},
                                  {{566, 256}, {936, 350}},
                                  {{566, 356}, {936, 526}}};
constexpr Arrangement text_below{{{24, 66}, {936, 316}},
                                 {{24, 338}, {936, 338}},
                                 {{24, 356}, {380, 526}},
                                 {{386, 356}, {610, 526}},
                                 {{616, 356}, {936, 526}}};

/// Writes a heading and lines in a box, as large as they fit. `lines_at` gives
/// the lines for a size of font. Those for which `is_lit` holds stand out.
void fill_box(Scene& scene, const Bounds& box, const std::string& heading,
              const std::function<TextLines(double)>& lines_at,
              const std::function<bool(std::size_t)>& is_lit = {}) {
   const Point room = box.size() - Point{2 * text_inset, text_inset};
   const std::size_t headings = heading.empty() ? 0 : 1;
   const auto rows_at = [&](double size) {
      return static_cast<std::size_t>(room.y / (size * line_pitch)) - headings;
   };
   double size = 0;
   TextLines lines;
   for (int tried = largest_text; tried >= smallest_text; --tried) {
      size = tried;
      lines = lines_at(size);
      if (lines.size() <= rows_at(size) &&
          std::ranges::all_of(lines, [&](const std::string& line) {
             return text_width(line, size) <= room.x;
          })) {
         break;
      }
   }
   // The middle is cut, as the last line may hold the outcome.
   if (const std::size_t rows = rows_at(size); lines.size() > rows) {
      lines[rows - 2] = fmt::format("… {} more lines", lines.size() - rows + 1);
      lines[rows - 1] = lines.back();
      lines.resize(rows);
   }
   scene.area({box}, palette::grid);
   scene.area({{box.low + Point{1, 1}, box.high - Point{1, 1}}},
              palette::white);
   const Point row{0, size * line_pitch};
   Point at = box.low + Point{text_inset, text_inset / 2} + row * 0.5;
   const auto write = [&](std::string_view line, Font font) {
      const std::size_t indent =
         std::min(line.find_first_not_of(' '), line.size());
      font.size = std::min(font.size, room.x / text_width(line, 1, font.bold));
      scene.text(at + Point{text_width(line.substr(0, indent), font.size), 0},
                 line.substr(indent), font, Align::left);
      at = at + row;
   };
   if (headings > 0) {
      write(heading, {size, palette::ink, true});
   }
   for (std::size_t index = 0; index < lines.size(); ++index) {
      if (is_lit && is_lit(index)) {
         scene.area({{{box.low.x + 1, at.y - row.y / 2},
                      {box.high.x - 1, at.y + row.y / 2}}},
                    palette::yellow);
      }
      write(lines[index], {size, palette::slate});
   }
}

std::vector<LegendEntry> legend_of(const Problem& problem,
                                   Algorithm algorithm) {
   const bool is_dfs = algorithm == Algorithm::dfs;
   std::vector<LegendEntry> legend{
      {style_of(Role::other), "Not seen"},
      {style_of(Role::waiting), fmt::format("{} the {}", is_dfs ? "On" : "In",
                                            frontier_name(algorithm))},
      {style_of(Role::current), "Being visited"},
      {style_of(Role::finished), "Finished"}};
   if (problem.kind == Problem::Kind::grid) {
      legend.push_back({wall_style(), "Wall"});
   }
   if (!problem.asked.targets.empty()) {
      legend.push_back({style_of(Role::reached), "Route"});
   }
   legend.push_back({style_of(EdgeRole::taken), "Tree edge"});
   legend.push_back({style_of(is_dfs ? EdgeRole::back : EdgeRole::tried),
                     is_dfs ? "B: back" : "Tried, no use"});
   if (is_dfs && problem.is_directed) {
      legend.push_back({style_of(EdgeRole::forward), "F: forward"});
      legend.push_back({style_of(EdgeRole::cross), "C: cross"});
   }
   return legend;
}

EdgeRole role_after(Event event) {
   return event <= Event::lower || event == Event::tree ? EdgeRole::taken
          : event == Event::back                        ? EdgeRole::back
          : event == Event::forward                     ? EdgeRole::forward
          : event == Event::cross                       ? EdgeRole::cross
                                                        : EdgeRole::tried;
}

/// Gathers one search's steps, and paints a slide before each turn to a new
/// vertex. As a turn is known only once it is made, it keeps the state before.
class SlideMaker {
public:
   SlideMaker(const StepWords& words, const Diagram& diagram,
              std::vector<Scene>& slides)
      : words_(words), diagram_(diagram), slides_(slides),
        graph_(diagram.graph) {
      for (MarkedGraph::Node& node : graph_.nodes) {
         node.remark =
            words.algorithm == Algorithm::dfs && !diagram.layout.is_board
               ? " "
               : node.remark;
      }
      for (MarkedGraph::Edge& edge : graph_.edges) {
         edge.label = question::uses_weights(words.algorithm) ? edge.label : "";
      }
      Scene bare = diagram.backdrop;
      paint_graph(bare, diagram.graph, diagram.layout);
      drawn_ = bare.bounds();
      arrangement_ = text_below.zoom_for(drawn_) > text_beside.zoom_for(drawn_)
                        ? text_below
                        : text_beside;
   }

   void hear(const SearchStep& step, const Tracer& tracer) {
      // DFS turns to a new vertex as it follows the tree edge.
      if (!heading_.empty() &&
          (step.event == Event::tree || step.event == Event::visit)) {
         paint();
      }
      if (step.event == Event::visit) {
         heading_ = fmt::format("{}. {}", tracer.visits(), words_.action(step));
         visited_ = step.vertex;
         told_ = {words_.result(step, tracer)};
      } else {
         told_.push_back(words_.action(step) + ": " +
                         words_.result(step, tracer));
      }
      steps_.push_back(step);
      before_.emplace(tracer);
      if (step.is_last()) {
         // A search may find its target before it visits anything.
         heading_ = heading_.empty() ? words_.action(step) : heading_;
         if (!step.route.empty()) {
            told_.insert(told_.end() - 1, words_.route(step));
         }
         paint();
      }
   }

private:
   /// The graph as the tracer has it, with the edges that this slide tried.
   MarkedGraph marked(const Tracer& tracer) {
      const bool is_board = diagram_.layout.is_board;
      const std::vector<Vertex>& route = steps_.back().route;
      for (const SearchStep& step : steps_) {
         if (!is_board && step.event >= Event::back &&
             step.event <= Event::cross) {
            graph_.edges[step.edge.number].role = role_after(step.event);
         }
      }
      MarkedGraph graph = graph_;
      for (const SearchStep& step : steps_) {
         if (step.tries_edge() && route.empty()) {
            if (is_board) {
               graph.edges.push_back(
                  {step.from, step.vertex, "", role_after(step.event)});
            } else if (EdgeRole& role = graph.edges[step.edge.number].role;
                       role == EdgeRole::other) {
               role = EdgeRole::tried;
            }
         }
      }
      for (Vertex vertex = 0; vertex < graph.nodes.size(); ++vertex) {
         const VertexState known = tracer.state_of(vertex);
         const bool is_on_route = std::ranges::count(route, vertex) > 0;
         if (known.role != Role::other) {
            graph.nodes[vertex].remark = tracer.label(vertex);
            graph.nodes[vertex].role =
               is_on_route                                ? Role::reached
               : vertex == visited_ && !known.finish_time ? Role::current
                                                          : known.role;
         }
         if (known.parent != no_vertex && is_on_route &&
             words_.problem.kind == Problem::Kind::grid) {
            graph.edges.push_back({known.parent, vertex, "", EdgeRole::taken});
         } else if (known.parent != no_vertex && !is_board &&
                    (route.empty() || is_on_route)) {
            graph.edges[known.edge.number].role = EdgeRole::taken;
         }
      }
      return graph;
   }

   void paint() {
      const Problem& problem = words_.problem;
      const Arrangement& at = arrangement_;
      Scene slide;
      slide.area({{{}, slide_size}}, palette::paper);
      const std::string title = problem.title(words_.algorithm);
      const double title_room = slide_size.x - 2 * slide_margin;
      slide.text({slide_margin, 26}, title,
                 {std::min(24.0, title_room / text_width(title, 1, true)),
                  palette::ink, true},
                 Align::left);
      slide.text({slide_margin, 50}, problem.remark, {12, palette::slate},
                 Align::left);

      Scene picture = diagram_.backdrop;
      paint_graph(picture, marked(*before_), diagram_.layout);
      const double zoom = at.zoom_for(drawn_);
      slide.add(picture, at.picture.centre() - drawn_.centre() * zoom, zoom);
      slide.add_legend(legend_of(problem, words_.algorithm), at.legend.low,
                       at.legend.high.x, 1);

      fill_box(slide, at.steps, heading_, [&](double size) {
         TextLines lines;
         for (const std::string& told : told_) {
            const auto fits = [&](std::string_view line) {
               return text_width(line, size) <=
                      at.steps.size().x - 3 * text_inset;
            };
            bool is_first = true;
            for (const std::string_view line : wrapped_lines(told, fits)) {
               // A line may begin in the middle of a right-to-left name.
               lines.push_back(std::exchange(is_first, false)
                                  ? std::string(line)
                                  : ' ' + isolated(line));
            }
         }
         return lines;
      });
      fill_box(slide, at.frontier, words_.frontier_heading(), [&](double size) {
         const double columns =
            (at.frontier.size().x - 2 * text_inset) / text_width("0", size);
         const double rows =
            (at.frontier.size().y - text_inset) / (smallest_text * line_pitch);
         return words_.frontier(*before_, static_cast<std::size_t>(columns),
                                static_cast<std::size_t>(rows) - 2);
      });
      const std::vector<CodeLine> code = pseudocode(problem, words_.algorithm);
      TextLines code_lines;
      for (const CodeLine& line : code) {
         code_lines.emplace_back(line.text);
      }
      fill_box(
         slide, at.code, "", [&](double) { return code_lines; },
         [&](std::size_t index) {
            return std::ranges::any_of(steps_, [&](const SearchStep& step) {
               return std::ranges::count(code[index].events, step.event) > 0;
            });
         });
      slide.print_on({slide_size});
      slides_.push_back(std::move(slide));
      heading_.clear();
      steps_.clear();
   }

   StepWords words_;
   const Diagram& diagram_;
   std::vector<Scene>& slides_;
   MarkedGraph graph_; ///< With the classes that DFS has given.
   Bounds drawn_;
   Arrangement arrangement_;
   std::optional<Tracer> before_; ///< The state after the latest of steps_.
   std::vector<SearchStep> steps_;
   Vertex visited_ = no_vertex;
   std::string heading_; ///< Empty between slides.
   TextLines told_;
};

} // namespace

std::vector<Scene> slides_of(const Problem& problem) {
   const Diagram diagram = problem.diagram();
   if (diagram.raster) {
      throw DrawingError(
         fmt::format("this grid is too large for slides (the limit is {} "
                     "cells); draw to a .html file, or use --trace alone",
                     Diagram::most_labelled_cells));
   }
   std::size_t visits = 0;
   for (const Algorithm algorithm : problem.asked.algorithms) {
      Tracer::run(problem, algorithm,
                  [&](const SearchStep& step, const Tracer&) {
                     visits += step.event == Event::visit ? 1 : 0;
                  });
   }
   if (visits > most_slides) {
      throw DrawingError(fmt::format(
         "{} slides are too many (the limit is {}); draw to a .html file, or "
         "use --trace alone",
         visits, most_slides));
   }
   // The words name the vertices as the picture does.
   Problem labelled = problem;
   labelled.name = [labels = labels_of(diagram.graph)](Vertex vertex) {
      return labels[vertex];
   };
   std::vector<Scene> slides;
   for (const Algorithm algorithm : problem.asked.algorithms) {
      SlideMaker maker({labelled, algorithm}, diagram, slides);
      Tracer::run(problem, algorithm,
                  [&](const SearchStep& step, const Tracer& tracer) {
                     maker.hear(step, tracer);
                  });
   }
   return slides;
}

} // namespace graphplay::viz::trace
