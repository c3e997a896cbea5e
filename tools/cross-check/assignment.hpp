#ifndef GRAPHPLAY_CROSS_CHECK_ASSIGNMENT_HPP
#define GRAPHPLAY_CROSS_CHECK_ASSIGNMENT_HPP

#include "tools/common/options.hpp"

#include <graphplay/reference/marks/marks.hpp>

namespace graphplay::cross_check {

/// How a program gets its input, and gives its answer.
enum class Handover : std::uint8_t {
   graph, ///< Standard input and output.
   maze,  ///< Those, or input.txt and a file.
   town,  ///< Those, and a map named by the last argument.
};

/// What the command line asks of every program that it checks.
struct Assignment {
   reference::Exercise exercise;
   reference::Plan plan;
   Handover handover = Handover::graph;
   std::optional<std::string> answer_files; ///< A name, or a pattern.
   std::optional<double> time_limit;
   std::optional<reference::GroupPoints> points; ///< If marks are wanted.
   /// The arguments that ask the same again.
   std::vector<std::string> words;
};

/// The names in a folder, in order, without hidden ones. Throws InputError.
std::vector<std::string> visible_entries(const std::string& folder);

/// The options that make up an assignment.
std::vector<cli::Option> assignment_options();

/// Throws UsageError for an unknown kind, or an option that it does not take,
/// and InputError for a bad file under --inputs.
Assignment assignment_of(const cli::Arguments& arguments);

} // namespace graphplay::cross_check

#endif
