#ifndef GRAPHPLAY_MAZE_PLAY_JSON_VIEWS_HPP
#define GRAPHPLAY_MAZE_PLAY_JSON_VIEWS_HPP

#include <graphplay/play/catalogue.hpp>

namespace graphplay::maze {

/// A maze_match() in the shapes that viz/maze/page/types.js describes.
play::JsonViews json_views();

} // namespace graphplay::maze

#endif
