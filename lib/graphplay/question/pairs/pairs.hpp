#ifndef GRAPHPLAY_QUESTION_PAIRS_PAIRS_HPP
#define GRAPHPLAY_QUESTION_PAIRS_PAIRS_HPP

// A route for each of many pairs of vertices.

#include <graphplay/question/question.hpp>

#include <string_view>

namespace graphplay::question {

struct Pair {
   Vertex from = 0;
   Vertex to = 0;
   std::size_t line = 0; ///< For messages.
};

/// Reads pairs of the graph's vertices, written as an edge list. The graph's
/// names tell a pair from a header or a comment. Adds to `notes` what was
/// assumed. Throws InputError for the line at fault.
std::vector<Pair> read_pairs(LineReader& lines, const GraphFile& graph,
                             std::vector<std::string>& notes);

struct PairsQuestion {
   std::vector<Algorithm> algorithms{};
   std::optional<Length> limit{};
   std::vector<Pair> pairs{};
   std::string name{}; ///< Of the pairs' file, for messages.
   /// How many bytes preparing a Hierarchy may take.
   std::size_t spare_memory = 0;
   /// If set, Dijkstra always uses a Hierarchy, which is kept in this file as
   /// Preparation::cache says. It is a QuestionError without Dijkstra, or on a
   /// grid.
   std::string cache{};
};

struct PairsListener {
   /// Told the fraction done while a Hierarchy is prepared.
   std::function<void(double)> preparing;
   /// Appends an answer to the text. Several threads call it at once.
   std::function<void(std::string&, const Question&, const Answer&)> describe;
   /// Takes those texts in order, with the number of pairs answered so far.
   std::function<void(std::string_view, std::size_t)> take;
};

/// Answers the pairs on every core, and says whether each has a route. A pair
/// with an avoided end has none. BFS and Dijkstra search from both ends, and a
/// Hierarchy is prepared first if that will save time; on a grid, Dijkstra is
/// jump point search. Throws as require_usable() does, or overflow_in() once
/// the earlier pairs are taken.
bool answer(const LoadedGraph& graph, const PairsQuestion& question,
            const PairsListener& listener);

} // namespace graphplay::question

#endif
