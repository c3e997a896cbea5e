#include "viz/maze/arrows.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <vector>

namespace graphplay::viz {
namespace {

using maze::Position;

constexpr double sample_spacing = 3;

/// A lane's distance from the line through the numbers, in cells, best first.
constexpr std::array straight_lanes{0.5, -0.5, 0.36, -0.36, 0.62, -0.62};
constexpr std::array diagonal_lanes{0.354, -0.354, 0.27, -0.27, 0.44, -0.44};
/// Between neighbours there is no number to go round.
constexpr std::array neighbour_lanes{0.0, 0.25, -0.25, 0.4, -0.4, 0.55};

/// How much is drawn on each small patch of a board.
class Crowding {
public:
   explicit Crowding(const Board& board)
      : board_(board), columns_(patch_number(board.size().x) + 1),
        ink_(columns_ * (patch_number(board.size().y) + 1)) {}

   /// Adds `amount` to every patch within `radius` of `point`.
   void add(Point point, double radius, int amount) {
      const int reach = static_cast<int>(radius / patch_size);
      for (int down = -reach; down <= reach; ++down) {
         for (int across = -reach; across <= reach; ++across) {
            const Point offset{across * patch_size, down * patch_size};
            if (offset.length() <= radius && is_inside(point + offset)) {
               ink_[patch_of(point + offset)] += amount;
            }
         }
      }
   }
   void add(const std::vector<Point>& samples, double radius, int amount) {
      for (const Point sample : samples) {
         add(sample, radius, amount);
      }
   }
   int at(Point point) const {
      return is_inside(point) ? ink_[patch_of(point)] : off_board;
   }

private:
   static constexpr double patch_size = 4;
   static constexpr int off_board = 20;

   static std::size_t patch_number(double offset) {
      return static_cast<std::size_t>(offset / patch_size);
   }
   bool is_inside(Point point) const {
      const Point before = point - board_.corner;
      const Point after = board_.size() - before;
      return std::min({before.x, before.y, after.x, after.y}) > patch_size;
   }
   std::size_t patch_of(Point point) const {
      return patch_number(point.y - board_.corner.y) * columns_ +
             patch_number(point.x - board_.corner.x);
   }

