#include "tools/maze-solve/steps.hpp"

#include "tools/maze-solve/solving.hpp"
#include "viz/maze/maze_problem.hpp"
#include "viz/trace/run.hpp"

#include <graphplay/maze/notation.hpp>

#include <fmt/format.h>

namespace graphplay::maze_solve {
namespace {

namespace trace = viz::trace;

Algorithm traced_search(Algorithm algorithm) {
   if (algorithm == Algorithm::astar) {
      throw cli::UsageError(
         "the steps of bfs, dfs and dijkstra can be shown, but not of astar");
   }
   return algorithm == Algorithm::bfs   ? Algorithm::bfs
          : algorithm == Algorithm::dfs ? Algorithm::dfs
                                        : Algorithm::dijkstra;
}

/// `graph` must outlive the result.
trace::Subject subject_of(const maze::StateGraph& graph,
                          const NumberedMaze& numbered,
                          const Settings& settings) {
   trace::Subject subject{
      .run =
         [&graph](trace::Tracer& tracer) {
            const trace::Question<std::uint64_t> question{
               {graph.start()},
               [&](Vertex state) { return graph.is_goal(state); }};
            run_search(graph, question, trace::jump_number, tracer);
         },
      .stage = [&graph] { return trace::maze_stage(graph); },
      .ends = fmt::format(
         "from {} to {}{}", to_text(numbered.maze.start),
         to_text(numbered.maze.goal),
         numbered.is_alone ? "" : fmt::format(" in maze {}", numbered.number)),
      .remark =
         "A state is a row, a column, and + for straight or x for diagonal.",
      .vertex_count = graph.vertex_count(),
      .has_target = true,
      .name =
         [&graph](Vertex state) { return trace::state_name(graph, state); },
      .move = trace::direction_name};
   for (const Algorithm algorithm : settings.algorithms) {
      subject.searches.push_back(traced_search(algorithm));
   }
   return subject;
}

} // namespace

void watch_all(maze::MazeReader& reader, const Settings& settings,
               const cli::Watching& watching, Results& results) {
   maze::Solver solver;
   maze::Maze maze;
   for (std::size_t number = 1; reader.read(maze); ++number) {
      const NumberedMaze numbered{maze, number, number == 1 && reader.at_end()};
      const maze::StateGraph graph(maze, settings.cost);
      const trace::Subject subject = subject_of(graph, numbered, settings);
      watching.draw(subject,
                    numbered.is_alone ? std::nullopt : std::optional(number));
      Report report{.mazes = 1};
      if (watching.prints()) {
         report.negative = !watching.print(results.stream(), subject, number);
      } else {
         report_on_maze(numbered, settings, solver, report);
      }
      results.add(report);
   }
}

} // namespace graphplay::maze_solve
