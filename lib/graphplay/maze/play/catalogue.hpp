#ifndef GRAPHPLAY_MAZE_PLAY_CATALOGUE_HPP
#define GRAPHPLAY_MAZE_PLAY_CATALOGUE_HPP

#include <graphplay/maze/game.hpp>
#include <graphplay/play/catalogue.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace graphplay::maze {

/// The mazes of a file that can be played.
struct OwnMazes {
   static constexpr std::size_t most = 99;

   std::vector<Game> games;
   bool has_more = false; ///< The file goes on after `most` of them.
};

/// Reads a maze file, and titles its mazes after its `path`, unless that is
/// "-". Throws InputError.
OwnMazes read_own_mazes(LineReader& lines, const std::string& path);

/// Offers "level N", "abbott", "daily [DATE]" and "SIZE DIFFICULTY [SEED]", and
/// the player's `own` mazes, which come first, as "maze N".
play::Catalogue catalogue(const std::vector<Game>& own = {});

/// A maze_match() in the shapes that viz/maze/page/types.js describes.
play::JsonViews json_views();

} // namespace graphplay::maze

#endif
