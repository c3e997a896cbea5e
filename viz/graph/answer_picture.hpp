#ifndef GRAPHPLAY_VIZ_GRAPH_ANSWER_PICTURE_HPP
#define GRAPHPLAY_VIZ_GRAPH_ANSWER_PICTURE_HPP

#include "viz/graph/picture.hpp"
#include <graphplay/question/whole_graph.hpp>

namespace graphplay::graph_search {

using namespace question;

/// The most vertices, and the most edges, that any picture has.
constexpr std::size_t most_placed_edges = 1500;

/// The whole graph, with its vertices and edges numbered as in `file`. Throws
/// viz::DrawingError, which states the limit and ends with `advice`, if it is
/// too large.
viz::MarkedGraph
bare_scene(const GraphFile& file,
           std::string_view advice = "add --from to draw a part");

/// Such as "from Oslo to Lisbon".
std::string ends_of(const GraphFile& file, const Question& request);

/// Chooses what to draw of an answer: a small graph whole, with the route or
/// tree marked; of a large one, only the route or the start of the tree.
/// Requires that the steps shown know their edges.
viz::MarkedGraph scene_of(const GraphFile& file, const Question& request,
                          const Answer& answer);

viz::MarkedGraph finding_scene(const Finding& finding,
                               const LoadedGraph& graph);

} // namespace graphplay::graph_search

#endif
