#include <graphplay/maze/solver.hpp>

#include <graphplay/graph/adjacency_list.hpp>
#include <graphplay/maze/jump_records.hpp>
#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace graphplay::maze {
namespace {

/// How many king's moves apart two cells are.
int cells_apart(Cell one, Cell other) {
   return std::max(std::abs(one.row - other.row),
                   std::abs(one.column - other.column));
}

Direction direction_between(Cell from, Cell to) {
   const auto sign = [](int number) { return (number > 0) - (number < 0); };
   const Cell step{sign(to.row - from.row), sign(to.column - from.column)};
   return static_cast<Direction>(std::ranges::find(direction_steps, step) -
                                 direction_steps.begin());
}

/// A* may count on this much more: no jump brings Jim nearer to the goal than
/// its length.
auto cost_to_go(const StateGraph& graph, Cost cost) {
   const Maze& maze = graph.maze();
   int longest_jump = 1;
   if (cost == Cost::jumps) {
      const int side = std::max(maze.rows, maze.columns);
      for (const int number : maze.numbers) {
         const int jump = std::abs(number);
         longest_jump = std::max(longest_jump, jump < side ? jump : 0);
      }
   }
   return [&graph, goal = maze.goal, longest_jump](Vertex state) {
      return (cells_apart(graph.cell_of(state), goal) + longest_jump - 1) /
             longest_jump;
   };
}

template <class R>
Solution solution_from(const StateGraph& graph, const SearchTree<R>& tree,
                       bool keep_order) {
   Solution solution;
   solution.visited = tree.size();
   if constexpr (R::complete) {
      if (keep_order) {
         solution.order.assign(tree.order().begin(), tree.order().end());
      }
   }
   if (const auto goal = tree.found()) {
      Route& route = solution.route.emplace();
      Cell to = graph.cell_of(*goal);
      for (auto state = tree.parent(*goal); state;
           state = tree.parent(*state)) {
         const Cell from = graph.cell_of(*state);
         route.push_back(direction_between(from, to));
         solution.distance += static_cast<std::uint64_t>(cells_apart(from, to));
         to = from;
      }
      std::ranges::reverse(route);
   }
   return solution;
}

/// The three searches of one form of a maze's graph.
template <class G, class R = Records<Depth>>
struct SearchesOf {
   explicit SearchesOf(const G& graph, const R& records = {})
      : bfs(graph, records), dfs(graph, records), dijkstra(graph) {}

   Solution solve(const StateGraph& states, const SolveOptions& options) {
      const Cell goal = states.maze().goal;
      const StopWhen at_goal{
         [straight = states.state(goal, Mode::straight),
          diagonal = states.state(goal, Mode::diagonal)](Vertex state) {
            return state == straight || state == diagonal;
         }};
      const auto run = [&](auto& search, auto... more) {
         return solution_from(states,
                              search.run(states.start(), at_goal, more...),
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
         return run(dijkstra, Estimate{cost_to_go(states, options.cost)});
      }
   }

   Bfs<G, R> bfs;
   Dfs<G, R> dfs;
   Dijkstra<G> dijkstra;
};

} // namespace

struct Solver::Searches {
   StateGraph graph;
   SearchesOf<StateGraph, JumpRecords> lean{graph, JumpRecords(graph)};
};

Solver::Solver() = default;
Solver::~Solver() = default;

Solution Solver::solve(const Maze& maze, const SolveOptions& options) {
   const StateGraph graph(maze, options.cost);
   if (options.form == GraphForm::list) {
      const auto list = AdjacencyList<std::uint32_t>::copy_of(graph);
      return SearchesOf(list).solve(graph, options);
   }
   if (options.keep_order) {
      return SearchesOf(graph).solve(graph, options);
   }
   if (!searches_) {
      searches_ = std::make_unique<Searches>();
   }
   searches_->graph = graph;
   Solution solution = searches_->lean.solve(graph, options);
   // On a large maze, one algorithm's memory should not add to the next one's.
   constexpr std::size_t most_states_kept = std::size_t{1} << 20;
   if (graph.vertex_count() > most_states_kept) {
      searches_.reset();
   }
   return solution;
}

} // namespace graphplay::maze
