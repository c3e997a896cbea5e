#ifndef GRAPHPLAY_INROADS_PLAY_WEB_TOWN_SITE_HPP
#define GRAPHPLAY_INROADS_PLAY_WEB_TOWN_SITE_HPP

#include "tools/common/play/serve.hpp"

namespace graphplay::cli {

/// What viz/page/inroads is told.
Site town_site();

} // namespace graphplay::cli

#endif
