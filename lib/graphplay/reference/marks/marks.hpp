#ifndef GRAPHPLAY_REFERENCE_MARKS_MARKS_HPP
#define GRAPHPLAY_REFERENCE_MARKS_MARKS_HPP

// What came of checking a program, in the formats that a course needs.

#include <graphplay/reference/checking/checker.hpp>

#include <span>

namespace graphplay::reference {

/// Each group's points. A program gets them if it passes the whole group.
using GroupPoints = std::array<double, group_names.size()>;
constexpr double default_group_points = 10;

struct Result {
   bool passed() const { return !refusal && outcome.failure() == nullptr; }

   std::string submission; ///< Its name in a class, or empty.
   std::uint64_t seed = 1;
   Outcome outcome;
   /// Why it could not be run. The outcome is then untried().
   std::optional<std::string> refusal;
   /// Set if marks are wanted, which needs a plan that tries every group.
   std::optional<GroupPoints> points;
   std::string repeat; ///< The command that checks it again.
   std::string kept;   ///< The file with its failing input, if there is one.
};

/// A line for each group, and the total. Requires points.
std::string marks_table(const Result& result);

/// One line of JSON.
std::string result_json(const Result& result);

/// Gradescope's results.json, with a test for each group. Requires points.
std::string gradescope_json(const Result& result);

/// JUnit XML, with a suite for each result and a test for each group. Requires
/// points.
std::string junit_xml(std::span<const Result> results);

/// CSV with a row for each result. Requires some, all of one plan.
std::string class_csv(std::span<const Result> results);

} // namespace graphplay::reference

#endif
