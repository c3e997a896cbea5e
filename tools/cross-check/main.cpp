#include "tools/common/drawings.hpp"
#include "tools/common/files.hpp"
#include "tools/common/run_main.hpp"
#include "tools/cross-check/assignment.hpp"
#include "tools/cross-check/command.hpp"
#include "tools/cross-check/results.hpp"
#include "tools/cross-check/submission.hpp"

#include <graphplay/text/messages.hpp>
#include <graphplay/text/unicode.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace graphplay::cross_check {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view placeholder = "{}";

/// `name`, or one like it that leaves room for an extension.
std::string file_stem(const std::string& name) {
   constexpr std::size_t most_bytes = 200;
   constexpr std::size_t kept_characters = 40;
   return name.size() <= most_bytes
             ? name
             : fmt::format("{}{:x}",
                           cut_short(printable(name), kept_characters),
                           std::hash<std::string>()(name));
}

/// Keeps the failing input and the report, in files that start with `stem`.
void keep_failure(reference::Result& result, Handover handover,
                  const std::vector<std::string>& command,
                  const fs::path& stem) {
   // An earlier run's report must not be handed back as this one's.
   for (const char* kind : {".input", ".input.moves", ".report"}) {
      std::error_code absent;
      fs::remove(stem.string() + kind, absent);
   }
   try {
      if (result.outcome.failure() != nullptr) {
         cli::make_folder(stem.parent_path());
         keep_input(result, handover, stem.string() + ".input");
         cli::write_file(stem.string() + ".report",
                         result_text(result, handover, command));
      }
   } catch (const std::runtime_error& error) {
      cli::note(error.what()); // The rest of the class is still marked.
   }
}

/// Answers --each: checks every entry of the folder, prints a row for it, and
/// keeps its failing input and its report.
cli::Status check_class(const cli::Arguments& arguments,
                        const Assignment& assignment) {
   if (std::ranges::none_of(arguments.command(), [](const std::string& word) {
          return word.find(placeholder) != std::string::npos;
       })) {
      throw cli::UsageError("with --each, write {} in the command where a "
                            "submission goes, as in: python3 {}");
   }
   const fs::path failures = arguments.text("output").value_or("failures");
   const std::string folder = *arguments.text("each");
   std::vector<std::string> names = visible_entries(folder);
   std::erase_if(names, [&](const std::string& name) {
      std::error_code no_failures_yet;
      return fs::equivalent(fs::path(folder) / name, failures, no_failures_yet);
   });
   if (names.empty()) {
      throw InputError(folder, 0, "it holds no submissions");
   }
   if (arguments.text("report") == "gradescope") {
      throw cli::UsageError("Gradescope marks one submission at a time, so "
                            "leave out --each");
   }
   if (std::error_code absent; failures == "-" ||
                               fs::equivalent(folder, failures, absent) ||
                               fs::is_regular_file(failures, absent)) {
      throw cli::UsageError("with --each, --output names a folder of its own "
                            "for the failing inputs, not " +
                            excerpt(failures.string()));
   }
   system::Scratch scratch;
   std::vector<reference::Result> results;
   for (const std::string& name : names) {
      std::vector<std::string> command = arguments.command();
      for (std::string& word : command) {
         boost::replace_all(word, placeholder,
                            (fs::path(folder) / name).string());
      }
      reference::Result& result = results.emplace_back(check_submission(
         assignment, command, scratch,
         fmt::format("submission {} of {}: ", results.size() + 1,
                     names.size())));
      result.submission = name;
      keep_failure(result, assignment.handover, command,
                   failures / file_stem(name));
      if (arguments.has("json")) {
         std::cout << result_json(result) << std::flush;
      }
   }
   if (!arguments.has("json")) {
      std::cout << (arguments.has("report") ? reference::junit_xml(results)
                                            : reference::class_csv(results))
                << std::flush;
   }
   const auto passed =
      std::ranges::count_if(results, &reference::Result::passed);
   cli::note(fmt::format("{} of {} passed", passed, names.size()));
   return passed == std::ssize(names) ? cli::Status::done
                                      : cli::Status::negative_answer;
}

