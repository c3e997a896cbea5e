// The lab's requests. Each carries the whole of the page's choices, as
// choices.js names them, so nothing is kept between two.

#include "tools/site/core/requests.hpp"

#include "viz/graph/answer_picture.hpp"
#include "viz/graph/grid_board.hpp"
#include "viz/graph/picture.hpp"
#include "viz/lab/text_edits.hpp"
#include "viz/maze/maze_problem.hpp"
#include "viz/trace/graph_problem.hpp"
#include "viz/trace/showing.hpp"

#include <graphplay/graph/grid_graph.hpp>
#include <graphplay/maze/notation.hpp>
#include <graphplay/maze/reader.hpp>
#include <graphplay/question/exercises/exercise.hpp>
#include <graphplay/question/report.hpp>
#include <graphplay/support/json_values.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>
#include <graphplay/text/numbers.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace graphplay::site {
namespace {

using question::Answer;
using question::LoadedGraph;
using question::Question;

std::string field(const Fields& fields, const std::string& name) {
   const auto found = fields.find(name);
   return found == fields.end() ? "" : found->second;
}

/// The items of a field such as "bfs,dfs".
std::vector<std::string> items(const Fields& fields, const std::string& name) {
   const std::string text = field(fields, name);
   std::vector<std::string> found;
   for (FieldSplitter splitter(text, ","); splitter.has_next();) {
      found.push_back(unquote(splitter.next()));
   }
   return found;
}

/// A JSON object, written a member at a time.
class Reply {
public:
   Reply& json(std::string_view key, std::string_view value) {
      members_ +=
         fmt::format("{}\"{}\":{}", members_.empty() ? "" : ",", key, value);
      return *this;
   }
   Reply& text(std::string_view key, std::string_view value) {
      return json(key, json_string(value));
   }
   Reply& number(std::string_view key, double value) {
      return json(key, json_number(value));
   }
   Reply& list(std::string_view key, const std::vector<Reply>& replies) {
      std::string joined;
      for (const Reply& reply : replies) {
         joined += (joined.empty() ? "" : ",") + reply.written();
      }
      return json(key, '[' + joined + ']');
   }
   std::string written() const { return '{' + members_ + '}'; }

private:
   std::string members_;
};

/// Runs `work`. If it throws, this adds a Remark of choices.js and is false.
template <class Work>
bool attempt(std::vector<Reply>& faults, const Work& work) {
   try {
      work();
      return true;
   } catch (const InputError& error) {
      faults.push_back(Reply()
                          .text("words", error.cause())
                          .number("line", static_cast<double>(error.line())));
   } catch (const std::exception& error) {
      faults.push_back(Reply().text("words", error.what()));
   }
   return false;
}

std::vector<Algorithm> algorithms_in(const Fields& fields, Algorithm usual) {
   const std::vector<std::string> names = items(fields, "algo");
   std::vector<Algorithm> chosen;
   for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::dfs,
                                     Algorithm::dijkstra, Algorithm::astar}) {
      if (std::ranges::count(names, name_of(algorithm)) > 0) {
         chosen.push_back(algorithm);
      }
   }
   return chosen.empty() ? std::vector{usual} : chosen;
}

/// What is drawn and said for one text.
struct Drawing {
   Reply reply;
   std::vector<Reply> faults;
   std::vector<Reply> notes;
   std::vector<Reply> answers;

   void note(std::string_view words) {
      notes.push_back(Reply().text("words", words));
   }
   void answer(Algorithm algorithm, std::string_view words) {
      answers.push_back(
         Reply().text("title", title_of(algorithm)).text("words", words));
   }
};

// Mazes

maze::Maze first_maze(const Fields& fields) {
   return maze::parse_maze(field(fields, "graph"));
}

maze::Cost cost_in(const Fields& fields) {
   return field(fields, "cost") == "distance" ? maze::Cost::distance
                                              : maze::Cost::jumps;
}

std::vector<Algorithm> maze_algorithms(const Fields& fields) {
   return algorithms_in(fields, cost_in(fields) == maze::Cost::jumps
                                   ? Algorithm::bfs
                                   : Algorithm::dijkstra);
}

