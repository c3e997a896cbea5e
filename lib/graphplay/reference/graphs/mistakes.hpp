#ifndef GRAPHPLAY_REFERENCE_GRAPHS_MISTAKES_HPP
#define GRAPHPLAY_REFERENCE_GRAPHS_MISTAKES_HPP

#include <graphplay/reference/checking/exercise.hpp>
#include <graphplay/reference/cross_check.hpp>

namespace graphplay::reference {

/// The catalogue of mistakes in one search.
std::vector<std::string_view> graph_mistakes(Algorithm search);

/// What a search with one of them gives: lengths, or for DFS vertices.
std::vector<std::int64_t> mistaken_answer(Algorithm search, Suspect suspect,
                                          const GraphInput& input);

} // namespace graphplay::reference

#endif
