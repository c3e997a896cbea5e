#ifndef GRAPHPLAY_CROSS_CHECK_RESULTS_HPP
#define GRAPHPLAY_CROSS_CHECK_RESULTS_HPP

#include "tools/cross-check/assignment.hpp"
#include "viz/scene/scene.hpp"

#include <graphplay/reference/checking/checker.hpp>

namespace graphplay::cross_check {

/// Writes the failing input to `path`, if there is one. A town's moves go
/// beside it, to `path`.moves.
void keep_input(reference::Result& result, Handover handover,
                const std::string& path);

/// The report, with the commands that repeat a failure, and any marks.
std::string result_text(const reference::Result& result, Handover handover,
                        const std::vector<std::string>& command);

/// A failed case, with the place where the answer goes wrong marked.
/// Nothing if the case is too large for a picture to help.
std::optional<viz::Scene> failure_picture(const reference::Trial& trial);

} // namespace graphplay::cross_check

#endif
