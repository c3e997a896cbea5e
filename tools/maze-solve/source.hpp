#ifndef GRAPHPLAY_MAZE_SOLVE_SOURCE_HPP
#define GRAPHPLAY_MAZE_SOLVE_SOURCE_HPP

#include "tools/maze-solve/settings.hpp"

#include <graphplay/text/line_reader.hpp>

namespace graphplay::maze_solve {

/// Opens the named file, or else piped input, or else input.txt, or else
/// Abbott's maze. The last two are announced on standard error.
LineReader open_mazes(const Settings& settings);

} // namespace graphplay::maze_solve

#endif
