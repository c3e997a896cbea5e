#include <graphplay/reference/checking/checker.hpp>

#include <graphplay/support/workers.hpp>
#include <graphplay/text/messages.hpp>

#include <algorithm>
#include <atomic>
#include <unordered_set>
#include <utility>

namespace graphplay::reference {
namespace {

/// One random case in so many follows the seed, so that answers cannot be
/// learnt. The others are fixed, so that a verdict seldom depends on the seed.
constexpr std::size_t seeded_one_in = 4;

// Shrinking is bounded by work and not by the clock, so that it repeats.
constexpr std::size_t most_shrinking_runs = 300;
constexpr std::size_t spare_shrinking_work = 150'000;
/// Above this, each round of shrinking starts again from the boldest step.
constexpr std::size_t most_patient_work = 200;
/// After a larger case fails, this many small ones are tried.
constexpr std::size_t fresh_cases = 200;

/// A mistake is named only if it also accounts for this many random cases.
constexpr std::size_t diagnosing_cases = 30;

/// Passed cases are kept as evidence up to this many, and then weighed.
constexpr std::size_t most_kept_trials = 2'000;

CasePointer random_case(const Exercise& exercise, std::uint64_t seed,
                        std::uint64_t stream, double growth) {
   Random random(seed, stream);
   CasePointer input;
   while (!input) {
      input = exercise.random_case(random, growth);
   }
   return input;
}

bool allows(const Plan& plan, Group group) {
   return group == Group::own || group < Group::random ||
          (plan.medium && (plan.large || group == Group::random) &&
           (plan.worst || group != Group::worst) &&
           (plan.deep || group != Group::deep));
}

/// The cases to try, in order. Random ones make up the plan's number.
std::vector<FixedCase> schedule(const Exercise& exercise, const Plan& plan) {
   std::size_t left = plan.cases;
   std::vector<FixedCase> cases;
   for (const FixedCase& next : exercise.fixed_cases) {
      if (next.group == Group::own || (left > 0 && allows(plan, next.group))) {
         left -= next.group == Group::own ? 0 : 1;
         cases.insert(
            std::ranges::upper_bound(cases, next.group, {}, &FixedCase::group),
            next);
      }
   }
   std::vector<FixedCase> growing(left, {Group::random});
   for (std::size_t index = 0; index < left; ++index) {
      const double growth = (plan.medium ? 1 : growth_by_hand) *
                            static_cast<double>(index + 1) /
                            static_cast<double>(left);
      const std::uint64_t seed = index % seeded_one_in == 0 ? plan.seed : 0;
      growing[index].make = [&exercise, seed, index, growth] {
         return random_case(exercise, seed, index, growth);
      };
   }
   cases.insert(
      std::ranges::lower_bound(cases, Group::random, {}, &FixedCase::group),
      growing.begin(), growing.end());
   return cases;
}

Outcome outcome_before(const std::vector<FixedCase>& cases) {
   Outcome outcome;
   for (const FixedCase& next : cases) {
      if (outcome.groups.empty() || outcome.groups.back().group != next.group) {
         outcome.groups.push_back({next.group});
      }
      ++outcome.groups.back().cases;
   }
   return outcome;
}

/// The mistakes that could have given every output so far. Imitating them all
/// costs more than a run, so outputs wait until a verdict is wanted.
class Suspects {
public:
   explicit Suspects(std::size_t mistakes) {
      for (std::size_t index = 0; index < mistakes * Suspect::ways; ++index) {
         left_.push_back({index / Suspect::ways,
                          static_cast<unsigned>(index % Suspect::ways)});
      }
   }

   void add(const Trial& trial) {
      if (trial.judgement.fault > Fault::wrong_answer) {
         left_.clear();
      } else if (!left_.empty()) {
         evidence_.push_back(trial);
      }
      if (evidence_.size() == most_kept_trials) {
         likeliest();
      }
   }

