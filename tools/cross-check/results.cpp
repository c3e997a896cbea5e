#include "tools/cross-check/results.hpp"

#include "tools/common/files.hpp"
#include "tools/common/shell_text.hpp"
#include <graphplay/support/json.hpp>

#include <graphplay/reference/checking/report.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace graphplay::cross_check {
namespace {

std::string moves_path(const std::string& path) {
   return path == "-" ? path : path + ".moves";
}

std::string shell_line(const std::vector<std::string>& words) {
   std::string line;
   for (const std::string& word : words) {
      line += (line.empty() ? "" : " ") + cli::shell_path(word);
   }
   return line;
}

std::string repeat_command(const Result& result) {
   return fmt::format("cross-check {} -- {}",
                      shell_line(result.assignment.words),
                      shell_line(result.command));
}

/// How to run the program on the failing input alone.
std::string rerun_line(const Result& result) {
   constexpr std::size_t longest_typed_input = 120;
   const Handover handover = result.assignment.handover;
   const std::string command = shell_line(result.command);
   if (result.kept && result.kept != "-") {
      const std::string path = cli::shell_path(*result.kept);
      return handover == Handover::town
                ? fmt::format("Run it again: {} {} < {}\n", command, path,
                              cli::shell_path(moves_path(*result.kept)))
                : fmt::format("Run it again: {} < {}{}\n", command, path,
                              handover == Handover::maze
                                 ? "  # or copy that to input.txt"
                                 : "");
   }
   const std::string input = result.outcome.failure->trial.input->text();
   if (handover != Handover::graph || input.size() > longest_typed_input) {
      return "To keep this input, add --output FILE.\n";
   }
   return fmt::format("Run it again: printf '{}' | {}\n",
                      boost::replace_all_copy(input, "\n", "\\n"), command);
}

} // namespace

void keep_input(Result& result, const std::string& path) {
   if (!result.outcome.failure) {
      return;
   }
   const reference::Case& input = *result.outcome.failure->trial.input;
   cli::write_file(path, input.file());
   if (result.assignment.handover == Handover::town) {
      cli::write_file(moves_path(path), input.text());
   }
   result.kept = path;
}

std::string result_text(const Result& result) {
   std::string report = reference::report(result.outcome);
   if (!result.outcome.failure) {
      return report;
   }
   const std::string_view advice =
      result.outcome.failure->purpose.empty()
         ? ""
         : "If your assignment has no large inputs, add --without large.\n";
   return fmt::format("{}{}{}Check it again: {}\n", report, advice,
                      rerun_line(result), repeat_command(result));
}

std::string result_json(const Result& result) {
   Json json;
   if (result.submission) {
      json["submission"] = *result.submission;
   }
   const auto& failure = result.outcome.failure;
   json["passed"] = !failure;
   json["cases"] = result.outcome.cases;
   json["seed"] = result.assignment.plan.seed;
   json["verdict"] = reference::name_of(failure ? failure->trial.judgement.fault
                                                : reference::Fault::none);
   if (failure) {
      const reference::Trial& trial = failure->trial;
      json["input"] = trial.input->file();
      if (result.assignment.handover == Handover::town) {
         json["moves"] = trial.input->text();
      }
      json["expected"] = trial.input->expected();
      json["got"] = trial.run.output;
      json["stderr"] = trial.run.errors;
      json["reason"] = trial.judgement.reason;
      json["suspect"] = failure->suspect;
      json["repeat"] = repeat_command(result);
   }
   return json_line(json);
}

} // namespace graphplay::cross_check
