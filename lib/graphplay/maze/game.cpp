#include <graphplay/maze/game.hpp>

#include <graphplay/maze/state_graph.hpp>
#include <graphplay/search/bfs.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace graphplay::maze {
namespace {

std::optional<Route> shortest_route_from(const Maze& maze, Position from) {
   const StateGraph graph(maze);
   const auto tree =
      bfs(graph, graph.state(from.cell, from.mode),
          StopWhen{[&](Vertex state) { return graph.is_goal(state); }});
   if (!tree.found()) {
      return std::nullopt;
   }
   const std::vector<Vertex> path = tree.path_to(*tree.found()).value();
   Route route;
   for (std::size_t step = 1; step < path.size(); ++step) {
      for (const Jump jump : graph.out_edges(path[step - 1])) {
         if (graph.target(jump) == path[step]) {
            route.push_back(jump.direction);
         }
      }
   }
   return route;
}

} // namespace

Game::Game(Maze maze, std::string title)
   : maze_(std::make_shared<const Maze>(std::move(maze))),
     title_(std::move(title)), trail_{start_of(*maze_)} {
   if (maze_->rows > max_side || maze_->columns > max_side) {
      throw std::invalid_argument(
         fmt::format("a maze of {}x{} is too large to play; the limit is {} a "
                     "side",
                     maze_->rows, maze_->columns, max_side));
   }
   shortest_ = way_on();
}

bool Game::play(Direction direction) {
   const auto to = after_jump(*maze_, jim(), direction);
   if (!to || is_solved()) {
      return false;
   }
   if (!undone_.empty() && undone_.back() == direction) {
      undone_.pop_back();
   } else {
      undone_.clear();
   }
   moves_.push_back(direction);
   trail_.push_back(*to);
   return true;
}

bool Game::undo() {
   if (moves_.empty()) {
      return false;
   }
   undone_.push_back(moves_.back());
   moves_.pop_back();
   trail_.pop_back();
   return true;
}

bool Game::redo() {
   return !undone_.empty() && play(undone_.back());
}

Game Game::restarted() const {
   Game game = *this;
   game.moves_.clear();
   game.undone_.clear();
   game.trail_.resize(1);
   return game;
}

std::vector<Landing> Game::landings() const {
   std::vector<Landing> found;
   for (const Direction direction : all_directions) {
      if (const auto to = after_jump(*maze_, jim(), direction);
          to && !is_solved()) {
         found.push_back({direction, *to});
      }
   }
   return found;
}

std::optional<Route> Game::way_on() const {
   return shortest_route_from(*maze_, jim());
}

std::size_t Game::hopeful_moves() const {
   // Once the goal is out of reach, it stays so.
   const auto first_lost = std::partition_point(
      trail_.begin() + 1, trail_.end(), [&](Position position) {
         return shortest_route_from(*maze_, position).has_value();
      });
   return static_cast<std::size_t>(first_lost - trail_.begin()) - 1;
}

} // namespace graphplay::maze