   /// The first of them in the catalogue.
   std::optional<std::size_t> likeliest() {
      // The latest outputs include the failure, which rules out the most.
      std::ranges::reverse(evidence_);
      for (const Trial& trial : std::exchange(evidence_, {})) {
         std::erase_if(left_, [&](Suspect suspect) {
            return !trial.input->matches(suspect, trial.run.output);
         });
      }
      return left_.empty() ? std::nullopt : std::optional(left_[0].mistake);
   }

private:
   std::vector<Suspect> left_;
   std::vector<Trial> evidence_;
};

class Checker {
public:
   Checker(const Exercise& exercise, const Runner& runner, const Plan& plan)
      : exercise_(exercise), runner_(runner), plan_(plan),
        cases_(schedule(exercise, plan)), outcome_(outcome_before(cases_)),
        suspects_(exercise.mistakes.size()) {}

   Outcome run() {
      search();
      const auto failed =
         std::ranges::find_if(outcome_.groups, [](const GroupOutcome& group) {
            return group.failure.has_value();
         });
      if (failed != outcome_.groups.end() && plan_.explains) {
         explain(*failed->failure);
      }
      return std::move(outcome_);
   }

private:
   void search() {
      // A failure moves it past the rest of that group.
      std::atomic<std::size_t> next_due = 0;
      using Attempted = std::pair<std::size_t, Trial>;
      map_in_order(
         cases_.size(), plan_.threads,
         [&](std::size_t index, unsigned) {
            return Attempted(
               index, index < next_due
                         ? Trial{}
                         : attempt(cases_[index].make(), Patience::full));
         },
         [&](const Attempted& attempted) {
            const auto& [index, trial] = attempted;
            if (index < next_due) {
               return true;
            }
            const FixedCase& tried = cases_[index];
            GroupOutcome& group = *std::ranges::find(
               outcome_.groups, tried.group, &GroupOutcome::group);
            if (outcome_.failure() == nullptr) {
               suspects_.add(trial);
            }
            ++outcome_.cases;
            tell(Activity::searching, index + 1);
            if (trial.judgement.fault == Fault::none) {
               ++group.passed;
               return true;
            }
            group.failure = Failure{trial, trial.input, index + 1, tried.group,
                                    tried.description};
            next_due = index + group.cases - group.passed;
            return plan_.tries_every_group;
         });
   }

   void explain(Failure& failure) {
      const Fault fault = failure.trial.judgement.fault;
      if (fault == Fault::stack_overflow && failure.group == Group::deep) {
         failure.trial.judgement.reason +=
            " on a deep input; this alone failed, and every other group of "
            "inputs passed";
         return;
      }
      // Shrinking a case that is slow for its size would only hide that, and
      // until a run has ended there is no telling how long to wait for one.
      if (fault != Fault::timeout ||
          (failure.group < Group::own && failure.number > 1)) {
         const Trial start = failure.group < Group::random
                                ? failure.trial
                                : small_afresh(failure.trial);
         failure.trial = confirmed(shrink(start), failure.trial);
      }
      failure.suspect = diagnose();
   }

   /// A small case with the same kind of fault, or else `known`. A large case
   /// often fails by a coincidence that no part of it keeps.
   Trial small_afresh(Trial known) {
      const auto small_case = [&](std::size_t index) {
         return random_case(exercise_, 0, cases_.size() + index,
                            growth_by_hand);
      };
      std::size_t most_small_work = 0;
      for (std::size_t index = 0; index < diagnosing_cases; ++index) {
         most_small_work = std::max(most_small_work, small_case(index)->work());
      }
      std::size_t runs = 0;
      map_in_order(
         known.input->work() > most_small_work ? fresh_cases : 0, plan_.threads,
         [&](std::size_t index, unsigned) {
            return attempt(small_case(index), Patience::brief);
         },
         [&](const Trial& trial) {
            tell(Activity::shrinking, ++runs);
            const bool is_same = trial.judgement.fault == known.judgement.fault;
            if (is_same) {
               known = trial;
            }
            return !is_same;
         });
      return known;
   }