void draw_maze(const Fields& fields, Drawing& drawing) {
   const std::vector<maze::Maze> mazes =
      maze::read_mazes(LineReader::from_text(field(fields, "graph")));
   const maze::Maze& first = mazes.front();
   drawing.reply.text("kind", "maze")
      .text("summary",
            fmt::format("A maze of {}x{}", first.rows, first.columns));
   if (mazes.size() > 1) {
      drawing.note(fmt::format("this is the first of {} mazes", mazes.size()));
   }
   std::vector<viz::MazeRun> runs;
   if (!field(fields, "solve").empty()) {
      for (const Algorithm algorithm : maze_algorithms(fields)) {
         const maze::Solution solution = maze::Solver().solve(
            first, {.algorithm = algorithm, .cost = cost_in(fields)});
         drawing.answer(
            algorithm,
            solution.route
               ? fmt::format("{}\n{}, distance {}", to_text(*solution.route),
                             counted(solution.route->size(), "jump"),
                             solution.distance)
               : std::string(maze::no_solution));
         runs.push_back({name_of(algorithm), solution});
      }
   }
   attempt(drawing.faults, [&] {
      drawing.reply.text(
         "picture",
         to_svg(runs.empty()
                   ? viz::puzzle_picture(first, {})
                   : viz::route_picture(first, std::span(runs).first(1), {})));
   });
}

// Graphs and grids

viz::GraphText text_in(const Fields& fields) {
   viz::GraphText text{
      field(fields, "graph"),
      field(fields, "name"),
      {.columns = items(fields, "columns"), .weight = field(fields, "weight")}};
   const auto format =
      std::ranges::find(graph_format_names, field(fields, "format"));
   if (format != graph_format_names.end()) {
      text.options.format =
         static_cast<GraphFormat>(format - graph_format_names.begin());
   }
   if (const std::string way = field(fields, "direction"); !way.empty()) {
      text.options.directedness =
         way == "directed" ? Directedness::directed : Directedness::undirected;
   }
   return text;
}

/// With no ends given, a grid's are its cells S and G, if it has them.
Question question_in(const Fields& fields, const GraphFile& file) {
   const auto end = [&](const std::string& name, std::string_view letter) {
      const std::string typed = field(fields, name);
      return !typed.empty() ? file.vertex(typed)
             : file.grid    ? file.names.find(letter)
                            : std::nullopt;
   };
   Question asked{.algorithms =
                     algorithms_in(fields, question::usual_algorithm(file)),
                  .sources = {end("from", "S").value_or(0)}};
   if (const auto target = end("to", "G")) {
      asked.targets = {*target};
   }
   return asked;
}

/// Lays `marked` out, with each vertex that has a field "@NAME" at that "x,y".
/// Unless the file's own positions are shown, A* gets those of the picture.
viz::GraphLayout place(const Fields& fields, const viz::MarkedGraph& marked,
                       GraphFile& file) {
   constexpr double farthest = 100'000;
   const auto coordinate = [&](const std::string& text) {
      return std::clamp(parse_number<double>(text).value_or(0), -farthest,
                        farthest);
   };
   viz::LayoutOptions options{.is_quick = true, .centres = {}};
   for (const viz::MarkedGraph::Node& node : marked.nodes) {
      const std::vector<std::string> centre = items(fields, '@' + node.name);
      options.centres.emplace_back();
      if (centre.size() == 2) {
         options.centres.back() =
            viz::Point{coordinate(centre[0]), coordinate(centre[1])};
         file.positions.clear();
      }
   }
   viz::GraphLayout layout = viz::lay_out(marked, options);
   if (file.positions.empty()) {
      for (const viz::GraphLayout::Node& node : layout.nodes) {
         file.positions.push_back({node.centre.x, node.centre.y});
      }
   }
   return layout;
}

/// The answer that the player comes to. Requires one algorithm.
Answer answer_to(const LoadedGraph& graph, const Question& asked) {
   const Algorithm algorithm = asked.algorithms.front();
   if (question::uses_weights(algorithm)) {
      return viz::trace::traced_answer(viz::trace::graph_problem(graph, asked),
                                       algorithm);
   }
   Answer found;
   question::answer(graph, asked, [&](const Answer& given) { found = given; });
   return found;
}

