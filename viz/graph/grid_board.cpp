#include "viz/graph/grid_board.hpp"

#include "viz/graph/picture.hpp"

#include <graphplay/graph/grid_graph.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace graphplay::viz {
namespace {

constexpr int longest_board_side = 2048;
constexpr double board_width = 1024;
constexpr double widest_cell = 40;
/// Narrower cells have no lines between them, or no numbers in them.
constexpr double narrowest_ruled_cell = 12;
constexpr double narrowest_numbered_cell = 32;
constexpr std::string_view wall_colour = palette::ink;

enum class Ground : std::uint8_t { floor, visited, avoided, wall };

/// Few boxes that cover the cells of one kind: runs along the rows, each joined
/// to a like run above it. A run may go on under walls, which are painted last.
std::vector<Bounds> boxes_of(std::span<const Ground> cells, std::size_t width,
                             Ground kind, double pitch) {
   std::vector<Bounds> boxes;
   std::map<std::pair<std::size_t, std::size_t>, std::size_t> latest;
   const auto at = [&](std::size_t x, std::size_t y) {
      return Point{static_cast<double>(x), static_cast<double>(y)} * pitch;
   };
   for (std::size_t y = 0; y * width < cells.size(); ++y) {
      const std::span row = cells.subspan(y * width, width);
      for (std::size_t first = 0; first < width; ++first) {
         if (row[first] != kind) {
            continue;
         }
         std::size_t last = first;
         for (std::size_t x = first;
              x < width && (row[x] == kind || row[x] == Ground::wall); ++x) {
            last = row[x] == kind ? x : last;
         }
         const auto above = latest.find({first, last});
         if (above != latest.end() &&
             boxes[above->second].high.y == at(0, y).y) {
            boxes[above->second].high = at(last + 1, y + 1);
         } else {
            latest[{first, last}] = boxes.size();
            boxes.push_back({at(first, y), at(last + 1, y + 1)});
         }
         first = last;
      }
   }
   return boxes;
}

void add_rulers(Scene& scene, const GridGraph& grid, double pitch) {
   constexpr double least_gap = 28;
   constexpr std::array steps{1, 2, 5, 10, 20, 50};
   const int step = least_harmful(
      steps, [&](int cells) { return least_gap - cells * pitch; });
   const Font font{std::max(11.0, pitch / 4), palette::muted};
   for (int x = 0; x < grid.width(); x += step) {
      scene.text({(x + 0.5) * pitch, -font.size}, std::to_string(x), font);
   }
   for (int y = 0; y < grid.height(); y += step) {
      scene.text({-1.5 * font.size, (y + 0.5) * pitch}, std::to_string(y),
                 font);
   }
}

/// One line through the path's cells, with a corner only where it turns.
std::vector<Point> route_line(const GraphFile& file,
                              std::span<const Vertex> path, double pitch) {
   const auto centre = [&](std::size_t index) {
      return cell_centre(file, path[index], pitch);
   };
   std::vector<Point> line{centre(0)};
   for (std::size_t index = 1; index < path.size(); ++index) {
      const Point here = centre(index);
      if (index + 1 == path.size() ||
          cross_product(here - centre(index - 1), centre(index + 1) - here) !=
             0) {
         line.insert(line.end(), {line.back(), here, here});
      }
   }
   return line;
}

} // namespace

double board_pitch(const GridGraph& grid) {
   return std::clamp(
      std::floor(board_width / std::max(grid.width(), grid.height())), 1.0,
      widest_cell);
}

NodeStyle wall_style() {
   return swatch_of(wall_colour);
}

Point cell_centre(const GraphFile& file, Vertex vertex, double pitch) {
   return Point{file.positions[vertex].x + 0.5,
                file.positions[vertex].y + 0.5} *
          pitch;
}