cli::Program definition() {
   cli::Program program{
      .name = "cross-check",
      .summary = "test your own search, maze solver or Inroads scorer",
      .description =
         "Runs COMMAND on many inputs and compares it with the Boost Graph "
         "Library. A failing input is shrunk and explained. It is not a "
         "sandbox: the program can do whatever you can. KIND is one of:\n"
         "bfs, dijkstra: reads 'n m source' and m lines 'from to', with a "
         "weight for dijkstra; prints n depths or distances, -1 or inf if "
         "unreachable.\n"
         "dfs: reads the same as bfs; prints the vertices reached, in order of "
         "first visit.\n"
         "maze: reads a course file, from standard input or input.txt; prints "
         "the routes, or writes them to a file.\n"
         "inroads: reads the map named by its last argument, and a move a "
         "line; prints the total score after each.",
      .operand = "KIND",
      .takes_command = true,
      .options = assignment_options(),
      .examples = {
         {"cross-check bfs -- python3 mine.py", "Check a BFS"},
         {"cross-check dijkstra --undirected --from-one --draw fault.png -- "
          "./a.out",
          "Another convention, and a picture of any fault"},
         {"cross-check bfs --paths --marks --each class -- python3 {} > "
          "marks.csv",
          "A row of marks for each submission"}}};
   program.options.insert(
      program.options.end(),
      {{.name = "each",
        .value_name = "FOLDER",
        .help = "Put each entry of the folder in the place of {} in the "
                "command, and print a CSV row for it",
        .path = cli::Path::folder},
       {.name = "output",
        .value_name = "FILE",
        .help = "Keep the failing input there; with --each, the folder for "
                "them all, by default 'failures'",
        .path = cli::Path::file},
       cli::draw_option("the failing input"),
       {"json", "", "Print one JSON object for each program"},
       {"report",
        "FORMAT",
        "Print the marks as Gradescope's results.json, or as JUnit XML",
        {"gradescope", "junit"}}});
   return program;
}

cli::Status check_one(const cli::Arguments& arguments,
                      const Assignment& assignment) {
   const cli::Drawings drawings(arguments);
   const auto output = arguments.text("output");
   if (output) {
      for (const std::string& word : arguments.command()) {
         if (std::error_code absent;
             std::filesystem::equivalent(word, *output, absent)) {
            throw cli::UsageError("--output would write over " + word);
         }
      }
      cli::check_output(*output);
   }
   system::Scratch scratch;
   reference::Result result =
      check_submission(assignment, arguments.command(), scratch);
   if (output) {
      keep_input(result, assignment.handover, *output);
   }
   // A marking service needs its report even if the program could not be run.
   if (const auto report = arguments.text("report");
       report || !result.refusal) {
      // With `--output -` standard output is for the input alone.
      (output == "-" ? std::cerr : std::cout)
         << (report == "gradescope" ? gradescope_json(result)
             : report               ? reference::junit_xml({&result, 1})
             : arguments.has("json")
                ? result_json(result)
                : result_text(result, assignment.handover, arguments.command()))
         << std::flush;
   }
   if (result.refusal) {
      throw std::runtime_error(*result.refusal);
   }
   if (result.passed()) {
      return cli::Status::done;
   }
   if (!drawings.empty()) {
      if (const auto picture =
             failure_picture(result.outcome.failure()->trial)) {
         drawings.write(*picture);
      } else {
         cli::note("the failing input is too large to draw");
      }
   }
   return cli::Status::negative_answer;
}

cli::Status run(const cli::Arguments& arguments) {
   const Assignment assignment = assignment_of(arguments);
   if (arguments.command().empty()) {
      throw cli::UsageError("give your program's command after --, as in: "
                            "cross-check bfs -- python3 mine.py");
   }
   arguments.forbid_together("each", {"draw"});
   arguments.forbid_together("report", {"json"});
   prepare_for(arguments.command());
   return arguments.has("each") ? check_class(arguments, assignment)
                                : check_one(arguments, assignment);
}

} // namespace
} // namespace graphplay::cross_check

int main(int argc, char** argv) {
   using namespace graphplay;
   return cli::run_main(argc, argv, cross_check::definition(),
                        cross_check::run);
}
