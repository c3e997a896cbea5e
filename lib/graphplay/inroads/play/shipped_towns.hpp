#ifndef GRAPHPLAY_INROADS_PLAY_SHIPPED_TOWNS_HPP
#define GRAPHPLAY_INROADS_PLAY_SHIPPED_TOWNS_HPP

#include <graphplay/inroads/town.hpp>

#include <vector>

namespace graphplay::inroads {

/// The towns of data/towns, smallest first.
std::vector<Town> shipped_towns();

/// The one that is played when none is named.
Town millbrook();

} // namespace graphplay::inroads

#endif
