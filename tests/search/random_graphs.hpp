#ifndef GRAPHPLAY_TESTS_SEARCH_RANDOM_GRAPHS_HPP
#define GRAPHPLAY_TESTS_SEARCH_RANDOM_GRAPHS_HPP

#include <graphplay/graph/edge.hpp>

#include <cmath>
#include <random>
#include <vector>

namespace graphplay::testing {

template <class Weight>
struct Sample {
   Vertex size = 0;
   std::vector<Arc<Weight>> arcs;
};

/// A visitor that holds a search to the textbook's loop.
struct EdgeWatcher {
   void examine_edge(Vertex /*from*/, Vertex /*to*/) const {}
};

class Dice {
public:
   explicit Dice(unsigned seed) : engine_(seed) {}
   Vertex below(std::size_t bound) {
      return static_cast<Vertex>(engine_() % bound);
   }

private:
   std::mt19937 engine_;
};

/// Each style leans on another part of Dijkstra's queue.
template <class Weight>
Weight random_weight(Dice& dice, unsigned style) {
   const auto whole = [&]() -> double {
      switch (style) {
      case 0:
         return 1;
      case 1:
         return dice.below(3);
      case 2:
         return 1 + dice.below(1000);
      case 3: // Mostly light, with outliers.
         return dice.below(20) == 0 ? 100'000 + dice.below(9) : dice.below(10);
      case 4: // Clumped.
         return 10'000 * dice.below(3) + dice.below(40);
      default:
         return 1U << dice.below(17);
      }
   }();
   if constexpr (std::is_integral_v<Weight>) {
      return static_cast<Weight>(whole);
   } else {
      return std::ldexp(whole / 7, static_cast<int>(style * 300) - 1040);
   }
}

/// From empty to dense, in one piece or several, some with hubs. Self-loops and
/// parallel edges arise by chance.
template <class Weight>
Sample<Weight> random_sample(Dice& dice, Vertex most_vertices) {
   Sample<Weight> sample{1 + dice.below(most_vertices), {}};
   const unsigned style = dice.below(6);
   const Vertex pieces = 1 + dice.below(2) * dice.below(4);
   const bool has_hubs = dice.below(3) == 0;
   const std::size_t count =
      dice.below(1 + sample.size * std::size_t{dice.below(2) == 0 ? 4U : 16U});
   while (sample.arcs.size() < count) {
      const Vertex from = dice.below(
         has_hubs ? 1 + dice.below(1 + dice.below(sample.size)) : sample.size);
      const Vertex to = dice.below(sample.size);
      if (from % pieces == to % pieces) {
         sample.arcs.push_back({from, to, random_weight<Weight>(dice, style)});
      }
   }
   return sample;
}

} // namespace graphplay::testing

#endif
