#ifndef GRAPHPLAY_VIZ_INROADS_CATALOGUE_HPP
#define GRAPHPLAY_VIZ_INROADS_CATALOGUE_HPP

#include "viz/inroads/picture.hpp"

#include <graphplay/inroads/play/catalogue.hpp>

#include <cstddef>

namespace graphplay::viz {

/// inroads::catalogue(), with the board that its page shows.
inline play::Catalogue
inroads_catalogue(std::size_t turns = inroads::default_turns) {
   const auto fits = [](const inroads::Town& town) {
      return town.locations().size() <= max_drawn_locations &&
             town.roads().size() <= max_drawn_roads;
   };
   const auto board = [](const inroads::Town& town, bool turned) {
      return to_svg(
         town_board(town, turned ? Orientation::turned : Orientation::usual));
   };
   return inroads::catalogue(turns, {fits, board});
}

} // namespace graphplay::viz

#endif
