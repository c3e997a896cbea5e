// Graphs are drawn at random on a lattice of triangles, where edges are equally
// long and never cross, and are searched until one has the lesson to teach.

#include <graphplay/question/exercises/exercise.hpp>

#include <graphplay/search/bfs.hpp>
#include <graphplay/search/dfs.hpp>
#include <graphplay/search/dijkstra.hpp>
#include <graphplay/support/random.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <stdexcept>
#include <utility>

namespace graphplay::question {
namespace {

using EdgeClass = Exercise::EdgeClass;

constexpr int half_side = 50;
constexpr int triangle_height = 87;
constexpr int heaviest_weight = 9;
/// So many graphs in a row that teach nothing new end the search for more.
constexpr int most_failures = 20'000;

/// Three rows, filled from the left: the middle, the top, the bottom.
Exercise::Node lattice_point(int place) {
   const int row = place % 3;
   return {.x = half_side * (place / 3 * 2 + (row == 0 ? 0 : 1)),
           .y = triangle_height * (row == 2 ? 2 : 1 - row)};
}

bool are_adjacent(const Exercise::Node& one, const Exercise::Node& other) {
   return std::abs(one.x - other.x) <= 2 * half_side &&
          std::abs(one.y - other.y) <= triangle_height;
}

/// The graph alone. All those of one request have equally many edges.
Exercise random_graph(const ExerciseRequest& request, Random& random) {
   Exercise graph{.search = request.search};
   auto& nodes = graph.nodes;
   auto& edges = graph.edges;
   // The start stays at the left, and the other letters are shuffled.
   nodes.push_back(lattice_point(0));
   while (nodes.size() < request.vertices) {
      nodes.push_back(lattice_point(static_cast<int>(nodes.size())));
      std::swap(nodes.back(), nodes[1 + random.below(nodes.size() - 1)]);
   }
   for (Vertex from = 0; from < nodes.size(); ++from) {
      for (Vertex to = from + 1; to < nodes.size(); ++to) {
         if (are_adjacent(nodes[from], nodes[to])) {
            edges.push_back({from, to});
         }
      }
   }
   // Besides its tree, DFS needs an edge of each other class.
   const std::size_t kept =
      std::max(edges.size() - edges.size() / 6,
               graph.is_directed() ? nodes.size() + 2 : 0);
   while (edges.size() > kept) {
      edges.erase(edges.begin() + random.below(std::ssize(edges)));
   }
   for (Exercise::Edge& edge : edges) {
      if (graph.is_directed() && random.one_in(2)) {
         std::swap(edge.from, edge.to);
      } else if (request.search == Algorithm::dijkstra) {
         edge.weight = random.between(1, heaviest_weight);
      }
   }
   std::ranges::sort(edges, {}, [](const Exercise::Edge& edge) {
      return std::pair(edge.from, edge.to);
   });
   return graph;
}

/// Writes a search's tree into an exercise.
struct TreeRecorder {
   Exercise& exercise;

   void examine_vertex(Vertex vertex) { exercise.order.push_back(vertex); }
   void tree_edge(Vertex from, Vertex to) {
      exercise.nodes[to].parent = from;
      classify(from, to, EdgeClass::tree);
   }
   void classify(Vertex from, Vertex to, EdgeClass kind) {
      for (Exercise::Edge& edge : exercise.edges) {
         if (std::minmax(edge.from, edge.to) == std::minmax(from, to)) {
            edge.kind = kind;
         }
      }
   }
};

struct BfsRecorder : TreeRecorder {
   void discover_vertex(Vertex vertex) {
      Exercise::Node& node = exercise.nodes[vertex];
      node.value = vertex == 0 ? 0 : exercise.nodes[node.parent].value + 1;
   }
};

struct DfsRecorder : TreeRecorder {
   int time = 0;

