#ifndef GRAPHPLAY_QUESTION_CHECKING_JUDGE_HPP
#define GRAPHPLAY_QUESTION_CHECKING_JUDGE_HPP

#include <graphplay/question/question.hpp>

namespace graphplay::question {

struct Ruling {
   bool is_correct = false;
   std::string reason;
};

/// Judges someone's path, table of lengths or DFS order against the Boost Graph
/// Library. Throws InputError if `claim` cannot be read, and QuestionError
/// unless the question has one algorithm and no limit.
Ruling judge(const LoadedGraph& graph, const Question& question,
             LineReader& claim);

} // namespace graphplay::question

#endif
