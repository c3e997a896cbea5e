#ifndef GRAPHPLAY_GRAPH_SEARCH_COMMANDS_HPP
#define GRAPHPLAY_GRAPH_SEARCH_COMMANDS_HPP

#include "tools/common/run_main.hpp"

namespace graphplay::graph_search {

/// What --format, --algo and --find take.
std::vector<std::string> format_names();
std::vector<std::string> algorithm_names();
std::vector<std::string> sought_names();

/// Puts the command line's question to the core, and prints and draws the
/// answer.
cli::Status run(const cli::Arguments& arguments);

} // namespace graphplay::graph_search

#endif
