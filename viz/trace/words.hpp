#ifndef GRAPHPLAY_VIZ_TRACE_WORDS_HPP
#define GRAPHPLAY_VIZ_TRACE_WORDS_HPP

#include "viz/trace/tracer.hpp"

namespace graphplay::viz::trace {

/// "queue", "stack" or "heap".
std::string_view frontier_name(Algorithm algorithm);
/// What a step's value is: "depth", "time" or "distance".
std::string_view value_name(Algorithm algorithm);

/// A line of pseudocode, and the events that it stands for.
struct CodeLine {
   std::string_view text;
   std::vector<Event> events;
};
std::vector<CodeLine> pseudocode(const Problem& problem, Algorithm algorithm);

/// The short words for one search's steps, in tables and on slides. All but a
/// route take a bounded time, however large the graph.
struct StepWords {
   const Problem& problem;
   Algorithm algorithm;

   /// Printable, in at most `width` columns, and unable to turn an arrow round.
   std::string name(Vertex vertex, std::size_t width = 60) const;
   /// Such as "visit t" or "to x".
   std::string action(const SearchStep& step) const;
   /// Such as "5+3 = 8 < 10, lowered".
   std::string result(const SearchStep& step, const Tracer& tracer) const;
   /// Such as "s -> a -> t"; empty unless the target was found.
   std::string route(const SearchStep& step) const;
   /// Such as "queue, next first".
   std::string frontier_heading() const;
   /// The front of the frontier, in a few lines of at most `width` columns, and
   /// a count of the rest.
   std::vector<std::string> frontier(const Tracer& tracer, std::size_t width,
                                     std::size_t most_lines) const;
};

} // namespace graphplay::viz::trace

#endif
