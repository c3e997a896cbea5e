#ifndef GRAPHPLAY_VIZ_TRACE_SHOWING_HPP
#define GRAPHPLAY_VIZ_TRACE_SHOWING_HPP

// The ways to show a problem's searches, one search after another.

#include "viz/trace/problem.hpp"

#include <iosfwd>

namespace graphplay::viz::trace {

// These write each step as it is taken, and are false if there are targets and
// none was reached.

/// A table of 80 columns for each search.
bool write_tables(std::ostream& out, const Problem& problem);
/// An object on a line for each step, with the number of any `maze`.
bool write_json(std::ostream& out, const Problem& problem,
                std::optional<std::size_t> maze = {});

// These throw DrawingError, with the limit, if there is too much to draw.

/// A slide for each vertex visited, with all that happens until the search
/// turns to the next.
std::vector<Scene> slides_of(const Problem& problem);
/// The JSON that the player plays; player/story.js describes it.
std::string story_of(const Problem& problem);
/// One web page, needing nothing else, that plays the story.
std::string player_page(const Problem& problem);

} // namespace graphplay::viz::trace

#endif
