#ifndef GRAPHPLAY_INROADS_COMMON_TOWN_INPUT_HPP
#define GRAPHPLAY_INROADS_COMMON_TOWN_INPUT_HPP

// What inroads-play and inroads-solve take from the command line alike.

#include "tools/common/files.hpp"
#include "tools/common/options.hpp"

#include <graphplay/inroads/map_file.hpp>
#include <graphplay/inroads/play/shipped_towns.hpp>

#include <string>

namespace graphplay::cli {

/// The town in the MAP that the command line names, or else the built-in one.
inline inroads::Town chosen_town(const Arguments& arguments) {
   if (!arguments.operand()) {
      return inroads::millbrook();
   }
   LineReader lines = open_input(*arguments.operand());
   return inroads::read_map(lines);
}

inline Option turns_option() {
   return {.name = "turns",
           .value_name = "N",
           .help = "The length of the game (default " +
                   std::to_string(inroads::default_turns) + ")"};
}

inline std::size_t chosen_turns(const Arguments& arguments) {
   return arguments.integer<std::size_t>("turns", 1, inroads::max_turns)
      .value_or(inroads::default_turns);
}

} // namespace graphplay::cli

#endif
