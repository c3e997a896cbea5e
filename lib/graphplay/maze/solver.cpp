#include <graphplay/maze/solver.hpp>

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/maze/detail/arrival_graph.hpp>
#include <graphplay/maze/detail/branch_records.hpp>
#include <graphplay/maze/detail/path_records.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace graphplay::maze {
namespace {

using graphplay::detail::Keep;

/// How many king's moves apart two cells are.
int cells_apart(Cell one, Cell other) {
   return std::max(std::abs(one.row - other.row),
                   std::abs(one.column - other.column));
}

Direction direction_between(Cell from, Cell to) {
   static constexpr auto slot = [](Cell step) {
      const auto side = [](int number) {
         return 1 + (number > 0) - (number < 0);
      };
      return 3 * side(step.row) + side(step.column);
   };
   static constexpr auto by_slot = [] {
      std::array<Direction, 9> directions{};
      for (std::size_t index = 0; index < direction_steps.size(); ++index) {
         directions[slot(direction_steps[index])] =
            static_cast<Direction>(index);
      }
      return directions;
   }();
   return by_slot[slot({to.row - from.row, to.column - from.column})];
}

class GoalEstimate {
public:
   GoalEstimate(const Maze& maze, Cost cost) : goal_(maze.goal) {
      if (cost == Cost::jumps) {
         const int side = std::max(maze.rows, maze.columns);
         for (const int number : maze.numbers) {
            const int jump = std::abs(number);
            stride_ = std::max(stride_, jump < side ? jump : 0);
         }
      }
   }
   int operator()(Cell cell) const {
      return (cells_apart(cell, goal_) + stride_ - 1) / stride_;
   }

private:
   Cell goal_;
   int stride_ = 1; ///< The most that one unit of cost brings Jim nearer.
};

/// `numbering` tells the cell of each of the tree's vertices.
template <class Numbering, class R>
Solution solution_from(const Numbering& numbering, const SearchTree<R>& tree,
                       bool keep_order) {
   Solution solution;
   solution.visited = tree.size();
   if constexpr (R::complete) {
      if (keep_order) {
         solution.order.assign(tree.order().begin(), tree.order().end());
      }
   }
   if (const auto goal = tree.found()) {
      const std::vector<Vertex> path = tree.path_to(*goal).value();
      Route& route = solution.route.emplace();
      route.reserve(path.size());
      for (std::size_t step = 1; step < path.size(); ++step) {
         const Cell from = numbering.cell_of(path[step - 1]);
         const Cell to = numbering.cell_of(path[step]);
         route.push_back(direction_between(from, to));
         solution.distance += static_cast<std::uint64_t>(cells_apart(from, to));
      }
   }
   return solution;
}

/// Where a search begins, and its two possible ends.
struct Ends {
   Vertex start;
   Vertex straight_goal;
   Vertex diagonal_goal;

   bool operator()(Vertex vertex) const {
      return vertex == straight_goal || vertex == diagonal_goal;
   }
};

/// The three searches of one form of a maze's graph.
template <class G, class B = Bfs<G>, class D = Dfs<G>>
struct SearchesOf {
   template <class Numbering>
   Solution solve(const Maze& maze, const Numbering& numbering, Ends ends,
                  const SolveOptions& options) {
      const auto run = [&](auto& search, auto... more) {
         return solution_from(
            numbering, search.run(ends.start, StopWhen<Ends>{ends}, more...),
            options.keep_order);
      };
      switch (options.algorithm) {
      case Algorithm::bfs:
         return run(bfs);
      case Algorithm::dfs:
         return run(dfs);
      case Algorithm::dijkstra:
         return run(dijkstra);
      default:
         const GoalEstimate estimate(maze, options.cost);
         return run(dijkstra, Estimate{[&, estimate](Vertex vertex) {
                       return estimate(numbering.cell_of(vertex));
                    }});
      }
   }

   B bfs;
   D dfs;
   Dijkstra<G> dijkstra;
};

} // namespace

std::function<int(Cell)> estimate_to_goal(const Maze& maze, Cost cost) {
   return GoalEstimate(maze, cost);
}

struct Solver::Searches {
   ArrivalGraph graph;
   SearchesOf<ArrivalGraph,
              Bfs<ArrivalGraph, Keep<BranchRecords<ArrivalGraph>>>,
              Dfs<ArrivalGraph, Keep<PathRecords>>>
      lean{Bfs(graph, Keep{BranchRecords(graph)}),
           Dfs(graph, Keep{PathRecords()}), Dijkstra(graph)};
};

Solver::Solver() = default;
Solver::~Solver() = default;

Solution Solver::solve(const Maze& maze, const SolveOptions& options) {
   const StateGraph states(maze, options.cost);
   const Ends ends{states.start(), states.state(maze.goal, Mode::straight),
                   states.state(maze.goal, Mode::diagonal)};
   // The lean searches below keep no order.
   if (options.form == GraphForm::list || options.keep_order) {
      const auto list = AdjacencyList<std::uint32_t>::copy_of(states);
      return SearchesOf<AdjacencyList<std::uint32_t>>{Bfs(list), Dfs(list),
                                                      Dijkstra(list)}
         .solve(maze, states, ends, options);
   }
   if (!searches_) {
      searches_ = std::make_unique<Searches>();
   }
   const ArrivalGraph& graph = searches_->graph = ArrivalGraph(states);
   Solution solution = searches_->lean.solve(
      maze, graph,
      {graph.from_state(ends.start), graph.from_state(ends.straight_goal),
       graph.from_state(ends.diagonal_goal)},
      options);
   // On a large maze, one algorithm's memory should not add to the next one's.
   constexpr std::size_t most_states_kept = std::size_t{1} << 20;
   if (states.vertex_count() > most_states_kept) {
      searches_.reset();
   }
   return solution;
}

} // namespace graphplay::maze
