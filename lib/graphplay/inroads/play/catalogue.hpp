#ifndef GRAPHPLAY_INROADS_PLAY_TOWN_CATALOGUE_HPP
#define GRAPHPLAY_INROADS_PLAY_TOWN_CATALOGUE_HPP

#include <graphplay/play/match.hpp>

#include <cstddef>

namespace graphplay::cli {

/// Offers the shipped towns, in games of so many `turns`, and the puzzles
/// "daily", "puzzle" and "puzzle SEED".
Catalogue town_catalogue(std::size_t turns);

} // namespace graphplay::cli

#endif
