#ifndef GRAPHPLAY_COMMON_PLAY_GAME_FILES_HPP
#define GRAPHPLAY_COMMON_PLAY_GAME_FILES_HPP

#include "tools/common/drawings.hpp"
#include "viz/scene/scene.hpp"

#include <graphplay/play/session.hpp>

#include <functional>
#include <string>
#include <vector>

namespace graphplay::cli {

/// The files that a player names: saved games and pictures. Each function
/// throws rather than replace a file that it should not.
struct GameFiles {
   const play::Catalogue& catalogue;
   std::function<viz::Scene(const play::Match&)> picture;
   std::string resumed; ///< The file after --resume, if any.

   void save(play::Session& session, const std::string& path) const;
   Drawings drawings_to(const std::vector<std::string>& paths) const;
};

} // namespace graphplay::cli

#endif
