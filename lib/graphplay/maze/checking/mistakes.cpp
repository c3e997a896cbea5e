// A maze solver as a textbook has it, with a switch for each mistake.

#include <graphplay/maze/checking/maze_case.hpp>

#include <graphplay/maze/rules.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace graphplay::maze::checking {
namespace {

enum class MazeSlip : std::uint8_t {
   ignores_red,
   red_start,
   straight_goal,
   marks_cells,
   stays_diagonal,
   colour_is_mode,
   switches_late,
   wraps,
   avoids_edge,
   any_zero,
   swaps_diagonals,
   swaps_axes,
   backwards,
   first_only,
   keeps_marks,
   any_route,
};

/// In MazeSlip's order.
constexpr std::string_view maze_catalogue[]{
   "a solver that ignores red numbers",
   "a solver that starts diagonally when the start is red",
   "a solver that accepts the goal only in straight mode",
   "a solver that marks a cell as visited, not a cell and a mode",
   "a solver that never switches back to straight jumps",
   "a solver that jumps diagonally from red numbers only",
   "a solver that switches after jumping from red, not on landing there",
   "a solver whose jumps wrap round the top and left, as negative indices do",
   "a solver that never jumps back to the first row or column",
   "a solver that takes any 0 for the goal",
   "a solver that mixes up east and west in diagonal jumps",
   "a solver that mixes up rows and columns when it names a jump",
   "a solver that prints its route backwards",
   "a solver that answers only the first maze in a file",
   "a solver that keeps its visited marks from one maze to the next",
   "a solver that takes any route, as a DFS does, not the shortest"};

class MistakenSolver {
public:
   explicit MistakenSolver(reference::Suspect suspect)
      : slip_(static_cast<MazeSlip>(suspect.mistake)), way_(suspect.way) {}

   std::optional<Route> solve(const Maze& board) {
      if (slip_ != MazeSlip::keeps_marks) {
         marks_.clear();
      }
      std::map<Position, std::pair<Position, Direction>> came_from;
      std::deque<Position> frontier{start(board)};
      mark(frontier.front());
      while (!frontier.empty()) {
         Position at = frontier.front();
         frontier.pop_front();
         if (is_goal(board, at)) {
            Route route;
            for (; at != start(board); at = came_from.at(at).first) {
               route.push_back(came_from.at(at).second);
            }
            std::ranges::reverse(route);
            return written(route);
         }
         for (const Direction direction : directions()) {
            const auto next = after(board, at, direction);
            if (next && mark(*next)) {
               came_from.emplace(*next, std::pair(at, direction));
               frontier.insert(slip_ == MazeSlip::any_route ? frontier.begin()
                                                            : frontier.end(),
                               *next);
            }
         }
      }
      return std::nullopt;
   }

   /// Whether `route` solves the maze, by the rules as this solver has them.
   bool accepts(const Maze& board, const Route& route) const {
      std::optional<Position> at = start(board);
      for (const Direction direction : written(route)) {
         at = at ? after(board, *at, direction) : std::nullopt;
      }
      return at && is_goal(board, *at);
   }

   MazeSlip slip() const { return slip_; }

private:
   std::array<Direction, 8> directions() const {
      using enum Direction;
      constexpr std::array<std::array<Direction, 8>, reference::Suspect::ways>
         orders{{{n, e, s, w, ne, se, sw, nw},
                 {n, s, e, w, ne, nw, se, sw},
                 {n, s, w, e, nw, ne, sw, se},
                 {s, w, n, e, sw, se, nw, ne}}};
      return orders[way_];
   }

   bool mark(Position position) {
      if (slip_ == MazeSlip::marks_cells) {
         position.mode = Mode::straight;
      }
      return marks_.insert(position).second;
   }

