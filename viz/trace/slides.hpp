#ifndef GRAPHPLAY_VIZ_TRACE_SLIDES_HPP
#define GRAPHPLAY_VIZ_TRACE_SLIDES_HPP

#include "viz/trace/problem.hpp"

#include <string>
#include <vector>

namespace graphplay::viz::trace {

/// A slide for each vertex taken up, search after search. Each shows
/// all that happens until the search turns to the next vertex. Throws
/// DrawingError if the subject is too large or the slides too many.
std::vector<Scene> slides_of(const Subject& subject);

} // namespace graphplay::viz::trace

#endif
