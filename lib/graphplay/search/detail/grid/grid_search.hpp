#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_SEARCH_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_SEARCH_HPP

#include <graphplay/search/detail/grid/jump_graph.hpp>
#include <graphplay/search/dijkstra.hpp>

namespace graphplay::detail {

/// A* between two cells of a grid: over its jump points, or over all its cells
/// if they have costs. `Grid` is GridGraph, named late so that only those who
/// route on a grid compile the searches.
template <class Grid>
class GridSearch {
public:
   explicit GridSearch(const Grid& grid) : grid_(grid), cells_{grid} {}
   GridSearch(const GridSearch&) = delete;
   GridSearch& operator=(const GridSearch&) = delete;

   std::optional<GridLength> run(Vertex from, Vertex to) {
      const GridPoint start = cells_.cell_of(from);
      const GridPoint goal = cells_.cell_of(to);
      visited_ = 0;
      if (from != to && !(grid_.is_open(from) && grid_.is_open(to))) {
         return std::nullopt;
      }
      if (grid_.has_costs()) {
         cells_.goal = goal;
         return length_of(by_cells_.run(from, Target{to}));
      }
      jumps_.begin(grid_, start, goal);
      return length_of(by_jumps_.run(JumpGraph::start, Target{JumpGraph::goal},
                                     Visitor{JumpVisitor{&jumps_}}));
   }

   /// After run() has found a route: cells on it, from first to last, with the
   /// way of canonical_runs() between each and the next.
   std::vector<GridPoint> waypoints() const {
      const auto cells_of = [](const auto& graph, const auto& path) {
         std::vector<GridPoint> cells(path.size());
         std::ranges::transform(path, cells.begin(), [&](Vertex vertex) {
            return graph.cell_of(vertex);
         });
         return cells;
      };
      const auto& tree = by_cells_.tree();
      return grid_.has_costs()
                ? cells_of(cells_, *tree.path_to(*tree.found()))
                : cells_of(jumps_, *by_jumps_.tree().path_to(JumpGraph::goal));
   }

   std::size_t visited() const { return visited_; }

private:
   /// The grid, weighed in GridLengths.
   struct Cells {
      std::size_t vertex_count() const { return grid.vertex_count(); }
      auto out_edges(Vertex from) const { return grid.out_edges(from); }
      Vertex target(EdgeId edge) const { return grid.target(edge); }
      GridLength weight(EdgeId edge) const {
         return grid.weight(edge, straight_length, diagonal_length);
      }
      static bool has_valid_weights() { return true; }

      GridPoint cell_of(Vertex cell) const {
         return {grid.x_of(cell), grid.y_of(cell)};
      }
      GridLength estimate(Vertex cell) const {
         return open_length(goal - cell_of(cell), grid.moves());
      }

      const Grid& grid;
      GridPoint goal{};
   };

   struct JumpVisitor {
      void examine_vertex(Vertex point) const { jumps->enter(point); }
      void edge_relaxed(Vertex /*from*/, Vertex /*to*/,
                        const JumpGraph::Jump& jump,
                        GridLength /*length*/) const {
         jumps->take(jump);
      }
      JumpGraph* jumps;
   };

   template <class G>
   struct Guide {
      GridLength operator()(Vertex vertex) const {
         return graph->estimate(vertex);
      }
      const G* graph;
   };
   template <class G>
   using AStar = Dijkstra<G, GridLength, Estimate<Guide<G>>>;

   std::optional<GridLength> length_of(const auto& tree) {
      visited_ = tree.size();
      return tree.found() ? tree.distance(*tree.found()) : std::nullopt;
   }

   const Grid& grid_;
   Cells cells_;
   JumpGraph jumps_;
   AStar<Cells> by_cells_{cells_, {{&cells_}}};
   AStar<JumpGraph> by_jumps_{jumps_, {{&jumps_}}};
   std::size_t visited_ = 0;
};

} // namespace graphplay::detail

#endif