Scene grid_board(const question::LoadedGraph& graph, double pitch,
                 std::span<const question::Reached> visited) {
   const GraphFile& file = graph.file;
   const GridGraph& grid = *file.grid;
   if (std::max(grid.width(), grid.height()) > longest_board_side) {
      throw DrawingError(fmt::format(
         "a grid of {}x{} is too large to draw (the limit is {} a side)",
         grid.width(), grid.height(), longest_board_side));
   }
   std::vector<Ground> cells(grid.vertex_count(), Ground::wall);
   for (Vertex vertex = 0; vertex < file.names.size(); ++vertex) {
      cells[file.cell_of(vertex)] =
         graph.avoids(vertex) ? Ground::avoided : Ground::floor;
   }
   for (const question::Reached& reached : visited) {
      cells[file.cell_of(reached.vertex)] = Ground::visited;
   }
   const Point size{grid.width() * pitch, grid.height() * pitch};
   Scene scene;
   scene.area({{{-1, -1}, size + Point{1, 1}}}, palette::faint);
   scene.area({{{}, size}}, palette::white);
   for (const auto& [kind, fill] :
        {std::pair(Ground::visited, palette::pale_blue),
         {Ground::avoided, palette::red},
         {Ground::wall, wall_colour}}) {
      scene.area(
         boxes_of(cells, static_cast<std::size_t>(grid.width()), kind, pitch),
         fill);
   }
   add_rulers(scene, grid, pitch);
   return scene;
}

Scene grid_picture(const question::LoadedGraph& graph,
                   const question::Question& asked,
                   const question::Answer& answer, Caption caption) {
   using Role = MarkedGraph::Role;
   const GraphFile& file = graph.file;
   const GridGraph& grid = *file.grid;
   const double pitch = board_pitch(grid);
   Scene scene = grid_board(graph, pitch, answer.tree);
   if (pitch >= narrowest_ruled_cell) {
      const LineStyle rule{palette::faint, 0.5};
      for (int x = 1; x < grid.width(); ++x) {
         scene.line({x * pitch, 0}, {x * pitch, grid.height() * pitch}, rule);
      }
      for (int y = 1; y < grid.height(); ++y) {
         scene.line({0, y * pitch}, {grid.width() * pitch, y * pitch}, rule);
      }
   }
   const LineStyle route{palette::orange, 3.5};
   if (answer.path.size() > 1) {
      scene.curve(route_line(file, answer.path, pitch), route);
   }

   std::map<Vertex, Role> marks;
   for (Vertex vertex = 0;
        pitch >= narrowest_ruled_cell && vertex < file.names.size(); ++vertex) {
      if (file.names.name(vertex).find(',') == std::string::npos) {
         marks[vertex] = Role::other;
      }
   }
   for (const Vertex source : asked.sources) {
      marks[source] = Role::source;
   }
   for (const Vertex target : asked.targets) {
      marks[target] = Role::target;
   }
   const auto mark_style = [&](Role role) {
      NodeStyle style = style_of(role);
      style.width = style.height = std::max(14.0, 0.75 * pitch);
      style.font.size = 0.6 * style.width;
      style.pen_width = std::min(style.pen_width, 2.5);
      return style;
   };
   for (const auto& [vertex, role] : marks) {
      const std::string name = file.names.name(vertex);
      scene.node(cell_centre(file, vertex, pitch),
                 name.find(',') == std::string::npos ? name : "",
                 mark_style(role));
   }
   if (pitch >= narrowest_numbered_cell && asked.targets.empty() &&
       !answer.tree.empty()) {
      for (const question::Reached& reached : answer.tree) {
         if (!marks.contains(reached.vertex)) {
            const double length =
               std::visit([](auto value) { return static_cast<double>(value); },
                          reached.length);
            scene.text(cell_centre(file, reached.vertex, pitch),
                       fmt::format("{:g}", std::round(length * 10) / 10),
                       {0.34 * pitch});
         }
      }
      caption.subtitle += question::uses_weights(answer.algorithm)
                             ? " · distances are in the cells"
                             : " · depths are in the cells";
   }

   const auto explain = [&](bool is_shown, LegendEntry entry) {
      if (is_shown) {
         caption.legend.push_back(std::move(entry));
      }
   };
   explain(!asked.sources.empty(), {mark_style(Role::source), "Start"});
   explain(!asked.targets.empty(), {mark_style(Role::target), "Target"});
   explain(answer.path.size() > 1, {route, "Route"});
   explain(!answer.tree.empty(),
           {swatch_of(palette::pale_blue),
            fmt::format("Reached ({})", answer.tree.size())});
   explain(!graph.avoided.empty(), {swatch_of(palette::red), "Avoided"});
   explain(true, {wall_style(), "Wall"});
   return captioned(std::move(scene), caption);
}

} // namespace graphplay::viz
