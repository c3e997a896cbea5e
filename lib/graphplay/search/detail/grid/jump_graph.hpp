#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_JUMP_GRAPH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_JUMP_GRAPH_HPP

// Jump point search (Harabor and Grastien, "Online Graph Pruning for
// Pathfinding on Grid Maps", 2011) as a graph for Dijkstra.
//
// Of the many equal paths across open cells, only the one of canonical_runs()
// is followed. Such a path need change its course only at a jump point, just
// past the corner of an obstacle. So jump points are the vertices, and an edge
// is a run of diagonal steps and then a straight run.
//
// The edges from a jump point depend on the direction in which it was entered.
// They are found by scanning the grid, and remembered until a cell changes in
// one of the tiles that the scan crossed.

#include <graphplay/search/detail/grid/grid_length.hpp>
#include <graphplay/search/detail/grid/grid_lines.hpp>

#include <span>

namespace graphplay::detail {

/// The jump points of a grid without costs, numbered as they are found.
class JumpGraph {
public:
   static constexpr Vertex start = 0;
   static constexpr Vertex goal = 1;

   struct Jump {
      GridLength length;
      Vertex target;
   };

   /// Prepares for a search of `grid` as it is now.
   void begin(const GridGraph& grid, GridPoint from, GridPoint to) {
      follow_changes(grid);
      points_[start].cell = from;
      points_[goal].cell = to;
   }

   /// Finds the edges of `vertex`, which the search has reached from `parent`.
   void enter(Vertex vertex, Vertex parent) {
      const GridPoint cell = cell_of(vertex);
      const GridPoint end = cell_of(goal);
      const Fan& fan = vertex == start ? fan_of_start()
                                       : fan_of(vertex, cell - cell_of(parent));
      edges_ = {jumps_.data() + fan.first, fan.count};
      if (fan.box.contains(end) && is_clear(cell, end)) {
         last_jump_ = {estimate(vertex), goal};
         edges_ = {&last_jump_, 1};
      }
   }

   GridPoint cell_of(Vertex vertex) const { return points_[vertex].cell; }
   GridLength estimate(Vertex vertex) const {
      return open_length(cell_of(goal) - cell_of(vertex), moves_);
   }

   std::size_t vertex_count() const { return points_.size(); }
   /// Only of the vertex that was entered last.
   std::span<const Jump> out_edges(Vertex /*vertex*/) const { return edges_; }
   static Vertex target(const Jump& jump) { return jump.target; }
   static GridLength weight(const Jump& jump) { return jump.length; }
   static bool has_valid_weights() { return true; }

private:
   static constexpr int tile_side = 16;

   struct Box {
      bool contains(GridPoint cell) const {
         return (cell.x >= low.x) & (cell.x <= high.x) & (cell.y >= low.y) &
                (cell.y <= high.y);
      }
      void include(GridPoint cell) {
         low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
         high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
      }
      GridPoint low;
      GridPoint high;
   };
   /// The edges from one jump point, entered in one direction.
   struct Fan {
      Box box; ///< Holds every cell at which a scan began or stopped.
      std::size_t first = 0;
      std::uint32_t count = 0;
      std::uint32_t checked_at = 0; ///< The clock when it was last known good.
   };
   struct JumpPoint {
      GridPoint cell;
      std::array<std::uint32_t, straight_steps> fans{}; ///< 0 if not yet made.
   };

   void follow_changes(const GridGraph& grid) {
      const ChangeLog::Mark seen = std::exchange(seen_, {});
      const auto follow = [&](Vertex changed) {
         const GridPoint cell{grid.x_of(changed), grid.y_of(changed)};
         lines_.set_open(cell, grid.is_open(changed));
         ++clock_;
         // A scan reads the cells on both sides of its line.
         for_each_tile({cell - GridPoint{1, 1}, cell + GridPoint{1, 1}},
                       [&](std::uint32_t& time) { time = clock_; });
      };
      if (!grid.changes().replay(seen, follow) ||
          clock_ > std::numeric_limits<std::uint32_t>::max() / 2) {
         *this = JumpGraph();
         lines_ = GridLines(grid);
         moves_ = grid.moves();
         width_ = static_cast<std::size_t>(grid.width());
         numbers_.resize(grid.vertex_count());
         tiles_across_ = tile_of(grid.width()) + 1;
         changed_at_.resize(tiles_across_ * (tile_of(grid.height()) + 1));
      }
      if (unused_jumps_ > jumps_.size() / 2) {
         drop_unused_jumps();
      }
      seen_ = grid.changes().now();
   }

   /// The frame has tiles too.
   static std::size_t tile_of(int coordinate) {
      return static_cast<std::size_t>(coordinate + 1) / tile_side;
   }
   template <class Action>
   void for_each_tile(const Box& box, Action action) {
      for (auto y = tile_of(box.low.y); y <= tile_of(box.high.y); ++y) {
         for (auto x = tile_of(box.low.x); x <= tile_of(box.high.x); ++x) {
            action(changed_at_[y * tiles_across_ + x]);
         }
      }
   }

   void drop_unused_jumps() {
      std::vector<Jump> used;
      used.reserve(jumps_.size());
      for (Fan& fan : fans_) {
         const Jump* const first = jumps_.data() + fan.first;
         fan.first = used.size();
         used.insert(used.end(), first, first + fan.count);
      }
      jumps_ = std::move(used);
      unused_jumps_ = 0;
   }

