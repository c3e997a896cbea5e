#ifndef GRAPHPLAY_GRAPH_SEARCH_REPORT_HPP
#define GRAPHPLAY_GRAPH_SEARCH_REPORT_HPP

#include "tools/graph-search/answer.hpp"
#include "viz/trace/step.hpp"

#include <iosfwd>

namespace graphplay::graph_search {

/// As --algo spells it.

using viz::trace::text_of;

/// One line that sums up an answer, such as "3 edges, distance 17".
std::string outcome_of(const GraphFile& file, const Request& request,
                       const Answer& answer);

void print_text(std::ostream& out, const GraphFile& file,
                const Request& request, const Answer& answer);
void print_json(std::ostream& out, const GraphFile& file,
                const Request& request, const Answer& answer);

} // namespace graphplay::graph_search

#endif