   /// Takes the first simplification that fails in the same way, and goes on
   /// from the same place in its list, until a whole list has none.
   Trial shrink(Trial best) {
      const std::size_t most_work =
         2 * best.input->work() + spare_shrinking_work;
      std::unordered_set<std::string> tried{best.input->shown()};
      std::size_t work = 0;
      std::size_t place = 0;
      const auto may_go_on = [&] {
         return tried.size() < most_shrinking_runs && work < most_work;
      };
      for (bool shrunk = true; std::exchange(shrunk, false) && may_go_on();) {
         const CasePointer from = best.input;
         const std::vector<CaseMaker> makers = from->simplifications();
         const std::size_t start = from->work() > most_patient_work ? 0 : place;
         std::unordered_set<std::string> listed = tried;
         std::size_t step = 0;
         using Candidate = std::pair<std::size_t, CasePointer>;
         stream_in_order(
            plan_.threads,
            [&](unsigned) -> std::optional<Candidate> {
               while (step < makers.size()) {
                  const std::size_t index = (start + step++) % makers.size();
                  CasePointer input = makers[index]();
                  if (input && listed.insert(input->shown()).second) {
                     return Candidate{index, std::move(input)};
                  }
               }
               return std::nullopt;
            },
            [&](const Candidate& next, unsigned) {
               return std::pair(next.first,
                                attempt(next.second, Patience::brief));
            },
            [&](const std::pair<std::size_t, Trial>& result) {
               const Trial& trial = result.second;
               tried.insert(trial.input->shown());
               work += trial.input->work();
               tell(Activity::shrinking, tried.size() - 1);
               if (trial.judgement.fault != Fault::timeout) {
                  suspects_.add(trial);
               }
               shrunk = trial.judgement.fault == best.judgement.fault;
               if (shrunk) {
                  best = trial;
                  place = result.first;
               }
               return !shrunk && may_go_on();
            });
      }
      return best;
   }

   /// `shrunk`, unless it only seemed to hang because the wait was brief.
   Trial confirmed(const Trial& shrunk, const Trial& first) const {
      if (shrunk.judgement.fault != Fault::timeout ||
          shrunk.input == first.input) {
         return shrunk;
      }
      const Trial again = attempt(shrunk.input, Patience::full);
      return again.judgement.fault == Fault::timeout ? again : first;
   }

   std::optional<std::string> diagnose() {
      const auto traps = static_cast<std::size_t>(
         std::ranges::count_if(cases_, [](const FixedCase& listed) {
            return listed.group < Group::random;
         }));
      std::size_t runs = 0;
      map_in_order(
         suspects_.likeliest() ? traps + diagnosing_cases : 0, plan_.threads,
         [&](std::size_t index, unsigned) {
            return attempt(index < traps ? cases_[index].make()
                                         : random_case(exercise_, plan_.seed,
                                                       ~index, growth_by_hand),
                           Patience::full);
         },
         [&](const Trial& trial) {
            suspects_.add(trial);
            tell(Activity::diagnosing, ++runs);
            return suspects_.likeliest().has_value();
         });
      const auto mistake = suspects_.likeliest();
      if (!mistake) {
         return std::nullopt;
      }
      return "behaves like " + std::string(exercise_.mistakes[*mistake]);
   }

   Trial attempt(const CasePointer& input, Patience patience) const {
      Trial trial{input, runner_(*input, patience)};
      trial.judgement = trial.run.ending;
      if (trial.judgement.fault == Fault::none) {
         trial.judgement = input->judge(trial.run.output);
         if (!trial.run.file.empty()) {
            trial.judgement.reason.insert(0, "in " + excerpt(trial.run.file) +
                                                ": ");
         }
      }
      return trial;
   }

   void tell(Activity activity, std::size_t runs) const {
      if (plan_.progress) {
         plan_.progress(activity, runs);
      }
   }

   const Exercise& exercise_;
   const Runner& runner_;
   const Plan& plan_;
   std::vector<FixedCase> cases_;
   Outcome outcome_;
   Suspects suspects_;
};

} // namespace

const Failure* Outcome::failure() const {
   for (const GroupOutcome& group : groups) {
      if (group.failure) {
         return &*group.failure;
      }
   }
   return nullptr;
}

Outcome untried(const Exercise& exercise, const Plan& plan) {
   return outcome_before(schedule(exercise, plan));
}

Outcome check(const Exercise& exercise, const Runner& runner,
              const Plan& plan) {
   return Checker(exercise, runner, plan).run();
}

} // namespace graphplay::reference