/// Adds each search's answer, and returns the first.
Answer add_answers(const LoadedGraph& graph, const Question& all,
                   Drawing& drawing) {
   Answer first;
   Question asked = all;
   for (const Algorithm algorithm : all.algorithms) {
      asked.algorithms = {algorithm};
      attempt(drawing.faults, [&] {
         const Answer found = answer_to(graph, asked);
         std::ostringstream words;
         if (found.path.empty()) {
            words << question::outcome_of(graph.file, asked, found);
         } else {
            write(words, graph.file, asked, found, question::Notation::text);
         }
         if (drawing.answers.empty()) {
            first = found;
         }
         drawing.answer(algorithm, words.str());
      });
   }
   return first;
}

void draw_grid(const LoadedGraph& graph, const Question& asked,
               Drawing& drawing) {
   const GridGraph& grid = *graph.file.grid;
   Answer route = add_answers(graph, asked, drawing);
   route.tree.clear();
   drawing.reply.text("kind", "grid")
      .text("summary",
            fmt::format("A grid of {}x{}, with {} moves", grid.width(),
                        grid.height(),
                        grid.moves() == Moves::four ? "four" : "eight"))
      .number("columns", grid.width())
      .number("rows", grid.height())
      .number("pitch", viz::board_pitch(grid));
   attempt(drawing.faults, [&] {
      drawing.reply.text("picture",
                         to_svg(viz::grid_picture(graph, asked, route, {})));
   });
}

void draw_vertices(const Fields& fields, LoadedGraph& graph, Question asked,
                   Drawing& drawing) {
   using Marked = viz::MarkedGraph;
   GraphFile& file = graph.file;
   const std::size_t edges =
      std::visit([](const auto& arcs) { return arcs.size(); }, file.arcs);
   drawing.reply.text("kind", "graph")
      .text("summary",
            fmt::format("{} {} and {}, {}", file.names.size(),
                        file.names.size() == 1 ? "vertex" : "vertices",
                        counted(edges, "edge"),
                        file.directedness == Directedness::directed
                           ? "directed"
                           : "undirected"));
   Marked marked;
   viz::GraphLayout layout;
   const bool is_drawn = attempt(drawing.faults, [&] {
      marked = viz::unmarked_graph(file, "its routes are still found");
      layout = place(fields, marked, file);
   });
   asked.listed_edges = marked.nodes.size();
   const Answer route = add_answers(graph, asked, drawing);
   if (!is_drawn) {
      return;
   }
   for (const std::uint32_t edge : route.edges) {
      marked.edges.at(edge).role = Marked::EdgeRole::taken;
   }
   for (const question::Reached& reached : route.tree) {
      if (reached.parent != no_vertex) {
         marked.edges.at(reached.edge).role = Marked::EdgeRole::taken;
      }
   }
   for (const Vertex source : asked.sources) {
      marked.nodes[source].role = Marked::Role::source;
   }
   for (const Vertex target : asked.targets) {
      marked.nodes[target].role = Marked::Role::target;
   }
   std::vector<Reply> vertices(marked.nodes.size());
   for (std::size_t node = 0; node < vertices.size(); ++node) {
      vertices[node]
         .text("name", marked.nodes[node].name)
         .number("x", std::round(layout.nodes[node].centre.x))
         .number("y", std::round(layout.nodes[node].centre.y));
   }
   viz::Scene scene;
   viz::paint_graph(scene, marked, layout);
   drawing.reply.text("picture", to_svg(scene)).list("vertices", vertices);
}

void draw_graph(const Fields& fields, Drawing& drawing) {
   LoadedGraph graph{text_in(fields).read()};
   const GraphFile& file = graph.file;
   for (const std::string& note : file.notes) {
      drawing.note(note);
   }
   Question asked;
   attempt(drawing.faults, [&] {
      asked = question_in(fields, file);
      drawing.reply.text("from", file.names.name(asked.sources.front()));
      for (const Vertex target : asked.targets) {
         drawing.reply.text("to", file.names.name(target));
      }
   });
   if (file.grid) {
      draw_grid(graph, asked, drawing);
   } else {
      draw_vertices(fields, graph, std::move(asked), drawing);
   }
}

/// Nothing declares a maze or a grid of plain rows, so they are only offered.
void offer_formats(const Fields& fields, bool is_read, Drawing& drawing) {
   std::vector<Reply> ignored;
   viz::GraphText rows{.text = field(fields, "graph"),
                       .options = {.format = GraphFormat::grid}};
   // The maze reader passes over titles, and so over most of a typed graph.
   bool is_maze = false;
   attempt(ignored, [&] {
      const maze::Maze first = first_maze(fields);
      is_maze = first.rows > 1 && first.columns > 1;
   });
   if (is_maze) {
      drawing.note("if this is a Jumping Jim maze, add --format=maze");
   } else if (!is_read && rows.text.find_first_of("#.") != std::string::npos &&
              attempt(ignored, [&] { rows.read(); })) {
      drawing.note("if this is a grid, add --format=grid");
   }
}

