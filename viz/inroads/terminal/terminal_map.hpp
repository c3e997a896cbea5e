#ifndef GRAPHPLAY_VIZ_INROADS_TERMINAL_TERMINAL_MAP_HPP
#define GRAPHPLAY_VIZ_INROADS_TERMINAL_TERMINAL_MAP_HPP

#include "viz/inroads/terminal/map_layout.hpp"
#include "viz/terminal/text_style.hpp"

#include <graphplay/inroads/game.hpp>

#include <optional>
#include <string>
#include <vector>

namespace graphplay::viz {

/// A town drawn in characters. Fitting it is the slow part, so keep it for as
/// long as the window keeps its size.
class TerminalMap {
public:
   /// The town in at most so many columns and rows, with long names shortened
   /// if need be; nothing if it cannot be legible there.
   static std::optional<TerminalMap> fit(const inroads::Town& town,
                                         std::size_t columns, std::size_t rows);

   /// The rows of the map for a game in that town.
   std::vector<std::string> draw(const inroads::Game& game,
                                 TextStyle style) const;
   /// One line that explains the map's marks.
   static std::string legend(TextStyle style);

private:
   TerminalMap(std::vector<std::string> labels, MapLayout layout,
               std::size_t columns, std::size_t rows);

   std::vector<std::string> labels_;
   MapLayout layout_;
   std::size_t columns_;
   std::size_t rows_;
};

} // namespace graphplay::viz

#endif
