#ifndef GRAPHPLAY_CROSS_CHECK_PICTURES_HPP
#define GRAPHPLAY_CROSS_CHECK_PICTURES_HPP

#include "viz/scene/scene.hpp"

#include <graphplay/reference/checking/checker.hpp>

namespace graphplay::cross_check {

/// A failed case, with the place where the answer goes wrong marked.
/// Nothing if the case is too large for a picture to help.
std::optional<viz::Scene> failure_picture(const reference::Trial& trial);

} // namespace graphplay::cross_check

#endif