   Position start(const Maze& board) const {
      const bool heeds_red = slip_ == MazeSlip::red_start ||
                             (slip_ == MazeSlip::colour_is_mode && way_ == 0);
      return heeds_red && board.is_red(board.start)
                ? Position{board.start, Mode::diagonal}
                : start_of(board);
   }

   bool is_goal(const Maze& board, Position at) const {
      if (slip_ == MazeSlip::any_zero) {
         return board.jump(at.cell) == 0;
      }
      return at.cell == board.goal &&
             (slip_ != MazeSlip::straight_goal || at.mode == Mode::straight);
   }

   std::optional<Position> after(const Maze& board, Position from,
                                 Direction direction) const {
      Cell to = moved(from.cell, direction, board.jump(from.cell));
      if (slip_ == MazeSlip::wraps) {
         to.row += to.row < 0 ? board.rows : 0;
         to.column += to.column < 0 ? board.columns : 0;
      }
      const bool is_back_on_edge = (to.row == 0 && from.cell.row > 0) ||
                                   (to.column == 0 && from.cell.column > 0);
      if (board.jump(from.cell) == 0 || mode_of(direction) != from.mode ||
          !board.contains(to) ||
          (slip_ == MazeSlip::avoids_edge && is_back_on_edge)) {
         return std::nullopt;
      }
      const bool was_diagonal = from.mode == Mode::diagonal;
      const bool red =
         slip_ != MazeSlip::ignores_red &&
         board.is_red(slip_ == MazeSlip::switches_late ? from.cell : to);
      const bool diagonal = slip_ == MazeSlip::colour_is_mode ? red
                            : slip_ == MazeSlip::stays_diagonal
                               ? was_diagonal || red
                               : was_diagonal != red;
      return Position{to, diagonal ? Mode::diagonal : Mode::straight};
   }

   /// A route as this solver writes it. Writing it again gives it back.
   Route written(Route route) const {
      using enum Direction;
      constexpr std::array transposed{w, s, e, n, sw, se, ne, nw};
      constexpr std::array<std::array<Direction, 8>, 3> mirrored{
         {{n, e, s, w, nw, sw, se, ne},
          {n, e, s, w, nw, se, sw, ne},
          {n, e, s, w, ne, sw, se, nw}}};
      for (Direction& direction : route) {
         const auto index = static_cast<std::size_t>(direction);
         direction = slip_ == MazeSlip::swaps_axes ? transposed[index]
                     : slip_ == MazeSlip::swaps_diagonals
                        ? mirrored[way_ % mirrored.size()][index]
                        : direction;
      }
      if (slip_ == MazeSlip::backwards) {
         std::ranges::reverse(route);
      }
      return route;
   }

   MazeSlip slip_;
   unsigned way_;
   std::set<Position> marks_;
};

} // namespace

std::vector<std::string_view> maze_mistakes() {
   return {std::begin(maze_catalogue), std::end(maze_catalogue)};
}

Routes mistaken_routes(reference::Suspect suspect,
                       std::span<const Maze> mazes) {
   MistakenSolver solver(suspect);
   Routes routes;
   for (const Maze& board :
        solver.slip() == MazeSlip::first_only ? mazes.first(1) : mazes) {
      routes.push_back(solver.solve(board));
   }
   return routes;
}

bool could_give(reference::Suspect suspect, std::span<const Maze> mazes,
                const Routes& routes, bool shortest) {
   const MistakenSolver solver(suspect);
   const Routes own = mistaken_routes(suspect, mazes);
   if (routes.size() != own.size()) {
      return false;
   }
   for (std::size_t index = 0; index < own.size(); ++index) {
      const auto& route = routes[index];
      if (route.has_value() != own[index].has_value()) {
         return false;
      }
      if (route && (!solver.accepts(mazes[index], *route) ||
                    (shortest && solver.slip() != MazeSlip::any_route &&
                     route->size() != own[index]->size()))) {
         return false;
      }
   }
   return true;
}

} // namespace graphplay::maze::checking
