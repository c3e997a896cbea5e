#include "tools/common/town_input.hpp"

#include "embedded/millbrook.hpp"
#include "tools/common/files.hpp"

#include <graphplay/inroads/map_file.hpp>

namespace graphplay::cli {

inroads::Town chosen_town(const Arguments& arguments) {
   LineReader lines =
      arguments.operand()
         ? open_input(*arguments.operand())
         : LineReader::from_text(std::string(embedded::millbrook),
                                 "millbrook.map");
   return inroads::read_map(lines);
}

Option turns_option() {
   return {.name = "turns",
           .value_name = "N",
           .help = "The length of the game (default " +
                   std::to_string(inroads::default_turns) + ")"};
}

std::size_t chosen_turns(const Arguments& arguments) {
   return arguments.integer<std::size_t>("turns", 1, inroads::max_turns)
      .value_or(inroads::default_turns);
}

} // namespace graphplay::cli
