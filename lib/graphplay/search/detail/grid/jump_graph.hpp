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
#include <graphplay/search/detail/tree/stack.hpp>

#include <memory>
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
      std::uint32_t fan; ///< The target's edges, if it is entered this way.
   };

   /// Prepares for a search of `grid` as it is now.
   void begin(const GridGraph& grid, GridPoint from, GridPoint to) {
      grid_ = &grid;
      follow_changes();
      points_[start].cell = from;
      points_[goal].cell = to;
   }

   /// Says that `jump` has given its target a shorter path.
   void take(const Jump& jump) {
      points_[jump.target].fan = jump.fan;
      prefetch(&fans_[jump.fan]);
   }

   /// Finds the edges of `vertex`, as it was last entered.
   GRAPHPLAY_ALWAYS_INLINE void enter(Vertex vertex) {
      const GridPoint cell = cell_of(vertex);
      const GridPoint end = cell_of(goal);
      const Fan& known = fans_[points_[vertex].fan];
      const Fan& fan = known.checked_at == clock_ ? known : renewed(vertex);
      edges_ = {jumps_.data() + fan.first, fan.count};
      if (fan.box.contains(end) && is_clear(cell, end)) {
         last_jump_ = {estimate(vertex), goal, 0};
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
   static constexpr std::size_t tile_side = 16;
   using Page = std::array<Vertex, tile_side * tile_side>;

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
   /// A jump point that a scan has found, and the direction of the jump.
   struct Stop {
      GridPoint cell;
      unsigned direction;
   };
   struct JumpPoint {
      GridPoint cell;
      std::array<std::uint32_t, straight_steps> fans{}; ///< 0 if not yet made.
      std::uint32_t fan = 0; ///< The one for the search under way.
   };

   void follow_changes() {
      const GridGraph& grid = *grid_;
      const ChangeLog::Mark seen = std::exchange(seen_, {});
      const auto follow = [&](Vertex changed) {
         const GridPoint cell{grid.x_of(changed), grid.y_of(changed)};
         lines_.follow_change(grid, cell);
         ++clock_;
         // A scan reads the cells on both sides of its line.
         for_each_tile({cell - GridPoint{1, 1}, cell + GridPoint{1, 1}},
                       [&](std::uint32_t& time) { time = clock_; });
      };
      if (!grid.changes().replay(seen, follow) ||
          clock_ > std::numeric_limits<std::uint32_t>::max() / 2) {
         *this = JumpGraph();
         grid_ = &grid;
         lines_ = GridLines(grid);
         moves_ = grid.moves();
         tiles_across_ = tile_of(grid.width()) + 1;
         changed_at_.resize(tiles_across_ * (tile_of(grid.height()) + 1));
         pages_.resize(changed_at_.size());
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
      LargeVector<Jump> used;
      used.reserve(jumps_.size());
      for (Fan& fan : fans_) {
         const Jump* const first = jumps_.data() + fan.first;
         fan.first = used.size();
         used.insert(used.end(), first, first + fan.count);
      }
      jumps_ = std::move(used);
      unused_jumps_ = 0;
   }

   /// The fan by which `vertex` is entered, scanned again unless it is good.
   GRAPHPLAY_NEVER_INLINE const Fan& renewed(Vertex vertex) {
      const JumpPoint point = points_[vertex];
      const Fan old = fans_[point.fan];
      bool is_stale = old.checked_at == 0;
      if (!is_stale) {
         for_each_tile(old.box, [&](std::uint32_t time) {
            is_stale |= time > old.checked_at;
         });
      }
      if (is_stale) {
         const std::size_t first = jumps_.size();
         origin_ = point.cell;
         scanned_ = {origin_, origin_};
         stops_.clear();
         if (vertex != start) {
            scan_onwards(static_cast<unsigned>(
               std::ranges::find(point.fans, point.fan) - point.fans.begin()));
         } else if (is_open(origin_)) {
            scan_all_ways();
         }
         std::ranges::for_each(stops_, [&](Stop stop) { add_jump(stop); });
         unused_jumps_ += old.count;
         fans_[point.fan] = {scanned_, first,
                             static_cast<std::uint32_t>(jumps_.size() - first)};
      }
      fans_[point.fan].checked_at = vertex == start ? 0 : clock_;
      return fans_[point.fan];
   }

   void scan_all_ways() {
      for (unsigned direction = 0; direction < straight_steps; ++direction) {
         if (moves_ == Moves::eight || direction % 2 == 0) {
            add_straight(origin_, direction);
         }
         if (moves_ == Moves::eight || direction % 2 == 1) {
            add_sweep((direction + 1) % straight_steps, direction);
         }
      }
   }

   void scan_onwards(unsigned ahead) {
      add_straight(origin_, ahead);
      for (const unsigned turn : {1U, 3U}) {
         const unsigned side = (ahead + turn) % straight_steps;
         if (!is_open(origin_ - grid_steps[ahead] + grid_steps[side])) {
            if (moves_ == Moves::eight) {
               add_straight(origin_, side);
            }
            add_sweep(ahead, side);
         }
      }
   }

   GRAPHPLAY_ALWAYS_INLINE void add_straight(GridPoint from,
                                             unsigned direction) {
      const GridPoint stop =
         from + grid_steps[direction] * lines_.jump(from, direction);
      scanned_.include(stop);
      Stop* const place = stops_.spare(1);
      *place = {stop, direction};
      stops_.set_end(place + is_open(stop));
   }

   void add_jump(Stop stop) {
      const Vertex target = number_of(stop.cell);
      std::uint32_t& fan = points_[target].fans[stop.direction];
      if (fan == 0) {
         fans_.emplace_back();
         fan = static_cast<std::uint32_t>(fans_.size() - 1);
      }
      jumps_.push_back({open_length(stop.cell - origin_, moves_), target, fan});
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
      }
   }

   /// `cell` may be in the frame.
   bool is_open(GridPoint cell) const {
      return (grid_->open_run(cell) & 1) != 0;
   }
   bool can_step(GridPoint from, GridPoint step) const {
      return is_open(from + step) && is_open({from.x + step.x, from.y}) &&
             is_open({from.x, from.y + step.y});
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
      auto& page = pages_[tile_of(cell.y) * tiles_across_ + tile_of(cell.x)];
      if (!page) {
         page = std::make_unique<Page>();
      }
      Vertex& number =
         page->data()[static_cast<std::size_t>(cell.y) % tile_side * tile_side +
                      static_cast<std::size_t>(cell.x) % tile_side];
      if (number == 0) {
         points_.push_back({cell});
         number = static_cast<Vertex>(points_.size() - 1);
      }
      return number;
   }

   const GridGraph* grid_ = nullptr;
   GridLines lines_;
   Moves moves_ = Moves::eight;
   /// For each tile with a jump point, each cell's number, or 0 if it has none.
   std::vector<std::unique_ptr<Page>> pages_;
   LargeVector<JumpPoint> points_{2};
   LargeVector<Fan> fans_{1}; ///< The first is the start's.
   LargeVector<Jump> jumps_;
   std::size_t unused_jumps_ = 0;

   ChangeLog::Mark seen_;
   std::uint32_t clock_ = 1;               ///< Counts the changes.
   std::vector<std::uint32_t> changed_at_; ///< For each tile.
   std::size_t tiles_across_ = 0;

   GridPoint origin_; ///< This and the next two are for the scan under way.
   Box scanned_;
   Stack<Stop> stops_;
   Jump last_jump_{};
   std::span<const Jump> edges_;
};

} // namespace graphplay::detail

#endif
