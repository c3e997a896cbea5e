#include "tools/cross-check/results.hpp"

#include "tools/common/files.hpp"
#include "tools/common/shell_text.hpp"
#include "tools/cross-check/command.hpp"

#include <graphplay/reference/checking/report.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace graphplay::cross_check {
namespace {

std::string moves_path(const std::string& path) {
   return path == "-" ? path : path + ".moves";
}

/// How to run the program on the failing input alone.
std::string rerun_line(const reference::Result& result, Handover handover,
                       const std::string& command) {
   constexpr std::size_t longest_typed_input = 200;
   if (!result.kept.empty() && result.kept != "-") {
      const std::string path = cli::shell_path(result.kept);
      return handover == Handover::town
                ? fmt::format("Run it again: {} {} < {}\n", command, path,
                              cli::shell_path(moves_path(result.kept)))
                : fmt::format("Run it again: {} < {}{}\n", command, path,
                              handover == Handover::maze
                                 ? "  # or copy that to input.txt"
                                 : "");
   }
   const std::string input = result.outcome.failure()->trial.input->text();
   if (handover != Handover::graph || input.size() > longest_typed_input) {
      return "To keep this input, add --output FILE.\n";
   }
   return fmt::format("Run it again: printf '{}' | {}\n",
                      boost::replace_all_copy(input, "\n", "\\n"), command);
}

/// Only time and depth are matters of size alone.
std::string advice_line(const reference::Failure& failure) {
   const reference::Fault fault = failure.trial.judgement.fault;
   if (failure.group < reference::Group::large ||
       (fault != reference::Fault::timeout &&
        fault != reference::Fault::stack_overflow)) {
      return "";
   }
   return fmt::format("If your assignment has no such inputs, add --without "
                      "{}.\n",
                      name_of(failure.group));
}

} // namespace

void keep_input(reference::Result& result, Handover handover,
                const std::string& path) {
   if (const reference::Failure* const failure = result.outcome.failure()) {
      cli::write_file(path, failure->trial.input->file());
      if (handover == Handover::town) {
         cli::write_file(moves_path(path), failure->trial.input->text());
      }
      result.kept = path;
   }
}

std::string result_text(const reference::Result& result, Handover handover,
                        const std::vector<std::string>& command) {
   std::string text = reference::report(result.outcome);
   if (const reference::Failure* const failure = result.outcome.failure()) {
      text += fmt::format("{}{}Check it again: {}\n", advice_line(*failure),
                          rerun_line(result, handover, shell_line(command)),
                          result.repeat);
   }
   return result.points ? text + '\n' + marks_table(result) : text;
}

} // namespace graphplay::cross_check
