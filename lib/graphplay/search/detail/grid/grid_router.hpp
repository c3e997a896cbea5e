#ifndef GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_ROUTER_HPP
#define GRAPHPLAY_SEARCH_DETAIL_GRID_GRID_ROUTER_HPP

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/detail/grid/grid_search.hpp>
#include <graphplay/search/route.hpp>

#include <memory>

namespace graphplay {

template <class G, class... Options>
class Router;

/// The Router of a GridGraph, with no options. It follows every change to the
/// grid, and a few changes cost it little. Its members are any Router's.
template <std::derived_from<GridGraph> Grid>
class Router<Grid> {
public:
   using Distance = double;
   template <class Length>
   using Found = OptionalRoute<Length>;

   explicit Router(const Grid& grid) : grid_(&grid) {}
   explicit Router(const Grid&&) = delete;
   /// A copy shares nothing but the grid.
   Router(const Router& other) : grid_(other.grid_) {}
   Router(Router&&) noexcept = default;
   Router& operator=(const Router& other) {
      if (this != &other) {
         *this = Router(other);
      }
      return *this;
   }
   Router& operator=(Router&&) noexcept = default;

   std::optional<double> distance(VertexArgument from, VertexArgument to) {
      if (!search_) {
         search_ = std::make_unique<detail::GridSearch<Grid>>(*grid_);
      }
      const auto length = search_->run(from, to);
      visited_ = search_->visited();
      return length ? std::optional(detail::in_cells(*length)) : std::nullopt;
   }

   /// It lists every cell on the way.
   Found<double> shortest(VertexArgument from, VertexArgument to) {
      const auto length = distance(from, to);
      if (!length) {
         return std::nullopt;
      }
      const std::vector<detail::GridPoint> waypoints = search_->waypoints();
      detail::Stack<detail::GridRun, 256> runs;
      std::size_t count = 0;
      for (std::size_t leg = 1; leg < waypoints.size(); ++leg) {
         for (const detail::GridRun run : detail::canonical_runs(
                 waypoints[leg] - waypoints[leg - 1], grid_->moves())) {
            runs.push(run);
            runs.set_end(runs.end() - int{run.steps == 0});
            count += static_cast<std::size_t>(run.steps);
         }
      }
      Route<double> route{std::vector<Vertex>(count + 1, from),
                          std::vector<EdgeId>(count), *length};
      Vertex* cell = route.vertices.data();
      EdgeId* edge = route.edges.data();
      for (auto [direction, steps] : runs) {
         const Vertex offset = grid_->target(grid_->edge(0, direction));
         for (Vertex at = *cell; steps > 0; --steps, at += offset) {
            *edge++ = GridGraph::edge_to(at + offset, at, direction);
            *++cell = at + offset;
         }
      }
      return route;
   }

   Found<Depth> fewest_edges(VertexArgument from, VertexArgument to) {
      const auto tree = bfs(*grid_, Vertex{from}, Target{Vertex{to}});
      visited_ = tree.size();
      if (!tree.found()) {
         return std::nullopt;
      }
      return Route<Depth>{*tree.path_to(to), *tree.edges_to(to, *grid_),
                          *tree.depth(to)};
   }

   DistanceTable<double> table(const Sources& sources, const Sources& targets) {
      DistanceTable<double> rows;
      Dijkstra search(*grid_);
      for (const Vertex source : sources) {
         const auto& tree = search.run(source);
         auto& row = rows.emplace_back();
         for (const Vertex target : targets) {
            row.push_back(tree.distance(target));
         }
      }
      return rows;
   }

   /// How many jump points, or else cells, the last search visited.
   std::size_t visited() const { return visited_; }

private:
   const Grid* grid_;
   std::unique_ptr<detail::GridSearch<Grid>> search_;
   std::size_t visited_ = 0;
};

} // namespace graphplay

#endif
