#ifndef GRAPHPLAY_VIZ_TRACE_GRAPH_PROBLEM_HPP
#define GRAPHPLAY_VIZ_TRACE_GRAPH_PROBLEM_HPP

#include "viz/trace/problem.hpp"
#include <graphplay/question/question.hpp>

namespace graphplay::graph_search {

using namespace question;

/// The request's searches as a student would work them: ties go to the vertex
/// that the file names first, and decimal weights add up exactly. `file` must
/// outlive the result.
viz::trace::Subject subject_of(const GraphFile& file, const Question& request);

/// The answer that Dijkstra's steps lead to. The usual search, which is faster,
/// may choose another of two equal routes.
Answer watched_dijkstra(const GraphFile& file, const Question& request);

} // namespace graphplay::graph_search

#endif
