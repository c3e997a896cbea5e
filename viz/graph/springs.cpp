// Every two vertices are joined by a spring as long as the fewest edges between
// them. Relaxing the springs gives an even drawing that shows the graph's
// symmetries. If it has faults (crossings, crowding), annealing then trades
// some evenness for fewer of them. Graphviz's neato does only the first half.

#include "viz/graph/layout_stages.hpp"

#include "viz/scene/geometry.hpp"

#include <graphplay/search/bfs.hpp>
#include <graphplay/support/random.hpp>

#include <algorithm>

namespace graphplay::viz {
namespace {

constexpr double usual_crossing_cost = 3;
constexpr double severe_crossing_cost = 15;
constexpr double vertex_clearance = 0.75;
constexpr double edge_clearance = 0.42;
constexpr double crowding_cost = 25;
/// Bounds the time: how many springs and pairs of edges each stage may look at.
constexpr std::size_t thorough_work = 12'000'000;
constexpr std::size_t quick_work = 1'000'000;
constexpr std::size_t most_attempts = 10;
constexpr int severe_tries = 3;
constexpr std::size_t relaxing_rounds = 40;
constexpr std::size_t most_annealing_rounds = 150;
constexpr std::size_t moves_per_turn = 5;

double crowding(Point offset, double clearance) {
   const double square = dot_product(offset, offset);
   if (square >= clearance * clearance) {
      return 0;
   }
   const double overlap = clearance - std::sqrt(square);
   return crowding_cost * overlap * overlap;
}

class Springs {
public:
   Springs(const CompactGraph<int>& graph, std::size_t most_work)
      : graph_(graph), most_work_(most_work),
        count_(static_cast<Vertex>(graph.vertex_count())), lengths_(count_),
        points_(count_) {
      for (Vertex one = 0; one < count_; ++one) {
         const DepthTree tree = bfs(graph, one);
         for (Vertex other = 0; other < count_; ++other) {
            lengths_[one].push_back(*tree.depth(other));
            if (other < one) {
               pairs_.push_back({one, other});
            }
            if (other < one && lengths_[one][other] == 1) {
               edges_.push_back({one, other});
            }
         }
      }
   }

   std::vector<Point> solve() && {
      const std::size_t relaxing_work = 4 * relaxing_rounds * pairs_.size();
      repeat(most_work_ / relaxing_work, [&] { relax(); });
      std::vector<Point> relaxed = best_;
      points_ = relaxed;
      if (total([&](Vertex vertex) { return faults_at(vertex); }) < 0.01) {
         return relaxed;
      }
      const std::size_t round_work = (moves_per_turn + 1) *
                                     (count_ + edges_.size()) *
                                     (count_ + 2 * edges_.size());
      const std::size_t rounds =
         std::min(most_annealing_rounds, most_work_ / round_work);
      if (rounds == 0) {
         return relaxed;
      }
      const auto untangle = [&] {
         repeat(most_work_ / (rounds * round_work), [&] {
            points_ = relaxed;
            anneal(rounds);
         });
         points_ = best_;
         return best_;
      };
      std::vector<Point> balanced = untangle();
      // A drawing with no crossing at all is worth more unevenness. By Euler's
      // formula, there is none with more edges than this.
      if (rounds == most_annealing_rounds && has_crossing() &&
          edges_.size() + 6 <= 3 * std::size_t{count_}) {
         crossing_cost_ = severe_crossing_cost;
         for (int tries = 0; tries < severe_tries; ++tries) {
            best_cost_ = std::numeric_limits<double>::infinity();
            if (untangle(); !has_crossing()) {
               return best_;
            }
         }
      }
      return balanced;
   }

private:
   struct Pair {
      Vertex one;
      Vertex other;
   };

   /// Makes some attempts, and keeps the best drawing yet.
   template <class Attempt>
   void repeat(std::size_t affordable, const Attempt& attempt) {
      for (auto left = std::clamp<std::size_t>(affordable, 1, most_attempts);
           left > 0; --left) {
         attempt();
         const double cost =
            total([&](Vertex vertex) { return cost_at(vertex); });
         if (cost < best_cost_) {
            best_cost_ = cost;
            best_ = points_;
         }
      }
   }

   double fraction() { return std::ldexp(random_.bits(), -32); }
   Point random_offset() {
      const double x = 2 * fraction() - 1;
      return {x, 2 * fraction() - 1};
   }

