#ifndef GRAPHPLAY_GRAPH_SEARCH_COMMANDS_HPP
#define GRAPHPLAY_GRAPH_SEARCH_COMMANDS_HPP

#include "tools/common/run_main.hpp"

namespace graphplay::graph_search {

/// Puts the command line's question to the core, and prints and draws the
/// answer.
cli::Status run(const cli::Arguments& arguments);

} // namespace graphplay::graph_search

#endif
