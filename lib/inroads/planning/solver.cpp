#include <graphplay/inroads/planning/solver.hpp>

#include <graphplay/inroads/planning/greedy.hpp>
#include <graphplay/inroads/planning/quick_ceilings.hpp>
#include <graphplay/inroads/planning/sweep.hpp>
#include <graphplay/inroads/planning/workers.hpp>

namespace graphplay::inroads::planning {

Plan solve(const Problem& problem, const PlanOptions& options,
           std::optional<Plan> known) {
   const Deadline deadline(options);
   Plan best = greedy_plan(problem, deadline);
   if (known && known->score >= best.score) {
      best = *known;
   }
   const Ceilings ceilings = quick_ceilings(problem);
   Score bound = problem.upper_bound(ceilings);
   for (std::size_t width = 100; width <= widest_sweep(problem) &&
                                 bound > best.score && !deadline.passed();
        width *= 4) {
      const SweepResult result = sweep(
         problem, ceilings,
         {width, best.score + 1, thread_count(options.threads)}, deadline);
      best = result.plan.value_or(best);
      bound = std::min(bound, std::max(best.score, result.dropped));
   }
   best.upper_bound = bound;
   best.optimal = bound == best.score;
   return best;
}

} // namespace graphplay::inroads::planning
