#ifndef GRAPHPLAY_SEARCH_ALGORITHM_HPP
#define GRAPHPLAY_SEARCH_ALGORITHM_HPP

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace graphplay {

/// A search that is chosen at run time. A* is Dijkstra with an Estimate.
enum class Algorithm : std::uint8_t { bfs, dfs, dijkstra, astar };

/// As options and JSON spell it.
constexpr std::string_view name_of(Algorithm algorithm) {
   constexpr std::array names{"bfs", "dfs", "dijkstra", "astar"};
   return names.at(static_cast<std::size_t>(algorithm));
}

/// As a sentence spells it.
constexpr std::string_view title_of(Algorithm algorithm) {
   constexpr std::array titles{"BFS", "DFS", "Dijkstra", "A*"};
   return titles.at(static_cast<std::size_t>(algorithm));
}

} // namespace graphplay

#endif
