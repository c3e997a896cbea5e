#ifndef GRAPHPLAY_QUESTION_DETAIL_ESTIMATOR_HPP
#define GRAPHPLAY_QUESTION_DETAIL_ESTIMATOR_HPP

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/graph/grid_graph.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

namespace graphplay::question {

/// A*'s estimates. On a grid, the distance if there were no walls. Elsewhere,
/// the straight line between two positions, times the least weight that any
/// edge has for its own straight line: no path can weigh less than that,
/// whatever the units of the positions and of the weights.
class Estimator {
public:
   /// `file` must have positions, and outlive this.
   explicit Estimator(const GraphFile& file) : file_(&file) {
      if (!file.grid) {
         std::visit([this](const auto& arcs) { choose_scale(arcs); },
                    file.arcs);
      }
   }

   double to_nearest(Vertex vertex, std::span<const Vertex> targets) const {
      double nearest = std::numeric_limits<double>::infinity();
      for (const Vertex target : targets) {
         nearest = std::min(nearest, between(vertex, target));
      }
      const double estimate = std::isnormal(nearest) ? nearest * scale_ : 0;
      // From here up, rounding could add a whole unit to the estimate.
      constexpr double large = 1e14;
      constexpr double margin = 1 - 1e-12;
      return estimate < large ? estimate : estimate * margin;
   }

private:
   template <class Weight>
   void choose_scale(const GraphFile::Arcs<Weight>& arcs) {
      double least = std::numeric_limits<double>::infinity();
      for (const Arc<Weight>& arc : arcs) {
         if (const double line = between(arc.from, arc.to); line > 0) {
            least = std::min(least, static_cast<double>(arc.weight) / line);
         }
      }
      scale_ = std::isnormal(least) ? least : 0;
   }

   /// In the unit of the positions.
   double between(Vertex from, Vertex to) const {
      const auto& positions = file_->positions;
      const double across = std::abs(positions[from].x - positions[to].x);
      const double down = std::abs(positions[from].y - positions[to].y);
      if (!file_->grid) {
         return std::hypot(across, down);
      }
      return file_->grid->moves() == Moves::four
                ? across + down
                : std::abs(across - down) +
                     std::numbers::sqrt2 * std::min(across, down);
   }

   const GraphFile* file_;
   double scale_ = 1;
};

} // namespace graphplay::question

#endif
