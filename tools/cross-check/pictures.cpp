#include "tools/cross-check/results.hpp"

#include "viz/graph/picture.hpp"
#include "viz/inroads/picture.hpp"
#include "viz/maze/pictures.hpp"
#include <graphplay/inroads/checking/town_case.hpp>
#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/maze/notation.hpp>
#include <graphplay/reference/checking/report.hpp>
#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/text/wrapping.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace graphplay::cross_check {
namespace {

using namespace inroads::checking;
using namespace maze::checking;

constexpr std::size_t most_drawn_graph_parts = 300;
/// A longer one does not fit in its vertex.
constexpr std::int64_t longest_drawn_length = 99'999;
constexpr std::size_t caption_columns = 60;

bool is_wrong_answer(const reference::Trial& trial) {
   return trial.judgement.fault == reference::Fault::wrong_answer;
}

/// Marks the lightest edge for each step of `path`.
void mark_path(viz::MarkedGraph& scene, const reference::GraphInput& input,
               const std::vector<Vertex>& path) {
   for (std::size_t step = 1; step < path.size(); ++step) {
      const auto ends = std::pair(path[step - 1], path[step]);
      const auto lightest =
         std::ranges::min_element(input.arcs, {}, [&](const Arc<int>& arc) {
            const bool joins =
               ends == std::pair(arc.from, arc.to) ||
               (!scene.is_directed && ends == std::pair(arc.to, arc.from));
            return std::pair(!joins, arc.weight);
         });
      scene.edges[static_cast<std::size_t>(lightest - input.arcs.begin())]
         .role = viz::MarkedGraph::EdgeRole::taken;
      scene.nodes[path[step]].role = viz::MarkedGraph::Role::reached;
   }
}

viz::Scene failed_graph(const reference::GraphCase& graph,
                        const reference::Trial& trial) {
   using Role = viz::MarkedGraph::Role;
   const reference::GraphInput& input = graph.input();
   const Algorithm search = graph.task().search;
   viz::MarkedGraph scene{
      .title = fmt::format("From {}: {}", graph.name(input.source),
                           reference::name_of(trial.judgement.fault)),
      .subtitle = wrapped(trial.judgement.reason, caption_columns),
      .is_directed = input.directedness == Directedness::directed};
   for (Vertex vertex = 0; vertex < input.vertex_count; ++vertex) {
      scene.nodes.push_back({graph.name(vertex)});
   }
   for (const Arc<int>& arc : input.arcs) {
      scene.edges.push_back(
         {arc.from, arc.to,
          search == Algorithm::dijkstra ? std::to_string(arc.weight) : ""});
   }
   scene.nodes[input.source].role = Role::source;
   const reference::PrintedNumbers printed(trial.run.output);
   const auto flaw =
      is_wrong_answer(trial) ? graph.flaw_in(printed) : std::nullopt;
   if (flaw && flaw->vertex != no_vertex) {
      mark_path(scene, input, flaw->path);
      scene.nodes[flaw->vertex].role = Role::target;
      for (const Vertex vertex : flaw->path) {
         if (search != Algorithm::dfs && !graph.task().paths &&
             graph.right()[vertex] <= longest_drawn_length) {
            scene.nodes[vertex].remark = std::to_string(graph.right()[vertex]);
         }
      }
   }
   return viz::graph_picture(scene);
}

std::optional<viz::Scene> failed_maze(const MazeCase& mazes,
                                      const reference::Trial& trial) {
   std::size_t index = 0;
   maze::Grade grade{.reason = trial.judgement.reason};
   if (is_wrong_answer(trial)) {
      const auto grades = mazes.grades(trial.run.output);
      const auto bad = std::ranges::find_if_not(grades, &maze::Grade::is_valid);
      if (bad->verdict != maze::Verdict::extra) {
         index = static_cast<std::size_t>(bad - grades.begin());
         grade = *bad;
      }
   }
   const maze::Maze& board = mazes.mazes()[index];
   if (!viz::can_draw(board, viz::MazeView::route)) {
      return std::nullopt;
   }
   const viz::MazeNumber number =
      mazes.mazes().size() > 1 ? viz::MazeNumber(index + 1) : std::nullopt;
   // With no move of theirs to mark, the route that they missed says most.
   if (is_wrong_answer(trial) && grade.attempt.route.empty() &&
       !grade.attempt.mistake && mazes.best()[index].route) {
      grade.attempt =
         maze::replay(board, maze::to_text(*mazes.best()[index].route));
      grade.reason += "; a right route is drawn";
   }
   return viz::attempt_picture(board, grade, number);
}

viz::Scene failed_town(const TownCase& town, const reference::Trial& trial) {
   const std::size_t turns = is_wrong_answer(trial)
                                ? town.moves_to_fault(trial.run.output)
                                : town.moves().size();
   inroads::Game game(town.town(), turns);
   for (std::size_t turn = 0; turn < turns; ++turn) {
      game.play(town.moves()[turn]);
   }
   return viz::town_picture(
      game, is_wrong_answer(trial)
               ? fmt::format("wrong total on turn {}", turns)
               : std::string(reference::name_of(trial.judgement.fault)));
}

} // namespace

std::optional<viz::Scene> failure_picture(const reference::Trial& trial) {
   if (const auto* mazes = dynamic_cast<const MazeCase*>(trial.input.get())) {
      return failed_maze(*mazes, trial);
   }
   if (const auto* town = dynamic_cast<const TownCase*>(trial.input.get())) {
      return failed_town(*town, trial);
   }
   if (trial.input->work() > most_drawn_graph_parts) {
      return std::nullopt;
   }
   return failed_graph(dynamic_cast<const reference::GraphCase&>(*trial.input),
                       trial);
}

} // namespace graphplay::cross_check
