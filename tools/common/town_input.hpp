#ifndef GRAPHPLAY_CLI_TOWN_INPUT_HPP
#define GRAPHPLAY_CLI_TOWN_INPUT_HPP

#include "tools/common/options.hpp"

#include <graphplay/inroads/town.hpp>

namespace graphplay::cli {

/// The town in the MAP that the command line names, or else the built-in one.
inroads::Town chosen_town(const Arguments& arguments);

/// The definition of --turns, and its value or the default.
Option turns_option();
std::size_t chosen_turns(const Arguments& arguments);

} // namespace graphplay::cli

#endif
