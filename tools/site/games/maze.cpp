#include "tools/site/games/game.hpp"
#include "viz/maze/pictures.hpp"

#include <graphplay/maze/play/catalogue.hpp>
#include <graphplay/maze/play/maze_match.hpp>

namespace graphplay::site {

play::Catalogue game_catalogue() {
   return maze::catalogue();
}

std::string game_svg(const play::Match& match) {
   return to_svg(viz::game_picture(maze::game_of(match)));
}

} // namespace graphplay::site
