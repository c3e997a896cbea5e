// The graphs on which a search is checked.

#include <graphplay/reference/graphs/graph_case.hpp>
#include <graphplay/reference/graphs/shapes.hpp>
#include <graphplay/text/fields.hpp>
#include <graphplay/text/messages.hpp>

#include <fmt/format.h>

#include <array>
#include <limits>

namespace graphplay::reference {
namespace {

using shapes::huge_weight;

constexpr int greatest_weight = std::numeric_limits<int>::max();
/// Short of the 1,000 calls at which Python stops a recursion.
constexpr int most_random_vertices = 800;
constexpr int vertices_by_hand = 12;
/// A quadratic method takes even compiled code many seconds on so many.
constexpr Vertex most_vertices = 200'000;
/// So that every distance is below 2^53.
constexpr std::int64_t most_own_vertices = 4'000'000;

// Where a path is asked for, each of these small graphs has its last vertex as
// the target.

std::vector<GraphInput> basic_graphs() {
   return {
      // A path, in the order written.
      {3, {{0, 1, 2}, {1, 2, 3}}},
      // A short cut that is longer, listed first and listed last.
      {3, {{0, 2, 7}, {0, 1, 1}, {1, 2, 3}}},
      {3, {{0, 1, 1}, {1, 2, 3}, {0, 2, 7}}},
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
      // A cycle through a source that is not the first vertex.
      {4, {{1, 2, 1}, {2, 0, 2}, {0, 1, 3}, {0, 3, 1}}, 1},
   };
}

std::vector<GraphInput> corner_graphs() {
   return {
      // Unreachable vertices, one with an edge in.
      {4, {{2, 1, 4}, {0, 2, 3}}, 2},
      {3, {{0, 1, 4}, {2, 0, 3}}},
      // Loops.
      {2, {{0, 0, 1}, {0, 1, 2}, {1, 1, 3}}},
      // Parallel edges, with the lightest neither first nor last.
      {3, {{0, 2, 5}, {0, 2, 2}, {0, 2, 8}, {0, 1, 1}, {1, 2, 3}}},
      // Zero weights, in a cycle and back to the source.
      {4, {{0, 1, 0}, {1, 2, 0}, {2, 1, 0}, {1, 0, 0}, {2, 3, 4}}},
      // Sums past 31 bits and past 32, which must not seem small.
      {4, {{0, 1, huge_weight}, {1, 2, huge_weight}, {2, 3, huge_weight}}},
      {5,
       {{0, 1, huge_weight},
        {1, 2, huge_weight},
        {2, 4, huge_weight},
        {0, 3, huge_weight},
        {3, 4, huge_weight + 1}}},
      // Such a sum, cut short in a heap, would come before a small one.
      {5,
       {{0, 1, huge_weight},
        {0, 2, huge_weight + 1},
        {1, 3, huge_weight},
        {2, 3, 1},
        {3, 4, 1}}},
      // A weight that could be taken for infinity, and a sum that a float
      // cannot tell from it.
      {2, {{0, 1, greatest_weight}}},
      {3, {{0, 2, greatest_weight}, {0, 1, 1}, {1, 2, greatest_weight - 2}}},
      // No edges.
      {2, {}, 1},
      {1, {}},
   };
}

GraphInput random_tangle(Random& random, Vertex count, Vertex joined) {
   // Light weights tie often, and heavy ones hardly ever.
   constexpr std::array heaviest{2, 5, 9, 9, 20, 100, 1000, huge_weight};
   const Vertex reach = random.one_in(3) ? 2 : count;
   const Vertex density = count <= vertices_by_hand && random.one_in(4) ? 5 : 2;
   const std::size_t extra = random.below(density * count + 1);
   return shapes::tangled_tree(random, count, joined, reach, extra,
                               heaviest[random.below(heaviest.size())]);
}

GraphInput random_graph(Random& random, Algorithm search, double growth) {
   constexpr Vertex most_dense_vertices = 60;
   const auto count = static_cast<Vertex>(
      grown_size(growth, 3, vertices_by_hand, most_random_vertices));
   if (search == Algorithm::dijkstra && count <= most_dense_vertices &&
       random.one_in(2)) {
      return shapes::near_misses(random, count);
   }
   const Vertex joined = random.one_in(3) ? 1 + random.below(count) : count;
   GraphInput input = random_tangle(random, count, joined);
   input.target = random.one_in(4) ? random.below(count) : no_vertex;
   return input;
}

/// Many random graphs in one, which find a rare fault far sooner than those
/// that follow the seed could.
GraphInput random_series(Random& random, bool has_near_misses, int largest) {
   constexpr std::size_t most_in_all = 400;
   std::vector<GraphInput> parts;
   for (std::size_t in_all = 0; in_all < most_in_all;) {
      const auto count =
         static_cast<Vertex>(random.between(largest / 2, largest));
      parts.push_back(has_near_misses ? shapes::near_misses(random, count)
                                      : random_tangle(random, count, count));
      in_all += count;
   }
   return shapes::scrambled(random, shapes::in_series(parts));
}

void add_generated_graphs(Exercise& exercise, const GraphTask& task) {
   const auto add = [&](Group group, std::string description,
                        const std::function<GraphInput(Random&)>& make) {
      exercise.add_costly(group, std::move(description), [=](Random& random) {
         return GraphCase::make(task, make(random));
      });
   };
   const bool is_dijkstra = task.search == Algorithm::dijkstra;
   for (const int largest : {7, 7, 12, 12, 20, 30}) {
      for (const bool has_near_misses : {false, true}) {
         if (has_near_misses ? is_dijkstra : largest < 20) {
            add(Group::random, "a row of small graphs", [=](Random& random) {
               return random_series(random, has_near_misses, largest);
            });
         }
      }
   }
   add(Group::random, "a path", [](Random& random) {
      return shapes::heavy_path(random, most_random_vertices);
   });
   add(Group::large, "a large random graph", [=](Random& random) {
      // A wider BFS would make a queue that shifts its items a close call.
      const Vertex count = is_dijkstra ? most_vertices : most_vertices / 2;
      return shapes::scrambled(
         random,
         task.search == Algorithm::dfs
            ? shapes::shallow_tangles(random, count)
            : shapes::tangled_tree(random, count, count, count, 50'000, 1000));
   });
   add(Group::worst, "a row of diamonds, with 2^60 shortest paths",
       [](Random&) {
          // The search must leave the last diamond to find the target.
          return shapes::in_series({shapes::diamonds(60), {2, {{0, 1}}}});
       });
   if (task.search == Algorithm::dfs) {
      add(Group::worst, "a vertex with very many edges",
          [](Random&) { return shapes::star(most_vertices - 1); });
   }
   if (is_dijkstra) {
      add(Group::worst, "a row of detours, with 2^56 paths",
          [](Random&) { return shapes::doubling_detours(); });
      add(Group::worst,
          "a graph that leaves many stale entries in a heap, all for a vertex "
          "with many edges",
          [=](Random& random) {
             return shapes::lowered_hub(random, most_vertices / 2 - 1,
                                        task.traits.big_sums);
          });
      add(Group::worst,
          "a graph that is slow to search unless the nearest vertex always "
          "comes first",
          [](Random& random) {
             return shapes::chain_and_hub(random, most_vertices / 6);
          });
   }
   add(Group::deep, "a long path", [](Random& random) {
      return shapes::scrambled(random,
                               shapes::heavy_path(random, most_vertices));
   });
}

/// The numbers on the next line, which `form` names.
std::vector<std::int64_t> read_numbers(LineReader& lines,
                                       const std::string& form) {
   const auto line = lines.next_filled();
   std::vector<std::int64_t> numbers;
   for (FieldSplitter words(line.value_or(""), " \t"); words.has_next();) {
      numbers.push_back(parse_number<std::int64_t>(words.next()).value_or(-1));
   }
   if (std::ssize(numbers) != std::ranges::count(form, ' ') + 1 ||
       std::ranges::min(numbers) < 0) {
      lines.fail(
         fmt::format("expected '{}', in whole numbers from 0, but {}", form,
                     line ? "found " + excerpt(*line) : "the file ends"));
   }
   return numbers;
}

GraphInput read_graph_input(LineReader& lines, const GraphTask& task) {
   const auto head =
      read_numbers(lines, task.paths ? "n m source target" : "n m source");
   const auto within = [&](std::int64_t number, std::string_view what,
                           std::int64_t least, std::int64_t most) {
      if (number < least || number > most) {
         lines.fail(fmt::format("{} must be from {} to {}, not {}", what, least,
                                most, number));
      }
      return static_cast<Vertex>(number);
   };
   const auto vertex = [&](std::int64_t number) {
      return within(number, "a vertex", task.first_number,
                    head[0] - 1 + task.first_number) -
             task.first_number;
   };
   GraphInput input{.vertex_count = within(head[0], "n", 1, most_own_vertices),
                    .source = vertex(head[2]),
                    .directedness = task.traits.undirected
                                       ? Directedness::undirected
                                       : Directedness::directed,
                    .target = task.paths ? vertex(head[3]) : no_vertex};
   const bool is_weighted = task.search == Algorithm::dijkstra;
   for (std::int64_t edge = 0; edge < head[1]; ++edge) {
      const auto row =
         read_numbers(lines, is_weighted ? "from to weight" : "from to");
      const Vertex weight =
         is_weighted ? within(row[2], "a weight", 0, greatest_weight) : 1;
      input.arcs.push_back(
         {vertex(row[0]), vertex(row[1]), static_cast<int>(weight)});
   }
   if (lines.next_filled()) {
      lines.fail("there are more edges than the first line says");
   }
   return input;
}

} // namespace

Exercise graph_exercise(const GraphTask& task) {
   Exercise exercise{.mistakes = graph_mistakes(task)};
   for (const Group group : {Group::basic, Group::corner}) {
      for (GraphInput& input :
           group == Group::basic ? basic_graphs() : corner_graphs()) {
         input.target = static_cast<Vertex>(input.vertex_count - 1);
         exercise.add(group, GraphCase::make(task, std::move(input)));
      }
   }
   add_generated_graphs(exercise, task);
   exercise.random_case = [task](Random& random, double growth) {
      return GraphCase::make(
         task,
         shapes::scrambled(random, random_graph(random, task.search, growth)));
   };
   exercise.read_case = [task](LineReader lines, LineReader*) {
      return std::make_shared<GraphCase>(task, read_graph_input(lines, task));
   };

   return exercise;
}

} // namespace graphplay::reference
