#ifndef GRAPHPLAY_REFERENCE_COMPARE_HPP
#define GRAPHPLAY_REFERENCE_COMPARE_HPP

#include <graphplay/reference/disagreement.hpp>
#include <graphplay/reference/reference.hpp>

namespace graphplay::reference {

/// What was asked of a search.
template <class Length>
struct Question {
   Algorithm search = Algorithm::bfs;
   std::vector<Vertex> sources;
   /// The search was to stop at the first of these that it reached.
   std::vector<Vertex> targets;
   std::optional<Length> limit;
};

/// One vertex of a search tree.
template <class Length>
struct Claim {
   Vertex vertex = 0;
   std::optional<Vertex> parent;
   Length length = 0; ///< Its depth or distance.
};

/// Throws Disagreement unless `claims`, in the order reached, are a right
/// answer: the vertices that BGL reaches before any target, with its depths or
/// distances, in its order for DFS, each joined to its parent by a real edge
/// that accounts for the difference.
template <class Length>
void compare(const Graph<Length>& graph, const Question<Length>& question,
             const std::vector<Claim<Length>>& claims);

/// Throws Disagreement unless `path` follows real edges from a source to a
/// target and, except in DFS, is as short as BGL's. No path is right only if
/// BGL finds none.
template <class Length>
void compare_path(const Graph<Length>& graph, const Question<Length>& question,
                  const std::optional<std::vector<Vertex>>& path);

/// What one of our search trees says.
template <class Length, class Tree>
std::vector<Claim<Length>> claims_of(const Tree& tree) {
   std::vector<Claim<Length>> claims;
   claims.reserve(tree.size());
   for (const Vertex vertex : tree.order()) {
      Claim<Length>& claim = claims.emplace_back();
      claim.vertex = vertex;
      claim.parent = tree.parent(vertex);
      if constexpr (requires { tree.distance(vertex); }) {
         claim.length = static_cast<Length>(tree.distance(vertex).value());
      } else {
         claim.length = static_cast<Length>(tree.depth(vertex).value());
      }
   }
   return claims;
}

/// compare() and, if there were targets, compare_path(), for one of our trees.
template <class Length, class Tree>
void verify(const Graph<Length>& graph, const Question<Length>& question,
            const Tree& tree) {
   compare(graph, question, claims_of<Length>(tree));
   if (!question.targets.empty()) {
      compare_path(graph, question,
                   tree.found() ? tree.path_to(*tree.found()) : std::nullopt);
   }
}

} // namespace graphplay::reference

#endif
