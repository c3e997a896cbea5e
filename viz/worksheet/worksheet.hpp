#ifndef GRAPHPLAY_VIZ_WORKSHEET_WORKSHEET_HPP
#define GRAPHPLAY_VIZ_WORKSHEET_WORKSHEET_HPP

#include "viz/scene/printed_page.hpp"

#include <graphplay/question/exercises/exercise.hpp>

#include <cstddef>

/// Graphs to search by hand, for printing.
namespace graphplay::viz {

/// The graph, with only its start marked.
Scene exercise_picture(const question::Exercise& exercise);

/// The task, the graph, a blank table and a line for a name.
Scene worksheet_page(const question::Exercise& exercise, std::size_t number,
                     Paper paper);

/// The same page, with the graph marked and the table filled in.
Scene worksheet_key(const question::Exercise& exercise, std::size_t number,
                    Paper paper);

} // namespace graphplay::viz

#endif
