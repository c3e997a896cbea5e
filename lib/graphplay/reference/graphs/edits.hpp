#ifndef GRAPHPLAY_REFERENCE_GRAPHS_EDITS_HPP
#define GRAPHPLAY_REFERENCE_GRAPHS_EDITS_HPP

#include <graphplay/reference/graphs/graph_case.hpp>

namespace graphplay::reference {

/// `input` without whatever the task excludes.
GraphInput conformed(GraphInput input, const GraphTask& task);

using GraphEdit = std::function<void(GraphInput&)>;

/// Edits that each make `input` a little simpler, the boldest first.
std::vector<GraphEdit> simplifying_edits(const GraphInput& input,
                                         Algorithm search);

} // namespace graphplay::reference

#endif
