#include "tools/site/games/game.hpp"
#include "viz/inroads/catalogue.hpp"

#include <graphplay/inroads/play/town_match.hpp>

namespace graphplay::site {

play::Catalogue game_catalogue() {
   return viz::inroads_catalogue();
}

std::string game_svg(const play::Match& match) {
   return to_svg(viz::town_picture(inroads::game_of(match)));
}

} // namespace graphplay::site