/// A Drawing of choices.js.
std::string draw(const Fields& fields) {
   const std::string format = field(fields, "format");
   Drawing drawing;
   const bool is_read = attempt(drawing.faults, [&] {
      (format == "maze" ? draw_maze : draw_graph)(fields, drawing);
   });
   if (format.empty()) {
      offer_formats(fields, is_read, drawing);
   }
   return drawing.reply.list("faults", drawing.faults)
      .list("notes", drawing.notes)
      .list("answers", drawing.answers)
      .written();
}

/// The player's story, or else the steps as a table.
std::string tell(const Fields& fields, bool as_story) {
   const auto told = [&](const viz::trace::Problem& problem) {
      if (as_story) {
         return viz::trace::story_of(problem);
      }
      std::ostringstream table;
      viz::trace::write_tables(table, problem);
      return table.str();
   };
   if (field(fields, "format") == "maze") {
      const maze::Maze first = first_maze(fields);
      return told(viz::trace::maze_problem(first, cost_in(fields),
                                           maze_algorithms(fields)));
   }
   LoadedGraph graph{text_in(fields).read()};
   viz::LayoutOptions options;
   // A graph that is too large to draw still has a table.
   std::vector<Reply> ignored;
   if (!graph.file.grid) {
      attempt(ignored, [&] {
         const viz::GraphLayout layout =
            place(fields, viz::unmarked_graph(graph.file, ""), graph.file);
         for (const viz::GraphLayout::Node& node : layout.nodes) {
            options.centres.emplace_back(node.centre);
         }
      });
   }
   return told(viz::trace::graph_problem(graph, question_in(fields, graph.file),
                                         options));
}

/// The choices that the field "edit" changes.
std::string edit(const Fields& fields) {
   const std::string kind = field(fields, "edit");
   const std::string vertex = field(fields, "vertex");
   viz::GraphText text = text_in(fields);
   Reply changed;
   if (kind == "close" || kind == "open") {
      std::vector<Vertex> cells;
      for (const std::string& cell : items(fields, "cells")) {
         cells.push_back(parse_number<Vertex>(cell).value_or(no_vertex));
      }
      if (const GraphFile file = text.read(); file.grid) {
         text = viz::painted_grid(file, cells, kind == "close");
      }
   } else {
      viz::GraphEditor editor(text);
      if (kind == "add") {
         changed.text('@' + editor.add_vertex(), field(fields, "place"));
      } else if (kind == "join") {
         editor.join(vertex, field(fields, "other"), field(fields, "length"));
      } else if (kind == "remove") {
         editor.remove_vertex(vertex);
      } else if (const auto edge =
                    parse_number<std::size_t>(field(fields, "edge"))) {
         editor.remove_edge(*edge);
      }
      text = editor.result();
   }
   const ReadOptions& options = text.options;
   changed.text("graph", text.text)
      .text("name", text.file_name)
      .text("format", options.format
                         ? graph_format_names.at(
                              static_cast<std::size_t>(*options.format))
                         : "");
   if (options.columns.empty() && options.weight.empty()) {
      changed.text("columns", "").text("weight", "");
   }
   return changed.written();
}

} // namespace

std::string respond(const std::string& name, const Fields& fields) {
   try {
      if (name == "draw") {
         return draw(fields);
      }
      if (name == "story" || name == "table") {
         return tell(fields, name == "story");
      }
      if (name == "edit") {
         return edit(fields);
      }
      if (name == "deal") {
         return question::exercise_text(
            {.search = algorithms_in(fields, Algorithm::bfs).front(),
             .seed = parse_number<std::uint32_t>(field(fields, "seed"))
                        .value_or(0)});
      }
   } catch (const InputError& error) {
      throw std::runtime_error(
         (error.line() > 0 ? fmt::format("line {}: ", error.line()) : "") +
         std::string(error.cause()));
   }
   throw std::invalid_argument("the lab has no request " + excerpt(name));
}

} // namespace graphplay::site
