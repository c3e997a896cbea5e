#ifndef GRAPHPLAY_REFERENCE_CHECKING_REPORT_HPP
#define GRAPHPLAY_REFERENCE_CHECKING_REPORT_HPP

#include <graphplay/reference/checking/checker.hpp>

namespace graphplay::reference {

/// "passed", "wrong answer", "crash".
std::string_view name_of(Fault fault);

/// A failure for a person, in whole lines that are safe to show. Long inputs
/// and outputs are cut.
std::string report(const Failure& failure);

/// That of the first failure, or a line to say that there was none.
std::string report(const Outcome& outcome);

} // namespace graphplay::reference

#endif
