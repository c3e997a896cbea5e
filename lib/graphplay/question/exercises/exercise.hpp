#ifndef GRAPHPLAY_QUESTION_EXERCISES_EXERCISE_HPP
#define GRAPHPLAY_QUESTION_EXERCISES_EXERCISE_HPP

#include <graphplay/graph/vertex.hpp>
#include <graphplay/search/algorithm.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// Small graphs to search by hand.
namespace graphplay::question {

struct ExerciseRequest {
   static constexpr std::size_t fewest_vertices = 5;
   static constexpr std::size_t most_vertices = 12;

   Algorithm search = Algorithm::dijkstra; ///< Any but A*.
   std::size_t vertices = 7;
   std::uint64_t seed = 1;
};

/// A graph, and what its search does from vertex 0, which reaches all.
///
/// BFS has a vertex with two possible parents. DFS meets each class of edge.
/// Dijkstra lowers some distances, keeps another, and meets no tie.
struct Exercise {
   enum class EdgeClass : std::uint8_t { tree, back, forward, cross, none };

   struct Node {
      int x = 0;
      int y = 0;
      Vertex parent = no_vertex;
      int value = 0; ///< The depth, the discovery time or the distance.
      int finish_time = 0;
   };
   struct Edge {
      Vertex from = 0;
      Vertex to = 0;
      int weight = 1;
      EdgeClass kind = EdgeClass::none; ///< Only DFS classes every edge.
   };
   /// Dijkstra finds a first or a shorter path to a vertex.
   struct Relaxation {
      Vertex from = 0;
      Vertex to = 0;
      int distance = 0;
   };

   Algorithm search = Algorithm::dijkstra;
   std::vector<Node> nodes;
   std::vector<Edge> edges;   ///< In alphabetical order. No two cross.
   std::vector<Vertex> order; ///< As visited.
   std::vector<Relaxation> relaxations;

   /// Forward and cross edges occur only in a directed graph.
   bool is_directed() const { return search == Algorithm::dfs; }
   /// "A" for vertex 0, and so on.
   static std::string name(Vertex vertex) {
      return {static_cast<char>('A' + vertex)};
   }
   /// The graph's file, which read_graph() reads with no options.
   std::string text() const;
};

/// `count` different exercises, or fewer if no more are found. A request gives
/// the same ones on every platform, and a greater count only adds to them.
/// Throws std::invalid_argument for a request outside its limits.
std::vector<Exercise> generate_exercises(const ExerciseRequest& request,
                                         std::size_t count);

/// The file of the request's first exercise.
std::string exercise_text(const ExerciseRequest& request);

} // namespace graphplay::question

#endif
