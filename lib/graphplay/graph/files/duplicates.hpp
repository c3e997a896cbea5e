#ifndef GRAPHPLAY_GRAPH_FILES_DUPLICATES_HPP
#define GRAPHPLAY_GRAPH_FILES_DUPLICATES_HPP

// Finding what a file may have written twice, in two ways.

#include <graphplay/graph/graph_file.hpp>

#include <optional>
#include <string>
#include <utility>

namespace graphplay {

/// Throws InputError if two names are one number, as 1e+05 and 100000 are. If
/// the file `quotes_numbers` they are text, unless one is written as programs
/// write a float.
void require_one_spelling(const VertexNames& names, bool quotes_numbers,
                          const std::string& file);

/// Two vertices whose names differ only in case, if there are any.
std::optional<std::pair<Vertex, Vertex>> case_twins(const VertexNames& names);

/// Removes each arc that is an earlier one turned round, so that an undirected
/// edge that is listed from both its ends is there once.
void remove_mirror_arcs(GraphFile& graph);

} // namespace graphplay

#endif
