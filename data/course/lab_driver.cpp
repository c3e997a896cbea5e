// Lets cross-check test three function templates that a student has written
// over a course's own graph class. Its argument is dfs, bfs or dijkstra; the
// first two are checked with --paths. Only the part marked below knows the
// course's names.

#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

// ---- Adapt from here ----

#include "adjacencyListGraph.h"
#include "graphAlgorithms.h"

using CourseGraph = AdjacencyListGraph<int, int, long long>;

void add_vertex(CourseGraph& graph, int vertex) {
   graph.insertVertex(vertex);
}

void add_edge(CourseGraph& graph, int from, int to, long long weight) {
   graph.insertEdge(from, to, 0, weight);
}

bool is_reachable(CourseGraph& graph, int source, int target) {
   return reachableDFS(source, target, &graph);
}

/// Empty if there is none.
std::vector<int> fewest_edges(CourseGraph& graph, int source, int target) {
   try {
      return shortestLengthPathBFS(source, target, &graph);
   } catch (const std::runtime_error&) {
      return {};
   }
}

/// Fills in the distances of the vertices that can be reached.
void find_distances(CourseGraph& graph, int source,
                    std::vector<long long>& distances) {
   const std::unique_ptr<Dictionary<int, long long>> found(
      singleSourceShortestPath(source, &graph));
   for (const int vertex : found->getKeys()) {
      distances.at(vertex) = found->get(vertex);
   }
}

// ---- to here ----

/// A yes or no is checked as a path. For a yes this is a real one if there is
/// any, and otherwise just the two ends, which cross-check then refuses.
std::vector<int> path_for_yes(const std::vector<std::vector<int>>& edges_into,
                              int source, int target) {
   std::vector<int> next(edges_into.size(), -1);
   std::vector<int> found{target};
   next[target] = target;
   for (std::size_t index = 0; index < found.size(); ++index) {
      for (const int from : edges_into[found[index]]) {
         if (next[from] < 0) {
            next[from] = found[index];
            found.push_back(from);
         }
      }
   }
   std::vector<int> path{source};
   while (path.back() != target) {
      path.push_back(next[path.back()] < 0 ? target : next[path.back()]);
   }
   return path;
}

int main(int argc, char** argv) {
   const std::string search = argv[argc - 1];
   const bool is_weighted = search == "dijkstra";
   int vertices = 0;
   int edges = 0;
   int source = 0;
   int target = 0;
   std::cin >> vertices >> edges >> source;
   if (!is_weighted) {
      std::cin >> target;
   }
   CourseGraph graph;
   for (int vertex = 0; vertex < vertices; ++vertex) {
      add_vertex(graph, vertex);
   }
   std::vector<std::vector<int>> edges_into(vertices);
   for (int edge = 0; edge < edges; ++edge) {
      int from = 0;
      int to = 0;
      long long weight = 1;
      std::cin >> from >> to;
      if (is_weighted) {
         std::cin >> weight;
      }
      add_edge(graph, from, to, weight);
      edges_into[to].push_back(from);
   }

   // What the student's code prints is not part of the answer.
   std::FILE* const out = fdopen(dup(STDOUT_FILENO), "w");
   dup2(STDERR_FILENO, STDOUT_FILENO);
   std::vector<long long> answer;
   if (is_weighted) {
      answer.assign(vertices, -1);
      find_distances(graph, source, answer);
   } else if (search == "bfs" || is_reachable(graph, source, target)) {
      const std::vector<int> path =
         search == "bfs" ? fewest_edges(graph, source, target)
                         : path_for_yes(edges_into, source, target);
      answer.assign(path.begin(), path.end());
   }
   for (const long long number : answer) {
      std::fprintf(out, "%lld ", number);
   }
   std::fputs(answer.empty() ? "-1\n" : "\n", out);
   return std::fclose(out);
}
