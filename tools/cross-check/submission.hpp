#ifndef GRAPHPLAY_CROSS_CHECK_SUBMISSION_HPP
#define GRAPHPLAY_CROSS_CHECK_SUBMISSION_HPP

#include "tools/cross-check/assignment.hpp"
#include <system/scratch.hpp>

namespace graphplay::cross_check {

/// Checks the program that `command` starts, and shows progress after `label`.
/// Each run has a fresh folder; a word of the command that names a file here
/// still names it there, unless it is --answer's or, for mazes, a bare
/// NAME.txt. Whatever stops the check is the result's refusal.
reference::Result check_submission(const Assignment& assignment,
                                   const std::vector<std::string>& command,
                                   system::Scratch& scratch,
                                   const std::string& label = "");

} // namespace graphplay::cross_check

#endif
