#ifndef GRAPHPLAY_VIZ_GRAPH_ANSWER_PICTURE_HPP
#define GRAPHPLAY_VIZ_GRAPH_ANSWER_PICTURE_HPP

// Pictures of a loaded graph and of the answers about it. A grid is drawn as a
// board. Each throws DrawingError, with the limit, if there is too much to
// draw.

#include "viz/graph/marked_graph.hpp"
#include "viz/scene/scene.hpp"

#include <graphplay/question/whole_graph.hpp>

namespace graphplay::viz {

/// The whole graph, with its vertices and edges numbered as in `file`. The
/// error ends with `advice`.
MarkedGraph unmarked_graph(const GraphFile& file, std::string_view advice);

/// Such as "from Oslo to Lisbon".
std::string ends_of(const GraphFile& file, const question::Question& asked);

Scene bare_picture(const question::LoadedGraph& graph);

/// Makes a question ask for all that answer_picture() needs.
void ask_for_picture(const GraphFile& file, question::Question& asked);

/// A small graph whole, with the route or the tree marked; of a large one, only
/// the route or the start of the tree.
Scene answer_picture(const question::LoadedGraph& graph,
                     const question::Question& asked,
                     const question::Answer& answer);

Scene finding_picture(const question::LoadedGraph& graph,
                      const question::Finding& finding);

} // namespace graphplay::viz

#endif
