#ifndef GRAPHPLAY_VIZ_TRACE_PLAYER_HPP
#define GRAPHPLAY_VIZ_TRACE_PLAYER_HPP

#include "viz/trace/problem.hpp"

#include <string>

namespace graphplay::viz::trace {

/// One web page, needing nothing else, that plays the subject's searches. It
/// holds the picture once and each step once. Throws DrawingError if the
/// subject is too large or Graphviz fails.
std::string player_page(const Subject& subject);

} // namespace graphplay::viz::trace

#endif
