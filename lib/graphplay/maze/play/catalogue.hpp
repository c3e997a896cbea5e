#ifndef GRAPHPLAY_MAZE_PLAY_MAZE_CATALOGUE_HPP
#define GRAPHPLAY_MAZE_PLAY_MAZE_CATALOGUE_HPP

#include <graphplay/play/match.hpp>

#include <graphplay/maze/game.hpp>

#include <string>
#include <vector>

namespace graphplay::cli {

/// The first mazes of a file, or of standard input for `-`, titled after it.
std::vector<maze::Game> games_in_file(const std::string& path);

/// Offers "abbott", "level N", "daily" and "SIZE DIFFICULTY [SEED]", and the
/// player's `own` mazes, which come first, as "maze N".
Catalogue maze_catalogue(const std::vector<maze::Game>& own);

} // namespace graphplay::cli

#endif
