// For mutants.py: checks the command on each line of standard input, whose
// words are separated by tabs, and prints the group and the verdict of its
// first failure. It takes cross-check's options, and does not shrink.

#include "tools/common/run_main.hpp"
#include "tools/cross-check/command.hpp"
#include "tools/cross-check/submission.hpp"

#include <graphplay/reference/checking/report.hpp>
#include <graphplay/text/fields.hpp>

#include <algorithm>
#include <iostream>

namespace graphplay::cross_check {
namespace {

cli::Status run(const cli::Arguments& arguments) {
   Assignment assignment = assignment_of(arguments);
   assignment.plan.explains = false;
   assignment.plan.threads = 1;
   if (arguments.has("fixed")) {
      assignment.plan.cases = static_cast<std::size_t>(std::ranges::count_if(
         assignment.exercise.fixed_cases, [](const auto& listed) {
            return listed.group <= reference::Group::random;
         }));
   }
   prepare_for({});
   system::Scratch scratch;
   std::vector<std::string_view> words;
   for (std::string line; std::getline(std::cin, line);) {
      split_fields(line, "\t", words);
      const reference::Result result =
         check_submission(assignment, {words.begin(), words.end()}, scratch);
      if (result.refusal) {
         throw std::runtime_error(*result.refusal);
      }
      if (const reference::Failure* const failure = result.outcome.failure()) {
         std::cout << name_of(failure->group) << ": "
                   << name_of(failure->trial.judgement.fault) << '\n';
      } else {
         std::cout << "passed\n";
      }
   }
   return cli::Status::done;
}

} // namespace
} // namespace graphplay::cross_check

int main(int argc, char** argv) {
   using namespace graphplay;
   std::vector<cli::Option> options = cross_check::assignment_options();
   options.push_back({"fixed", "", "Only small inputs that no seed changes"});
   return cli::run_main(
      argc, argv,
      {.name = "first-failure", .operand = "KIND", .options = options},
      cross_check::run);
}
