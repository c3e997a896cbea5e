#ifndef GRAPHPLAY_INROADS_PLAY_JSON_VIEWS_HPP
#define GRAPHPLAY_INROADS_PLAY_JSON_VIEWS_HPP

#include <graphplay/inroads/play/catalogue.hpp>

namespace graphplay::inroads {

/// A town_match() in the shapes that viz/inroads/page/types.js describes.
play::JsonViews json_views(const TownPainter& painter);

} // namespace graphplay::inroads

#endif
