#ifndef GRAPHPLAY_QUESTION_CHECKING_CLAIMS_HPP
#define GRAPHPLAY_QUESTION_CHECKING_CLAIMS_HPP

// Reads the answers that judge() is given. Both readers throw InputError.

#include <graphplay/graph/graph_file.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::question {

struct ClaimedRoute {
   std::vector<Vertex> vertices; ///< None for `no path`.
   /// From a line such as "3 edges, distance 17".
   std::optional<std::size_t> edges;
   std::optional<std::string> distance;
};

/// Reads a path or an order: names, or the first column under a heading.
ClaimedRoute read_claimed_route(LineReader& lines, const GraphFile& file);

/// By vertex: a number as written, a word for unreachable, or nothing.
std::vector<std::string> read_claimed_lengths(LineReader& lines,
                                              const GraphFile& file);

} // namespace graphplay::question

#endif
