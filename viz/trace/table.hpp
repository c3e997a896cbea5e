#ifndef GRAPHPLAY_VIZ_TRACE_TABLE_HPP
#define GRAPHPLAY_VIZ_TRACE_TABLE_HPP

#include "viz/trace/problem.hpp"

#include <string>

namespace graphplay::viz::trace {

/// The words for one search's steps, and their rows in a table of 80 columns.
/// Every step but the last takes a bounded time, however large the graph.
class Table {
public:
   /// `subject` must outlive the table.
   Table(const Subject& subject, Algorithm search);

   /// The title and the columns' headings.
   std::string head() const;
   /// The step's row, or the closing lines. A long cell takes several lines.
   std::string row(const Step& step, const Tracer& tracer) const;

   /// Such as "visit t" or "to x".
   std::string action(const Step& step) const;
   /// Such as "5+3 = 8 < 10, lowered".
   std::string result(const Step& step) const;
   /// The heading of the frontier, such as "queue, next first".
   std::string frontier_heading() const;
   /// The front of the frontier, in a few lines of at most `width` columns.
   std::vector<std::string> frontier(const Tracer& tracer,
                                     std::size_t width) const;

private:
   std::string name(Vertex vertex, std::size_t width) const;
   std::string outcome(const Step& step) const;

   const Subject& subject_;
   Algorithm search_;
   std::size_t result_column_;
   std::size_t frontier_column_;
};

} // namespace graphplay::viz::trace

#endif
