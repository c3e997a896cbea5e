// The graphs on which a search is checked.

#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/reference/graphs/mistakes.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace graphplay::reference {
namespace {

constexpr int huge_weight = 2'000'000'000;
/// Short of the 1,000 calls at which Python stops a recursion.
constexpr int most_random_vertices = 800;
constexpr int vertices_by_hand = 12;

std::vector<GraphInput> trap_graphs() {
   return {
      // A path, in the order written.
      {3, {{0, 1, 2}, {1, 2, 3}}},
      // A short cut that is longer, listed first and listed last.
      {3, {{0, 2, 7}, {0, 1, 1}, {1, 2, 3}}},
      {3, {{0, 1, 7}, {2, 1, 3}, {0, 2, 1}}},
      // Two branches, each two deep, so that no order of them is breadth-first.
      {5, {{0, 1, 1}, {0, 2, 2}, {1, 3, 3}, {2, 4, 4}}},
      // Rings with a long and a short way round, whichever is tried first.
      {5, {{0, 1, 4}, {0, 2, 1}, {1, 4, 4}, {2, 3, 1}, {3, 4, 1}}},
      {5, {{0, 1, 1}, {0, 2, 4}, {2, 4, 4}, {1, 3, 1}, {3, 4, 1}}},
      // A distance that is lowered after another has been built on it.
      {5, {{0, 1, 9}, {0, 2, 1}, {2, 1, 1}, {1, 3, 1}, {0, 3, 5}, {3, 4, 1}}},
      // The lightest edges are not the shortest path.
      {3, {{0, 1, 2}, {1, 2, 2}, {0, 2, 3}}},
      // Vertices that wait on the stack when they are found again.
      {4, {{0, 1}, {0, 2}, {0, 3}, {1, 3}, {3, 1}}},
      {4, {{0, 2}, {0, 1}, {0, 3}, {2, 3}, {3, 2}}},
      // Unreachable vertices, one with an edge in; a source that is not first.
      {4, {{2, 1, 4}, {0, 2, 3}}, 2},
      // A cycle through the source.
      {3, {{1, 2, 1}, {2, 0, 2}, {0, 1, 3}}, 1},
      // Loops.
      {2, {{0, 0, 1}, {0, 1, 2}, {1, 1, 3}}},
      // Parallel edges, with the lightest neither first nor last.
      {2, {{0, 1, 5}, {0, 1, 2}, {0, 1, 8}}},
      // Zero weights, in a cycle.
      {4, {{0, 1, 0}, {1, 2, 0}, {2, 1, 0}, {2, 3, 4}}},
      // Sums past 31 bits and past 32.
      {4, {{0, 1, huge_weight}, {1, 2, huge_weight}, {2, 3, huge_weight}}},
      // Such a sum, cut short in a heap, would come before a small one.
      {5,
       {{0, 1, huge_weight},
        {0, 2, huge_weight + 1},
        {1, 3, huge_weight},
        {2, 3, 1},
        {3, 4, 1}}},
      // No edges.
      {2, {}, 1},
      {1, {}},
   };
}

/// Light weights tie often, and heavy ones hardly ever.
int heaviest_weight(Random& random) {
   constexpr std::array choices{2, 5, 9, 9, 20, 100, 1000, huge_weight};
   return choices[random.below(choices.size())];
}

/// A tree on the first `joined` vertices, each hung from one of the `reach`
/// before it, and `extra` edges anywhere; all then numbered at random.
GraphInput tangled_tree(Random& random, Vertex count, Vertex joined,
                        Vertex reach, std::size_t extra, int heaviest) {
   std::vector<Vertex> numbers(count);
   std::iota(numbers.begin(), numbers.end(), Vertex{0});
   shuffle_list(numbers, random);
   GraphInput input{.vertex_count = count, .source = numbers[0]};
   const auto add = [&](Vertex from, Vertex to) {
      input.arcs.push_back(
         {numbers[from], numbers[to], random.between(0, heaviest)});
   };
   for (Vertex vertex = 1; vertex < joined; ++vertex) {
      add(vertex - 1 - random.below(std::min(vertex, reach)), vertex);
   }
   for (; extra > 0; --extra) {
      const Vertex from = random.below(count);
      add(from, random.below(count));
   }
   shuffle_list(input.arcs, random);
   return input;
}

GraphInput random_graph(Random& random, double growth) {
   const auto count = static_cast<Vertex>(
      grown_size(growth, 3, vertices_by_hand, most_random_vertices));
   const Vertex joined = random.one_in(3) ? 1 + random.below(count) : count;
   const Vertex reach = random.one_in(3) ? 2 : count;
   const Vertex density = count <= vertices_by_hand && random.one_in(4) ? 5 : 2;
   const std::size_t extra = random.below(density * count + 1);
   return tangled_tree(random, count, joined, reach, extra,
                       heaviest_weight(random));
}

GraphInput long_path(Random& random, Vertex count) {
   GraphInput input{.vertex_count = count};
   for (Vertex vertex = 1; vertex < count; ++vertex) {
      input.arcs.push_back(
         {vertex - 1, vertex, random.between(1, huge_weight)});
   }
   return input;
}

/// A row of diamonds. A search that takes a vertex up once for each shortest
/// path to it never finishes.
GraphInput diamonds(Vertex count) {
   GraphInput input{.vertex_count = 3 * std::size_t{count} + 1};
   for (Vertex left = 0; left < 3 * count; left += 3) {
      for (const Vertex middle : {left + 1, left + 2}) {
         input.arcs.push_back({left, middle});
         input.arcs.push_back({middle, left + 3});
      }
   }
   return input;
}

} // namespace

Exercise graph_exercise(const GraphTask& task) {
   const auto case_of = [task](GraphInput input) -> CasePointer {
      return std::make_shared<GraphCase>(task, std::move(input));
   };
   Exercise exercise{.mistakes = graph_mistakes(task.search)};
   std::set<std::string> texts;
   for (GraphInput& input : trap_graphs()) {
      CasePointer trap = case_of(std::move(input));
      if (texts.insert(trap->text()).second) {
         exercise.traps.push_back(std::move(trap));
      }
   }
   exercise.random_case = [case_of](Random& random, double growth) {
      return case_of(random_graph(random, growth));
   };
   // Only a DFS is likely to recurse, and compiled code has small frames.
   const Vertex depth = task.search == Algorithm::dfs ? 300'000 : 100'000;
   exercise.large_cases = {
      {"a row of diamonds, where work doubles at each one unless every vertex "
       "is taken up just once",
       [=](Random&) { return case_of(diamonds(60)); }},
      {"a long path, which overflows a recursion and slows a quadratic loop",
       [=](Random& random) { return case_of(long_path(random, depth)); }},
      {"a large random graph, which slows a quadratic loop",
       [=](Random& random) {
          constexpr Vertex count = 100'000;
          return case_of(
             tangled_tree(random, count, count, count, count / 2, 1000));
       }}};
   return exercise;
}

} // namespace graphplay::reference
