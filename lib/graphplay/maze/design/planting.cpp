#include <graphplay/maze/design/planting.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace graphplay::maze {
namespace {

constexpr int cells_per_red_in_puzzle = 5;
constexpr int directions_per_mode = 4;
constexpr int tries_per_step = 32;
constexpr int tries_per_other_cell = 200;

/// Lays the route by a random walk that steps back when it is stuck.
///
/// It deals in landings: a cell together with the mode of the jump onto it.
/// The route is the only way to the goal while each of its landings is the
/// target of no jump but the route's own.
class RoutePlanter {
public:
   RoutePlanter(int size, bool red, Random& random)
      : red_(red), random_(random) {
      maze_.rows = maze_.columns = size;
      maze_.goal = {size - 1, size - 1};
      maze_.numbers.assign(maze_.index_of(maze_.goal) + 1, 0);
      aimed_at_.resize(2 * maze_.numbers.size());
      on_route_.resize(aimed_at_.size());
      on_route_[landing(maze_.goal, Mode::straight)] = true;
      on_route_[landing(maze_.goal, Mode::diagonal)] = true;
   }

   /// Returns whether the route reached the goal.
   bool lay_route(std::size_t jumps);
   Maze fill_in();

private:
   struct PlantedJump {
      Cell from;
      Cell to;
      Mode mode;
   };

   std::size_t landing(Cell cell, Mode mode) const {
      return 2 * maze_.index_of(cell) + static_cast<std::size_t>(mode);
   }
   /// Calls visit(landing) for each jump of this length, in either mode.
   template <class Visit>
   void for_each_landing(Cell cell, int length, Visit visit) const {
      for (const Direction direction : all_directions) {
         if (const Cell to = moved(cell, direction, length);
             maze_.contains(to)) {
            visit(landing(to, mode_of(direction)));
         }
      }
   }
   std::int16_t random_number(Cell cell);
   int hits_on_route(Cell cell, int length) const;
   int number_for_step(Cell from, std::size_t jumps_left);
   bool try_step(std::size_t jumps_left);
   void step_back();

   bool red_;
   Random& random_;
   Maze maze_;
   std::vector<PlantedJump> steps_;
   std::vector<std::uint16_t> aimed_at_; ///< By how many of the route's cells.
   std::vector<bool> on_route_;
};

std::int16_t RoutePlanter::random_number(Cell cell) {
   const int length = random_jump(maze_, cell, random_);
   const bool red =
      red_ && cell != maze_.start && random_.one_in(cells_per_red_in_puzzle);
   return static_cast<std::int16_t>(red ? -length : length);
}

int RoutePlanter::hits_on_route(Cell cell, int length) const {
   int hits = 0;
   for_each_landing(cell, length, [&](std::size_t target) {
      hits += static_cast<int>(on_route_[target]);
   });
   return hits;
}

/// The last jump is as long as the way to the goal. The one before it is as
/// long as the way to the last row or column, from which the goal is in line.
int RoutePlanter::number_for_step(Cell from, std::size_t jumps_left) {
   const int number = random_number(from);
   const auto [low, high] = std::minmax(from.row, from.column);
   int length = std::abs(number);
   if (jumps_left == 1) {
      length = maze_.rows - 1 - low;
   } else if (jumps_left == 2 && high < maze_.rows - 1) {
      length = maze_.rows - 1 - (random_.one_in(2) ? high : low);
   }
   return number < 0 ? -length : length;
}

bool RoutePlanter::try_step(std::size_t jumps_left) {
   const bool last = jumps_left == 1;
   const Cell from = steps_.empty() ? maze_.start : steps_.back().to;
   const int number = number_for_step(from, jumps_left);
   const Mode arrival = steps_.empty() ? Mode::straight : steps_.back().mode;
   const Mode mode = number < 0 ? opposite(arrival) : arrival;
   const auto direction =
      static_cast<Direction>(static_cast<int>(mode) * directions_per_mode +
                             random_.below(directions_per_mode));
   const int length = std::abs(number);
   const Cell to = moved(from, direction, length);
   // On a route of two jumps the start has a diagonal to the goal. That does
   // no harm, as it takes longer to come back to the start in that mode.
   const bool aims_at_goal = last || (jumps_left == 2 && steps_.empty());
   if (!maze_.contains(to) || (to == maze_.goal) != last ||
       maze_.jump(to) != 0 || aimed_at_[landing(to, mode)] != 0 ||
       hits_on_route(from, length) != static_cast<int>(aims_at_goal)) {
      return false;
   }
   maze_.numbers[maze_.index_of(from)] = static_cast<std::int16_t>(number);
   for_each_landing(from, length,
                    [&](std::size_t target) { ++aimed_at_[target]; });
   on_route_[landing(to, mode)] = true;
   steps_.push_back({from, to, mode});
   return true;
}

void RoutePlanter::step_back() {
   const PlantedJump step = steps_.back();
   steps_.pop_back();
   on_route_[landing(step.to, step.mode)] = false;
   for_each_landing(step.from, maze_.jump(step.from),
                    [&](std::size_t target) { --aimed_at_[target]; });
   maze_.numbers[maze_.index_of(step.from)] = 0;
}

bool RoutePlanter::lay_route(std::size_t jumps) {
   constexpr std::size_t steps_per_jump = 3;
   constexpr std::size_t spare_steps = 1000;
   const std::size_t allowed = steps_per_jump * jumps + spare_steps;
   for (std::size_t work = 0; work < allowed && steps_.size() < jumps; ++work) {
      bool stuck = true;
      for (int attempt = 0; stuck && attempt < tries_per_step; ++attempt) {
         stuck = !try_step(jumps - steps_.size());
      }
      for (; stuck && !steps_.empty(); stuck = random_.one_in(2)) {
         step_back();
      }
   }
   return steps_.size() == jumps;
}

Maze RoutePlanter::fill_in() {
   for (Cell cell; cell != maze_.goal;) {
      std::int16_t& number = maze_.numbers[maze_.index_of(cell)];
      bool fits = number != 0;
      for (int attempt = 0; !fits && attempt < tries_per_other_cell;
           ++attempt) {
         number = random_number(cell);
         fits = hits_on_route(cell, std::abs(number)) == 0;
      }
      if (++cell.column == maze_.columns) {
         cell = {cell.row + 1, 0};
      }
   }
   return std::move(maze_);
}

} // namespace

int random_jump(const Maze& maze, Cell cell, Random& random) {
   return random.between(
      1, std::max({cell.row, maze.rows - 1 - cell.row, cell.column,
                   maze.columns - 1 - cell.column}));
}

Maze plant_route(int size, int jumps, bool red, Random& random) {
   constexpr int shortest_route = 2;
   const int most = std::max(shortest_route, most_planted_jumps(size));
   for (jumps = std::min(jumps, most);; jumps = jumps * 3 / 4) {
      RoutePlanter planter(size, red, random);
      if (planter.lay_route(static_cast<std::size_t>(jumps)) ||
          jumps <= shortest_route) {
         return planter.fill_in();
      }
   }
}

} // namespace graphplay::maze