   const Fan& fan_of_start() {
      scan(fans_[0], cell_of(start), [&] {
         for (unsigned direction = 0; direction < straight_steps; ++direction) {
            if (moves_ == Moves::eight || direction % 2 == 0) {
               add_straight(origin_, direction);
            }
            if (moves_ == Moves::eight || direction % 2 == 1) {
               add_sweep((direction + 1) % straight_steps, direction);
            }
         }
      });
      return fans_[0];
   }

   const Fan& fan_of(Vertex vertex, GridPoint arrival) {
      // As the last of canonical_runs(), which here is never empty.
      const bool is_across =
         (moves_ == Moves::four) | (std::abs(arrival.x) > std::abs(arrival.y));
      const unsigned ahead =
         unsigned{!is_across} +
         2 * unsigned{(is_across ? arrival.x : arrival.y) < 0};
      std::uint32_t& number = points_[vertex].fans[ahead];
      if (number == 0) {
         fans_.emplace_back();
         number = static_cast<std::uint32_t>(fans_.size() - 1);
      }
      Fan& fan = fans_[number];
      if (fan.checked_at != clock_) [[unlikely]] {
         renew(fan, cell_of(vertex), ahead);
      }
      return fan;
   }

   void renew(Fan& fan, GridPoint cell, unsigned ahead) {
      bool is_stale = fan.checked_at == 0;
      for_each_tile(fan.box, [&](std::uint32_t time) {
         is_stale |= time > fan.checked_at;
      });
      if (is_stale) {
         scan(fan, cell, [&] {
            add_straight(cell, ahead);
            for (const unsigned turn : {1U, 3U}) {
               const unsigned side = (ahead + turn) % straight_steps;
               if (!lines_.is_open(cell - grid_steps[ahead] +
                                   grid_steps[side])) {
                  if (moves_ == Moves::eight) {
                     add_straight(cell, side);
                  }
                  add_sweep(ahead, side);
               }
            }
         });
      }
      fan.checked_at = clock_;
   }

   /// Makes `fan` the edges from `cell` that `add_edges()` finds.
   template <class AddEdges>
   void scan(Fan& fan, GridPoint cell, AddEdges add_edges) {
      const std::size_t first = jumps_.size();
      origin_ = cell;
      scanned_ = {cell, cell};
      add_edges();
      unused_jumps_ += fan.count;
      fan = {scanned_, first,
             static_cast<std::uint32_t>(jumps_.size() - first)};
   }

   void add_straight(GridPoint from, unsigned direction) {
      const auto [distance, is_jump_point] = lines_.jump(from, direction);
      const GridPoint stop = from + grid_steps[direction] * distance;
      scanned_.include(stop);
      if (is_jump_point) {
         jumps_.push_back(
            {open_length(stop - origin_, moves_), number_of(stop)});
      }
   }

   /// Steps between `ahead` and `side`, and jumps both those ways after each
   /// step. With four moves it steps to the side, and jumps ahead and back.
   void add_sweep(unsigned ahead, unsigned side) {
      const bool is_diagonal = moves_ == Moves::eight;
      const GridPoint step =
         grid_steps[side] + (is_diagonal ? grid_steps[ahead] : GridPoint{});
      for (GridPoint cell = origin_; can_step(cell, step);) {
         cell = cell + step;
         add_straight(cell, ahead);
         add_straight(cell, is_diagonal ? side : (ahead + 2) % straight_steps);
         scanned_.include(cell);
      }
   }

   bool can_step(GridPoint from, GridPoint step) const {
      return lines_.is_open(from + step) &&
             lines_.is_open({from.x + step.x, from.y}) &&
             lines_.is_open({from.x, from.y + step.y});
   }

   bool is_clear(GridPoint from, GridPoint to) const {
      for (const GridRun run : canonical_runs(to - from, moves_)) {
         for (int step = 0; step < run.steps; ++step) {
            if (!can_step(from, grid_steps[run.direction])) {
               return false;
            }
            from = from + grid_steps[run.direction];
         }
      }
      return true;
   }

   Vertex number_of(GridPoint cell) {
      Vertex& number = numbers_[static_cast<std::size_t>(cell.y) * width_ +
                                static_cast<std::size_t>(cell.x)];
      if (number == 0) {
         points_.push_back({cell});
         number = static_cast<Vertex>(points_.size() - 1);
      }
      return number;
   }

   GridLines lines_;
   Moves moves_ = Moves::eight;
   std::size_t width_ = 0;
   std::vector<Vertex> numbers_; ///< For each cell; 0 unless it has one.
   std::vector<JumpPoint> points_{2};
   std::vector<Fan> fans_{1}; ///< The first is the start's.
   std::vector<Jump> jumps_;
   std::size_t unused_jumps_ = 0;

   ChangeLog::Mark seen_;
   std::uint32_t clock_ = 1;               ///< Counts the changes.
   std::vector<std::uint32_t> changed_at_; ///< For each tile.
   std::size_t tiles_across_ = 0;

   GridPoint origin_; ///< This and the next are for the scan under way.
   Box scanned_;
   Jump last_jump_{};
   std::span<const Jump> edges_;
};

} // namespace graphplay::detail

#endif