   void discover_vertex(Vertex vertex) {
      exercise.nodes[vertex].value = ++time;
   }
   void finish_vertex(Vertex vertex) {
      exercise.nodes[vertex].finish_time = ++time;
   }
   void back_edge(Vertex from, Vertex to) {
      classify(from, to, EdgeClass::back);
   }
   void forward_edge(Vertex from, Vertex to) {
      classify(from, to, EdgeClass::forward);
   }
   void cross_edge(Vertex from, Vertex to) {
      classify(from, to, EdgeClass::cross);
   }
};

struct DijkstraRecorder : TreeRecorder {
   void edge_relaxed(Vertex from, Vertex to, int distance) {
      exercise.relaxations.push_back({from, to, distance});
      exercise.nodes[to].value = distance;
   }
};

void solve(Exercise& exercise) {
   std::vector<std::vector<std::pair<Vertex, int>>> rows(exercise.nodes.size());
   for (const Exercise::Edge& edge : exercise.edges) {
      rows[edge.from].emplace_back(edge.to, edge.weight);
      if (!exercise.is_directed()) {
         rows[edge.to].emplace_back(edge.from, edge.weight);
      }
   }
   if (exercise.search == Algorithm::bfs) {
      bfs(rows, 0, Visitor{BfsRecorder{{exercise}}});
   } else if (exercise.search == Algorithm::dfs) {
      dfs(rows, 0, Visitor{DfsRecorder{{exercise}}});
   } else {
      dijkstra(rows, 0, Visitor{DijkstraRecorder{{exercise}}});
   }
}

/// Whether an edge outside the tree ends a shortest path too.
bool has_second_parent(const Exercise& exercise) {
   return std::ranges::any_of(exercise.edges, [&](const Exercise::Edge& edge) {
      return edge.kind != EdgeClass::tree &&
             exercise.nodes[edge.from].value != exercise.nodes[edge.to].value;
   });
}

/// Whether some vertex is offered one distance twice.
bool has_equal_offers(const Exercise& exercise) {
   std::set<std::pair<Vertex, int>> offers;
   for (const Exercise::Edge& edge : exercise.edges) {
      const int from = exercise.nodes[edge.from].value;
      const int to = exercise.nodes[edge.to].value;
      offers.emplace(from < to ? edge.to : edge.from,
                     std::min(from, to) + edge.weight);
   }
   return offers.size() < exercise.edges.size();
}

bool teaches(const Exercise& exercise) {
   const std::size_t count = exercise.nodes.size();
   // Reciting the alphabet must not be the answer.
   if (exercise.order.size() < count ||
       std::ranges::is_sorted(exercise.order)) {
      return false;
   }
   if (exercise.search == Algorithm::bfs) {
      return has_second_parent(exercise);
   }
   if (exercise.search == Algorithm::dfs) {
      std::set<EdgeClass> met;
      for (const Exercise::Edge& edge : exercise.edges) {
         met.insert(edge.kind);
      }
      return met.size() == static_cast<std::size_t>(EdgeClass::none);
   }
   std::set<int> distances;
   for (const Exercise::Node& node : exercise.nodes) {
      distances.insert(node.value);
   }
   const std::size_t lowered = exercise.relaxations.size() - (count - 1);
   return lowered >= (count - 1) / 3 &&
          exercise.relaxations.size() < exercise.edges.size() &&
          distances.size() == count && !has_equal_offers(exercise);
}

/// The graph without its positions.
std::string edge_lines(const Exercise& exercise) {
   std::string lines;
   for (const Exercise::Edge& edge : exercise.edges) {
      lines += fmt::format("edge\n{}\n{}\n{}\n", Exercise::name(edge.from),
                           Exercise::name(edge.to), edge.weight);
   }
   return lines;
}

} // namespace

std::string Exercise::text() const {
   std::string lines = is_directed() ? "# Directed\n" : "";
   for (Vertex vertex = 0; vertex < nodes.size(); ++vertex) {
      lines += fmt::format("vertex\n{}\n{}\n{}\n", name(vertex),
                           nodes[vertex].x, nodes[vertex].y);
   }
   return lines + edge_lines(*this) + "end\n";
}

std::vector<Exercise> generate_exercises(const ExerciseRequest& request,
                                         std::size_t count) {
   if (request.search == Algorithm::astar ||
       request.vertices < ExerciseRequest::fewest_vertices ||
       request.vertices > ExerciseRequest::most_vertices) {
      throw std::invalid_argument(fmt::format(
         "an exercise is for BFS, DFS or Dijkstra, on {} to {} vertices",
         ExerciseRequest::fewest_vertices, ExerciseRequest::most_vertices));
   }
   Random random(request.seed);
   std::vector<Exercise> exercises;
   std::set<std::string> seen;
   for (int failures = 0; exercises.size() < count &&
                          (exercises.empty() || failures < most_failures);) {
      Exercise exercise = random_graph(request, random);
      solve(exercise);
      if (teaches(exercise) && seen.insert(edge_lines(exercise)).second) {
         exercises.push_back(std::move(exercise));
         failures = 0;
      } else {
         ++failures;
      }
   }
   return exercises;
}

std::string exercise_text(const ExerciseRequest& request) {
   return generate_exercises(request, 1).front().text();
}

} // namespace graphplay::question