   /// From random places, lets each spring in turn pull its ends, ever less.
   void relax() {
      constexpr double last_pull = 0.01;
      for (Point& point : points_) {
         point = random_offset();
      }
      const double longest = 2 * std::ranges::max(lengths_[0]);
      double pull = longest * longest;
      const double fading = std::pow(last_pull / pull, 1.0 / relaxing_rounds);
      for (std::size_t round = 0; round < relaxing_rounds; ++round) {
         for (std::size_t left = pairs_.size(); left > 0; --left) {
            std::swap(pairs_[left - 1], pairs_[random_.below(left)]);
            const auto [one, other] = pairs_[left - 1];
            const double length = lengths_[one][other];
            const Point apart = points_[one] - points_[other];
            const double gap = std::sqrt(dot_product(apart, apart)) + 1e-9;
            const Point step = apart * (std::min(1.0, pull / length / length) *
                                        (gap - length) / gap / 2);
            points_[one] = points_[one] - step;
            points_[other] = points_[other] + step;
         }
         pull *= fading;
      }
   }

   /// Moves vertices at random, and grows ever less willing to do harm. With
   /// few rounds there is no time to recover, so it starts cooler.
   void anneal(std::size_t rounds) {
      constexpr double last_heat = 0.001;
      const auto share = static_cast<double>(rounds) / most_annealing_rounds;
      double heat = crossing_cost_ / 2 * share * share + last_heat;
      const double cooling =
         std::pow(last_heat / heat, 1 / static_cast<double>(rounds));
      for (std::size_t round = 0; round < rounds; ++round, heat *= cooling) {
         for (Vertex vertex = 0; vertex < count_; ++vertex) {
            double cost = cost_at(vertex);
            for (std::size_t move = 0; move < moves_per_turn; ++move) {
               const Point before = points_[vertex];
               const double reach = 3 * std::pow(0.01, fraction());
               points_[vertex] = before + random_offset() * reach;
               const double new_cost = cost_at(vertex);
               if (new_cost < cost - heat * std::log(1 - fraction())) {
                  cost = new_cost;
               } else {
                  points_[vertex] = before;
               }
            }
         }
      }
   }

   bool has_crossing() const {
      return std::ranges::any_of(edges_, [&](Pair one) {
         const Segment edge{points_[one.one], points_[one.other]};
         return std::ranges::any_of(edges_, [&](Pair other) {
            return edge.crosses({points_[other.one], points_[other.other]});
         });
      });
   }

   template <class Cost>
   double total(const Cost& cost) const {
      double sum = 0;
      for (Vertex vertex = 0; vertex < count_; ++vertex) {
         sum += cost(vertex);
      }
      return sum;
   }

   /// All of the drawing's cost that depends on where `vertex` is.
   double cost_at(Vertex vertex) const {
      double strain = 0;
      for (Vertex other = 0; other < count_; ++other) {
         if (other != vertex) {
            const Point apart = points_[other] - points_[vertex];
            const double stretch =
               std::sqrt(dot_product(apart, apart)) / lengths_[vertex][other] -
               1;
            strain += stretch * stretch;
         }
      }
      return strain + faults_at(vertex);
   }

   double faults_at(Vertex vertex) const {
      const Point here = points_[vertex];
      double cost = 0;
      for (Vertex other = 0; other < count_; ++other) {
         cost += other == vertex
                    ? 0
                    : crowding(points_[other] - here, vertex_clearance);
      }
      for (const auto [one, other] : edges_) {
         if (one != vertex && other != vertex) {
            const Segment edge{points_[one], points_[other]};
            cost += crowding(edge.offset_from(here), edge_clearance);
            for (const Vertex next : graph_.targets(vertex)) {
               const bool crosses = next != one && next != other &&
                                    edge.crosses({here, points_[next]});
               cost += crosses ? crossing_cost_ : 0;
            }
         }
      }
      for (const Vertex next : graph_.targets(vertex)) {
         const Segment edge{here, points_[next]};
         for (Vertex other = 0; other < count_; ++other) {
            if (other != vertex && other != next) {
               cost +=
                  crowding(edge.offset_from(points_[other]), edge_clearance);
            }
         }
      }
      return cost;
   }

   const CompactGraph<int>& graph_;
   std::size_t most_work_;
   Vertex count_;
   std::vector<std::vector<double>> lengths_;
   std::vector<Pair> pairs_;
   std::vector<Pair> edges_;
   std::vector<Point> points_;
   std::vector<Point> best_;
   double best_cost_ = std::numeric_limits<double>::infinity();
   double crossing_cost_ = usual_crossing_cost;
   Random random_{1};
};

} // namespace

std::vector<Point> spring_positions(const CompactGraph<int>& graph,
                                    bool is_quick) {
   return Springs(graph, is_quick ? quick_work : thorough_work).solve();
}

} // namespace graphplay::viz
