#ifndef GRAPHPLAY_REFERENCE_CHECKING_CHECKER_HPP
#define GRAPHPLAY_REFERENCE_CHECKING_CHECKER_HPP

#include <graphplay/reference/checking/exercise.hpp>

#include <optional>

namespace graphplay::reference {

/// What a program did with one case.
struct Run {
   std::string output;
   std::string errors;
   /// Any fault in the way that it ended. Its output is then not judged.
   Judgement ending;
   /// The file that held the output, if it was not printed.
   std::string file;
};

/// How long to wait for a program. Shrinking is `brief`, and no verdict rests
/// on a brief wait.
enum class Patience : std::uint8_t { full, brief };

/// Runs the program under test.
using Runner = std::function<Run(const Case&, Patience)>;

enum class Activity : std::uint8_t { searching, shrinking, diagnosing };

struct Plan {
   std::uint64_t seed = 1;
   /// Not counting the teacher's own.
   std::size_t cases = 120;
   /// The last three groups. Without `large` there is none of them.
   bool large = true;
   bool worst = true;
   bool deep = true;
   /// Without these, every case is small enough to work by hand.
   bool medium = true;
   /// After a failure, goes on with the next group.
   bool tries_every_group = false;
   /// Shrinks the first failure, and looks for the mistake behind it.
   bool explains = true;
   /// With more than one, the runner is called on several at once.
   unsigned threads = 1;
   /// Told, one call at a time, how many runs an activity has made.
   std::function<void(Activity, std::size_t runs)> progress;
};

/// A case that was run and judged.
struct Trial {
   CasePointer input;
   Run run;
   Judgement judgement;
};

struct Failure {
   /// The simplest case found that has the first one's kind of fault.
   Trial trial;
   /// The case that failed, with its place in the plan, from 1.
   CasePointer first;
   std::size_t number = 0;
   Group group = Group::basic;
   std::string description;
   /// The mistake that accounts for every output seen, if one does.
   std::optional<std::string> suspect;
};

struct GroupOutcome {
   Group group = Group::basic;
   std::size_t cases = 0;
   std::size_t passed = 0; ///< A group ends at its first failure.
   std::optional<Failure> failure;
};

struct Outcome {
   /// The first one, or null.
   const Failure* failure() const;

   std::size_t cases = 0; ///< How many were tried.
   /// Each group that the plan has a case for, in order.
   std::vector<GroupOutcome> groups;
};

/// The outcome before any case is tried.
Outcome untried(const Exercise& exercise, const Plan& plan);

/// Runs the program on each group of cases in turn. The result does not depend
/// on the number of threads.
Outcome check(const Exercise& exercise, const Runner& runner, const Plan& plan);

} // namespace graphplay::reference

#endif
