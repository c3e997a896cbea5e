#include <graphplay/reference/graphs/shapes.hpp>

#include <graphplay/reference/checking/exercise.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace graphplay::reference::shapes {

GraphInput scrambled(Random& random, GraphInput input, Vertex hub) {
   std::vector<Vertex> numbers(input.vertex_count);
   std::iota(numbers.begin(), numbers.end(), Vertex{0});
   shuffle_list(numbers, random);
   if (hub != no_vertex) {
      std::swap(numbers[hub], *std::ranges::find(numbers, numbers.size() / 2));
   }
   for (Arc<int>& arc : input.arcs) {
      arc = {numbers[arc.from], numbers[arc.to], arc.weight};
   }
   shuffle_list(input.arcs, random);
   input.source = numbers[input.source];
   input.target = input.target == no_vertex ? no_vertex : numbers[input.target];
   return input;
}

GraphInput in_series(const std::vector<GraphInput>& parts) {
   GraphInput whole{.target = 0};
   for (const GraphInput& part : parts) {
      for (const Arc<int>& arc : part.arcs) {
         whole.arcs.push_back(
            {whole.target + arc.from, whole.target + arc.to, arc.weight});
      }
      whole.vertex_count += part.vertex_count - 1;
      whole.target = static_cast<Vertex>(whole.vertex_count - 1);
   }
   return whole;
}

GraphInput tangled_tree(Random& random, Vertex count, Vertex joined,
                        Vertex reach, std::size_t extra, int heaviest) {
   GraphInput input{.vertex_count = count};
   for (Vertex vertex = 1; vertex < joined; ++vertex) {
      const Vertex parent = vertex - 1 - random.below(std::min(vertex, reach));
      input.arcs.push_back({parent, vertex, random.between(0, heaviest)});
   }
   for (; extra > 0; --extra) {
      const Vertex from = random.below(count);
      const Vertex to = random.below(count);
      input.arcs.push_back({from, to, random.between(0, heaviest)});
   }
   return input;
}

GraphInput near_misses(Random& random, Vertex count) {
   const Vertex reach = 1 + random.below(3U);
   const int joined_one_in = random.between(1, 4);
   const int most_excess = static_cast<int>(count) * random.between(1, 2);
   GraphInput input{.vertex_count = count, .target = count - 1};
   for (Vertex to = 1; to < count; ++to) {
      const Vertex parent = to - 1 - random.below(std::min(to, reach));
      for (Vertex from = 0; from < to; ++from) {
         const auto exact = static_cast<int>(to - from);
         if (from == parent) {
            input.arcs.push_back({from, to, exact});
         } else if (random.one_in(joined_one_in)) {
            input.arcs.push_back(
               {from, to, exact + random.between(1, most_excess)});
         }
      }
   }
   return input;
}

GraphInput heavy_path(Random& random, Vertex count) {
   GraphInput input{.vertex_count = count, .target = count - 1};
   for (Vertex vertex = 1; vertex < count; ++vertex) {
      input.arcs.push_back(
         {vertex - 1, vertex,
          std::numeric_limits<int>::max() - random.below(1000)});
   }
   return input;
}

GraphInput shallow_tangles(Random& random, Vertex count) {
   constexpr Vertex size = 10;
   GraphInput input{.vertex_count = count / size * size};
   for (Vertex first = 0; first < input.vertex_count; first += size) {
      if (first > 0) {
         input.arcs.push_back({random.below(first), first});
      }
      for (const Arc<int>& arc :
           tangled_tree(random, size, size, size, size / 2, 1).arcs) {
         input.arcs.push_back({first + arc.from, first + arc.to});
      }
   }
   return input;
}

GraphInput diamonds(Vertex count) {
   return in_series(
      std::vector(count, GraphInput{4, {{0, 1}, {1, 3}, {0, 2}, {2, 3}}}));
}

GraphInput doubling_detours() {
   constexpr int levels = 28;
   std::vector<GraphInput> parts;
   // The edges come in one order in the first half and the other in the second.
   for (const bool is_direct_first : {true, false}) {
      for (int level = levels; level > 0; --level) {
         GraphInput part{3, {{0, 2, (1 << level) + 2}, {0, 1, 1}, {1, 2, 1}}};
         std::swap(part.arcs[0], part.arcs[is_direct_first ? 0 : 1]);
         parts.push_back(std::move(part));
      }
   }
   parts.push_back(star(100));
   return in_series(parts);
}

GraphInput star(Vertex leaves) {
   GraphInput input{.vertex_count = std::size_t{leaves} + 1, .target = leaves};
   for (Vertex leaf = 1; leaf <= leaves; ++leaf) {
      input.arcs.push_back({0, leaf});
   }
   return input;
}

GraphInput lowered_hub(Random& random, Vertex spokes, bool far) {
   // Distances past 32 bits make an entry with a narrower key seem fresh.
   const int start = far ? huge_weight : 1;
   constexpr Vertex fork = 3;
   constexpr Vertex hub = 4;
   constexpr Vertex target = 5;
   const auto count = static_cast<int>(spokes);
   GraphInput input{.vertex_count = std::size_t{target} + 1 + spokes,
                    .arcs = {{0, 1, start},
                             {1, 2, start},
                             {2, fork, start},
                             {hub, target, 4 * count}},
                    .target = target};
   for (int index = 1; index <= count; ++index) {
      const Vertex spoke = target + static_cast<Vertex>(index);
      const int to_hub = 2 * (count - index) + 1;
      input.arcs.push_back({fork, spoke, index});
      input.arcs.push_back({spoke, hub, to_hub});
      input.arcs.push_back({hub, spoke, to_hub});
   }
   return scrambled(random, std::move(input), hub);
}

GraphInput chain_and_hub(Random& random, Vertex links) {
   // LLL puts off a vertex that is farther than the queue's average. The target
   // waits in the queue, and lifts that above the hub.
   constexpr int far_off = 400'000'000;
   const Vertex hub = links + 1;
   GraphInput input{.vertex_count = std::size_t{hub} + 2,
                    .arcs = {{0, hub + 1, far_off}},
                    .target = hub + 1};
   const auto add_leaf = [&](Vertex from, int weight) {
      input.arcs.push_back(
         {from, static_cast<Vertex>(input.vertex_count++), weight});
   };
   for (Vertex link = 0; link < links; ++link) {
      input.arcs.push_back({link, link + 1, 2});
      input.arcs.push_back({link, hub, 3 * static_cast<int>(links - link)});
      // SLF puts a vertex first if it is nearer than the one there. This one is
      // nearer than the next link, which so goes behind the hub.
      add_leaf(link, 1);
      // And this one hides the link from a rule that looks at the queue's back.
      add_leaf(link, 4 * static_cast<int>(links));
      add_leaf(hub, 1);
      add_leaf(hub, 1);
   }
   return scrambled(random, std::move(input), hub);
}

} // namespace graphplay::reference::shapes
