#ifndef GRAPHPLAY_TOOLS_SITE_GAMES_GAME_HPP
#define GRAPHPLAY_TOOLS_SITE_GAMES_GAME_HPP

// Each game's page defines these.

#include <graphplay/play/catalogue.hpp>

#include <string>

namespace graphplay::site {

play::Catalogue game_catalogue();
std::string game_svg(const play::Match& match);

} // namespace graphplay::site

#endif
