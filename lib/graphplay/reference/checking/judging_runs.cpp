#include <graphplay/reference/checking/judging_runs.hpp>

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <fmt/format.h>

namespace graphplay::reference {
namespace {

/// Before any run has ended, the program may be one that compiles itself.
constexpr Seconds opening_limit{5};
constexpr Seconds least_limit{0.5};
constexpr Seconds least_brief_limit{0.02};
/// Each step of work earns this, and a multiple of the program's best pace.
constexpr Seconds limit_per_step{1e-6};
constexpr double slack_per_step = 10;
/// On small inputs a pace is mostly start-up, so what size earns has a ceiling.
/// That rises with the start-up, which shows a slow machine.
constexpr Seconds most_for_size{8};
constexpr double start_ups_for_size = 15;
/// A program that uses no processor may be waiting for a disk.
constexpr Seconds least_idle_wait{2};

/// The line of `text` in which `phrase` first occurs, from there on.
std::string_view line_from(std::string_view text, std::string_view phrase) {
   text.remove_prefix(std::min(text.find(phrase), text.size()));
   return text.substr(0, text.find('\n'));
}

/// UBSan's "file.cpp:12:5: runtime error: ...". Go's panics have no place.
std::string_view undefined_behaviour(std::string_view errors) {
   const std::size_t at = errors.find(": runtime error: ");
   if (at == std::string_view::npos ||
       errors.substr(0, at).ends_with("panic")) {
      return {};
   }
   errors.remove_prefix(errors.rfind('\n', at) + 1);
   return errors.substr(0, errors.find('\n'));
}

} // namespace

void Pace::record(std::size_t work, TimeTaken taken) {
   const std::lock_guard lock(mutex_);
   Seconds& slowest = slowest_by_work_[work];
   slowest = std::max(slowest, taken.counted());
   start_up_ = std::min(start_up_, taken.counted());
   best_per_step_ =
      std::min(best_per_step_, taken.counted() / static_cast<double>(work));
}

Seconds Pace::limit(std::size_t work, Patience patience) const {
   const std::lock_guard lock(mutex_);
   if (slowest_by_work_.empty() || (fixed_ && patience == Patience::full)) {
      return fixed_ ? Seconds(*fixed_) : opening_limit;
   }
   Seconds slowest = slowest_by_work_.begin()->second;
   for (auto run = slowest_by_work_.begin();
        run != slowest_by_work_.end() && run->first <= 2 * work; ++run) {
      slowest = std::max(slowest, run->second);
   }
   const double slack = patience == Patience::full ? slack_per_step : 2;
   const Seconds for_size =
      (limit_per_step + slack * best_per_step_) * static_cast<double>(work);
   const Seconds suited =
      (patience == Patience::full ? least_limit : least_brief_limit) +
      2 * start_up_ +
      std::min(2 * slowest + for_size,
               most_for_size + start_ups_for_size * start_up_);
   return fixed_ ? std::min(Seconds(*fixed_), suited) : suited;
}

Seconds first_wait(Seconds limit) {
   return 1.1 * limit + Seconds(0.005);
}

std::optional<Seconds> longer_wait(Seconds limit, TimeTaken taken,
                                   Patience patience, double (*slowdown)()) {
   if (taken.processor >= limit) {
      return std::nullopt;
   }
   // If it was mostly idle, either it is waiting or its children do the work,
   // and its own share of a processor says nothing of the machine.
   constexpr double least_busy_share = 0.1;
   const double share = taken.processor / taken.clock;
   const Seconds needed =
      share >= least_busy_share
         ? limit / share
         : std::max(limit * slowdown(),
                    patience == Patience::full ? least_idle_wait : Seconds{});
   constexpr double margin = 1.5;
   return taken.clock < needed ? std::optional(margin * needed) : std::nullopt;
}

Judgement reported_fault(std::string_view errors, bool failed) {
   // Python, Java and C#, the sanitizers, Rust and Go, JavaScript, Ruby.
   for (const std::string_view phrase :
        {"RecursionError", "StackOverflow", "Sanitizer: stack-overflow",
         "stack overflow", "Maximum call stack size", "stack level too deep"}) {
      if (failed && errors.find(phrase) != std::string_view::npos) {
         return {Fault::stack_overflow, "the program ran out of stack"};
      }
   }
   std::string_view finding = undefined_behaviour(errors);
   for (const std::string_view start : {"SUMMARY: ", "ERROR: "}) {
      for (const std::string_view tool : {"Address", "Leak", "Memory"}) {
         if (finding.empty()) {
            finding =
               line_from(errors, fmt::format("{}{}Sanitizer: ", start, tool));
            finding.remove_prefix(std::min(start.size(), finding.size()));
         }
      }
   }
   constexpr std::size_t longest_finding = 200;
   return finding.empty() ? Judgement{}
                          : Judgement{Fault::sanitizer_report,
                                      cut_short(finding, longest_finding)};
}

} // namespace graphplay::reference
