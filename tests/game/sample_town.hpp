#ifndef GRAPHPLAY_TESTS_GAME_SAMPLE_TOWN_HPP
#define GRAPHPLAY_TESTS_GAME_SAMPLE_TOWN_HPP

#include <graphplay/inroads/map_file.hpp>

#include <algorithm>
#include <string>

namespace graphplay::testing {

/// A file's text from its lines with `|` between them.
inline std::string unfolded(std::string text) {
   std::ranges::replace(text, '|', '\n');
   return text + '\n';
}

/// Roads 1 to 3 are the manual's worked example.
inline const std::string sample_map = unfolded(
   "vertex|L|100|0|vertex|R03|200|0|vertex|S2|0|0|vertex|R02|200|100|"
   "vertex|Mercy Hall|100|100|"
   "edge|R03|L|10|edge|L|S2|8|edge|R02|R03|12|edge|R02|Mercy Hall|9|end");

inline inroads::Town town_from(const std::string& map) {
   LineReader lines = LineReader::from_text(map, "sample.map");
   return inroads::read_map(lines);
}

} // namespace graphplay::testing

#endif
