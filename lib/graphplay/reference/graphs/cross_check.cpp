#include <graphplay/reference/cross_check.hpp>

#include <graphplay/reference/checking/report.hpp>
#include <graphplay/reference/graphs/graph_case.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graphplay::reference {

void detail::cross_check(
   Algorithm search,
   const std::function<std::vector<double>(const GraphInput&)>& solve,
   const CheckOptions& options) {
   const auto run = [&](const Case& given, Patience) -> Run {
      const GraphInput& input = dynamic_cast<const GraphCase&>(given).input();
      try {
         return {.output = fmt::format("{}", fmt::join(solve(input), " "))};
      } catch (const std::exception& error) {
         return {.ending = {Fault::crash,
                            fmt::format("it threw: {}", error.what())}};
      }
   };
   const Outcome outcome = check(
      graph_exercise({search, options.graphs}), run,
      {.seed = options.seed, .cases = options.cases, .large = options.large});
   if (outcome.failure() != nullptr) {
      throw Disagreement(
         fmt::format("{}Seed: {}", report(outcome), options.seed));
   }
}

} // namespace graphplay::reference
