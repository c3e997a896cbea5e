#ifndef GRAPHPLAY_MAZE_REPORTS_REPORTS_HPP
#define GRAPHPLAY_MAZE_REPORTS_REPORTS_HPP

// What is said about mazes, as text and as JSON. Each function gives whole
// lines. A maze's `number` is its place in its file, from 1.

#include <graphplay/maze/analysis.hpp>
#include <graphplay/maze/grading/checker.hpp>
#include <graphplay/maze/solver.hpp>

#include <iosfwd>
#include <optional>
#include <span>
#include <string>

namespace graphplay::maze {

/// What one search of a maze found.
struct SearchResult {
   Algorithm algorithm = Algorithm::bfs;
   Solution solution{};
   std::optional<double> seconds{}; ///< If it was timed.
};

/// Appends the route's directions or cells, or `no solution`.
void append_route(std::string& text, const Maze& maze, const Solution& solution,
                  bool as_cells);
std::string route_json(const Maze& maze, std::size_t number,
                       const SearchResult& result, bool with_cells);
/// Such as "maze 1, bfs: 19 jumps, distance 61, 85 states visited".
std::string statistics_text(std::size_t number, const SearchResult& result);

/// A heading, and a line for each measure.
std::string analysis_text(const Maze& maze, std::size_t number,
                          const Analysis& analysis);
std::string analysis_json(const Maze& maze, std::size_t number,
                          const Analysis& analysis);

/// A line for each of grade_answers()' grades. The text ends with the score.
std::string grades_text(std::span<const Grade> grades);
std::string grades_json(std::span<const Grade> grades);

/// The maze's state graph, with weights if the cost is distance.
void write_edge_list(std::ostream& out, const Maze& maze, Cost cost);

} // namespace graphplay::maze

#endif
