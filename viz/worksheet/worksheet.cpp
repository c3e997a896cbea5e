#include "viz/worksheet/worksheet.hpp"

#include "viz/graph/picture.hpp"

#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace graphplay::viz {
namespace {

using question::Exercise;

constexpr double sheet_margin = PrintedPage::margin;
constexpr double row_height = 23;
constexpr double table_gap = 12;
constexpr Font task_font{11, palette::ink};

/// By Algorithm.
constexpr std::array<std::string_view, 3> tasks{
   "Run breadth-first search from A, trying each vertex's neighbours in "
   "alphabetical order. Fill in a row for each vertex as it leaves the queue. "
   "A has depth 0. Mark the tree's edges on the graph.",
   "Run depth-first search from A, trying each vertex's edges in alphabetical "
   "order. A is discovered at time 1, and each discovery or finish adds 1. "
   "Class each edge as tree, back, forward or cross.",
   "Run Dijkstra's algorithm from A. Fill in a row for each vertex visited: "
   "the best distances known after its edges are tried. Where a distance "
   "changes, add the new parent, as in 7 (A). Mark the tree's edges on the "
   "graph."};
constexpr std::array<std::string_view, 3> key_notes{
   "Thick edges form the tree. Each vertex shows its depth.",
   "Thick edges form the tree. On an edge, B is back, F forward and C cross.",
   "Thick edges form the tree. Each vertex shows its distance."};

struct TableCell {
   std::string text;
   bool is_heading = false; ///< Any other cell is blank on a student's sheet.
   double share = 1;        ///< Of the row's width.
};
/// An empty row is a gap.
using TableRows = std::vector<std::vector<TableCell>>;

std::string parent_name(const Exercise::Node& node) {
   return node.parent == no_vertex ? "–" : Exercise::name(node.parent);
}

/// `corner`, and then each vertex's name.
std::vector<TableCell> vertex_headings(const Exercise& exercise,
                                       const TableCell& corner) {
   std::vector<TableCell> row{corner};
   for (Vertex vertex = 0; vertex < exercise.nodes.size(); ++vertex) {
      row.push_back({Exercise::name(vertex), true});
   }
   return row;
}

TableRows bfs_table(const Exercise& exercise) {
   TableRows rows{{{"Visit", true},
                   {"Depth", true},
                   {"Parent", true},
                   {"Queue afterwards, next first", true, 3}}};
   std::vector<Vertex> queue{0};
   for (const Vertex visited : exercise.order) {
      queue.erase(queue.begin());
      for (const Vertex vertex : exercise.order) {
         if (exercise.nodes[vertex].parent == visited) {
            queue.push_back(vertex);
         }
      }
      const std::string names = joined(queue, ", ", Exercise::name);
      rows.push_back({{Exercise::name(visited)},
                      {std::to_string(exercise.nodes[visited].value)},
                      {parent_name(exercise.nodes[visited])},
                      {names.empty() ? "(empty)" : names, false, 3}});
   }
   return rows;
}

TableRows dfs_table(const Exercise& exercise) {
   constexpr std::array classes{"tree", "back", "forward", "cross"};
   constexpr std::size_t most_edges_across = 8;
   TableRows rows{vertex_headings(exercise, {"Vertex", true, 2.5}),
                  {{"Discovered", true, 2.5}},
                  {{"Finished", true, 2.5}},
                  {{"Parent", true, 2.5}}};
   for (const Exercise::Node& node : exercise.nodes) {
      rows[1].push_back({std::to_string(node.value)});
      rows[2].push_back({std::to_string(node.finish_time)});
      rows[3].push_back({parent_name(node)});
   }
   const std::size_t count = exercise.edges.size();
   const std::size_t bands = (count - 1) / most_edges_across + 1;
   for (std::size_t band = 0; band < bands; ++band) {
      std::vector<TableCell> edges{{"Edge", true}};
      std::vector<TableCell> kinds{{"Class", true}};
      for (std::size_t index = band * count / bands;
           index < (band + 1) * count / bands; ++index) {
         const Exercise::Edge& edge = exercise.edges[index];
         edges.push_back(
            {Exercise::name(edge.from) + " → " + Exercise::name(edge.to),
             true});
         kinds.push_back({classes.at(static_cast<std::size_t>(edge.kind))});
      }
      rows.insert(rows.end(), {{}, edges, kinds});
   }
   return rows;
}

TableRows dijkstra_table(const Exercise& exercise) {
   TableRows rows{vertex_headings(exercise, {"Visit", true})};
   std::vector<TableCell> known(1 + exercise.nodes.size(), {"∞"});
   known[1].text = "0";
   for (const Vertex visited : exercise.order) {
      known[0].text = Exercise::name(visited);
      rows.push_back(known);
      for (const auto& [from, to, distance] : exercise.relaxations) {
         if (from == visited) {
            known[1 + to].text = std::to_string(distance);
            rows.back()[1 + to].text =
               fmt::format("{} ({})", distance, Exercise::name(from));
         }
      }
   }
   return rows;
}

/// The table alone, from (0, 0).
Scene table_scene(const Exercise& exercise, double width, bool is_key) {
   constexpr std::array tables{bfs_table, dfs_table, dijkstra_table};
   Scene scene;
   double y = 0;
   for (const auto& row :
        tables.at(static_cast<std::size_t>(exercise.search))(exercise)) {
      double shares = 0;
      for (const TableCell& cell : row) {
         shares += cell.share;
      }
      double x = 0;
      for (const TableCell& cell : row) {
         const double across = width * cell.share / shares;
         scene.node({x + across / 2, y + row_height / 2},
                    cell.is_heading || is_key ? cell.text : "",
                    {.shape = Shape::box,
                     .width = across,
                     .height = row_height,
                     .fill = cell.is_heading ? palette::grid : palette::white,
                     .pen_width = 0.5,
                     .font = {10, palette::ink, cell.is_heading}});
         x += across;
      }
      y += row.empty() ? table_gap : row_height;
   }
   return scene;
}

MarkedGraph marked_exercise(const Exercise& exercise, bool is_key) {
   using enum MarkedGraph::EdgeRole;
   constexpr std::array roles{taken, back, forward, cross, other};
   MarkedGraph graph{.is_directed = exercise.is_directed(),
                     .has_positions = true};
   for (const Exercise::Node& node : exercise.nodes) {
      const std::string value =
         exercise.search == Algorithm::dfs
            ? fmt::format("{}/{}", node.value, node.finish_time)
            : std::to_string(node.value);
      graph.nodes.push_back(
         {.name = Exercise::name(static_cast<Vertex>(graph.nodes.size())),
          .remark = is_key ? value : "",
          .position = {1.0 * node.x, 1.0 * node.y}});
   }
   graph.nodes[0].role = MarkedGraph::Role::source;
   for (const Exercise::Edge& edge : exercise.edges) {
      graph.edges.push_back(
         {edge.from, edge.to,
          exercise.search == Algorithm::dijkstra ? std::to_string(edge.weight)
                                                 : "",
          is_key ? roles.at(static_cast<std::size_t>(edge.kind)) : other});
   }
   return graph;
}

Scene printed_exercise(const Exercise& exercise, std::size_t number,
                       Paper paper, bool is_key) {
   const double width = size_of(paper).x - 2 * sheet_margin;
   const double name_line = size_of(paper).y - sheet_margin;
   const auto search = static_cast<std::size_t>(exercise.search);
   PrintedPage page(paper, 1);
   double y =
      page.write({sheet_margin, sheet_margin}, width,
                 fmt::format("{}: {}graph {}", title_of(exercise.search),
                             is_key ? "key to " : "", number),
                 {20, palette::ink, true});
   y = page.write({sheet_margin, y + 6}, width, tasks.at(search), task_font) +
       table_gap;

   const MarkedGraph graph = marked_exercise(exercise, is_key);
   Scene picture;
   paint_graph(picture, graph, lay_out(graph));
   const Scene table = table_scene(exercise, width, is_key);
   const Point size = picture.bounds().size();
   const double room = name_line - y - table.bounds().size().y - 5 * table_gap;
   const double zoom = std::min({width / size.x, room / size.y, 1.0});
   page.scene().add(picture,
                    Point{sheet_margin + (width - zoom * size.x) / 2, y} -
                       picture.bounds().low * zoom,
                    zoom);
   page.scene().add(table, {sheet_margin, y + zoom * size.y + 2 * table_gap});
   page.write({sheet_margin, name_line - 16}, width,
              is_key ? key_notes.at(search) : "Name", task_font);
   if (!is_key) {
      page.rule(name_line);
   }
   return page.finish();
}

} // namespace

Scene exercise_picture(const Exercise& exercise) {
   MarkedGraph graph = marked_exercise(exercise, false);
   graph.title = fmt::format("{} from A", title_of(exercise.search));
   return graph_picture(graph);
}

Scene worksheet_page(const Exercise& exercise, std::size_t number,
                     Paper paper) {
   return printed_exercise(exercise, number, paper, false);
}

Scene worksheet_key(const Exercise& exercise, std::size_t number, Paper paper) {
   return printed_exercise(exercise, number, paper, true);
}

} // namespace graphplay::viz
