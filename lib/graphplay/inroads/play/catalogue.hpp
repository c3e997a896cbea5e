#ifndef GRAPHPLAY_INROADS_PLAY_CATALOGUE_HPP
#define GRAPHPLAY_INROADS_PLAY_CATALOGUE_HPP

#include <graphplay/inroads/town.hpp>
#include <graphplay/play/catalogue.hpp>

#include <cstddef>
#include <functional>
#include <string>

namespace graphplay::inroads {

/// Draws the page's board, which the core cannot. See
/// viz/inroads/catalogue.hpp.
struct TownPainter {
   /// False for a town that is too large. It is quick.
   std::function<bool(const Town&)> fits;
   /// SVG, with the town on its side if `turned`. Throws if it cannot be drawn.
   std::function<std::string(const Town&, bool turned)> board;
};

/// Offers the towns of data/towns, in games of so many `turns`, and the puzzles
/// "daily", "daily DATE", "puzzle" and "puzzle SEED".
play::Catalogue catalogue(std::size_t turns, const TownPainter& painter);

/// A town_match() in the shapes that viz/inroads/page/types.js describes.
play::JsonViews json_views(const TownPainter& painter);

} // namespace graphplay::inroads

#endif
