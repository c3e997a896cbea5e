#ifndef GRAPHPLAY_REFERENCE_EXPLANATION_HPP
#define GRAPHPLAY_REFERENCE_EXPLANATION_HPP

// Says why an answer is wrong, in terms that a person can check by hand.

#include <graphplay/reference/reference.hpp>

#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace graphplay::reference {

/// What stands for the depth or distance of an unreachable vertex.
constexpr int unreachable = -1;

/// Whether `word` is -1, or infinity as some language prints it.
bool means_unreachable(std::string_view word);

/// Where an answer goes wrong.
struct Flaw {
   std::string reason;
   Vertex vertex = no_vertex; ///< The one at fault, if one is.
   std::vector<Vertex> path;  ///< The path that shows it, if one does.
};

using VertexText = std::function<std::string(Vertex)>;

/// "0 → 2 → 3", without the middle of a long one.
std::string path_text(std::span<const Vertex> path, const VertexText& name);

/// Someone's depths or distances, beside BGL's.
struct LengthTable {
   Algorithm search = Algorithm::bfs;
   std::span<const Vertex> parents; ///< BGL's.
   VertexText name;
   VertexText right;   ///< Empty for an unreachable vertex.
   VertexText printed; ///< Likewise, if they left it out.
   /// Theirs against BGL's, where unreachable is the farthest.
   std::function<std::partial_ordering(Vertex)> compare;
};

/// A wrong length that is not just the result of another, if there is one.
std::optional<Flaw> flaw_in_lengths(const LengthTable& table);

/// The first step of `order` that no DFS from `source` could take, if any.
/// Requires vertices of the graph, whose edges lead to `neighbours`.
std::optional<Flaw> flaw_in_order(std::vector<std::vector<Vertex>> neighbours,
                                  Vertex source, std::span<const Vertex> order,
                                  const VertexText& name);

} // namespace graphplay::reference

#endif
