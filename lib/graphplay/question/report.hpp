#ifndef GRAPHPLAY_QUESTION_REPORT_HPP
#define GRAPHPLAY_QUESTION_REPORT_HPP

// Answers as text, and as JSON with one object on each line.

#include <graphplay/question/whole_graph.hpp>

#include <iosfwd>

namespace graphplay::question {

enum class Notation : std::uint8_t { text, json };

/// One line that sums up an answer, such as "3 edges, distance 17".
std::string outcome_of(const GraphFile& file, const Question& question,
                       const Answer& answer);

/// The route or, without targets, a table of what was reached.
void write(std::ostream& out, const GraphFile& file, const Question& question,
           const Answer& answer, Notation notation);

void write(std::ostream& out, const GraphFile& file, const Finding& finding,
           Notation notation);

/// The first line of a table of pairs, as text.
constexpr std::string_view pairs_heading =
   "from\tto\talgo\tedges\tdistance\tpath\n";

/// Appends the line for a question with one source and one target.
void append_pair(std::string& text, const GraphFile& file,
                 const Question& question, const Answer& answer,
                 Notation notation);

} // namespace graphplay::question

#endif
