#ifndef GRAPHPLAY_QUESTION_QUESTION_HPP
#define GRAPHPLAY_QUESTION_QUESTION_HPP

// A search of a loaded graph that is chosen at run time, and its answer.
//
//    const LoadedGraph graph{load_graph("flights.dot")};
//    const Question question{.algorithms = {usual_algorithm(graph.file)},
//                            .sources = {graph.file.vertex("Oslo")}};
//    answer(graph, question, [&](const Answer& found) { ... });
//
// answer() also takes the questions of whole_graph.hpp and pairs/pairs.hpp.
// Only pairs/ links Hierarchy, and only checking/ links BGL.

#include <graphplay/graph/graph_file.hpp>
#include <graphplay/search/algorithm.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace graphplay::question {

/// A depth, a weight or a distance: exact if the file's weights are whole.
using Length = std::variant<std::uint64_t, double>;

/// Fractions get 15 digits, which hides the rounding in their sums.
std::string text_of(const Length& length);

/// A file's graph. Reversing and avoiding change `file.arcs`, so that every
/// question, check and picture sees the same graph.
struct LoadedGraph {
   GraphFile file;
   bool is_reversed = false;
   std::vector<bool> avoided{}; ///< By vertex, or empty.

   void reverse();
   /// Removes these vertices' edges. They keep their names and numbers.
   void avoid(std::span<const Vertex> vertices);
   bool avoids(Vertex vertex) const {
      return !avoided.empty() && avoided[vertex];
   }
   /// What reverse() and avoid() did, to follow a picture's subtitle.
   std::string changes() const;
};

struct Question {
   std::vector<Algorithm> algorithms{};
   std::vector<Vertex> sources{};
   /// A search stops at the first of these that it reaches. With none, it lists
   /// all that it can reach.
   std::vector<Vertex> targets{};
   /// The greatest distance or, for BFS and DFS, depth.
   std::optional<Length> limit{};
   /// Whether to list what was reached even though there are targets.
   bool lists_tree = false;
   /// How many vertices of the tree are told their edges.
   std::size_t listed_edges = 0;
};

/// A question that has no meaning for its graph.
class QuestionError : public std::invalid_argument {
public:
   using std::invalid_argument::invalid_argument;
};

/// A vertex that a search reached.
struct Reached {
   Vertex vertex = 0;
   Vertex parent = no_vertex;
   Length length{}; ///< Its distance or, for BFS and DFS, its depth.
   /// The place among the file's arcs of the edge from its parent.
   std::uint32_t edge = 0;
};

/// What one search found.
struct Answer {
   Algorithm algorithm = Algorithm::bfs;
   /// From a source to a target; empty if there is none.
   std::vector<Vertex> path{};
   /// The places of the path's edges among the file's arcs. On a grid they may
   /// be left out; route_of() finds them.
   std::vector<std::uint32_t> edges{};
   /// The sum of the weights on the path, if they are usable and it fits.
   std::optional<Length> distance{};
   std::size_t visited = 0;
   /// In the order reached, if the question has no targets or `lists_tree`.
   std::vector<Reached> tree{};
};

/// Whether `algorithm` adds up weights, and does not count edges.
constexpr bool uses_weights(Algorithm algorithm) {
   return algorithm == Algorithm::dijkstra || algorithm == Algorithm::astar;
}

/// Dijkstra if the file has weights, and otherwise BFS.
Algorithm usual_algorithm(const GraphFile& file);

/// Throws InputError if the file lacks what `algorithm` needs: usable weights
/// or, for A*, positions too.
void require_usable(const GraphFile& file, Algorithm algorithm);

/// As require_usable(), and throws QuestionError if the sources or the targets
/// do not suit.
void require_answerable(const LoadedGraph& graph, const Question& question);

/// The error for a route whose weights are too large to add up.
InputError overflow_in(const std::string& file, std::size_t line = 0);

/// Runs the question's algorithms in turn, and gives each answer to `take`.
/// On a grid, one route by Dijkstra alone is found by jump point search, unless
/// the tree is to be listed. Throws as require_answerable() does, or
/// overflow_in().
void answer(const LoadedGraph& graph, const Question& question,
            const std::function<void(const Answer&)>& take);

/// Whether a target could be reached if every edge led both ways.
bool has_undirected_path(LoadedGraph graph, Question question);

/// The answer's path, with each vertex's depth or distance.
std::vector<Reached> route_of(const GraphFile& file, const Answer& answer);

/// A*'s estimate of the distance from a vertex to the nearest target, in the
/// unit of the weights. It is never an overestimate, but for rounding. `file`
/// must outlive it, and be usable by A*.
std::function<double(Vertex)> estimate_for(const GraphFile& file,
                                           std::span<const Vertex> targets);

} // namespace graphplay::question

#endif
