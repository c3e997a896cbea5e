#include <graphplay/reference/compare.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace graphplay::reference {
namespace {

/// One question, BGL's answer to it, and the checks against that answer.
template <class Length>
class Judge {
public:
   Judge(const Graph<Length>& graph, const Question<Length>& question)
      : graph_(graph), question_(question),
        answer_(
           graph.answer(question.search, question.sources, question.limit)),
        is_source_(flags_of(question.sources)),
        is_target_(flags_of(question.targets)) {}

   void check_tree(const std::vector<Claim<Length>>& claims) const {
      std::vector<bool> claimed(graph_.vertex_count());
      for (std::size_t index = 0; index < claims.size(); ++index) {
         const Claim<Length>& claim = claims[index];
         check_claim(claim, claimed);
         claimed[claim.vertex] = true;
         require(is_dfs()
                    ? answer_.order[index] == claim.vertex
                    : index == 0 || claims[index - 1].length <= claim.length,
                 "vertex {} is reached out of order", claim.vertex);
         require(!is_target_[claim.vertex] || index + 1 == claims.size(),
                 "the search goes on past its target, {}", claim.vertex);
      }
      const bool stopped = !claims.empty() && is_target_[claims.back().vertex];
      for (Vertex vertex = 0; vertex < claimed.size(); ++vertex) {
         const auto length = answer_.lengths[vertex];
         require(claimed[vertex] || !length ||
                    (stopped && (is_dfs() || *length >= claims.back().length)),
                 "BGL reaches vertex {} and we do not", vertex);
      }
   }

   void check_path(const std::optional<std::vector<Vertex>>& path) const {
      std::optional<Length> shortest;
      for (const Vertex target : question_.targets) {
         if (const auto length = answer_.lengths[target]) {
            shortest = std::min(*length, shortest.value_or(*length));
         }
      }
      require(path || !shortest, "BGL finds a path and we do not");
      if (!path) {
         return;
      }
      require(shortest.has_value(), "we find a path and BGL does not");
      require(!path->empty() && std::ranges::max(*path) < is_source_.size() &&
                 is_source_[path->front()] && is_target_[path->back()],
              "our path does not lead from a source to a target");
      Length length = 0;
      for (std::size_t index = 1; index < path->size(); ++index) {
         length += step((*path)[index - 1], (*path)[index]);
      }
      // Equally short paths may round differently, by a little at each edge.
      const Length slack = std::numeric_limits<Length>::epsilon() *
                           static_cast<Length>(path->size()) * *shortest;
      require(is_dfs() || length - std::min(length, slack) <= *shortest,
              "our path has length {} and BGL's has {}", length, *shortest);
   }

private:
   void check_claim(const Claim<Length>& claim,
                    const std::vector<bool>& claimed) const {
      const Vertex vertex = claim.vertex;
      require(vertex < claimed.size() && answer_.lengths[vertex],
              "we reach vertex {} and BGL does not", vertex);
      require(!claimed[vertex], "we reach vertex {} twice", vertex);
      require(claim.length == *answer_.lengths[vertex],
              "we put vertex {} at {} and BGL at {}", vertex, claim.length,
              *answer_.lengths[vertex]);
      if (!claim.parent) {
         require(is_source_[vertex] && claim.length == 0,
                 "vertex {} has no parent", vertex);
         return;
      }
      const Vertex parent = *claim.parent;
      require(parent < claimed.size() && claimed[parent],
              "vertex {} is reached before its parent, {}", vertex, parent);
      require(*answer_.lengths[parent] + step(parent, vertex) == claim.length,
              "the path to vertex {} through {} is not of length {}", vertex,
              parent, claim.length);
   }

   /// The length of one edge of a path.
   Length step(Vertex from, Vertex to) const {
      const auto weight = graph_.lightest_arc(from, to);
      require(weight.has_value(), "there is no edge from {} to {}", from, to);
      return question_.search == Algorithm::dijkstra ? *weight : 1;
   }

   template <class... Values>
   void require(bool holds, std::string_view complaint,
                const Values&... values) const {
      if (!holds) {
         throw Disagreement(
            fmt::format("{} disagrees with BGL: {}", title_of(question_.search),
                        fmt::format(fmt::runtime(complaint), values...)));
      }
   }

   std::vector<bool> flags_of(const std::vector<Vertex>& vertices) const {
      std::vector<bool> flags(graph_.vertex_count());
      for (const Vertex vertex : vertices) {
         flags.at(vertex) = true;
      }
      return flags;
   }

   bool is_dfs() const { return question_.search == Algorithm::dfs; }

   const Graph<Length>& graph_;
   const Question<Length>& question_;
   Findings<Length> answer_;
   std::vector<bool> is_source_;
   std::vector<bool> is_target_;
};

} // namespace

template <class Length>
void compare(const Graph<Length>& graph, const Question<Length>& question,
             const std::vector<Claim<Length>>& claims) {
   Judge<Length>(graph, question).check_tree(claims);
}

template <class Length>
void compare_path(const Graph<Length>& graph, const Question<Length>& question,
                  const std::optional<std::vector<Vertex>>& path) {
   Judge<Length>(graph, question).check_path(path);
}

template void compare(const Graph<std::uint64_t>&,
                      const Question<std::uint64_t>&,
                      const std::vector<Claim<std::uint64_t>>&);
template void compare(const Graph<double>&, const Question<double>&,
                      const std::vector<Claim<double>>&);
template void compare_path(const Graph<std::uint64_t>&,
                           const Question<std::uint64_t>&,
                           const std::optional<std::vector<Vertex>>&);
template void compare_path(const Graph<double>&, const Question<double>&,
                           const std::optional<std::vector<Vertex>>&);

} // namespace graphplay::reference