   const Board& board_;
   std::size_t columns_;
   std::vector<int> ink_;
};

/// From the rim of one number to the rim of another, along `lane`.
Spline through_lane(const Board& board, Point from, Point to, double lane) {
   constexpr double rim = Board::rim;
   const double length = (to - from).length();
   const Point ahead = (to - from).unit();
   const Point aside = left_of(ahead) * (lane * board.pitch);
   const double ramp = std::min(0.9 * board.pitch, length / 2);
   const Point leave =
      from + (ahead * (ramp * 0.45) + aside * 0.8).unit() * rim;
   const Point arrive = to + (aside * 0.8 - ahead * (ramp * 0.45)).unit() * rim;
   if (length < 1.5 * board.pitch) {
      const Point bulge = (from + to) * 0.5 + aside;
      return {leave, (leave + bulge * 2) * (1.0 / 3),
              (arrive + bulge * 2) * (1.0 / 3), arrive};
   }
   const Point join = from + ahead * ramp + aside;
   const Point quit = to - ahead * ramp + aside;
   const Point bend = ahead * (ramp * 0.35);
   return {leave,
           leave + (leave - from) * 0.7,
           join - bend,
           join,
           join + (quit - join) * 0.3,
           join + (quit - join) * 0.7,
           quit,
           quit + bend,
           arrive + (arrive - to) * 0.8,
           arrive};
}

Spline least_crowded_spline(const Board& board, const Crowding& crowding,
                            Position from, maze::Cell to) {
   const bool neighbours = board.maze.jump(from.cell) == 1;
   const auto& lanes = neighbours                          ? neighbour_lanes
                       : from.mode == maze::Mode::straight ? straight_lanes
                                                           : diagonal_lanes;
   Spline best;
   double least = std::numeric_limits<double>::infinity();
   double reluctance = 0;
   for (const double lane : lanes) {
      Spline spline =
         through_lane(board, board.centre(from.cell), board.centre(to), lane);
      double cost = reluctance += 3;
      for (const Point sample : samples_of(spline)) {
         cost += crowding.at(sample);
      }
      if (cost < least) {
         least = cost;
         best = std::move(spline);
      }
   }
   return best;
}

/// The clearest place on an arrow, favouring its start and sparing its head.
Point badge_place(const std::vector<Point>& samples, const Crowding& crowding) {
   constexpr std::size_t samples_in_head = 6;
   constexpr std::size_t preferred = 7;
   const std::size_t usable =
      samples.size() - std::min(samples.size() - 1, samples_in_head);
   const auto cost = [&](std::size_t index) {
      return crowding.at(samples[index]) +
             0.02 * std::abs(static_cast<double>(index) - preferred);
   };
   std::size_t best = usable - 1;
   for (std::size_t index = 2; index < usable; ++index) {
      best = cost(index) < cost(best) ? index : best;
   }
   return samples[best];
}

void draw_badges(Scene& scene, const Board& board,
                 std::span<const Position> positions,
                 const std::vector<std::vector<Point>>& arrows) {
   constexpr int hidden_cost = 100;
   const double emphasis = std::min(board.emphasis(), 2.5);
   const double radius = badge_style({}).width / 2 + 3;
   Crowding crowding(board);
   for (const auto& samples : arrows) {
      crowding.add(samples, radius, 1);
      crowding.add(samples.back(), 1.5 * radius, hidden_cost / 4);
      crowding.add(samples.front(), 1.2 * radius, hidden_cost / 8);
   }
   for (std::size_t jump = 0; jump < arrows.size(); ++jump) {
      crowding.add(arrows[jump], radius, -1);
      const Point place = badge_place(arrows[jump], crowding);
      crowding.add(arrows[jump], radius, 1);
      crowding.add(place, 1.6 * radius * emphasis, hidden_cost);
      crowding.add(place, 3 * radius * emphasis, 2);
      const std::string label = std::to_string(jump + 1);
      NodeStyle style = badge_style(positions[jump].mode, emphasis);
      style.font.size *= label.size() > 2 ? 0.8 : 1;
      scene.node(place, label, style);
   }
}

/// Joins each run of jumps in one mode into one line, which Graphviz draws far
/// faster than separate arrows. Their slope still tells the modes apart.
void draw_plain_lines(Scene& scene, const Board& board,
                      std::span<const Position> positions) {
   Spline run{board.centre(positions.front().cell)};
   for (std::size_t jump = 0; jump + 1 < positions.size(); ++jump) {
      const Point to = board.centre(positions[jump + 1].cell);
      run.insert(run.end(), {run.back(), to, to});
      if (jump + 2 == positions.size() ||
          positions[jump + 1].mode != positions[jump].mode) {
         scene.curve(std::exchange(run, {to}),
                     {.colour = jump_style(positions[jump].mode).colour,
                      .width = board.emphasis()});
      }
   }
}

} // namespace

std::vector<Point> samples_of(const Spline& spline) {
   std::vector<Point> samples;
   for (std::size_t first = 0; first + 3 < spline.size(); first += 3) {
      const Point* const point = &spline[first];
      const int count =
         1 + static_cast<int>((point[3] - point[0]).length() / sample_spacing);
      for (int index = 0; index < count; ++index) {
         samples.push_back(point_on({point, 4}, 1.0 * index / count));
      }
   }
   return samples;
}

void draw_arrows(Scene& scene, const Board& board,
                 std::span<const Position> positions) {
   if (positions.size() > most_numbered_jumps + 1) {
      draw_plain_lines(scene, board, positions);
      return;
   }
   Crowding crowding(board);
   std::vector<std::vector<Point>> arrows;
   for (std::size_t jump = 0; jump + 1 < positions.size(); ++jump) {
      const Spline spline = least_crowded_spline(
         board, crowding, positions[jump], positions[jump + 1].cell);
      scene.curve(spline, jump_style(positions[jump].mode, board.emphasis()));
      arrows.push_back(samples_of(spline));
      crowding.add(arrows.back(), 6, 1);
      crowding.add(spline.back(), 10, 4);
   }
   draw_badges(scene, board, positions, arrows);
}

} // namespace graphplay::viz
