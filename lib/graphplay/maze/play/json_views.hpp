#ifndef GRAPHPLAY_MAZE_PLAY_MAZE_SITE_HPP
#define GRAPHPLAY_MAZE_PLAY_MAZE_SITE_HPP

#include "tools/common/play/serve.hpp"

namespace graphplay::cli {

/// What viz/page/maze is told.
Site maze_site();

} // namespace graphplay::cli

#endif
