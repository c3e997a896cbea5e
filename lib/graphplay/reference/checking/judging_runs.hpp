#ifndef GRAPHPLAY_REFERENCE_CHECKING_JUDGING_RUNS_HPP
#define GRAPHPLAY_REFERENCE_CHECKING_JUDGING_RUNS_HPP

// How long a run may take, and what its standard error says of it.
//
// A limit is on processor time, so that a busy machine fails nobody. It follows
// the program's own pace, so that a slow machine or language fails nobody
// either: the large inputs take a quadratic method thousands of times as long
// as a right one.

#include <graphplay/reference/checking/checker.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace graphplay::reference {

using Seconds = std::chrono::duration<double>;

struct TimeTaken {
   Seconds clock{};
   Seconds processor{};

   /// What counts against a limit. Several threads use more than the clock.
   Seconds counted() const { return std::min(clock, processor); }
};

/// Sets limits by how fast a program has been. Any thread may use it.
class Pace {
public:
   explicit Pace(std::optional<double> fixed_limit) : fixed_(fixed_limit) {}

   /// Notes a run that ended in time, on a case of so much work.
   void record(std::size_t work, TimeTaken taken);
   Seconds limit(std::size_t work, Patience patience) const;

private:
   std::optional<double> fixed_;
   mutable std::mutex mutex_;
   std::map<std::size_t, Seconds> slowest_by_work_;
   Seconds start_up_ = Seconds::max();
   Seconds best_per_step_ = Seconds::max();
};

/// A run can only be stopped by the clock. This is how long to wait at first.
Seconds first_wait(Seconds limit);

/// For a run that was stopped: how long to wait for it again, or nothing if it
/// has had its time. `slowdown` measures how many seconds it takes, just now,
/// to get one second of a processor.
std::optional<Seconds> longer_wait(Seconds limit, TimeTaken taken,
                                   Patience patience, double (*slowdown)());

/// The report of a sanitizer in a program's standard error, or, if the program
/// `failed`, its runtime's report of a stack overflow. Otherwise no fault.
Judgement reported_fault(std::string_view errors, bool failed);

} // namespace graphplay::reference

#endif
