#ifndef GRAPHPLAY_VIZ_TRACE_GRAPH_PROBLEM_HPP
#define GRAPHPLAY_VIZ_TRACE_GRAPH_PROBLEM_HPP

#include "viz/trace/problem.hpp"

namespace graphplay::viz::trace {

/// The question's searches as a student would work them: ties go to the vertex
/// that the file names first, and decimal weights add up exactly. `graph` must
/// outlive the result. Throws as question::require_answerable() does.
Problem graph_problem(const question::LoadedGraph& graph,
                      const question::Question& asked,
                      const LayoutOptions& options = {});

/// The answer that the steps of Dijkstra or A* lead to. The usual search, which
/// is faster, may choose another of two equal routes.
question::Answer traced_answer(const Problem& problem, Algorithm algorithm);

} // namespace graphplay::viz::trace

#endif
